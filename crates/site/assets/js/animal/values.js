/** Moves and their exact values, in words and pictures. */

import { centreOf } from "../board/arrow.js";
import { element, find, svgElement } from "../dom.js";
import { notations } from "../table/move-list.js";
import { rulesOf } from "../variants.js";
import { say } from "../words.js";

/** @import { Exact, ValuedMove } from "../../../../coach/api.d.ts" */

/** @param {Exact} value */
export function valueText({ result, plies }) {
  return say(`exact-${result}`, { plies: plies ?? 0 });
}

/** @param {Exact} value */
export function valueBadge(value) {
  return element("span", { class: "value", "data-tone": value.result }, valueText(value));
}

/**
 * A move in notation, and for a child as its animal and an arrow, or a map of where it is dropped.
 * @param {ValuedMove["move"]} move
 */
export function moveLabel(move) {
  const board = find(document, "komadai-board", HTMLElement);
  const [[x, y], [toX, toY]] = [centreOf(board, move.from, "black"), centreOf(board, move.to, "black")];
  const map = svgElement("svg", { viewBox: "0 0 3 4", "aria-hidden": "true" });
  map.append(svgElement("circle", { cx: toX, cy: toY, r: 0.5 }));
  const arrow = "↖↑↗← →↙↓↘".charAt(4 + toX - x + 3 * (toY - y));
  const way = element("span", { class: "way" }, move.from.endsWith("*") ? map : arrow);
  const animal = rulesOf("animal").faces[move.becomes]?.characters ?? "";
  const picture = element("span", { class: "piece-picture" }, animal, way);
  return element("b", {}, ...notations(move), picture);
}
