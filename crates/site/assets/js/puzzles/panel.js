/** Draws everything around the puzzle's board. */

import { find } from "../dom.js";
import { drawMoveList } from "../table/move-list.js";
import { say } from "../words.js";

/** @import { Status } from "../table/table.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Progress } from "./progress.js" */

/**
 * @param {HTMLElement} page
 * @param {Attempt} attempt
 * @param {Progress} progress
 */
export function drawPanel(page, { state, choice, game, change }, progress) {
  /** @type {(selector: string, text: string) => void} */
  const write = (selector, text) => {
    find(page, selector, HTMLElement).textContent = text;
  };
  const { rating, seen, missed } = progress.current;
  const again = Object.keys(missed).length;
  const changed = change ? ` (${change > 0 ? "+" : "−"}${Math.abs(change)})` : "";
  const standing = [
    say("puzzle-rating", { rating }) + changed,
    say("puzzle-count", { count: seen.length - again }),
  ];
  if (again) standing.push(say("puzzle-again", { count: again }));
  if (progress.kept.isUnsaved) standing.push(say("puzzle-unsaved"));
  write(".standing", standing.join(" · "));

  // The themes would give the answer away.
  write(
    ".about",
    [
      say("puzzle-difficulty", { rating: choice.puzzle.rating }),
      ...(state === "solved" ? choice.themes : []),
    ].join(" · "),
  );
  drawMoveList(find(page, ".move-list", HTMLElement), game);
}

/**
 * @param {Attempt} attempt
 * @returns {Status}
 */
export function statusOf({ state, choice, message, isWaiting }) {
  if (isWaiting) return { state: "waiting", headline: say("puzzle-waiting"), detail: say("puzzle-wait") };
  const task = choice.puzzle.variant === "animal" ? say("puzzle-animal") : say("puzzle-checks");
  const headline = { playing: choice.task, refuted: say("puzzle-wrong"), solved: say("puzzle-solved") }[
    state
  ];
  return { state: state === "solved" ? "won" : state, headline, detail: message || task };
}
