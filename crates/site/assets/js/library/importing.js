/** Records from files, into the library. The coach reads them, while what it has already read is being stored. */

import { inBase64 } from "../base64.js";
import { say } from "../words.js";
import { addGames } from "./adding.js";
import { askPatiently, reasonOf } from "./batches.js";
import { newCard } from "./card.js";
import { failureOf } from "./keeper.js";

/** @import { Questions } from "../../../../coach/api.d.ts" */

/** As the coach's limit. It is also checked here, so that a video dropped by mistake is never read. */
const MOST_MEBIBYTES = 96;
/** Small files share a request. These are far within its limits, so that progress is seen to move. */
const BATCH = { bytes: 2 ** 20, files: 250 };
/** Between transactions the page can draw, and another tab can store its move. */
const STORED_AT_A_TIME = 250;

/**
 * @typedef {object} Tally
 * @property {number} added
 * @property {number} known Those that the library already had.
 * @property {string[]} refused Each names a file or a game, and the reason.
 * @property {number} share How much of the work is done, from 0 to 1.
 * @property {"full" | "refused" | null} failure Why the browser would store no more.
 */

/** Pasted text has no extension, and so no name. @param {string} path */
function stemOf(path) {
  return path.match(/([^/]{1,200})\.\w+$/)?.[1];
}

/** @param {File[]} files */
function batchesOf(files) {
  /** @type {{ files: File[], bytes: number }[]} */
  const batches = [];
  for (const file of files) {
    const last = batches.at(-1);
    if (last && last.files.length < BATCH.files && last.bytes + file.size <= BATCH.bytes) {
      last.files.push(file);
      last.bytes += file.size;
    } else batches.push({ files: [file], bytes: file.size });
  }
  return batches;
}

/**
 * @param {File[]} files
 * @param {AbortSignal} signal
 * @returns {Promise<Questions["import"][1]>} It never fails: whatever went wrong is given for each file.
 */
async function readBatch(files, signal) {
  const contents = await Promise.all(files.map((file) => inBase64(file).catch(() => null)));
  const sent = files.flatMap(({ name }, index) => {
    const content = contents[index];
    return typeof content === "string" ? { name: name.toWellFormed(), content } : [];
  });
  /** @type {(some: { name: string }[], reason: string) => Questions["import"][1]["refused"]} */
  const refusing = (some, reason) => some.map(({ name }) => ({ file: name, game: null, reason }));
  const unread = refusing(
    files.filter((_, index) => contents[index] === null),
    say("importing-unreadable"),
  );
  try {
    const { games, refused } = await askPatiently("import", { files: sent }, signal);
    return { games, refused: [...unread, ...refused] };
  } catch (error) {
    return { games: [], refused: [...unread, ...refusing(sent, reasonOf(error))] };
  }
}

/**
 * @param {File[]} files
 * @param {(tally: Tally) => void} progressed
 * @param {AbortSignal} signal What was stored until then stays.
 * @returns {Promise<Tally>}
 */
export async function importFiles(files, progressed, signal) {
  /** @type {Tally} */
  const tally = { added: 0, known: 0, refused: [], share: 0, failure: null };
  const isTooLarge = (/** @type {File} */ { size }) => size > MOST_MEBIBYTES * 2 ** 20;
  for (const { name } of files.filter(isTooLarge))
    tally.refused.push(
      say("importing-refused", { file: name, reason: say("importing-large", { most: MOST_MEBIBYTES }) }),
    );
  const batches = batchesOf(files.filter((file) => !isTooLarge(file)));
  const total = batches.reduce((sum, { bytes }) => sum + bytes, 0);
  // The list has the latest first, and so will have these in the order of their files.
  let changed = Date.now();
  let coming = null;
  for (const [index, batch] of batches.entries()) {
    const { games, refused } = await (coming ?? readBatch(batch.files, signal));
    if (signal.aborted) break;
    const next = batches[index + 1];
    coming = next && readBatch(next.files, signal);
    for (const { file, game, reason } of refused) {
      const where = game === null ? file : say("importing-game", { file, number: game });
      tally.refused.push(say("importing-refused", { file: where, reason }));
    }
    for (let done = 0; done < games.length && !signal.aborted; done += STORED_AT_A_TIME) {
      const some = games.slice(done, done + STORED_AT_A_TIME).map(({ file, notebook, sfen, openings }) => ({
        card: {
          ...newCard("import", { notebook }, { sfen, openings }),
          file: stemOf(file),
          changed: changed--,
        },
        body: { notebook },
      }));
      try {
        for (const { isNew } of await addGames(some)) tally[isNew ? "added" : "known"]++;
      } catch (error) {
        return { ...tally, failure: failureOf(error) };
      }
      tally.share += (batch.bytes / total) * (some.length / games.length);
      progressed(tally);
    }
  }
  return tally;
}
