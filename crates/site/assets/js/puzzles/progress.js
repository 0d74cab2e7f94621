/** A player's rating in one game's puzzles, and which of them they have played and missed. */

import { today } from "../dates.js";
import { Kept } from "../storage.js";
import { askCoach } from "../transport.js";

/** @import { PuzzleQuery } from "../../../../coach/api.d.ts" */
/** @import { Choice } from "./attempt.js" */

const VERSION = 1;
const FIRST_RATING = 400;
/** A missed puzzle comes round again after this many others. */
const INTERVAL = 4;

/**
 * @typedef {object} Stored
 * @property {number} rating
 * @property {number} [deviation] With `volatility`, the rest of the Glicko-2 rating.
 * @property {number} [volatility]
 * @property {[number, number][]} [history] Each day on which the rating changed, and what it was at the end of it.
 * @property {number} played How many puzzles have been marked, those that came again included.
 * @property {string[]} seen The latest last.
 * @property {Record<string, number>} missed The count of `played` at which each is due.
 */

/** @typedef {"clean" | "missed" | "skipped"} Result A clean solution has no wrong move and no hint. */

export class Progress {
  #variant;

  /** @param {string} variant */
  constructor(variant) {
    this.#variant = variant;
    /** @type {Kept<Stored>} */
    this.kept = new Kept(
      `puzzles.${variant}`,
      VERSION,
      /** @type {Stored} */ ({ rating: FIRST_RATING, played: 0, seen: [], missed: {} }),
      isWhole,
    );
  }

  get current() {
    return this.kept.value;
  }

  /** The missed puzzles whose turn has come, the longest overdue first. */
  get due() {
    const { missed, played } = this.current;
    const entries = Object.entries(missed).filter(([, at]) => at <= played);
    return entries.sort(([, a], [, b]) => a - b).map(([id]) => id);
  }

  /** How the player stands, as the coach takes it. @returns {PuzzleQuery} */
  get query() {
    const { rating, deviation, volatility, history, seen } = this.current;
    const idle_days = Math.max(0, today() - (history?.at(-1)?.[0] ?? today()));
    const seed = Math.floor(Math.random() * 2 ** 32);
    const anything = { id: null, plies: null, theme: null };
    return {
      ...anything,
      variant: this.#variant,
      rating,
      deviation,
      volatility,
      idle_days,
      due: this.due,
      seen,
      seed,
    };
  }

  /**
   * @param {Partial<PuzzleQuery>} wish
   * @param {AbortSignal} signal
   * @returns {Promise<Choice>}
   */
  async choose(wish, signal) {
    const query = { ...this.query, ...wish };
    return {
      ...(await askCoach("puzzle", query, signal)),
      ratedFrom: query.rating,
      isDaily: "daily" in wish,
    };
  }

  /**
   * Only a first attempt that is not skipped moves the rating, and early ones move it most. What counts follows
   * from what is stored, so it is the same in every tab: a puzzle that was solved stays solved, and one that was
   * missed can be solved only once it is due.
   * @param {Choice} choice
   * @param {Result} result
   * @returns {number} The change of rating.
   */
  mark({ puzzle: { id }, stakes, ratedFrom = 0 }, result) {
    const isClean = result === "clean";
    const { rating, played, seen, missed, history = [] } = this.current;
    // Another tab may have moved the rating since the stakes were worked out, so it is the change that is taken.
    const outcome = result !== "skipped" && !seen.includes(id) ? stakes?.[Number(isClean)] : undefined;
    const change = outcome ? Math.max(-rating, Math.round(outcome.rating - ratedFrom)) : 0;
    const earlier = history.filter(([day]) => day !== today());
    const { [id]: due, ...others } = missed;
    const isSolved = due === undefined ? isClean || seen.includes(id) : isClean && due <= played;
    // Playing one puzzle over and over does not bring it round.
    const count = played + Number(seen.at(-1) !== id);
    this.kept.value = {
      ...this.current,
      ...outcome,
      ...(outcome && { history: [...earlier, [today(), rating + change]] }),
      rating: rating + change,
      played: count,
      seen: [...seen.filter((other) => other !== id), id],
      missed: isSolved ? others : isClean ? missed : { ...others, [id]: count + INTERVAL },
    };
    return change;
  }
}

/** @param {Stored} stored */
function isWhole({ rating, deviation = 0, volatility = 0, history = [], played, seen, missed }) {
  return (
    [deviation, volatility].every(Number.isFinite) &&
    Array.isArray(history) &&
    history.every((point) => Array.isArray(point) && point.length === 2 && point.every(Number.isInteger)) &&
    Number.isInteger(rating) &&
    rating >= 0 &&
    rating < 2 ** 16 &&
    Number.isInteger(played) &&
    Array.isArray(seen) &&
    seen.every((id) => typeof id === "string") &&
    missed instanceof Object &&
    Object.values(missed).every(Number.isInteger)
  );
}
