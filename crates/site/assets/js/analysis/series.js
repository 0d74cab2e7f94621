/** Settles the judgements of a game's moves into one series of chances, as the coach's `review/series.rs` does. */

/** @import { Sequel } from "../../../../coach/api.d.ts" */
/** @import { Branch, Review } from "../game/tree.js" */

/** Chances that differ by less than this are the same. */
const TOLERANCE = 0.0005;
const INACCURACY = 0.07;
const PLIES_SHOWN = 10;

/** Black's chances after a move. A review from before there was a series has only its own. @param {Review} review */
export const chancesAfter = ({ chances, played }) => chances ?? played.value.chances;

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
 * @returns {[Branch, Sequel][]} The moves that must be judged again. Call it until there is none.
 */
export function settle(line) {
  /** @type {[Branch, Sequel][]} */
  const wanted = [];
  /** @param {Review["best"]} variation */
  const usi = ({ moves }) => moves.map(({ usi }) => usi);
  /** @type {Sequel | undefined} */
  let sequel;
  let nextIsStale = false;
  for (const node of line.toReversed()) {
    const { review } = node;
    if (!review) return [];
    sequel ??= { chances: chancesAfter(review), moves: usi(review.played).slice(1) };
    const [after, found] = [sequel.chances, review.best.value.chances];
    const step = review.played.moves[0]?.color === "black" ? found - after : after - found;
    const isCurrent = Boolean(review.is_confirmed) && Math.abs(review.chances - after) < TOLERANCE;
    const isStale = !isCurrent && (review.weight > 0 || step >= INACCURACY);
    // The later of two goes first, as that changes what follows the earlier.
    if (isStale && !nextIsStale) wanted.push([node, sequel]);
    nextIsStale = isStale;
    const lost = review.judgement === "best" && !isStale ? 0 : Math.max(step, 0);
    const onward = [node.entry.usi ?? "", ...sequel.moves].slice(0, PLIES_SHOWN);
    sequel = lost > 0 ? { chances: found, moves: usi(review.best) } : { chances: after, moves: onward };
    Object.assign(review, { is_confirmed: isCurrent, chances_before: sequel.chances, chances: after, lost });
  }
  return wanted;
}
