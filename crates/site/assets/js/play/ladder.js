/** How a player fares against the levels of one game, and what to try next. */

import { Kept } from "../storage.js";
import { andThen, say } from "../words.js";
import { handicapAt, handicapsOf, levelOf } from "./choices.js";

/** @import { Outcome, VariantId } from "../../../../coach/api.d.ts" */
/** @import { Saved } from "./saved.js" */

/** So many wins or losses in a row bring a suggestion. */
const RUN = 3;

/** The handicaps that are suggested in turn. Each is a clear step from the one before. */
const STEPS = ["2-piece", "4-piece", "6-piece", "8-piece", "10-piece"];

/**
 * @typedef {object} Standing
 * @property {number} beaten The highest level that has been beaten in an even game.
 * @property {string} terms The level and the start of the latest game.
 * @property {boolean} [isNew] Whether the latest game was the first to beat that level.
 * @property {number} run The wins in a row on those terms, or the losses as a negative number.
 */

/** @typedef {{ words: string, face?: string, label: string, level: number, start: string | null }} Suggestion */

/**
 * @param {VariantId} variant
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

  /**
   * @param {HTMLElement} page
   * @param {VariantId} variant
   */
  constructor(page, variant) {
    this.#page = page;
    this.#kept = keptStanding(variant);
  }

  /**
   * @param {Saved} saved A game against the computer.
   * @param {Outcome} outcome
   */
  count(saved, { winner }) {
    const { beaten, terms, run } = this.#kept.value;
    const result = !winner ? 0 : winner === saved.computer ? -1 : 1;
    const goesOn = terms === termsOf(saved) && Math.sign(run) === result;
    this.#kept.value = {
      beaten: result > 0 && saved.game.start === null ? Math.max(beaten, saved.level) : beaten,
      isNew: result > 0 && saved.game.start === null && saved.level > beaten,
      terms: termsOf(saved),
      run: goesOn ? run + result : result,
    };
  }

  /**
   * @param {Saved} saved The game that has just been counted.
   * @param {string} ending How it ended, in words.
   * @returns {Suggestion | null}
   */
  suggestion(saved, ending = "") {
    const { terms, run, isNew } = this.#kept.value;
    const { level } = saved;
    if (!saved.isCounted || terms !== termsOf(saved)) return null;
    if (isNew) return this.#other(level + 1, () => andThen(ending, say("suggest-new")));
    if (run === 0 || run % RUN !== 0) return null;
    const steps = handicapsOf(this.#page).filter(({ value }) => STEPS.includes(value));
    // The form lists the handicaps by size, after the even game.
    const size = (saved.computer === "white" && handicapAt(this.#page, saved.game.start)?.index) || 0;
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
    return gentler && { ...gentler, start: size > 0 ? saved.game.start : null };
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

/** @param {Saved} saved */
function termsOf({ level, game }) {
  return `${level} ${game.start ?? "even"}`;
}
