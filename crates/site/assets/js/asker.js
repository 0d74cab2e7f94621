/** The one way in which a page waits for an answer. */

import { pause, Refused, Unanswered } from "./transport.js";

const RETRY_MILLISECONDS = 1500;

/** Runs one task at a time. A new task cancels the one before, so a late answer never lands on a later state. */
export class Asker {
  isBusy = false;
  /** Whether the coach could not be reached, and is being asked again. */
  isWaiting = false;
  #running = new AbortController();
  #changed;
  #refused;

  /**
   * @param {() => void} changed Called when a task has ended, or must wait.
   * @param {(reason: string) => void} refused Called first, when asking again would not help.
   */
  constructor(changed, refused) {
    this.#changed = changed;
    this.#refused = refused;
  }

  /**
   * Runs `task` until it succeeds, is refused or is no longer wanted.
   * @param {(signal: AbortSignal) => Promise<unknown>} task It must pass the signal to whatever it awaits.
   * @returns {Promise<boolean>} Whether it succeeded.
   */
  async run(task) {
    this.stop();
    const { signal } = this.#running;
    this.isBusy = true;
    while (!signal.aborted) {
      const failure = await task(signal).then(
        () => null,
        (error) => error,
      );
      if (signal.aborted) break;
      this.isBusy = this.isWaiting = failure instanceof Unanswered;
      const isOver = !this.isBusy;
      if (failure instanceof Refused) this.#refused(failure.message);
      else if (failure && isOver) reportError(failure);
      this.#changed();
      if (isOver) return failure === null;
      await pause(RETRY_MILLISECONDS);
    }
    return false;
  }

  stop() {
    if (this.isBusy) this.#running.abort();
    this.#running = new AbortController();
    this.isBusy = this.isWaiting = false;
  }
}
