/** A timed run: as many puzzles as can be solved, each harder than the last. It leaves the rating alone. */

import { Kept } from "../storage.js";
import { say } from "../words.js";

/** @import { Choice } from "./attempt.js" */
/** @import { Result } from "./progress.js" */

const SECONDS = 180;
const MOST_MISSES = 3;
const FIRST_RATING = 200;
const STEP = 50;

/**
 * @param {string} variant
 * @returns {Kept<{ best: number }>}
 */
export function keptRun(variant) {
  return new Kept(`run.${variant}`, 1, { best: 0 }, ({ best }) => Number.isInteger(best));
}

export class Run {
  #solved = 0;
  #misses = 0;
  /** @type {string[]} */
  #seen = [];
  /** By a clock that setting the time does not move. */
  #end = performance.now() + 1000 * SECONDS;
  #kept;

  /** @param {string} variant */
  constructor(variant) {
    this.#kept = keptRun(variant);
  }

  get #seconds() {
    return Math.max(0, Math.ceil((this.#end - performance.now()) / 1000));
  }

  get isOver() {
    return this.#seconds === 0 || this.#misses >= MOST_MISSES;
  }

  /** What the next puzzle should be like. */
  get wish() {
    return {
      rating: FIRST_RATING + STEP * this.#solved,
      seen: this.#seen,
      due: [],
      plies: null,
      theme: null,
    };
  }

  /** The time left, the score and the misses. */
  get standing() {
    const time = `${Math.floor(this.#seconds / 60)}:${String(this.#seconds % 60).padStart(2, "0")}`;
    return `⏱ ${time} · ✓ ${this.#solved} · ✗ ${this.#misses}/${MOST_MISSES}`;
  }

  get result() {
    return say("run-result", { count: this.#solved, best: this.#kept.value.best });
  }

  /**
   * @param {Choice} choice
   * @param {Result} result
   */
  mark({ puzzle }, result) {
    if (this.isOver) return 0;
    this.#seen.push(puzzle.id);
    if (result === "clean") this.#solved++;
    else this.#misses++;
    if (this.#solved > this.#kept.value.best) this.#kept.value = { best: this.#solved };
    return 0;
  }
}
