/** Draws everything around the puzzle's board. */

import { find } from "../dom.js";
import { drawButtons } from "../table/buttons.js";
import { drawMoveList } from "../table/move-list.js";
import { say } from "../words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Progress } from "./progress.js" */

/**
 * @param {HTMLElement} page
 * @param {Attempt} attempt
 * @param {Progress} progress
 * @param {number} change What this attempt did to the rating.
 * @param {boolean} isBusy
 */
export function drawPanel(page, attempt, progress, change, isBusy) {
  const { state, choice, view, earlier, message, moves, waiting } = attempt;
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
  drawMoveList(
    find(page, ".move-list", HTMLElement),
    view?.history ?? [],
    (earlier ?? view)?.history.length ?? 0,
  );

  // While the coach is asked the words stay, so that they do not flicker.
  if (state !== "asking" || waiting) {
    const task = choice.puzzle.variant === "animal" ? say("puzzle-animal") : say("puzzle-checks");
    const headlines = {
      playing: choice.task,
      refuted: say("puzzle-wrong"),
      solved: say("puzzle-solved"),
      asking: say("puzzle-waiting"),
    };
    page.dataset.state = { playing: "playing", refuted: "refuted", solved: "won", asking: "waiting" }[state];
    write(".headline", headlines[state]);
    write(".detail", waiting ? say("puzzle-wait") : message || task);
    find(page, '[data-action="retry"]', HTMLElement).hidden = state !== "refuted";
    find(page, '[data-action="onward"]', HTMLElement).hidden = state !== "solved";
  }
  const enabled = { hint: !isBusy && state === "playing" && !earlier, first: moves.length > 0 };
  drawButtons(page, {}, enabled);
}
