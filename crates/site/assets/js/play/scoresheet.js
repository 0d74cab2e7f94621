/** The headers of a game on this screen. */

import { recordDate } from "../dates.js";
import { usualName } from "../friend/seats.js";
import { COLORS } from "../game/position.js";
import { HEADERS } from "../library/card.js";
import { load } from "../storage.js";
import { say } from "../words.js";

/** @import { Color, Notebook } from "../../../../coach/api.d.ts" */
/** @import { Terms } from "../library/card.js" */

/** As KIF says that a game had no clock. */
const UNTIMED = "無制限";

/**
 * Against the computer, the person goes by their profile's name, or else the one that they last gave to a friend.
 * @param {Terms} terms
 * @param {number} [started] In milliseconds since 1970.
 */
export function headersFor({ computer, level }, started) {
  /** @param {Color} color */
  const name = (color) => {
    if (!computer) return say("player-numbered", { number: color === "black" ? 1 : 2 });
    return color === computer
      ? say("computer-named", { level })
      : Object(load("profile", 1)).name || usualName() || say("player-named");
  };
  const when = started
    ? [
        [HEADERS.date, recordDate(started)],
        [HEADERS.clock, UNTIMED],
      ]
    : [];
  return /** @type {Notebook["headers"]} */ ([
    ...when,
    ...COLORS.map((color) => [HEADERS[color], name(color)]),
  ]);
}
