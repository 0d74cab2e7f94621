/** Reading the library, once whatever was left for it in `localStorage` has been brought in. */

import { load, namesAfter, save } from "../storage.js";
import { covers } from "./card.js";
import { commit, parkedDrafts, unpark } from "./drafts.js";
import { read, transact } from "./store.js";

/** @import { Draft } from "./drafts.js" */
/** @import { Stored } from "./store.js" */

/** The ids that parked drafts took, where they became second versions. @type {Map<string, string>} */
const renamed = new Map();

/** @returns {Promise<boolean>} Whether something was damaged, and has been set aside. */
async function gather() {
  const drafts = parkedDrafts();
  for (const draft of drafts) {
    // While the library is full, each visit to a game parks a draft that takes in the last.
    const isTakenIn = (/** @type {Draft} */ { card, body }) =>
      card.id === draft.card.id && card.changed > draft.card.changed && covers(body, draft.body);
    if (drafts.some(isTakenIn)) {
      unpark(draft.spare);
      continue;
    }
    const id = await commit(draft).catch(() => null);
    if (!id) continue;
    renamed.set(draft.card.id, id);
    unpark(draft.spare);
  }
  const hasSlots = ["game.", "analysis."].flatMap(namesAfter).some((name) => !name.includes("."));
  return hasSlots && (await import("./migration.js")).migrate();
}

/** Whatever cannot be brought in now stays where it is, for the next page. */
export const gathered = gather().catch(() => false);

/**
 * @param {string} id
 * @returns {Promise<Stored | null>} Null if there is no such game, or the library cannot be read.
 */
export async function loadGame(id) {
  await gathered;
  const wanted = renamed.get(id) ?? id;
  renamed.delete(id);
  const stored = await transact("readonly", (shelves) => read(shelves, wanted)).catch(() => null);
  // While the library is full or refused, the latest version is the parked one.
  const parked = parkedDrafts().filter(
    ({ card }) => card.id === id && card.changed > (stored?.card.changed ?? 0),
  );
  const latest = parked.sort((a, b) => a.card.changed - b.card.changed).at(-1);
  return latest ? { body: latest.body, card: { ...latest.card, stamp: latest.base } } : stored;
}

/** @typedef {{ game?: string, terms?: import("./card.js").Terms, start?: string }} Left */

/**
 * What was last on a board: its game's id and, where games are played, their terms and start.
 * @param {string} board Such as `shogi`, or `analysis.shogi`.
 * @returns {Left}
 */
export function leftOn(board) {
  const stored = load(`board.${board}`, 1);
  return stored instanceof Object ? stored : {};
}

/**
 * @param {string} board
 * @param {Left} left
 */
export function leaveOn(board, left) {
  save(`board.${board}`, 1, left);
}
