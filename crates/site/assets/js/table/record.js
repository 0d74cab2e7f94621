/** Draws what stands beside a game that is being played: its moves, its openings and the count of points. */

import { element, find } from "../dom.js";
import { say } from "../words.js";
import { drawButtons } from "./buttons.js";
import { drawMoveList } from "./move-list.js";
import { drawStrategy } from "./strategy.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Game } from "../game/game.js" */
/** @import { Status } from "./table.js" */

/**
 * @param {HTMLElement} page
 * @param {Game} game
 * @param {Record<Color, string>} sideNames
 */
export function drawRecord(page, game, sideNames) {
  const { current, head } = game;
  const [canGoBack, canGoOn] = [current.parent !== null, current !== head];
  drawMoveList(find(page, ".move-list", HTMLElement), game);
  drawButtons(page, {}, { first: canGoBack, previous: canGoBack, next: canGoOn, last: canGoOn });
  // Until the scene comes these stay as they were, so that the panel does not jump.
  if (!current.scene) return;
  const { declarations, impasse, strategy } = current.scene;
  const counts = game.outcome && !canGoOn ? [] : [...declarations, ...(impasse ? [impasse] : [])];
  find(page, ".impasse", HTMLElement).hidden = counts.length === 0;
  find(page, ".counts", HTMLElement).replaceChildren(
    ...counts.map(({ summary }) => element("p", {}, summary)),
  );
  drawStrategy(page, strategy, sideNames);
}

/**
 * @param {Game} game
 * @returns {Status}
 */
export function describeLookingBack({ current, head }) {
  const [ply, total] = [current.entry.depth, head.entry.depth];
  const headline = ply === 0 ? say("start-headline") : say("move-of", { ply, total });
  return { state: "earlier", headline, detail: say("looking-back") };
}
