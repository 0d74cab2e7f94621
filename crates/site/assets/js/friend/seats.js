/** The seats that this browser holds. Each has a key of its own, so that two tabs never overwrite one. */

import { load, namesAfter, save } from "../storage.js";
import { request } from "../transport.js";
import { pageAt, say } from "../words.js";

/** @import { Ticket } from "../../../../server/api.d.ts" */

const VERSION = 1;

/** @typedef {{ token: string, since: number }} Seat */

/** @param {string} id @returns {Seat | null} */
export function seatAt(id) {
  const stored = load(`seat.${id}`, VERSION);
  return stored !== "unreadable" && typeof stored?.token === "string" ? /** @type {Seat} */ (stored) : null;
}

/**
 * @param {string} id
 * @param {string} token
 * @returns {boolean} Whether it was stored.
 */
export function keepSeat(id, token) {
  return seatAt(id)?.token === token || save(`seat.${id}`, VERSION, { token, since: Date.now() });
}

/** The ids of their games, the latest first. */
export function seatedGames() {
  const since = (/** @type {string} */ id) => seatAt(id)?.since ?? 0;
  return namesAfter("seat.")
    .filter(seatAt)
    .sort((a, b) => since(b) - since(a));
}

export function usualName() {
  const stored = load("name", VERSION);
  return stored !== "unreadable" && typeof stored?.name === "string" ? stored.name : "";
}

/** @param {string} name */
export function keepName(name) {
  save("name", VERSION, { name });
}

/** @param {string} id */
export function pageOf(id) {
  return pageAt(`g/${id}`);
}

/**
 * Makes a game, and goes to its page.
 * @param {string} variant
 * @param {string} [start] In SFEN, if it is not the usual one.
 * @returns {Promise<string>} Why it could not, or else nothing.
 */
export async function invite(variant, start) {
  try {
    /** @type {Ticket} */
    const { id, token } = await request("games", { body: { variant, start, name: usualName() } });
    if (!keepSeat(id, token)) throw new Error(say("seat-refused"));
    location.assign(pageOf(id));
    return "";
  } catch (error) {
    return say("no-link", { reason: /** @type {Error} */ (error).message });
  }
}

/** Whether the analysis board of this game is the one that its players share. @param {string} id */
export function isTogether(id) {
  return Object(load("board.together", VERSION)).id === id;
}

/** @param {string | null} id */
export function keepTogether(id) {
  save("board.together", VERSION, { id });
}
