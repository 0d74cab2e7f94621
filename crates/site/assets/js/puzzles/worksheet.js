/** The dialog that prints a sheet of problems. It chooses them, and finds their answers. */

import { find } from "../dom.js";
import { drawProblems } from "../print/problems.js";
import { TaskDialog } from "../share/task-dialog.js";
import { askCoach, Refused } from "../transport.js";
import { andThen, language, say } from "../words.js";
import { Collection } from "./collection.js";
import { ownChoice } from "./own.js";

/** @import { Color, PlayedMove, PuzzleQuery } from "../../../../coach/api.d.ts" */
/** @import { Choice } from "./attempt.js" */
/** @import { Progress } from "./progress.js" */

/**
 * @typedef {object} Wish
 * @property {Progress | Collection} source
 * @property {Partial<PuzzleQuery>} selection Of those that are built in.
 * @property {string} shown The problem of the collection that is on the board.
 * @property {Record<Color, string>} sideNames
 */

await import(`../../phrases/sharing-${language}.js`);

const dialog = find(document, ".worksheet", HTMLDialogElement);
const tasks = new TaskDialog(dialog);

/** @param {Wish} wish */
export function offer(wish) {
  if (!tasks.open()) return;
  /** Printing again gives the same problems, for another copy. @type {Map<number, Choice[]>} */
  const chosen = new Map();
  const button = find(dialog, "[data-print]", HTMLElement);
  button.onclick = () =>
    tasks.run(button, say("print-preparing"), async (signal) => {
      const count = Number(find(dialog, ":checked", HTMLInputElement).value);
      const all = chosen.get(count) ?? (await choose(wish, count, signal));
      chosen.set(count, all);
      const problems = [];
      for (const choice of all.filter(({ fault }) => !fault))
        problems.push({ choice, answer: await answerTo(choice, signal) });
      if (problems.length === 0) throw new Refused(say("print-none"), 422);
      const ready = tasks.print(await drawProblems(problems, wish.sideNames, signal));
      const unfit = all.length - problems.length;
      return andThen(ready, unfit > 0 && say("print-left-out", { count: unfit }));
    });
}

/** @type {(wish: Wish, count: number, signal: AbortSignal) => Promise<Choice[]>} */
async function choose({ source, selection, shown }, count, signal) {
  /** @type {Choice[]} */
  const choices = [];
  const tell = () => tasks.tell(say("print-progress", { number: choices.length + 1 }));
  if (source instanceof Collection) {
    const { ids } = source.kept.value;
    const first = ids.length > count ? ids.indexOf(shown) : 0;
    for (const id of ids.includes(shown) ? ids.slice(first, first + count) : [shown]) {
      tell();
      // One that has been erased is passed over.
      const choice = await ownChoice(id, signal).catch((error) => {
        if (!(error instanceof Refused)) throw error;
      });
      if (choice) choices.push(choice);
    }
    return choices;
  }
  while (choices.length < count) {
    tell();
    const seen = choices.map(({ puzzle }) => puzzle.id);
    const choice = await source.choose({ ...selection, due: [], seen }, signal);
    // One comes again only when no other is left.
    if (seen.includes(choice.puzzle.id)) break;
    choices.push(choice);
  }
  return choices.sort((a, b) => (a.puzzle.rating ?? 0) - (b.puzzle.rating ?? 0));
}

/**
 * The line that a player would see who took every hint.
 * @param {Choice} choice
 * @param {AbortSignal} signal
 */
async function answerTo({ puzzle: { id }, own }, signal) {
  /** @type {PlayedMove[]} */
  const line = [];
  for (;;) {
    const before = line.map(({ usi }) => usi);
    const { move } = await (own
      ? askCoach("own-hint", { puzzle: own, moves: before }, signal)
      : askCoach("puzzle-hint", { id, moves: before }, signal));
    const moves = [...before, move.usi];
    const { standing, reply } = await (own
      ? askCoach("own-move", { puzzle: own, moves }, signal)
      : askCoach("puzzle-move", { id, moves }, signal));
    if (standing !== "on_course" || !reply) return [...line, move];
    line.push(move, reply);
  }
}
