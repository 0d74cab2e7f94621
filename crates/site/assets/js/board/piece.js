import { svgElement } from "../dom.js";

/** @import { Color, Piece } from "../../../../coach/api.d.ts" */

/**
 * A piece, drawn from the page's sprite.
 * @param {Piece} piece
 * @param {Color} bottom The side whose pieces point up the screen.
 */
export function drawPiece({ color, kind }, bottom) {
  const drawing = svgElement("svg", { class: "piece", "aria-hidden": "true" });
  Object.assign(drawing.dataset, { color, kind, facing: color === bottom ? "up" : "down" });
  drawing.append(svgElement("use", { href: `#piece-${kind}` }));
  return drawing;
}
