/** What the rules say of each game. The script of phrases lists them, and a game's own script adds its pieces. */

/** @import { Kind } from "../../../coach/api.d.ts" */

/**
 * @typedef {{ name: string, letters: string, characters: string, powers: string, royal: boolean,
 *   promoted: Kind | null, unpromoted: Kind }} Face
 */

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {number} files
 * @property {number} ranks
 * @property {boolean} puzzles Whether it has them, and so training.
 * @property {boolean} children Whether it has a course for them, and so kana.
 * @property {string} start In SFEN.
 * @property {Record<string, Kind>} kinds By Black's letters, such as `+P`.
 * @property {string[]} held The letters of the kinds that can be in a hand, the most valuable first.
 * @property {Record<string, string>} handicaps Their names, by their starts in SFEN.
 * @property {Record<Kind, Face>} faces
 */

/** @type {Record<string, Variant>} */
const variants = Reflect.get(globalThis, "variants");

/** From the smallest. */
export const VARIANTS = Object.keys(variants);

/** @param {string} variant One of those. */
export function rulesOf(variant) {
  return /** @type {Variant} */ (variants[variant]);
}

export const RANKS = ["", "a"].flatMap((first) => [..."abcdefghijklmnopqrstuvwxyz"].map((it) => first + it));
