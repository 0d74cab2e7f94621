/** A game by link as its record needs it, with the date and the times that only the server knows. */

import { recordDate } from "../dates.js";
import { request } from "../transport.js";
import { say } from "../words.js";

/** @import { ExportRequest } from "../../../../coach/api.d.ts" */
/** @import { History } from "../../../../server/api.d.ts" */

/**
 * @param {string} id
 * @param {AbortSignal} [signal]
 * @returns {Promise<Omit<ExportRequest, "format">>}
 */
export async function fetchHistory(id, signal) {
  /** @type {History} */
  const { started, black, white, ...rest } = await request(`games/${id}/history`, { signal });
  return {
    ...rest,
    black: black ?? say("player-numbered", { number: 1 }),
    white: white ?? say("player-numbered", { number: 2 }),
    started: recordDate(1000 * started),
  };
}

/** The id of the game, if `text` is a link to one, with at most a few words around it. @param {string} text */
export function linkedGame(text) {
  return text.trim().match(/^.{1,300}\/g\/(\w{24})\b.{0,300}$/s)?.[1];
}
