/** Draws the standings, and the host's table of who has solved what. */

import { element, find, patch } from "../dom.js";
import { say } from "../words.js";
import { gradeName } from "./terms.js";

/** @import { ProblemMark, RoomPlayer, RoomView, RoundView, TaskView } from "../../../../server/api.d.ts" */

/** On a projector, a longer table needs the room of the QR code. */
const MOST_BESIDE_THE_CODE = 20;

/** @type {Record<ProblemMark, string>} */
export const SIGNS = { solved: "✓", corrected: "(✓)", missed: "✗" };

/**
 * A button that the page hears of by `data-do`, with the player or the game that it is about.
 * @param {string} deed
 * @param {string | number} about
 * @param {string} text
 */
export function deedButton(deed, about, text, label = text) {
  const attributes = { type: "button", class: "button", "aria-label": label };
  return element("button", { ...attributes, "data-do": deed, "data-about": String(about) }, text);
}

/** @param {number} points */
function inHalves(points) {
  return String(points).replace(/^0\.5$|\.5$/, "½");
}

/**
 * @param {RoomView} view
 * @param {RoomPlayer} player
 */
function buttonFor({ is_host, you, playing }, { id, name, has_no_device }) {
  if (is_host) return deedButton("edit", id, say("room-edit"), say("room-edit-named", { name }));
  if (you === null || you === id || has_no_device || playing.includes(id) || playing.includes(you)) return "";
  return deedButton("challenge", id, say("room-challenge"), say("room-challenge-named", { name }));
}

/**
 * Whether each of these players has met all the others.
 * @param {RoomPlayer[]} players
 * @param {RoundView[]} rounds
 */
export function haveAllMet(players, rounds) {
  const played = rounds.flatMap(({ pairings }) => pairings).filter(({ result }) => result !== "void");
  const met = new Set(played.map(({ black, white }) => `${black}\n${white}`));
  const names = players.map(({ name }) => name);
  const hasMetAll = (/** @type {string} */ one) =>
    names.every((other) => one === other || met.has(`${one}\n${other}`) || met.has(`${other}\n${one}`));
  return names.length > 1 && names.every(hasMetAll);
}

/**
 * @param {HTMLElement} panel
 * @param {RoomView} view
 */
export function drawStandings(panel, view) {
  const rows = view.players.map((player) => {
    const { id, rank, name, grade, points, wins, draws, losses, solkoff, is_resting } = player;
    const isAway = view.is_host && !view.present.includes(id);
    const absence = player.has_no_device ? say("room-note-no-device") : isAway && say("room-note-away");
    const notes = [grade && gradeName(grade), is_resting ? say("room-note-resting") : absence];
    return element(
      "tr",
      id === view.you ? { class: "is-you" } : {},
      element("td", {}, view.rounds.length ? String(rank) : ""),
      element("th", { scope: "row" }, name, element("small", {}, notes.filter(Boolean).join(" · "))),
      element("td", {}, element("b", {}, inHalves(points))),
      element("td", { class: "minor" }, `${wins}–${draws}–${losses}`),
      element("td", { class: "minor" }, inHalves(solkoff)),
      element("td", {}, buttonFor(view, player)),
    );
  });
  patch(find(panel, "tbody", HTMLElement), rows);
  panel.style.setProperty("--rows", String(rows.length));
  panel.classList.toggle("is-long", rows.length > MOST_BESIDE_THE_CODE);
  find(panel, "table", HTMLElement).hidden = rows.length === 0;
  const isComplete = view.playing.length === 0 && haveAllMet(view.players, view.rounds);
  const remark = rows.length === 0 ? say("room-nobody") : isComplete ? say("room-all-met") : "";
  find(panel, ".tally", HTMLElement).textContent = remark;
}

/** @param {ProblemMark | null | undefined} mark */
export function isSolved(mark) {
  return mark === "solved" || mark === "corrected";
}

/**
 * @param {HTMLElement} panel
 * @param {TaskView} task
 */
export function drawSolvers(panel, { problems, solvers }) {
  const heads = problems.map((_, index) => {
    const label = say("room-see-problem", { number: index + 1 });
    return element("th", { scope: "col" }, deedButton("see", index, String(index + 1), label));
  });
  const totals = problems.map((_, index) =>
    element("td", {}, String(solvers.filter(({ marks }) => isSolved(marks[index])).length)),
  );
  patch(find(panel, "thead", HTMLElement), [
    element("tr", {}, element("td", {}), ...heads),
    element("tr", {}, element("th", { scope: "row" }, say("room-solved-count")), ...totals),
  ]);
  panel.style.setProperty("--rows", String(solvers.length + 4));
  /** @param {ProblemMark | null} mark */
  const cell = (mark) => {
    const words = say(`solver-${mark ?? "none"}`);
    const sign = element(
      "span",
      { role: "img", "aria-label": words, title: words },
      mark ? SIGNS[mark] : "·",
    );
    return element("td", { "data-mark": mark ?? "" }, sign);
  };
  const rows = solvers.map(({ name, marks }) =>
    element("tr", {}, element("th", { scope: "row" }, name), ...marks.map(cell)),
  );
  patch(find(panel, "tbody", HTMLElement), rows);
  const done = solvers.filter(({ marks }) => marks.every(isSolved)).length;
  find(panel, ".tally", HTMLElement).textContent = say("stage-solved-by", { done, count: solvers.length });
}
