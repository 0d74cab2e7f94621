/** The one way from a page to the coach and the server. */

import { askWorker } from "./static/coach.js";
import { isStatic, language, say } from "./words.js";

/** @import { Questions } from "../../../coach/api.d.ts" */

/** The server found a fault in the request, or cannot store it, or its outside engine failed, so asking again would not help. */
export class Refused extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The server is away or busy, or part of the static site has not loaded, so asking again may help. */
export class Unanswered extends Error {}

/** The statuses with which the server itself refuses; any other failure may pass. */
const REFUSALS = [400, 401, 403, 404, 409, 413, 422, 502, 507];

/** @param {string} path From the root of the API, with any query. */
export function addressOf(path) {
  const address = new URL(`../../api/${path}`, import.meta.url);
  address.searchParams.set("lang", language);
  return address;
}

/**
 * @param {string} path From the root of the API.
 * @param {{ body?: unknown, token?: string, signal?: AbortSignal, keepalive?: boolean }} options With no body it is a GET.
 */
export async function request(path, { body, token, signal, keepalive }) {
  const [response, answer] = await fetch(addressOf(path), {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    cache: "no-store",
    signal,
    keepalive,
  })
    // A proxy's own answer is no JSON, and so counts as a failure that may pass.
    .then(async (response) => /** @type {const} */ ([response, await response.json()]))
    .catch(unanswered);
  if (signal?.aborted) unanswered(signal.reason);
  if (response.ok) return answer;
  const error = answer.translations?.[language] ?? answer.error;
  throw REFUSALS.includes(response.status) ? new Refused(error, response.status) : new Unanswered(error);
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function unanswered(cause) {
  throw new Unanswered(say("no-connection"), { cause });
}

/** These carry whole files, and may rightly take minutes. @type {(keyof Questions)[]} */
const UNHURRIED = ["import", "archive"];
const PATIENCE_MILLISECONDS = 25_000;
/** How often in a row each question has been given up on. Each time doubles the patience. @type {Map<string, number>} */
const timeouts = new Map();

/**
 * A connection can hang without failing, as when a phone changes networks.
 * @param {keyof Questions} question
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
async function askServer(question, body, signal) {
  const [patience, count] = [new AbortController(), timeouts.get(question) ?? 0];
  const giveUp = () => {
    timeouts.set(question, count + 1);
    patience.abort();
  };
  const timer = UNHURRIED.includes(question) ? 0 : setTimeout(giveUp, PATIENCE_MILLISECONDS * 2 ** count);
  try {
    const answer = await request(`coach/${question}`, {
      body,
      signal: AbortSignal.any([patience.signal, signal ?? patience.signal]),
    });
    timeouts.delete(question);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @template {keyof Questions} Question
 * @param {Question} question
 * @param {Questions[Question][0]} body
 * @param {AbortSignal} [signal] Aborting also stops the computer's search.
 * @returns {Promise<Questions[Question][1]>}
 */
export async function askCoach(question, body, signal) {
  if (!isStatic) return askServer(question, body, signal);
  const outcome = await askWorker(question, body, signal).catch(unanswered);
  if ("answer" in outcome) return /** @type {Questions[Question][1]} */ (outcome.answer);
  throw "refused" in outcome ? new Refused(outcome.refused, 422) : new Unanswered(outcome.failed);
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal] If it is aborted meanwhile, this throws.
 */
export async function pause(milliseconds, signal) {
  if (milliseconds > 0) await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal?.throwIfAborted();
}
