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
  const { created, black, white, ...rest } = await request(`games/${id}/history`, { signal });
  return {
    ...rest,
    black: black ?? say("player-numbered", { number: 1 }),
    white: white ?? say("player-numbered", { number: 2 }),
    started: recordDate(1000 * created),
  };
}

/** The id of the game, if `text` is a link to one and nothing else. @param {string} text */
export function linkedGame(text) {
  return text.trim().match(/^https?:\/\/\S+\/g\/([\w-]+)\/?([?#]\S*)?$/)?.[1];
}
