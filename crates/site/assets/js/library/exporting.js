/** Games of the library as files that other programs read. */

import { download, timedName } from "../download.js";
import { say } from "../words.js";
import { askPatiently, reasonOf } from "./batches.js";
import { parkedDrafts } from "./drafts.js";
import { loadGame } from "./loading.js";
import { read, transact } from "./store.js";
import { titleOf } from "./wording.js";

/** @import { Format, Notebook } from "../../../../coach/api.d.ts" */
/** @import { Card } from "./card.js" */

/** What one zip is made from, within the coach's limits. A larger selection makes several. */
const ZIP = { bytes: 64 * 2 ** 20, games: 20_000 };
const READ_AT_A_TIME = 250;

/**
 * @typedef {object} Written
 * @property {number} games
 * @property {number} files
 * @property {Set<string>} losses What the format cannot hold, each as a phrase.
 * @property {string[]} refused Each names a game, and the reason.
 */

/**
 * Their records as the coach takes them, in as few lots as it allows. One that has been erased meanwhile is left out.
 * @param {Card[]} cards
 */
async function* lotsOf(cards) {
  /** @type {{ card: Card, notebook: Notebook }[]} */
  const lot = [];
  const parked = new Set(parkedDrafts().map(({ card }) => card.id));
  let bytes = 0;
  for (let done = 0; done < cards.length; done += READ_AT_A_TIME) {
    const some = cards.slice(done, done + READ_AT_A_TIME);
    const games = await (some.some(({ id }) => parked.has(id))
      ? Promise.all(some.map(({ id }) => loadGame(id)))
      : transact("readonly", (shelves) => Promise.all(some.map(({ id }) => read(shelves, id)))));
    for (const { card, body } of games.flatMap((game) => game ?? [])) {
      const notebook = {
        ...body.notebook,
        entries: body.notebook.entries.map(({ review: _, ...entry }) => entry),
      };
      const size = new TextEncoder().encode(JSON.stringify(notebook)).length + 1;
      if (lot.length === ZIP.games || (lot.length > 0 && bytes + size > ZIP.bytes)) {
        yield lot.splice(0);
        bytes = 0;
      }
      lot.push({ card, notebook });
      bytes += size;
    }
  }
  if (lot.length > 0) yield lot;
}

/**
 * Downloads one game as its own file, and several as a zip.
 * @param {Card[]} cards
 * @param {Format} format
 * @param {AbortSignal} signal
 * @returns {Promise<Written>} It fails if the library cannot be read.
 */
export async function exportGames(cards, format, signal) {
  /** @type {Written} */
  const written = { games: 0, files: 0, losses: new Set(), refused: [] };
  /** @type {(card: Card, reason: string) => void} */
  const refuse = (card, reason) => {
    written.refused.push(say("importing-refused", { file: titleOf(card), reason }));
  };
  for await (const lot of lotsOf(cards)) {
    const notebooks = lot.map(({ notebook }) => notebook);
    try {
      const file = await (cards.length === 1 && notebooks[0]
        ? writeOne(notebooks[0], format, signal)
        : writeZip(notebooks, format, written.files, signal));
      for (const { game, reason } of file.refused) if (lot[game]) refuse(lot[game].card, reason);
      if (file.refused.length === lot.length) continue;
      download(file.bytes, file.name);
      written.files++;
      written.games += lot.length - file.refused.length;
      for (const loss of file.losses) written.losses.add(loss);
    } catch (error) {
      signal.throwIfAborted();
      for (const { card } of lot) refuse(card, reasonOf(error));
    }
  }
  return written;
}

/**
 * @param {Notebook} notebook
 * @param {Format} format
 * @param {AbortSignal} signal
 */
async function writeOne(notebook, format, signal) {
  const { bytes, name, extension, losses } = await askPatiently("save", { notebook, format }, signal);
  return { bytes: new Uint8Array(bytes), name: `${name}.${extension}`, losses, refused: [] };
}

/**
 * @param {Notebook[]} notebooks
 * @param {Format} format
 * @param {number} earlier How many zips came before it.
 * @param {AbortSignal} signal
 */
async function writeZip(notebooks, format, earlier, signal) {
  const { content, losses, refused } = await askPatiently("archive", { notebooks, format }, signal);
  const text = atob(content);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return { bytes, name: timedName("komadai-games", earlier ? `${earlier + 1}.zip` : "zip"), losses, refused };
}
