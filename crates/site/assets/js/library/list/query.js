/** Which games a search and its filters find, and in what order. */

import { handicapInWords } from "../../words.js";
import { nameInWords } from "../names.js";
import { dateFrom, dateOf, isAwaited, openingName, standingOf } from "../wording.js";

/** @import { Card } from "../card.js" */

/** Such as `2025-1-31`, `2025/01` or `2025年1月`. */
const DATE = /^(\d{4})[-./年](\d\d?)(?:[-./月](\d\d?)?日?)?$/;

/**
 * By their names in the form and in the address.
 * @type {Record<string, (card: Card, value: string) => boolean>}
 */
const FILTERS = {
  variant: ({ variant }, value) => variant === value,
  source: ({ source }, value) => source === value,
  result: (card, value) => (card.result ?? "unfinished") === value || standingOf(card) === value,
  opening: ({ openings }, value) => openings.includes(value),
  tag: ({ tags }, value) => tags.includes(value),
};

export const FILTER_NAMES = Object.keys(FILTERS);

/** Leaves no difference of case, width or kana. @param {string} text */
function fold(text) {
  const hiragana = (/** @type {string} */ kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60);
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, hiragana);
}

/**
 * The same few names recur in most cards.
 * @param {(text: string) => string} convert
 * @returns {(text: string) => string}
 */
function remembering(convert) {
  const known = new Map();
  return (text) => known.get(text) ?? known.set(text, convert(text)).get(text);
}

/** A name is written with a space or without. */
const foldField = remembering((text) => fold(text).replace(/\s/g, ""));
const foldName = remembering((name) => foldField(nameInWords(name)));
const foldOpening = remembering((id) => foldField(openingName(id)));

/** @type {WeakMap<Card, { text: string, date: string }>} */
const keys = new WeakMap();

/** What a card is searched and sorted by. It is worked out once. @param {Card} card */
export function keysOf(card) {
  let known = keys.get(card);
  if (known) return known;
  const { title, black, white, event, file = "", tags, openings } = card;
  const date = dateOf(card);
  const fields = [title, event, file, handicapInWords(card), ...tags]
    .map(foldField)
    .concat([black, white].map(foldName), openings.map(foldOpening));
  known = { text: `${fields.join(" ")} ${date.slice(0, 10)}`, date };
  keys.set(card, known);
  return known;
}

/**
 * @param {string} word
 * @returns {(text: string) => boolean}
 */
function finderOf(word) {
  const [, ...parts] = word.match(DATE) ?? [];
  const date = dateFrom(parts.filter(Boolean));
  return (text) => text.includes(word) || (date !== "" && text.includes(date));
}

/**
 * @param {Card[]} cards The latest first. Unless `sort` is `newest` or `oldest`, that is the order after those in
 *   which a friend is waiting for a move.
 * @param {URLSearchParams} query
 */
export function matching(cards, query) {
  const isBin = query.has("bin");
  let found = cards.filter(({ deleted }) => (deleted !== null) === isBin);
  for (const [name, passes] of Object.entries(FILTERS)) {
    const value = query.get(name);
    if (value) found = found.filter((card) => passes(card, value));
  }
  const words = fold(query.get("q") ?? "").match(/\S+/g) ?? [];
  for (const isIn of words.map(finderOf)) found = found.filter((card) => isIn(keysOf(card).text));
  const sort = query.get("sort");
  if (sort !== "newest" && sort !== "oldest")
    return found.sort((a, b) => Number(isAwaited(b)) - Number(isAwaited(a)));
  const sign = sort === "newest" ? -1 : 1;
  // Games with no date come last either way.
  return found
    .map((card) => ({ card, date: keysOf(card).date }))
    .sort(({ date: a }, { date: b }) => (a === b ? 0 : !a ? 1 : !b ? -1 : a < b ? -sign : sign))
    .map(({ card }) => card);
}
