/** Exact answers, which can be had only once the host has solved the game. */

import { isOffline } from "../static/coach.js";
import { askCoach, pause, Refused } from "../transport.js";

/** @import { GameRecord, Readiness, View } from "../../../../coach/api.d.ts" */
/** @import { Questions } from "../transport.js" */

const POLL_MILLISECONDS = 1000;
const RECONNECTING_MILLISECONDS = 3000;

export class Solution {
  /** Null until the host has said. @type {Readiness | null} */
  readiness = null;
  #isWatching = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** Follows the host's progress until it is ready. */
  async watch() {
    if (this.#isWatching) return;
    this.#isWatching = true;
    while (!this.readiness?.ready) {
      this.readiness = await askCoach("readiness", null).catch(() => null);
      this.changed();
      if (!this.readiness?.ready) await pause(POLL_MILLISECONDS);
    }
    this.#isWatching = false;
  }

  /** The host is away, busy or solving again, so after a pause it is asked how it stands. */
  async doubt() {
    this.readiness = null;
    await pause(POLL_MILLISECONDS);
    this.watch();
  }
}

/**
 * One question, asked once for each view that is shown.
 * @template {"explore" | "turning-points"} Question
 */
export class Inquiry {
  /** @type {View | null} */
  #subject = null;
  /** @type {Questions[Question][1] | Refused | null} */
  #answer = null;
  /** The refusal was for want of a connection, which may be back by now. */
  #isWorthRepeating = false;
  #asking = new AbortController();
  #solution;
  #question;

  /**
   * @param {Solution} solution
   * @param {Question} question
   */
  constructor(solution, question) {
    this.#solution = solution;
    this.#question = question;
  }

  /**
   * The answer or the refusal; null until it comes, which the solution's listener hears of.
   * @param {View} view
   * @param {GameRecord} game
   */
  about(view, game) {
    const isWanted = view !== this.#subject || this.#isWorthRepeating;
    if (isWanted && this.#solution.readiness?.ready) this.#ask(view, game);
    return view === this.#subject ? this.#answer : null;
  }

  /**
   * @param {View} view
   * @param {GameRecord} game
   */
  async #ask(view, game) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    if (view !== this.#subject) this.#answer = null;
    [this.#subject, this.#isWorthRepeating] = [view, false];
    const answer = await askCoach(this.#question, game, signal).catch((error) =>
      error instanceof Refused ? error : null,
    );
    if (signal.aborted) return;
    this.#answer = answer;
    if (answer instanceof Refused && isOffline) this.#repeatLater(signal);
    if (answer) return this.#solution.changed();
    this.#subject = null;
    this.#solution.doubt();
  }

  /** @param {AbortSignal} signal */
  async #repeatLater(signal) {
    await pause(RECONNECTING_MILLISECONDS);
    if (signal.aborted) return;
    this.#isWorthRepeating = true;
    this.#solution.changed();
  }
}
