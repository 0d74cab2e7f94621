import * as native from "../wasm/rules.js";
import { attempt, homeMade, optionalText, text } from "./calls.js";
import { moveNamed, movesAt } from "./rules.js";

/** @typedef {"black" | "white"} Color */

/**
 * @typedef {object} Outcome
 * @property {Color | null} winner It is null for a draw.
 * @property {string} reason Such as `checkmate`, `repetition` or `resignation`.
 */

/**
 * @typedef {object} Piece
 * @property {Color} color
 * @property {string} kind Such as `promoted_silver`.
 * @property {string} letters Such as `+S`.
 */

/**
 * @typedef {object} Snapshot A game as plain data, which can be stored or sent to a worker.
 * @property {string} variant
 * @property {string} start An SFEN.
 * @property {string[]} moves
 * @property {Outcome | null} [outcome]
 */

/** A position with its history. It knows about repetition, and ends when the rules say so. Moves are USI strings. */
export class Game {
  #game;

  /**
   * @param {string} [variant] An id from `variants()`.
   * @param {string | { sfen?: string, handicap?: string }} [start] An SFEN, or the name of a handicap.
   */
  constructor(variant = "shogi", start = {}) {
    const { sfen, handicap } = typeof start === "string" ? { sfen: start, handicap: undefined } : start;
    this.#game = attempt(() => new native.Game(text(variant), optionalText(sfen), optionalText(handicap)));
  }

  /** The game that `toJSON` described. @param {Snapshot} snapshot */
  static fromJSON(snapshot) {
    const game = new Game(snapshot.variant);
    attempt(() => game.#game.restore(JSON.stringify(snapshot)));
    return game;
  }

  /** @returns {Snapshot} */
  toJSON() {
    return JSON.parse(this.#game.snapshot());
  }

  /** @returns {string} */
  get variant() {
    return this.#game.variant();
  }

  /** @returns {string} */
  get sfen() {
    return this.#game.sfen();
  }

  /** @returns {Color} */
  get turn() {
    return this.#game.is_blacks_turn() ? "black" : "white";
  }

  /** @returns {boolean} */
  get isCheck() {
    return this.#game.is_check();
  }

  /** The moves played, in order. */
  get moves() {
    return this.toJSON().moves;
  }

  /** A new list each time. A finished game has none. */
  get legalMoves() {
    return movesAt(this.#game.list_moves(), this.#game.listed());
  }

  /** @returns {Outcome | null} */
  get outcome() {
    const json = this.#game.outcome();
    return json ? JSON.parse(json) : null;
  }

  /** Each piece on the board, by its square. @returns {{ [square: string]: Piece }} */
  get pieces() {
    return JSON.parse(this.#game.pieces());
  }

  /** @param {string} square Such as `7g`. @returns {Piece | null} */
  pieceAt(square) {
    return JSON.parse(attempt(() => this.#game.piece_at(text(square))));
  }

  /** The count of each piece held, by its letter. @param {Color} color @returns {{ [letter: string]: number }} */
  hand(color) {
    return JSON.parse(attempt(() => this.#game.hand(text(color))));
  }

  /**
   * Plays a move and gives it in USI, or throws a `MoveError` and changes nothing.
   * @param {string} move In USI, Western or Japanese notation.
   */
  play(move) {
    return moveNamed(attempt(() => this.#game.play(text(move))));
  }

  /** @param {string} move In any notation. @returns {boolean} */
  isLegal(move) {
    return this.#game.is_legal(text(move));
  }

  /** Takes back the last move, with whatever ended the game, and gives it. With no move to take back it gives null. */
  undo() {
    const bits = this.#game.undo();
    return bits === undefined ? null : moveNamed(bits);
  }

  /**
   * Writes a move that could be played now.
   * @param {string} move In any notation.
   * @param {"western" | "japanese" | "usi"} [notation]
   * @returns {string}
   */
  writeMove(move, notation = "western") {
    return attempt(() => this.#game.write_move(text(move), text(notation)));
  }

  /** @param {Color} [color] Who gives up. */
  resign(color = this.turn) {
    attempt(() => this.#game.resign(text(color)));
  }

  /** The side to move declares an impasse, and loses if it is wrong. @param {24 | 27} [points] */
  declare(points = 27) {
    attempt(() => this.#game.declare(points));
  }

  /** What Node's console shows. */
  [Symbol.for("nodejs.util.inspect.custom")]() {
    return `Game(${this.variant}: ${this.sfen})`;
  }

  clone() {
    return Game.fromJSON(this.toJSON());
  }

  /**
   * The position as a picture that needs no font. Without `color` it is black and white, as in a book.
   * @param {{ kanji?: boolean, color?: boolean, flipped?: boolean }} [style]
   * @returns {string}
   */
  svg({ kanji = true, color = true, flipped = false } = {}) {
    return this.#game.svg(kanji, color, flipped);
  }

  /** Gives its memory back at once, and leaves it unusable. Otherwise that is done between tasks, when it is collected. */
  free() {
    this.#game.free();
  }
}

/**
 * The built-in games, the smallest first, and then those that have been loaded.
 * @returns {{ id: string, name: string, files: number, ranks: number, start: string, handicaps: string[] }[]}
 */
export function variants() {
  return JSON.parse(native.variants());
}

/**
 * Adds a home-made game from its description, and gives its id.
 * @param {string} toml
 * @returns {string}
 */
export function loadVariant(toml) {
  const id = attempt(() => native.load_variant(text(toml)));
  if (!homeMade.includes(toml)) homeMade.push(toml);
  return id;
}
