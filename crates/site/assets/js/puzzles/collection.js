/** The problems that a player has chosen from the library to solve in turn, and which of them are solved. */

import { Kept } from "../storage.js";

/** @import { Result } from "./progress.js" */

/**
 * Both are ids of the library's games.
 * @typedef {object} Stored
 * @property {string[]} ids Those that were chosen last.
 * @property {string[]} solved Those that have been solved with no wrong move and no hint, whenever they were chosen.
 */

/** @param {unknown} ids */
const areIds = (ids) => Array.isArray(ids) && ids.every((id) => typeof id === "string");

export class Collection {
  /** @param {string} variant */
  constructor(variant) {
    const fresh = /** @type {Stored} */ ({ ids: [], solved: [] });
    this.kept = new Kept(
      `collection.${variant}`,
      1,
      fresh,
      ({ ids, solved }) => areIds(ids) && areIds(solved),
    );
  }

  /** Those that are chosen, and not yet solved. */
  get open() {
    const { ids, solved } = this.kept.value;
    const done = new Set(solved);
    return ids.filter((id) => !done.has(id));
  }

  /** @param {string[]} ids */
  choose(ids) {
    this.kept.value = { ...this.kept.value, ids };
  }

  /** The next that is not solved, or if all are, simply the next. @param {string} id */
  after(id) {
    const [{ ids }, open] = [this.kept.value, new Set(this.open)];
    const next = ids.indexOf(id) + 1;
    const inTurn = [...ids.slice(next), ...ids.slice(0, next)];
    return inTurn.find((other) => open.has(other)) ?? inTurn[0] ?? id;
  }

  /**
   * @param {{ puzzle: { id: string } }} choice
   * @param {Result} result
   * @returns {number} The change of rating: none, as nobody knows how hard these are.
   */
  mark({ puzzle: { id } }, result) {
    const { ids, solved } = this.kept.value;
    if (result === "clean" && !solved.includes(id)) this.kept.value = { ids, solved: [...solved, id] };
    return 0;
  }
}
