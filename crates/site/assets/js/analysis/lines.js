import { element } from "../dom.js";
import { notations } from "../table/move-list.js";

/** @import { PlayedMove } from "../../../../coach/api.d.ts" */

/**
 * A line of play, as a button that follows it.
 * @param {string} heading
 * @param {PlayedMove[]} moves
 * @param {(moves: PlayedMove[]) => void} follow
 */
export function lineButton(heading, moves, follow) {
  const written = moves.flatMap((move) => [" ", element("span", { class: "written" }, ...notations(move))]);
  const button = element("button", { type: "button", class: "line" }, element("b", {}, heading), ...written);
  button.addEventListener("click", () => follow(moves));
  return button;
}
