/** A game on this screen as its record needs it. */

import { recordDate } from "../dates.js";
import { usualName } from "../friend/seats.js";
import { say } from "../words.js";

/** @import { Color, ExportRequest } from "../../../../coach/api.d.ts" */
/** @import { Saved } from "./saved.js" */

/**
 * Against the computer, the person goes by the name that they last gave to a friend.
 * @param {Saved} saved
 * @returns {Omit<ExportRequest, "format">}
 */
export function forRecord({ game, computer, level, started, times }) {
  /** @param {Color} color */
  const name = (color) => {
    if (!computer) return say("player-numbered", { number: color === "black" ? 1 : 2 });
    return color === computer ? say("computer-named", { level }) : usualName() || say("player-named");
  };
  return {
    game,
    black: name("black"),
    white: name("white"),
    started: started ? recordDate(started) : null,
    milliseconds: times,
  };
}
