/** Draws everything around the puzzle's board. */

import { find } from "../dom.js";
import { drawMoveList } from "../play/move-list.js";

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
  const standing = [`Rating ${rating}${changed}`, `${seen.length - again} solved`];
  if (again) standing.push(`${again} to come round again`);
  if (progress.isUnsaved) standing.push("this browser will not store that");
  write(".standing", standing.join(" · "));

  // The themes would give the answer away.
  write(
    ".about",
    [`Difficulty ${choice.puzzle.rating}`, ...(state === "solved" ? choice.themes : [])].join(" · "),
  );
  drawMoveList(
    find(page, ".move-list", HTMLElement),
    view?.history ?? [],
    (earlier ?? view)?.history.length ?? 0,
  );

  // While the coach is asked the words stay, so that they do not flicker.
  if (state !== "asking" || waiting) {
    const isAnimal = choice.puzzle.variant === "animal";
    const task = isAnimal ? "Catch the lion, or reach the far row with yours." : "Give check on every move.";
    const headlines = {
      playing: choice.task,
      refuted: "Not that move",
      solved: "Solved!",
      asking: "Waiting…",
    };
    const wait = isAnimal
      ? "The server is away, or is still solving Animal Shogi."
      : "The server is away or busy.";
    page.dataset.state = { playing: "playing", refuted: "refuted", solved: "won", asking: "waiting" }[state];
    write(".headline", headlines[state]);
    write(".detail", waiting ? wait : message || task);
    find(page, '[data-action="retry"]', HTMLElement).hidden = state !== "refuted";
    find(page, '[data-action="onward"]', HTMLElement).hidden = state !== "solved";
  }
  const enabled = { hint: !isBusy && state === "playing" && !earlier, first: moves.length > 0 };
  // A button that is really disabled would drop the keyboard's focus.
  for (const [action, isEnabled] of Object.entries(enabled))
    find(page, `[data-action="${action}"]`, HTMLElement).ariaDisabled = String(!isEnabled);
}
