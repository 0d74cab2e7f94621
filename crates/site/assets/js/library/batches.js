/** Asking the coach about many games, in a run of requests that one busy moment must not end. */

import { askCoach, pause, Refused } from "../transport.js";
import { say } from "../words.js";

/** @import { Questions } from "../../../../coach/api.d.ts" */

const PAUSES_MILLISECONDS = [500, 1500, 4000];

/**
 * @template {keyof Questions} Question
 * @param {Question} question
 * @param {Questions[Question][0]} body
 * @param {AbortSignal} signal
 */
export async function askPatiently(question, body, signal) {
  for (const milliseconds of PAUSES_MILLISECONDS) {
    try {
      return await askCoach(question, body, signal);
    } catch (error) {
      if (error instanceof Refused || signal.aborted) throw error;
      await pause(milliseconds, signal);
    }
  }
  return askCoach(question, body, signal);
}

/** @param {unknown} error What `askPatiently` failed with. */
export function reasonOf(error) {
  return error instanceof Refused ? error.message : say("unreachable-retry");
}
