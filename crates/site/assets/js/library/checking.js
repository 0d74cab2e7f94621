/** A game from a file that anyone may have written. Whether its moves are legal is the coach's to say, when it opens. */

import { COLORS, pieceOf, rowsOf } from "../game/position.js";
import { plant } from "../game/tree.js";
import { rulesOf, VARIANTS } from "../variants.js";
import { summarise } from "./card.js";

/** @import { Stored } from "./store.js" */

const SOURCES = ["computer", "screen", "link", "import", "analysis"];
const LINK_STATES = ["waiting", "held", "yours", "asked", "theirs", "paused", "wooden", "over", "gone"];
/** The latest that a `Date` can be. */
const END_OF_TIME = 8.64e15;
/** The most files or ranks that a description can give a board. */
const LONGEST_SIDE = 36;

/** Its message names the member at fault. */
export class DamagedGame extends Error {}

/** @typedef {(value: any) => unknown} Test */

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isColor = (value) => COLORS.includes(value);
/** @type {Test} */
const isTime = (value) => typeof value === "number" && value >= 0 && value <= END_OF_TIME;
/** @type {(pattern: RegExp) => Test} */
const like = (pattern) => (value) => isText(value) && pattern.test(value);
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || value === null || test(value);
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(tests: Record<string, Test>) => Test} */
const shaped = (tests) => {
  const members = Object.entries(tests);
  return (value) => value instanceof Object && members.every(([name, test]) => test(value[name]));
};

const isId = like(/^[\w.~-]{1,200}$/);
const isStamp = like(/^[\w.~-]{1,200}:\d{1,15}$/);
const isUsi = like(/^(\+?[A-Z]\*|([1-9]\d?a?[a-z]){1,2})[1-9]\d?a?[a-z]\+?$/);
const isLine = shaped({ moves: listOf(shaped({ usi: isUsi })), value: shaped({}) });
const isResult = shaped({ result: shaped({ winner: optional(isColor), reason: Boolean }) });
const isEntry = shaped({
  usi: optional(isUsi),
  comment: optional(isText),
  milliseconds: optional(isTime),
  foul: optional(shaped({ to: isText })),
  ending: optional((it) => isText(it) || ("forfeit" in it ? isColor(it.forfeit) : isResult(it))),
  review: optional(
    shaped({
      played: isLine,
      best: isLine,
      facts: Array.isArray,
      lost: Number.isFinite,
      weight: Number.isFinite,
    }),
  ),
});

/**
 * Where the page lacks a game's pieces, any board will do: a home-made game is kept whether or not this site has it.
 * @type {(variant: string) => Test}
 */
const isSfenOf = (variant) => (sfen) => {
  if (!like(/^[\w+/()'!]{1,10000} [bw] (-|\w{1,200})( \d{1,9})?$/)(sfen)) return false;
  const rows = rowsOf(sfen);
  const [files, ranks] = [rows[0]?.length ?? 0, rows.length];
  if (!files || Math.max(files, ranks) > LONGEST_SIDE || rows.some((row) => row.length !== files))
    return false;
  const rules = VARIANTS.includes(variant) ? rulesOf(variant) : null;
  if (!rules?.kinds) return true;
  const hasPieces = rows.flat().every((letters) => !letters || pieceOf(variant, letters).kind);
  return hasPieces && files === rules.files && ranks === rules.ranks;
};

/**
 * @param {any} value
 * @param {Record<string, Test>} tests Of its members. One that throws has failed.
 */
function demand(value, tests) {
  for (const [name, test] of Object.entries(tests)) {
    try {
      if (test(value[name])) continue;
    } catch {}
    throw new DamagedGame(name);
  }
}

/**
 * @param {any} game
 * @returns {Stored} With all that follows from the record worked out afresh.
 * @throws {DamagedGame}
 */
export function checkedGame(game) {
  demand(game, { card: shaped({}), body: shaped({ notebook: shaped({}) }) });
  const { card, body } = game;
  demand(body.notebook, {
    variant: like(/^[a-z\d][a-z\d-]{0,63}$/),
    start: isSfenOf(body.notebook.variant),
    headers: listOf((header) => listOf(isText)(header) && header.length === 2),
    entries: (entries) => listOf(isEntry)(entries) && plant(entries),
  });
  demand(body, {
    terms: optional(shaped({ computer: optional(isColor), level: Number.isInteger, rule: like(/^2[47]$/) })),
    bottom: optional(isColor),
    at: optional(Number.isInteger),
    cuttings: optional(listOf(shaped({ moves: listOf(isUsi), entries: listOf(isEntry) }))),
  });
  demand(card, {
    ...{ id: isId, stamp: isStamp, ancestors: optional(listOf(isStamp)), identity: optional(isText) },
    ...{ changed: isTime, created: isTime, deleted: optional(isTime) },
    ...{
      title: isText,
      file: optional(isText),
      tags: listOf(isText),
      openings: listOf(isText),
      you: optional(isColor),
    },
    source: (source) => SOURCES.includes(source),
    sfen: isSfenOf(body.notebook.variant),
    link: optional(shaped({ id: like(/^\w[\w-]{0,99}$/), state: (state) => LINK_STATES.includes(state) })),
  });
  const { id, stamp, changed, created, deleted = null, source, title, tags, isCopy, you = null, link } = card;
  return {
    body,
    card: {
      ...{ id, stamp, changed, created, deleted, source, title, tags, you },
      ...(card.file && { file: card.file }),
      ...(isCopy && { isCopy: true }),
      ...(link && { link: { id: link.id, state: link.state } }),
      ...(card.ancestors && { ancestors: card.ancestors }),
      ...summarise(body.notebook, card),
      ...(source === "import" && card.identity && { identity: card.identity }),
    },
  };
}
