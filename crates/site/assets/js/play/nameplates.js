/** Who sits at each side of the board. */

import { say } from "../words.js";
import { levelOf } from "./choices.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Nameplate } from "../board/board.js" */
/** @import { View } from "../game/view.js" */
/** @import { Terms } from "../library/card.js" */

/**
 * @param {HTMLElement} page
 * @param {Terms} terms
 * @param {View} view
 * @param {Color} color
 * @param {string} side What that side is called.
 * @returns {Nameplate}
 */
export function nameplate(page, { computer, level: number, isAcross }, { outcome, turn }, color, side) {
  const crown = outcome?.winner === color ? "👑 " : "";
  if (color === computer) {
    const level = levelOf(page, number);
    const name = `${crown}${level?.face ?? ""} ${say("level-numbered", { number })}`;
    return { name, note: level?.name ?? side };
  }
  if (computer) return { name: crown + say("you-name"), note: side };
  // Across the table only one of the two can read the status, so each is told at their own seat.
  const news = outcome ? outcome.winner === color && say("you-win") : turn === color && say("your-move");
  return { name: crown + side, note: (isAcross && news) || "" };
}
