/** Exact answers, which can be had only once the host has solved the game. */

import { Asker } from "../asker.js";
import { isOffline } from "../static/coach.js";
import { askCoach, pause, Refused, Unanswered } from "../transport.js";

/** @import { GameRecord, Questions, Readiness } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */

const POLL_MILLISECONDS = 1000;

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
 * One question, asked once for each node that is shown.
 * @template {"explore" | "turning-points" | "hastening-move"} Question
 */
export class Inquiry {
  /** @type {Branch | null} */
  #subject = null;
  /** @type {Questions[Question][1] | Refused | null} */
  #answer = null;
  #asker;
  #solution;
  #question;

  /**
   * @param {Solution} solution
   * @param {Question} question
   */
  constructor(solution, question) {
    this.#solution = solution;
    this.#question = question;
    this.#asker = new Asker(solution.changed, () => {});
  }

  /**
   * The answer or the refusal; null until it comes, which the solution's listener hears of.
   * @param {Branch} node
   * @param {GameRecord} game
   */
  about(node, game) {
    if (node !== this.#subject && this.#solution.readiness?.ready) {
      [this.#subject, this.#answer] = [node, null];
      this.#asker.run((signal) => this.#ask(game, signal));
    }
    return node === this.#subject ? this.#answer : null;
  }

  /**
   * @param {GameRecord} game
   * @param {AbortSignal} signal
   */
  async #ask(game, signal) {
    try {
      this.#answer = await askCoach(this.#question, game, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refused) this.#answer = error;
      else this.#solution.doubt();
      // A refusal for want of a connection is shown, and the question is still asked again.
      throw error instanceof Refused && isOffline ? new Unanswered(error.message) : error;
    }
  }
}
