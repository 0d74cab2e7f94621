/** A few workers that run one module, and the tasks that wait for them. */

/** @import { Report, Task } from "../../../../wasm/messages.d.ts" */

/** A worker cannot be interrupted. One whose answer is no longer wanted has this long to finish, and is then ended. */
const GRACE_MILLISECONDS = 150;

export class Pool {
  /** @type {Worker[]} */
  #idle = [];
  /** @type {(() => void)[]} */
  #waiting = [];
  #places;

  /** @param {number} size */
  constructor(size) {
    this.#places = size;
  }

  /**
   * @param {Task} task
   * @param {AbortSignal} [signal]
   * @returns {Promise<Report>}
   */
  async run(task, signal) {
    if (this.#places > 0) this.#places--;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
    try {
      signal?.throwIfAborted();
      const worker =
        this.#idle.pop() ??
        new Worker(new URL("../../workers/coach.js", import.meta.url), { type: "module" });
      const report = await perform(worker, task, signal).catch((error) => {
        worker.terminate();
        throw error;
      });
      this.#idle.push(worker);
      signal?.throwIfAborted();
      return report;
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#places++;
    }
  }
}

/**
 * @param {Worker} worker
 * @param {Task} task
 * @param {AbortSignal} [signal]
 * @returns {Promise<Report>}
 */
function perform(worker, task, signal) {
  /** @type {PromiseWithResolvers<Report>} */
  const { promise, resolve, reject } = Promise.withResolvers();
  const abandon = () => setTimeout(() => reject(signal?.reason), GRACE_MILLISECONDS);
  signal?.addEventListener("abort", abandon);
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => reject(new Error(message));
  worker.postMessage(task);
  return promise.finally(() => signal?.removeEventListener("abort", abandon));
}
