/** The one way from a page to the coach and the server. */

import { askWorker } from "./static/coach.js";
import { isStatic, language } from "./words.js";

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
 *   lesson: [api.LessonAttempt, api.StepView],
 *   dangers: [api.GameRecord, api.Dangers],
 *   open: [api.OpenRequest, api.Opened],
 *   save: [api.SaveRequest, api.Export],
 *   inspect: [api.Arrangement, api.Inspection],
 *   diagram: [api.DiagramRequest, api.Diagram],
 *   analyse: [api.AnalysisRequest, api.Analysis],
 *   mate: [api.GameRecord, api.MateSearch],
 *   review: [api.ReviewRequest, api.ReviewedMove],
 *   readiness: [null, api.Readiness],
 *   explore: [api.GameRecord, api.Exploration],
 *   "best-line": [api.GameRecord, api.Line],
 *   "turning-points": [api.GameRecord, api.TurningPoint[]],
 * }} Questions
 */

/** The server found a fault in the request, or cannot store it, or its outside engine failed, so asking again would not help. */
export class Refused extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The statuses with which the server itself refuses; any other failure may pass. */
const REFUSALS = [400, 401, 403, 404, 409, 413, 422, 502, 507];

/** @param {string} path From the root of the API. */
export function addressOf(path) {
  return new URL(`../../api/${path}?lang=${language}`, import.meta.url);
}

/**
 * @param {string} path From the root of the API.
 * @param {{ body?: unknown, token?: string, signal?: AbortSignal }} options With no body it is a GET.
 */
export async function request(path, { body, token, signal }) {
  const response = await fetch(addressOf(path), {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    cache: "no-store",
    signal,
  });
  if (response.ok) return response.json();
  // A proxy's own answer is no JSON, and so counts as a failure that may pass.
  const answer = await response.json();
  const error = answer.translations?.[language] ?? answer.error;
  throw REFUSALS.includes(response.status) ? new Refused(error, response.status) : new Error(error);
}

/**
 * @template {keyof Questions} Question
 * @param {Question} question
 * @param {Questions[Question][0]} body
 * @param {AbortSignal} [signal] Aborting also stops the computer's search.
 * @returns {Promise<Questions[Question][1]>}
 */
export async function askCoach(question, body, signal) {
  if (!isStatic) return request(`coach/${question}`, { body, signal });
  const outcome = await askWorker(question, body, signal);
  if ("answer" in outcome) return /** @type {Questions[Question][1]} */ (outcome.answer);
  throw "refused" in outcome ? new Refused(outcome.refused, 422) : new Error(outcome.failed);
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
