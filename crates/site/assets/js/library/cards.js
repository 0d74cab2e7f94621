/** Reading and changing cards without their bodies. */

import { forget } from "../storage.js";
import { gathered } from "./loading.js";
import { resultOf, transact } from "./store.js";

/** @import { Card } from "./card.js" */

/** What the person may change without making a new version. @typedef {Partial<Pick<Card, "title" | "tags" | "deleted">>} Labels */

/**
 * The order of the `changed` index, read backwards.
 * @param {Card} a
 * @param {Card} b
 */
function latestFirst(a, b) {
  return b.changed - a.changed || (a.id < b.id ? 1 : -1);
}

/** @returns {Promise<Card[]>} The latest first, with those in the bin. */
export async function allCards() {
  await gathered;
  /** @type {Card[]} */
  const cards = await transact("readonly", ({ cards }) => resultOf(cards.getAll()));
  return cards.sort(latestFirst);
}

/**
 * The start of what `allCards` gives, in a time that does not grow with the library.
 * @param {number} count
 */
export async function latestCards(count) {
  await gathered;
  return transact("readonly", async ({ cards }) => {
    /** @type {Card[]} */
    const latest = [];
    const walk = cards.index("changed").openCursor(null, "prev");
    for (let cursor = await resultOf(walk); cursor; cursor = await resultOf(walk)) {
      if (latest.push(cursor.value) === count) break;
      cursor.continue();
    }
    return latest;
  });
}

/**
 * Each card is read afresh in the transaction that writes it, as another tab may be playing its game.
 * @param {string[]} ids
 * @param {(card: Card) => Labels} change
 * @returns {Promise<{ cards: Card[], before: Map<string, Labels> }>} The new cards, and what would undo it.
 */
export function relabel(ids, change) {
  return transact("readwrite", async ({ cards }) => {
    /** @type {Map<string, Labels>} */
    const before = new Map();
    const changed = (await cardsIn(cards, ids)).map((card) => {
      const labels = change(card);
      before.set(
        card.id,
        Object.fromEntries(Object.keys(labels).map((name) => [name, Reflect.get(card, name)])),
      );
      cards.put(Object.assign(card, labels));
      return card;
    });
    return { cards: changed, before };
  });
}

/**
 * Deletes for good those that are still in the bin.
 * @param {string[]} ids
 * @returns {Promise<number>} How many.
 */
export async function erase(ids) {
  const erased = await transact("readwrite", async ({ cards, bodies }) => {
    const binned = (await cardsIn(cards, ids)).filter(({ deleted }) => deleted !== null);
    for (const { id } of binned) for (const shelf of [cards, bodies]) shelf.delete(id);
    return binned;
  });
  // A seat would fetch its game again.
  for (const { link } of erased) if (link) forget(`seat.${link.id}`);
  return erased.length;
}

/**
 * @param {IDBObjectStore} cards
 * @param {string[]} ids
 * @returns {Promise<Card[]>}
 */
async function cardsIn(cards, ids) {
  return (await Promise.all(ids.map((id) => resultOf(cards.get(id))))).filter(Boolean);
}
