/** Finds a problem in the library, for a puzzle to be made of it. */

import { loadGame } from "../library/loading.js";
import { Refused } from "../transport.js";
import { say } from "../words.js";
import { choiceOf, creditOf } from "./problem.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function ownChoice(id, signal) {
  const stored = await loadGame(id);
  signal.throwIfAborted();
  if (!stored) throw new Refused(say("puzzle-gone"), 404);
  const [{ card }, { notebook }] = [stored, stored.body];
  return choiceOf(notebook, { id, title: card.title || creditOf(notebook) || card.event }, signal);
}
