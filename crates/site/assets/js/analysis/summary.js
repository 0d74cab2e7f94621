/** What a review adds up to for each player, as in the coach's `review/summary.rs`. */

import { element } from "../dom.js";
import { accuracyOf } from "../library/card.js";
import { andThen, pageAt, say } from "../words.js";

/** @import { Color, Practice } from "../../../../coach/api.d.ts" */
/** @import { Branch, Review } from "../game/tree.js" */

const MOST_TOPICS = 2;

/**
 * Each distinct item, in order of its total weight.
 * @template T
 * @param {[T | null | undefined, number][]} items
 */
function weightiest(items) {
  const groups = Map.groupBy(
    items.filter(([item]) => item),
    ([item]) => JSON.stringify(item),
  );
  const totals = [...groups.values()].map((group) => ({
    item: /** @type {T} */ (group[0]?.[0]),
    weight: group.reduce((sum, [, weight]) => sum + weight, 0),
  }));
  return totals.sort((a, b) => b.weight - a.weight).map(({ item }) => item);
}

/** @param {Practice} practice */
export function linkTo({ topic, path }) {
  const [page = "", query] = path.split("?");
  return element("a", { href: pageAt(page) + (query ? `?${query}` : "") }, topic);
}

/**
 * A player's accuracy, the phase in which most was lost, and links to what would have saved most.
 * @param {Branch[]} line Every move must have a review.
 * @param {Color} color
 * @param {string} side What that is called.
 * @returns {HTMLElement[]} Nothing for a side that made no move.
 */
export function summaryOf(line, color, side) {
  const percent = accuracyOf(line)?.[color] ?? null;
  if (percent === null) return [];
  const faults = line.flatMap(({ review }) =>
    review?.weight && review.played.moves[0]?.color === color ? review : [],
  );
  const [phase] = weightiest(faults.map(({ phase, weight }) => [phase, weight]));
  const topics = weightiest(
    faults.map(({ facts, weight }) => [facts.find(({ practice }) => practice)?.practice, weight]),
  );
  const links = topics.slice(0, MOST_TOPICS).flatMap((practice) => [" ", linkTo(practice)]);
  const words = andThen(
    say("review-accuracy", { side, percent }),
    phase ? say(`costliest-${phase}`) : "",
    links.length > 0 && say("review-practise"),
  );
  return [element("p", {}, words, ...links)];
}

/** To miss a mate and stay ahead is a fault, but turns nothing. @param {Review} review */
export function hasTurned({ missed_mate, lost, weight }) {
  return !missed_mate || lost >= weight;
}

/**
 * Where the game turned.
 * @param {Branch[]} faults The weightiest first.
 */
export function turnOf(faults) {
  const reviews = faults.flatMap(({ review }) => review ?? []);
  const { phase, ply } = reviews.find(hasTurned) ?? {};
  return phase && ply ? [element("p", {}, say(`turned-${phase}`, { ply }))] : [];
}
