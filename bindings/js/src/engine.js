/** The engine, the levels and the mate solver. A call holds its thread until it is done, so in a page use a worker. */

import * as native from "../wasm/engine.js";
import base64 from "../wasm/engine-bytes.js";
import { attempt, decode, homeMade, text } from "./calls.js";

/** @import { Game, Snapshot } from "./game.js" */

/**
 * @typedef {object} Line
 * @property {string[]} moves
 * @property {number} score For the side to move, in hundredths of a pawn.
 * @property {number | null} mate The plies to a forced end, negative for a loss.
 */

/**
 * @typedef {object} Analysis
 * @property {string | null} move It is null where the best is to `declare`.
 * @property {number} score That of the first line.
 * @property {number | null} mate
 * @property {Line[]} lines
 * @property {number} depth
 * @property {number} nodes
 */

/**
 * @typedef {object} Solution
 * @property {"mate" | "hisshi" | "none" | "unknown"} result `unknown` means that time ran out.
 * @property {string[]} moves
 * @property {boolean} certain A mate that is not certain is real, but there may be a quicker one.
 * @property {string} sfen The position that was solved.
 */

/**
 * @typedef {object} SolverOptions
 * @property {number} [time] In seconds.
 * @property {boolean} [rest] Unless this is false, a problem with one king and nothing in the defender's hand is taken as
 * a book means it: the defender holds every piece that is not shown.
 */

native.initSync({ module: decode(base64) });

/** @template T @param {() => T} call */
function ask(call) {
  for (const toml of homeMade) native.load_variant(toml);
  return attempt(call);
}

/** @param {Game | Snapshot} game */
function snapshot(game) {
  if (!game?.variant) throw new TypeError("expected a Game, or what its toJSON() gave");
  return JSON.stringify(game);
}

/** @param {{ [name: string]: number }} limits */
function requireNumbers(limits) {
  for (const [name, value] of Object.entries(limits)) {
    if (!(typeof value === "number" && value >= 0))
      throw new RangeError(`${name} must be a number from 0, not ${value}`);
  }
}

/** The engine at full strength. It keeps what it learns from one search to the next. */
export class Engine {
  #engine;

  /** @param {string} [variant] @param {{ hash?: number }} [options] `hash` is its memory in megabytes. */
  constructor(variant = "shogi", { hash = 32 } = {}) {
    requireNumbers({ hash });
    this.#engine = ask(() => new native.Engine(text(variant), hash));
  }

  /**
   * Searches until the first limit is reached, or with none for a second.
   * @param {Game | Snapshot} game
   * @param {{ time?: number, nodes?: number, depth?: number, lines?: number }} [limits] `time` is in seconds.
   * @returns {Analysis}
   */
  analyse(game, { nodes = Infinity, depth = Infinity, lines = 1, time } = {}) {
    const seconds = time ?? (Math.min(nodes, depth) === Infinity ? 1 : Infinity);
    requireNumbers({ time: seconds, nodes, depth, lines });
    return JSON.parse(ask(() => this.#engine.analyse(snapshot(game), seconds, nodes, depth, lines)));
  }

  /** Gives its memory back at once, and leaves it unusable. */
  free() {
    this.#engine.free();
  }
}

/**
 * What one of the site's levels plays, or null where it would `declare`. Animal Shogi is played by search, not from its table.
 * @param {Game | Snapshot} game
 * @param {number} level From 1.
 * @param {{ seed?: number }} [options]
 * @returns {string | null}
 */
export function computerMove(game, level, { seed = Math.random() * 2 ** 32 } = {}) {
  return ask(() => native.computer_move(snapshot(game), level, seed)) ?? null;
}

/**
 * The mate by checks that the side to move has, as a book prints it.
 * @param {Game | Snapshot} game
 * @param {SolverOptions} [options]
 * @returns {Solution}
 */
export function solveMate(game, { time = 30, rest = true } = {}) {
  requireNumbers({ time });
  return JSON.parse(ask(() => native.solve(snapshot(game), false, rest, time)));
}

/**
 * The way to a position from which every reply is mated, or else a mate.
 * @param {Game | Snapshot} game
 * @param {SolverOptions} [options]
 * @returns {Solution}
 */
export function solveHisshi(game, { time = 30, rest = true } = {}) {
  requireNumbers({ time });
  return JSON.parse(ask(() => native.solve(snapshot(game), true, rest, time)));
}
