/** The mate problems in the library, which can be solved as puzzles. */

import { find } from "../../dom.js";
import { Collection } from "../../puzzles/collection.js";
import { pageIn } from "../../words.js";

/** @import { Card } from "../card.js" */

/** The games that have a page of mate puzzles. */
const VARIANTS = find(document, ".library", HTMLElement).dataset.puzzles?.split(" ") ?? [];

/** Whether it can be tried as a problem. A position with both kings may be one too. @param {Card} card */
export function mayBeProblem({ variant, source, deleted }) {
  return VARIANTS.includes(variant) && deleted === null && (source === "import" || source === "analysis");
}

/** Whether it has one king, as only a problem does. @param {Card} card */
export function isProblem(card) {
  return mayBeProblem(card) && card.sfen.split(" ", 1)[0]?.match(/k/gi)?.length === 1;
}

/**
 * Goes to the puzzles' page, with those of `cards` that are of one game.
 * @param {Card[]} cards
 * @param {Card} [first] Otherwise it begins with the first that is not solved.
 */
export function solve(cards, first) {
  const variant = (first ?? cards[0])?.variant;
  if (!variant) return;
  const collection = new Collection(variant);
  collection.choose(cards.filter((card) => card.variant === variant).map(({ id }) => id));
  const own = first?.id ?? collection.after("");
  location.assign(`${pageIn("puzzles", variant)}?${new URLSearchParams({ own })}`);
}
