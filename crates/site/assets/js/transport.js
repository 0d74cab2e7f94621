/** The one way from a page to the coach. */

/** @import * as api from "../../../coach/api.d.ts" */

/**
 * What each question takes, and what it gives.
 * @typedef {{
 *   view: [api.GameRecord, api.View],
 *   explain: [api.Attempt, api.Explanation],
 *   export: [api.ExportRequest, api.Export],
 *   reply: [api.ReplyRequest, api.Reply],
 *   hint: [api.GameRecord, api.Hint],
 *   puzzle: [api.PuzzleQuery, api.PuzzleChoice],
 *   "puzzle-move": [api.PuzzleAttempt, api.Judgement],
 *   "puzzle-hint": [api.PuzzleAttempt, api.PuzzleHint],
 *   readiness: [null, api.Readiness],
 *   explore: [api.GameRecord, api.Exploration],
 *   "best-line": [api.GameRecord, api.Line],
 *   "turning-points": [api.GameRecord, api.TurningPoint[]],
 * }} Questions
 */

/** The coach found a fault in the question, so asking again would not help. */
export class Refused extends Error {}

/** The statuses with which the coach itself refuses; any other failure may pass. */
const REFUSALS = [400, 413, 422];

/**
 * @template {keyof Questions} Question
 * @param {Question} question
 * @param {Questions[Question][0]} body
 * @param {AbortSignal} [signal] Aborting also stops the computer's search.
 * @returns {Promise<Questions[Question][1]>}
 */
export async function askCoach(question, body, signal) {
  const response = await fetch(new URL(`../../api/coach/${question}`, import.meta.url), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
  if (REFUSALS.includes(response.status)) throw new Refused((await response.json()).error);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.json();
}

const RETRY_MILLISECONDS = 1500;

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Runs `task` until it succeeds, is refused or is no longer wanted.
 * @param {AbortSignal} signal
 * @param {() => Promise<void>} task
 * @param {{ done: () => void, waiting: () => void, refused: (reason: string) => void }} listener
 */
export async function persist(signal, task, { done, waiting, refused }) {
  while (!signal.aborted) {
    try {
      await task();
      return done();
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refused) return refused(error.message);
      waiting();
      await pause(RETRY_MILLISECONDS);
    }
  }
}
