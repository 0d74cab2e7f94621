/** Makes a puzzle of a problem in the library. */

import { mainLineOf } from "../library/card.js";
import { loadGame } from "../library/opening.js";
import { askCoach, Refused } from "../transport.js";
import { say } from "../words.js";

/** @import { Choice } from "./attempt.js" */

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Choice>} With a `fault`, if the solver finds no mate in it.
 */
export async function ownChoice(id, signal) {
  const stored = await loadGame(id);
  signal.throwIfAborted();
  if (!stored) throw new Refused(say("puzzle-gone"), 404);
  const { notebook } = stored.body;
  const { variant, start } = notebook;
  const moves = mainLineOf(notebook).flatMap(({ usi }) => usi ?? []);
  const named = notebook.headers
    .filter(([name]) => ["作品名", "作者"].includes(name))
    .map(([, value]) => value);
  const title = stored.card.title || named.join(" · ") || stored.card.event;
  const puzzle = { id, variant, sfen: start };
  try {
    const record = { variant, start, moves, ending: null, is_lenient: true };
    const own = await askCoach("own-puzzle", { ...record, declaration_rule: "27" }, signal);
    return {
      puzzle: { ...puzzle, sfen: own.sfen },
      task: own.task,
      themes: [],
      title,
      own,
    };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return {
      puzzle,
      task: say("puzzle-unfit"),
      themes: [],
      title,
      fault: say("puzzle-unfit-why", { reason: error.message }),
    };
  }
}
