import { element } from "../dom.js";
import { notations } from "../table/move-list.js";

/** @import { Finding, PlayedMove } from "../../../../coach/api.d.ts" */

/**
 * A line of play, as a button that follows it.
 * @param {string} heading
 * @param {PlayedMove[]} moves
 * @param {(moves: PlayedMove[], shared: number) => void} follow
 * @param {number} [shared] How many of the moves only lead up to the point, and are not shown.
 */
export function lineButton(heading, moves, follow, shared = 0) {
  const written = moves
    .slice(shared)
    .flatMap((move) => [" ", element("span", { class: "written" }, ...notations(move))]);
  const button = element("button", { type: "button", class: "line" }, element("b", {}, heading), ...written);
  button.addEventListener("click", () => follow(moves, shared));
  return button;
}

/** What each box shows, as text. @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * Findings that have not changed stay, so that a button keeps the focus and nothing is read out twice.
 * @param {HTMLElement} box
 * @param {Finding[]} findings
 * @param {(moves: PlayedMove[], shared: number) => void} follow
 */
export function drawFindings(box, findings, follow) {
  if (drawn.get(box) === JSON.stringify(findings)) return;
  drawn.set(box, JSON.stringify(findings));
  /** @param {Finding} finding */
  const draw = ({ text, moves, shared }) => {
    if (moves.length === 0) return element("p", {}, text);
    const button = lineButton(text, moves, follow, shared);
    button.classList.toggle("alone", !text);
    return button;
  };
  box.replaceChildren(...findings.map(draw));
}
