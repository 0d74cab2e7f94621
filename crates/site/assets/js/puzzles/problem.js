/** Makes a puzzle of a problem's record. */

import { mainLineOf } from "../library/card.js";
import { askCoach, Refused } from "../transport.js";
import { say } from "../words.js";

/** @import { Notebook } from "../../../../coach/api.d.ts" */
/** @import { Choice } from "./attempt.js" */

/** Its name and its composer, as far as the record has them. @param {Pick<Notebook, "headers">} notebook */
export function creditOf({ headers }) {
  return headers.flatMap(([name, value]) => (["作品名", "作者"].includes(name) ? value : [])).join(" · ");
}

/**
 * @param {Notebook} notebook
 * @param {{ id: string, title: string }} names
 * @param {AbortSignal} signal
 * @returns {Promise<Choice>} With a `fault`, if the solver finds no mate in it.
 */
export async function choiceOf(notebook, { id, title }, signal) {
  const { variant, start } = notebook;
  const moves = mainLineOf(notebook).flatMap(({ usi }) => usi ?? []);
  const puzzle = { id, variant, sfen: start };
  try {
    const record = { variant, start, moves, ending: null, is_lenient: true };
    const own = await askCoach("own-puzzle", { ...record, declaration_rule: "27" }, signal);
    return { puzzle: { ...puzzle, sfen: own.sfen }, task: own.task, themes: [], title, own };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const fault = say("puzzle-unfit-why", { reason: error.message });
    return { puzzle, task: say("puzzle-unfit"), themes: [], title, fault };
  }
}
