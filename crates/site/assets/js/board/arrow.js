/** The arrows that suggest moves or warn of one. A drop has no origin on the board, and is shown as a ring. */

import { find, svgElement } from "../dom.js";
import { RANKS } from "../variants.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Drawing } from "./board.js" */

const RING = "M-.3 0a.3 .3 0 1 0 .6 0 .3 .3 0 1 0-.6 0m.11 0a.19 .19 0 1 1 .38 0 .19 .19 0 1 1-.38 0";
const CROSS = "M-.1-.1l.2.2m0-.2-.2.2";

/**
 * @param {HTMLElement} board
 * @param {Drawing} drawing
 */
export function drawArrows(board, { suggestion, threat, mistake, alternatives = [], bottom, tokens }) {
  const arrows = find(board, ".arrow", SVGSVGElement);
  const first = suggestion ?? threat;
  const moves = first ? [first, ...alternatives] : [];
  arrows.dataset.move = first?.usi ?? "";
  arrows.classList.toggle("threat", !suggestion);
  /** @type {(from: string, to: string) => Element} */
  const arrow = (from, to) => {
    const [[x, y], isStar] = [centreOf(board, to, bottom), tokens?.[to] === "star"];
    return from.endsWith("*")
      ? svgElement("path", { d: RING, transform: `translate(${x} ${y}) scale(${isStar ? 1.6 : 1})` })
      : arrowBetween(centreOf(board, from, bottom), [x, y], isStar ? 0.32 : 0.12);
  };
  arrows.replaceChildren(
    ...moves.flatMap(({ from, via, to }) => (via ? [arrow(from, via), arrow(via, to)] : arrow(from, to))),
  );
  if (!mistake) return;
  const crossed = svgElement("g", { class: "mistake" });
  const transform = `translate(${centreOf(board, mistake.to, bottom)})`;
  crossed.append(arrow(mistake.from, mistake.to), svgElement("path", { d: CROSS, transform }));
  arrows.append(crossed);
}

/** It stops `gap` short. @type {(from: [number, number], to: [number, number], gap: number) => Element} */
export const arrowBetween = ([fromX, fromY], [x, y], gap) => {
  const tail = 0.3 - Math.hypot(x - fromX, y - fromY);
  const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return svgElement("path", {
    d: `M${tail} -.065H${-gap - 0.28}v-.13l.28 .195-.28 .195v-.13H${tail}Z`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  });
};

/**
 * In squares from the top left.
 * @param {HTMLElement} board
 * @param {string} square
 * @param {Color} bottom
 * @returns {[number, number]}
 */
export function centreOf({ dataset }, square, bottom) {
  const [x, y] = [Number.parseInt(square, 10) - 0.5, RANKS.indexOf(square.replace(/\d+/, "")) + 0.5];
  return bottom === "black" ? [Number(dataset.files) - x, y] : [x, Number(dataset.ranks) - y];
}
