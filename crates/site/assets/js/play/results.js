/** A player's even games against the levels of one game, from which their rating follows. */

import { today } from "../dates.js";
import { Kept } from "../storage.js";

/** @import { GameResult } from "../../../../coach/api.d.ts" */

/** The earliest first, each with its game's id in the library. @typedef {{ games: (GameResult & { id: string })[] }} Stored */

/** Older ones no longer bear on the rating. */
export const MOST_RESULTS = 2000;

/** @param {Stored} stored */
function isWhole({ games }) {
  /** @param {Stored["games"][number]} game */
  const isSound = ({ id, day, level, score }) =>
    typeof id === "string" &&
    [day, level].every((number) => Number.isInteger(number) && number >= 0) &&
    level < 256 &&
    ["win", "draw", "loss"].includes(score);
  return Array.isArray(games) && games.every((game) => isSound(Object(game)));
}

export class Results {
  /** @param {string} variant */
  constructor(variant) {
    /** @type {Kept<Stored>} */
    this.kept = new Kept(`results.${variant}`, 1, /** @type {Stored} */ ({ games: [] }), isWhole);
  }

  get games() {
    return this.kept.value.games;
  }

  /** @type {(id: string, level: number, score: GameResult["score"]) => void} */
  add(id, level, score) {
    this.remove(id);
    this.kept.value = { games: [...this.games, { id, day: today(), level, score }].slice(-MOST_RESULTS) };
  }

  /** @param {string} id */
  remove(id) {
    const games = this.games.filter((game) => game.id !== id);
    if (games.length < this.games.length) this.kept.value = { games };
  }
}
