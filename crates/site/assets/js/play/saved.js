/** The game in progress on each page, as the browser keeps it. */

import { load, save, setAside, watch } from "../storage.js";

/** @import { Color, GameRecord, VariantId } from "../../../../coach/api.d.ts" */

const VERSION = 1;

/**
 * @typedef {object} Saved
 * @property {GameRecord} game
 * @property {Color | null} computer The computer's side; null when two people play.
 * @property {number} level Remembered also when two people play.
 * @property {Color} bottom The side at the bottom of the screen.
 * @property {boolean} [isAcross] Whether two people sit face to face, with the screen between them.
 * @property {number} [started] When it began, in milliseconds since 1970.
 * @property {(number | null)[]} [times] How many milliseconds each move took, and then the ending.
 * @property {boolean} [isCounted] Whether the ladder has heard of a result, so that undoing gives no second one.
 */

/** Whether it is a count of milliseconds that a record can hold. @param {unknown} time */
export function isTime(time) {
  return typeof time === "number" && time === time >>> 0;
}

export class SavedGame {
  #variant;
  #name;

  /** @param {VariantId} variant */
  constructor(variant) {
    this.#variant = variant;
    this.#name = `game.${variant}`;
  }

  /**
   * The coach checks the record itself; this checks what surrounds it.
   * @returns {Saved | null | "unreadable"}
   */
  load() {
    const stored = load(this.#name, VERSION);
    if (stored === null || stored === "unreadable") return stored;
    const { game, computer, level, bottom, isAcross, isCounted, started, times } = /** @type {Saved} */ (
      stored
    );
    const sides = ["black", "white"];
    const isWhole =
      game?.variant === this.#variant &&
      Array.isArray(game.moves) &&
      (computer === null || sides.includes(computer)) &&
      Number.isInteger(level) &&
      sides.includes(bottom);
    if (!isWhole) return "unreadable";
    return {
      ...{ game, computer, level, bottom, isAcross: isAcross === true, isCounted: isCounted === true },
      started: Number.isSafeInteger(started) ? started : undefined,
      times: Array.isArray(times) ? times.map((time) => (isTime(time) ? time : null)) : [],
    };
  }

  /** @param {Saved} saved */
  save(saved) {
    return save(this.#name, VERSION, saved);
  }

  setAside() {
    setAside(this.#name);
  }

  /** @param {() => void} listener Called when another tab changes the game. */
  watch(listener) {
    watch(this.#name, listener);
  }
}
