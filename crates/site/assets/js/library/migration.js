/** Brings in the games of the releases that kept one for each board, in `localStorage`. */

import { blankNotebook } from "../game/game.js";
import { COLORS } from "../game/position.js";
import { plant } from "../game/tree.js";
import { headersFor } from "../play/scoresheet.js";
import { forget, load, setAside } from "../storage.js";
import { askCoach, Refused } from "../transport.js";
import { VARIANTS } from "../variants.js";
import { addGames } from "./adding.js";
import { newCard, openingsOf } from "./card.js";
import { leaveOn } from "./loading.js";

/** @import { Color, GameRecord, Scene } from "../../../../coach/api.d.ts" */
/** @import { StoredNotebook } from "../game/game.js" */
/** @import { Body, Source, Terms } from "./card.js" */

/**
 * `komadai.game.VARIANT`, version 1.
 * @typedef {Omit<Terms, "rule"> & { game: GameRecord, bottom: Color, started?: number, times?: (number | null)[] }} Played
 */

/**
 * `komadai.analysis.VARIANT`, version 1.
 * @typedef {{ notebook: StoredNotebook, at: number, language?: string }} Studied
 * @typedef {{ current?: Studied, previous?: Studied | null }} Desk
 */

/** The value is not as any release wrote it. */
class Damaged extends Error {}

/**
 * A key goes only once its games are committed. One that is damaged is copied aside, and so is never lost.
 * @returns {Promise<boolean>} Whether any was damaged.
 */
export async function migrate() {
  const damage = [];
  for (const variant of VARIANTS) {
    damage.push(await move(`game.${variant}`, (value) => movePlayed(variant, /** @type {Played} */ (value))));
    damage.push(await move(`analysis.${variant}`, (value) => moveDesk(variant, value)));
  }
  return damage.includes(true);
}

/**
 * @param {string} name
 * @param {(value: Record<string, unknown>) => Promise<void>} bringIn
 */
async function move(name, bringIn) {
  const value = load(name, 1);
  if (value === null) return false;
  try {
    if (value === "unreadable") throw new Damaged();
    await bringIn(value);
  } catch (error) {
    if (!(error instanceof Damaged || error instanceof Refused)) throw error;
    if (setAside(name)) forget(name);
    return true;
  }
  // A page of the earlier release may still be open, and have written again.
  if (JSON.stringify(load(name, 1)) === JSON.stringify(value)) forget(name);
  return false;
}

/**
 * @param {string} variant
 * @param {Played} played
 */
async function movePlayed(variant, { game, computer, level, bottom, isAcross, isCounted, started, times }) {
  const isWhole =
    game?.variant === variant &&
    Array.isArray(game.moves) &&
    [null, ...COLORS].includes(computer) &&
    Number.isInteger(level) &&
    COLORS.includes(bottom);
  if (!isWhole) throw new Damaged();
  const { sfen: start } = await askCoach("position", { game: { ...game, moves: [], ending: null } });
  const scene = await askCoach("position", { game });
  const terms = { computer, level, rule: game.declaration_rule ?? "27", isAcross, isCounted };
  const steps = [
    ...game.moves.map((usi) => ({ usi })),
    ...(scene.outcome ? [{ ending: { result: scene.outcome } }] : []),
  ];
  if (steps.length === 0 && !game.start) return leaveOn(variant, { terms, start });
  const entries = steps.map((step, index) => {
    const time = times?.[index];
    const milliseconds = typeof time === "number" && time >= 0 ? 1000 * Math.round(time / 1000) : undefined;
    return { depth: index + 1, ...step, milliseconds };
  });
  const notebook = {
    variant,
    start,
    headers: headersFor(terms, started),
    entries: [{ depth: 0 }, ...entries],
  };
  const id = await add(computer ? "computer" : "screen", { notebook, terms, bottom }, scene);
  leaveOn(variant, { game: id, terms, start });
}

/**
 * Damage to one record does not keep the other out.
 * @param {string} variant
 * @param {Desk} desk
 */
async function moveDesk(variant, { current, previous }) {
  const earlier = previous ? moveStudied(variant, previous) : Promise.resolve();
  await earlier.catch(() => {});
  leaveOn(`analysis.${variant}`, { game: await moveStudied(variant, current) });
  await earlier;
}

/**
 * @param {string} variant
 * @param {Studied | undefined} studied
 */
async function moveStudied(variant, studied) {
  const { start, headers, entries } = studied?.notebook ?? {};
  const isWhole =
    studied?.notebook?.variant === variant &&
    typeof start === "string" &&
    Array.isArray(headers) &&
    headers.every(Array.isArray);
  if (!isWhole || !entries) throw new Damaged();
  const root = await Promise.resolve(entries)
    .then(plant)
    .catch(() => Promise.reject(new Damaged()));
  for (const node of root.all) {
    const { review } = node;
    const isUsable = review?.played?.value && review.best?.moves && review.facts;
    node.review = isUsable ? { ...review, language: studied.language ?? "" } : undefined;
  }
  const notebook = { variant, start, headers, entries: root.entries };
  if (JSON.stringify(notebook) === JSON.stringify(blankNotebook(variant))) return undefined;
  /** @type {GameRecord} */
  const game = {
    variant,
    start,
    moves: root.end.moves,
    declaration_rule: "27",
    ending: null,
    is_lenient: true,
  };
  return add("analysis", { notebook, at: studied.at }, await askCoach("position", { game }));
}

/**
 * @param {Source} source
 * @param {Body} body
 * @param {Scene} scene The end of its main line.
 */
async function add(source, body, { sfen, strategy }) {
  const card = newCard(source, body, { sfen, openings: openingsOf(strategy) });
  const [added] = await addGames([{ card, body }]);
  return added?.id;
}
