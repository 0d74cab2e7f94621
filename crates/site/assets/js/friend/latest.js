/** Sends a value that keeps changing. One request goes at a time, so the last value is the one that stands. */

import { Asker } from "../asker.js";

/** A request that is not answered in this time is sent again. */
const PATIENCE_MILLISECONDS = 5000;

/** @param {AbortSignal} [signal] */
export function impatient(signal) {
  return AbortSignal.any([AbortSignal.timeout(PATIENCE_MILLISECONDS), ...(signal ? [signal] : [])]);
}

/** @template Value */
export class Latest extends Asker {
  /** @type {{ value: Value } | null} */
  #next = null;
  #send;

  /**
   * @param {(value: Value, signal: AbortSignal) => Promise<unknown>} send
   * @param {() => void} changed
   * @param {(reason: string) => void} refused
   */
  constructor(send, changed, refused) {
    super(changed, refused);
    this.#send = send;
  }

  /** @param {Value} value */
  push(value) {
    this.#next = { value };
    if (this.isBusy) return;
    this.run(async (signal) => {
      for (let next = this.#next; next; next = this.#next) {
        // The failure of a value that is out of date is of no interest.
        await this.#send(next.value, impatient(signal)).catch((error) => {
          if (this.#next === next || signal.aborted) throw error;
        });
        if (this.#next === next) this.#next = null;
      }
    });
  }
}
