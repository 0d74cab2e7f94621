/** A whole profile as one file. It is JSON Lines, as a large library would not fit in one string. */

import { checkedGame, DamagedGame } from "../library/checking.js";
import { parkedDrafts } from "../library/drafts.js";
import { failureOf } from "../library/keeper.js";
import { gathered } from "../library/loading.js";
import { Merger } from "../library/merging.js";
import { resultOf, transact } from "../library/store.js";
import { say } from "../words.js";
import { FORMAT, formatOf, PROGRESS_FORMAT } from "./format.js";
import { looksFrom } from "./profiles.js";
import { isSound, mergeValue, storedTexts } from "./values.js";

/** @import { Card } from "../library/card.js" */
/** @import { Stored } from "../library/store.js" */

const VERSION = 1;

const GAMES_AT_A_TIME = 250;
/** Far above the largest record that the coach reads. */
const LONGEST_LINE = 64 * 2 ** 20;
/** Having played every puzzle makes a file of progress of about a twentieth of this. */
const MOST_PROGRESS_BYTES = 1_000_000;

/** The file cannot be imported at all. The message says why, in the page's language. */
export class Unusable extends Error {}

/**
 * @param {(games: number) => void} progressed
 * @returns {Promise<{ file: Blob, games: number, isWhole: boolean }>} If the library cannot be read, it has the rest.
 */
export async function exportProfile(progressed) {
  await gathered;
  /** @type {BlobPart[]} */
  const parts = [`${JSON.stringify({ format: FORMAT, version: VERSION, values: storedTexts() })}\n`];
  let [games, isWhole] = [0, true];
  /** @param {[Card, string][]} pairs Each card, with its body as JSON. */
  const add = (pairs) => {
    parts.push(new Blob(pairs.map(([card, body]) => `{"card":${JSON.stringify(card)},"body":${body}}\n`)));
    games += pairs.length;
    progressed(games);
  };
  try {
    for (let pairs = await gamesAfter(""); pairs.length; pairs = await gamesAfter(pairs.at(-1)?.[0].id))
      add(pairs);
  } catch {
    isWhole = false;
  }
  add(parkedDrafts().map(({ card, body }) => [card, JSON.stringify(body)]));
  return { file: new Blob([...parts, `${JSON.stringify({ end: games })}\n`]), games, isWhole };
}

/**
 * @param {string | undefined} id
 * @returns {Promise<[Card, string][]>}
 */
function gamesAfter(id) {
  return transact("readonly", async ({ cards, bodies }) => {
    const range = IDBKeyRange.lowerBound(id, true);
    const [some, texts] = await Promise.all([
      resultOf(cards.getAll(range, GAMES_AT_A_TIME)),
      resultOf(bodies.getAll(range, GAMES_AT_A_TIME)),
    ]);
    return some.map((card, index) => [card, texts[index]]);
  });
}

/** @param {string | void} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** @param {Blob} file */
async function* linesOf(file) {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    if (rest.length > LONGEST_LINE) throw new Unusable(say("backup-long-line", { most: LONGEST_LINE >> 20 }));
    yield* lines;
  }
  yield rest;
}

/**
 * @typedef {object} Backup
 * @property {Record<string, unknown>} values By name, each as the text that was stored.
 * @property {Blob | null} file If it may have games.
 * @property {ReturnType<typeof looksFrom>} looks Whose it is.
 */

/**
 * Reads as far as the games, and changes nothing.
 * @param {Blob} file
 * @returns {Promise<Backup>}
 * @throws {Unusable}
 */
export async function openBackup(file) {
  const isProfile = (await formatOf(file)) === FORMAT;
  if (!isProfile && file.size > MOST_PROGRESS_BYTES) throw new Unusable(say("backup-foreign"));
  const head = parsed(isProfile ? (await linesOf(file).next()).value : await file.text());
  if (head === undefined && (await formatOf(file))) throw new Unusable(say("backup-unreadable"));
  const { format, version, ...parts } = Object(head);
  if (format !== (isProfile ? FORMAT : PROGRESS_FORMAT)) throw new Unusable(say("backup-foreign"));
  if (version !== VERSION) throw new Unusable(say("backup-version"));
  if (isProfile) {
    const values = Object(parts.values);
    return { values, file, looks: looksFrom(Object(parsed(values.profile))) };
  }
  const texts = Object.entries(parts)
    .filter(([name]) => /^(lessons|(ladder|puzzles)\.\w+)$/.test(name))
    .map(([name, value]) => /** @type {const} */ ([name, JSON.stringify({ ...value, version })]));
  const damaged = texts.find(([name, text]) => !isSound(name, text));
  if (damaged) throw new Unusable(say("backup-damaged", { name: damaged[0] }));
  return { values: Object.fromEntries(texts), file: null, looks: looksFrom({}) };
}

/**
 * @typedef {object} Outcome
 * @property {Merger["counts"]} counts
 * @property {string[]} problems What was left out, and why.
 * @property {"full" | "refused" | null} failure Why the browser did not store it all.
 */

/**
 * What is damaged is left out, and keeps nothing else out.
 * @param {Backup} backup
 * @param {string} prefix Of this page's profile, or a new one.
 * @param {(games: number) => void} progressed
 * @returns {Promise<Outcome>}
 */
export async function importBackup({ values, file }, prefix, progressed) {
  await gathered;
  const merger = new Merger(prefix);
  /** @type {Outcome} */
  const outcome = { counts: merger.counts, problems: [], failure: null };
  for (const [name, text] of Object.entries(values)) {
    if (!isSound(name, text)) outcome.problems.push(say("backup-bad-value", { name }));
    else if (!mergeValue(name, String(text), prefix)) outcome.failure = "refused";
  }
  if (!file) return outcome;
  for await (const games of gamesIn(file, outcome.problems)) {
    try {
      await merger.add(games);
    } catch (error) {
      return { ...outcome, failure: failureOf(error) };
    }
    progressed(Object.values(merger.counts).reduce((sum, count) => sum + count));
  }
  return outcome;
}

/**
 * The sound games of a file, some at a time.
 * @param {Blob} file
 * @param {string[]} problems It is told of the others.
 */
async function* gamesIn(file, problems) {
  /** @type {Stored[]} */
  const games = [];
  let [line, count, promised] = [0, 0, -1];
  try {
    for await (const text of linesOf(file)) {
      if (++line === 1 || !text.trim()) continue;
      const item = parsed(text);
      if (Number.isInteger(item?.end)) {
        promised = item.end;
        continue;
      }
      count++;
      try {
        games.push(checkedGame(item));
      } catch (error) {
        const part = item !== undefined && error instanceof DamagedGame ? error.message : "JSON";
        problems.push(say("backup-bad-game", { line, part }));
      }
      if (games.length === GAMES_AT_A_TIME) yield games.splice(0);
    }
    if (promised < 0 || count < promised) problems.push(say("backup-cut-short"));
  } catch (error) {
    problems.push(error instanceof Unusable ? error.message : say("backup-cut-short"));
  }
  if (games.length) yield games;
}
