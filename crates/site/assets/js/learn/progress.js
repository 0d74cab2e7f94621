/** How far the learner is in each lesson. A lesson is named by its course and itself, as `shogi/drops`. */

import { Kept } from "../storage.js";
import { say } from "../words.js";

/**
 * @typedef {object} Finished
 * @property {string[]} done The lessons whose every step was done, the latest last.
 * @property {Record<string, number[]>} [steps] The steps that are done in the others, from 0.
 */

/** @type {Kept<Finished>} */
export const finished = new Kept(
  "lessons",
  1,
  /** @type {Finished} */ ({ done: [] }),
  ({ done, steps = {} }) => holdsLists({ done }, "string") && holdsLists(steps, "number"),
);

/** @type {(lists: unknown, type: string) => boolean} */
function holdsLists(lists, type) {
  return (
    lists instanceof Object &&
    Object.values(lists).every((list) => Array.isArray(list) && list.every((item) => typeof item === type))
  );
}

/** @type {(name: string, count: number) => number[]} */
export function stepsLeft(name, count) {
  const { done, steps } = finished.value;
  return done.includes(name) ? [] : [...Array(count).keys()].filter((step) => !steps?.[name]?.includes(step));
}

/** @type {(name: string, step: number, count: number) => void} */
export function finishStep(name, step, count) {
  const { done, steps: { [name]: own = [], ...steps } = {} } = finished.value;
  // A finished lesson becomes the latest only by being gone through to its end again.
  if (done.includes(name) && step + 1 < count) return;
  finished.value = stepsLeft(name, count).some((other) => other !== step)
    ? { done, steps: { ...steps, [name]: [...new Set([...own, step])] } }
    : { done: [...done.filter((other) => other !== name), name], steps };
}

/** Ticks the links to lessons that are finished. */
export function tickLessons() {
  const { done } = finished.value;
  for (const link of document.querySelectorAll("a[data-lesson]"))
    tick(link, done.includes(link.getAttribute("data-lesson") ?? ""));
}

/**
 * @param {Element} link
 * @param {boolean} isDone
 */
export function tick(link, isDone) {
  link.classList.toggle("done", isDone);
  if (isDone) link.setAttribute("aria-description", say("lesson-finished"));
}
