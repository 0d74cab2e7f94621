/** What the rules say of each game's board and pieces. The page's script of phrases brings it. */

/** @import { Kind, VariantId } from "../../../coach/api.d.ts" */

/**
 * @typedef {object} Variant
 * @property {number} files
 * @property {number} ranks
 * @property {string} start In SFEN.
 * @property {Record<string, Kind>} kinds By Black's letters in SFEN, such as `+P`.
 * @property {string[]} held The letters of the kinds that can be in a hand, the most valuable first.
 */

/** @type {Record<VariantId, Variant>} */
export const variants = Reflect.get(globalThis, "variants");

/** From the smallest. */
export const VARIANTS = /** @type {VariantId[]} */ (Object.keys(variants));
