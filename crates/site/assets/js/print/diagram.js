/** A position as a book prints it. */

import { askCoach } from "../transport.js";

/** @import { GameRecord } from "../../../../coach/api.d.ts" */

/**
 * @param {GameRecord} game
 * @param {boolean} flipped
 * @param {AbortSignal} signal
 */
export async function drawDiagram(game, flipped, signal) {
  const { pieces, notation } = document.documentElement.dataset;
  const [kanji, numerals] = [pieces !== "international", notation === "japanese"];
  // The animals' sides are named by their colours.
  const color = game.variant === "animal";
  const { svg } = await askCoach("diagram", { game, kanji, color, flipped, numerals }, signal);
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}
