/** The names of each side's opening and castle. */

import { element, find } from "../dom.js";
import { say } from "../words.js";

/** @import { Color, Named, Strategy } from "../../../../coach/api.d.ts" */

/**
 * Of a side's castles, only the latest is named.
 * @param {HTMLElement} page
 * @param {Strategy} strategy
 * @param {Record<Color, string>} sideNames
 */
export function drawStrategy(page, strategy, sideNames) {
  const lines = strategyLines(strategy, sideNames, -1, ({ name }) => name);
  find(page, ".strategy", HTMLElement).replaceChildren(...lines);
}

/**
 * @param {Strategy} strategy
 * @param {Record<Color, string>} sideNames
 * @param {number} firstCastle
 * @param {(named: Named) => Node | string} draw
 */
export function strategyLines(strategy, sideNames, firstCastle, draw) {
  /** @type {Color[]} */
  const sides = ["black", "white"];
  const lines = sides.flatMap((color) => {
    const { opening, castles } = strategy[color];
    const names = [...(opening ? [opening] : []), ...castles.slice(firstCastle)];
    const parts = names.flatMap((named) => [" · ", draw(named)]).slice(1);
    const side = say("side-label", { side: sideNames[color] });
    return parts.length ? [element("p", {}, element("b", {}, side), " ", ...parts)] : [];
  });
  return strategy.matchup ? [element("p", {}, draw(strategy.matchup)), ...lines] : lines;
}
