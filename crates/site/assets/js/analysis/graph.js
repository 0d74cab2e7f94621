/** The graph of Black's winning chances. It is a slider over the main line, so it can be clicked, dragged and keyed. */

import { element, find } from "../dom.js";
import { say } from "../words.js";
import { chancesAfter, chancesBefore } from "./series.js";
import { resultOf } from "./tree-edits.js";
import { SIGNS } from "./tree-view.js";

/** @import { Game } from "../game/game.js" */

/** So many move numbers fit below it on a phone. */
const MOST_TICKS = 8;

/**
 * @param {HTMLElement} graph
 * @param {(ply: number) => void} chosen
 */
export function enableGraph(graph, chosen) {
  const slider = find(graph, "input", HTMLInputElement);
  slider.addEventListener("input", () => chosen(slider.valueAsNumber));
}

/**
 * @param {HTMLElement} graph
 * @param {Game} game
 */
export function drawGraph(graph, game) {
  const line = game.mainLine;
  const first = line[0]?.review;
  const values = [first && chancesBefore(first), ...line.map(({ review }) => review && chancesAfter(review))];
  graph.hidden = values.slice(1).every((value) => value === undefined);
  if (graph.hidden) return;
  const across = (/** @type {number} */ ply) => (100 * ply) / line.length;
  const points = values.flatMap((value, ply) =>
    value === undefined ? [] : `${across(ply)} ${100 - 100 * value}`,
  );
  const isKnown = (/** @type {number | undefined} */ value) => value !== undefined;
  const [start, end] = [values.findIndex(isKnown), values.findLastIndex(isKnown)].map(across);
  find(graph, ".area", SVGPathElement).setAttribute("d", `M${start} 100L${points.join(" ")}L${end} 100Z`);
  // A resignation or a flag can end a game at any chances, so the result has a band of its own.
  graph.dataset.result = resultOf(game) ?? "";
  const dots = line.flatMap(({ review }) => {
    if (!review?.weight) return [];
    const dot = element("i", { "data-mark": review.judgement }, SIGNS[review.judgement] ?? "");
    Object.assign(dot.style, {
      left: `${across(review.ply)}%`,
      bottom: `${100 * chancesAfter(review)}%`,
    });
    return dot;
  });
  find(graph, ".dots", HTMLElement).replaceChildren(...dots);
  const step =
    [1, 2, 5, 10, 20, 50].find((step) => line.length / step <= MOST_TICKS) ??
    100 * Math.ceil(line.length / 100 / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor(line.length / step) + 1 }, (_, index) => {
    const tick = element("span", {}, String(index * step));
    tick.style.left = `${across(index * step)}%`;
    return tick;
  });
  find(graph, ".ticks", HTMLElement).replaceChildren(...ticks);

  // In a variation, the mark stays where that left the main line.
  const ply = game.current.path.findLastIndex((node, index) => node === line[index]) + 1;
  const slider = Object.assign(find(graph, "input", HTMLInputElement), {
    max: String(line.length),
    valueAsNumber: ply,
  });
  const percent = Math.round(100 * (values[ply] ?? 0.5));
  slider.ariaValueText = say("graph-value", { ply, percent });
  graph.style.setProperty("--at", `${across(ply)}%`);
}
