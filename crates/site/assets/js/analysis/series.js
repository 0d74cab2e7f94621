/** Settles the judgements of a game's moves into one series of chances, as the coach's `review/series.rs` does. */

/** @import { Hindsight } from "../../../../coach/api.d.ts" */
/** @import { Branch, Review } from "../game/tree.js" */

/** Chances that differ by less than this are the same. */
const TOLERANCE = 0.0005;
const INACCURACY = 0.07;

/** Black's chances after a move. A review from before there was a series has only its own. @param {Review} review */
export const chancesAfter = ({ chances, played }) => chances ?? played.value.chances;

/** Black's chances before a move. @param {Review} review */
export const chancesBefore = ({ chances_before, best }) => chances_before ?? best.value.chances;

/** Whether every move is judged, and the judgements agree. @param {Branch[]} line */
export function isSettled(line) {
  return line.every(({ review }, index) => {
    const before = line[index - 1]?.review;
    const follows = !before || before.chances === review?.chances_before;
    return review && follows && (review.weight === 0 || review.is_confirmed);
  });
}

/**
 * Makes each move's `chances` the next one's `chances_before`, and its `lost` the step between its own two.
 * @param {Branch[]} line Every move must have a review.
 * @returns {[Branch, Hindsight][]} The moves that must be judged again. Call it until there is none.
 */
export function settle(line) {
  /** @type {[Branch, number][]} */
  const wanted = [];
  /** @type {number | undefined} */
  let after;
  let nextIsStale = false;
  for (const node of line.toReversed()) {
    const { review } = node;
    if (!review) return [];
    after ??= chancesAfter(review);
    const found = review.best.value.chances;
    const step = review.played.moves[0]?.color === "black" ? found - after : after - found;
    const isCurrent = Boolean(review.is_confirmed) && Math.abs(review.chances - after) < TOLERANCE;
    const isStale = !isCurrent && (review.weight > 0 || step >= INACCURACY);
    // The later of two goes first, as that changes what follows the earlier.
    if (isStale && !nextIsStale) wanted.push([node, after]);
    nextIsStale = isStale;
    const lost = review.judgement === "best" && !isStale ? 0 : Math.max(step, 0);
    /** @type {number} */
    const before = lost > 0 ? found : after;
    Object.assign(review, { is_confirmed: isCurrent, chances_before: before, chances: after, lost });
    after = before;
  }
  const fault_rate = line.filter(({ review }) => review && review.lost >= INACCURACY).length / line.length;
  return wanted.map(([node, chances]) => [node, { chances, fault_rate }]);
}
