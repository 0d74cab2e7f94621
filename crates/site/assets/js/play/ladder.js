/** How a player fares against the levels of one game, and what to try next. */

import { Kept } from "../storage.js";
import { askCoach } from "../transport.js";
import { andThen, say } from "../words.js";
import { handicapAt, handicapsOf, levelOf } from "./choices.js";
import { Results } from "./results.js";

/** @import { Match } from "./match.js" */

/** So many wins or losses in a row bring a suggestion. */
const RUN = 3;
/** After so many games the rating is sure enough to suggest an opponent. */
const RATED_AFTER = 5;

/** The handicaps that are suggested in turn. Each is a clear step from the one before. */
const STEPS = ["2-piece", "4-piece", "6-piece", "8-piece", "10-piece"];

/**
 * @typedef {object} Standing
 * @property {number} beaten The highest level that has been beaten in an even game.
 * @property {string} terms The level and the start of the latest game.
 * @property {boolean} [isNew] Whether the latest game was the first to beat that level.
 * @property {number} run The wins in a row on those terms, or the losses as a negative number.
 * @property {{ game: string, before: Omit<Standing, "last"> }} [last] The id of the latest game, and how things stood.
 */

/** @typedef {{ words: string, face?: string, label: string, level: number, start: string | null }} Suggestion */

/**
 * @param {string} variant
 * @returns {Kept<Standing>}
 */
export function keptStanding(variant) {
  return new Kept(
    `ladder.${variant}`,
    1,
    { beaten: 0, terms: "", run: 0 },
    ({ beaten, terms, run }) =>
      Number.isInteger(beaten) && beaten >= 0 && typeof terms === "string" && Number.isInteger(run),
  );
}

export class Ladder {
  #page;
  #kept;
  #results;
  #changed;
  /** The level nearest to the rating, after the game that was counted last. */
  #nearest = { id: "", level: 0 };

  /**
   * @param {HTMLElement} page
   * @param {string} variant
   * @param {() => void} changed
   */
  constructor(page, variant, changed) {
    this.#results = new Results(variant);
    this.#changed = changed;
    this.#page = page;
    this.#kept = keptStanding(variant);
  }

  /**
   * @param {Match} match A game against the computer, which has just ended.
   * @param {string} id Its id in the library.
   */
  count(match, id) {
    const { last: _, ...before } = this.#kept.value;
    const { beaten, terms, run } = before;
    const [{ computer, level }, winner] = [match.terms, match.game.outcome?.winner];
    const result = !winner ? 0 : winner === computer ? -1 : 1;
    const isNew = result > 0 && startOf(match) === null && level > beaten;
    this.#kept.value = {
      ...{ beaten: isNew ? level : beaten, isNew, terms: termsOf(match), last: { game: id, before } },
      run: terms === termsOf(match) && Math.sign(run) === result ? run + result : result,
    };
    if (startOf(match) !== null) return;
    this.#results.add(id, level, result > 0 ? "win" : result < 0 ? "loss" : "draw");
    const { games: results } = this.#results;
    if (results.length < RATED_AFTER) return;
    // Without an answer there is only no suggestion.
    askCoach("strength", { variant: match.game.variant, results, beaten }).then(
      ({ opponent }) => {
        this.#nearest = { id, level: opponent };
        this.#changed();
      },
      () => {},
    );
  }

  /**
   * Forgets a result that was taken back.
   * @param {string} id
   * @returns {boolean} False if later games have been counted on top of it.
   */
  retract(id) {
    const { last } = this.#kept.value;
    if (last?.game !== id) return false;
    this.#kept.value = last.before;
    this.#results.remove(id);
    return true;
  }

  /**
   * @param {Match} match
   * @param {string | undefined} id Its id in the library.
   * @returns {Suggestion | null} Null unless it is the game that was counted last.
   */
  suggestion(match, id) {
    if (!match.game.outcome) return null;
    const { run, isNew, last } = this.#kept.value;
    const [{ computer, level }, start] = [match.terms, startOf(match)];
    if (!last || last.game !== id) return null;
    if (isNew) return this.#other(level + 1, () => andThen(match.latest.ending, say("suggest-new")));
    if (run === 0 || run % RUN !== 0) {
      const isOther = this.#nearest.id === id && this.#nearest.level !== level;
      return isOther ? this.#other(this.#nearest.level, (name) => say("suggest-rated", { name })) : null;
    }
    const steps = handicapsOf(this.#page).filter(({ value }) => STEPS.includes(value));
    // The form lists the handicaps by size, after the even game.
    const size = (computer === "white" && handicapAt(this.#page, start)?.index) || 0;
    /** @type {(step: HTMLOptionElement | undefined, words: string) => Suggestion} */
    const withHandicap = (step, words) => ({
      words,
      label: step?.textContent?.split(" · ")[0] ?? say("even-game"),
      level,
      start: step?.dataset.start ?? null,
    });
    if (run > 0) {
      if (size > 0)
        return withHandicap(
          steps.findLast(({ index }) => index < size),
          say("suggest-less", { count: run }),
        );
      return this.#other(level + 1, (name) => say("suggest-up", { count: run, name }));
    }
    const easier = steps.find(({ index }) => index > size);
    if (easier) return withHandicap(easier, say("suggest-handicap"));
    const gentler = this.#other(level - 1, (name) => say("suggest-down", { name }));
    return gentler && { ...gentler, start: size > 0 ? start : null };
  }

  /**
   * @param {number} number
   * @param {(name: string) => string} words
   * @returns {Suggestion | null}
   */
  #other(number, words) {
    const level = levelOf(this.#page, number);
    return (
      level && {
        words: words(level.name),
        face: level.face,
        label: say("level-numbered", { number }),
        level: number,
        start: null,
      }
    );
  }
}

/** Null for an even game. @param {Match} match */
function startOf({ game }) {
  return game.recordTo(game.root).start;
}

/** @param {Match} match */
function termsOf(match) {
  return `${match.terms.level} ${startOf(match) ?? "even"}`;
}
