/** Draws everything around the puzzle's board. */

import { find } from "../dom.js";
import { drawMoveList } from "../table/move-list.js";
import { andThen, isForChild, say } from "../words.js";
import { Collection } from "./collection.js";

/** @import { Status } from "../table/table.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Progress } from "./progress.js" */

/**
 * @param {HTMLElement} page
 * @param {Attempt} attempt
 * @param {Progress | Collection} progress
 */
export function drawPanel(page, attempt, progress) {
  const { state, choice, game } = attempt;
  const standing = progress instanceof Collection ? placeIn(progress, attempt) : ratingIn(progress, attempt);
  if (progress.kept.isUnsaved) standing.push(say("puzzle-unsaved"));
  find(page, ".standing", HTMLElement).textContent = standing.join(" · ");

  const about = choice.title ?? say("puzzle-difficulty", { rating: choice.puzzle.rating ?? 0 });
  // The themes would give the answer away.
  find(page, ".about", HTMLElement).textContent = [about, ...(state === "solved" ? choice.themes : [])].join(
    " · ",
  );
  drawMoveList(find(page, ".move-list", HTMLElement), game);
}

/** @param {number} change */
const signed = (change) => `${change > 0 ? "+" : "−"}${Math.abs(change)}`;

/**
 * @param {Progress} progress
 * @param {Attempt} attempt
 */
function ratingIn({ current: { rating, seen, missed } }, { change }) {
  const again = Object.keys(missed).length;
  const changed = change ? ` (${signed(change)})` : "";
  const standing = [
    say("puzzle-rating", { rating }) + changed,
    say("puzzle-count", { count: seen.length - again }),
  ];
  return again ? [...standing, say("puzzle-again", { count: again })] : standing;
}

/**
 * @param {Collection} collection
 * @param {Attempt} attempt
 */
function placeIn({ kept, open }, { choice }) {
  const { ids } = kept.value;
  const number = ids.indexOf(choice.puzzle.id) + 1;
  const solved = say("puzzle-count", { count: ids.length - open.length });
  return number ? [say("puzzle-place", { number, count: ids.length }), solved] : [];
}

/**
 * @param {Attempt} attempt
 * @returns {Status}
 */
export function statusOf({ state, choice, message, isWaiting, hintSteps, change }) {
  if (isWaiting) return { state: "waiting", headline: say("puzzle-waiting"), detail: say("puzzle-wait") };
  const task = choice.puzzle.variant === "animal" ? say("puzzle-animal") : say("puzzle-checks");
  const headline = {
    playing: choice.isDaily ? say("daily-task", { task: choice.task }) : choice.task,
    unfit: choice.task,
    refuted: say("puzzle-wrong"),
    solved: choice.isDaily ? say("daily-solved") : say("puzzle-solved"),
  }[state];
  const words = hintSteps > 0 && isForChild() ? say("child-hint") : message || choice.brief || task;
  // On a phone the rating itself is below the screen.
  const isRated = (state !== "playing" || hintSteps > 0) && !isForChild();
  const detail = andThen(words, isRated && change ? say("puzzle-rated", { change: signed(change) }) : "");
  return { state: state === "solved" ? "won" : state, headline, detail };
}
