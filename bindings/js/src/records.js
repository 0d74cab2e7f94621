import * as native from "../wasm/rules.js";
import { attempt, optionalText, text } from "./calls.js";
import { IllegalMoveError } from "./errors.js";
import { Game } from "./game.js";

/** @import { Color, Outcome } from "./game.js" */

/**
 * @typedef {object} Entry A node of a tree that has been laid flat: each comes before its children.
 * @property {number} depth
 * @property {string} [usi]
 * @property {string} [comment]
 * @property {string[]} [bookmarks]
 * @property {number} [milliseconds]
 * @property {{ result: Outcome } | { forfeit: Color } | string} [ending]
 * @property {object} [foul]
 */

/**
 * @typedef {object} Notebook A record as plain data, which can be stored or sent to a worker.
 * @property {string} variant
 * @property {string} start
 * @property {[string, string][]} headers
 * @property {Entry[]} entries
 */

/** @typedef {"kif" | "kifu" | "ki2" | "ki2u" | "bod" | "csa" | "jkf" | "western" | "usi" | "sfen"} Format */
/** @typedef {{ onWarning?: (message: string) => void }} Warnings They go to `console.warn` unless this is given. */

/** The start of a record, a move, or the end of a line. */
export class RecordNode {
  /** The first continues the line, and the others are variations. Reorder or remove them freely. @type {RecordNode[]} */
  children = [];
  #record;
  #closing;

  /**
   * Use `add` to make one.
   * @param {GameRecord} record
   * @param {RecordNode | null} parent
   * @param {Omit<Entry, "depth">} entry
   */
  constructor(record, parent, { usi, comment, bookmarks, milliseconds, ending, foul }) {
    this.#record = record;
    this.#closing = { ending, foul };
    this.parent = parent;
    this.move = usi ?? null;
    this.comment = comment ?? "";
    this.bookmarks = bookmarks ?? [];
    /** How many seconds the player took. */
    this.time = milliseconds === undefined ? null : milliseconds / 1000;
    parent?.children.push(this);
  }

  /**
   * At the end of a line, its outcome, or a word such as `interrupted`, or `foul` for an illegal move.
   * @returns {Outcome | string | null}
   */
  get ending() {
    const { ending, foul } = this.#closing;
    if (typeof ending !== "object") return ending ?? (foul ? "foul" : null);
    return "result" in ending ? ending.result : { winner: ending.forfeit, reason: "forfeit" };
  }

  /** The moves that follow this node, without their variations. @returns {RecordNode[]} */
  get mainline() {
    const line = [];
    for (let node = this.children[0]; node?.move; node = node.children[0]) line.push(node);
    return line;
  }

  /** A new game, played up to here. */
  game() {
    const moves = [];
    for (let node = /** @type {RecordNode} */ (this); node.parent; node = node.parent)
      moves.push(node.move ?? []);
    return Game.fromJSON({
      variant: this.#record.variant,
      start: this.#record.start,
      moves: moves.flat().reverse(),
    });
  }

  /**
   * If this node already has a next move, the new one is a variation.
   * @param {string} move In any notation.
   * @returns {RecordNode}
   */
  add(move, comment = "") {
    if (this.ending) throw new IllegalMoveError("the line has ended here");
    const game = this.game();
    try {
      return new RecordNode(this.#record, this, { usi: game.play(move), comment });
    } finally {
      game.free();
    }
  }

  /** Ends the line here. @param {Outcome} outcome @returns {RecordNode} */
  end({ winner, reason }) {
    const ending = winner && reason === "forfeit" ? { forfeit: winner } : { result: { winner, reason } };
    return new RecordNode(this.#record, this, { ending });
  }

  /** This node and all below it. */
  toJSON() {
    /** @type {Entry[]} */
    const entries = [];
    // A line can be deeper than calls may go.
    const waiting = [{ node: /** @type {RecordNode} */ (this), depth: 0 }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { node, depth } = next;
      entries.push({
        depth,
        usi: node.move ?? undefined,
        comment: node.comment || undefined,
        bookmarks: node.bookmarks.length ? node.bookmarks : undefined,
        milliseconds: node.time === null ? undefined : Math.round(node.time * 1000),
        ...node.#closing,
      });
      waiting.push(...node.children.map((node) => ({ node, depth: depth + 1 })).reverse());
    }
    return entries;
  }
}

/** One game with its headers, variations, comments and times. */
export class GameRecord {
  /** @param {Game | Notebook} [source] A game, or what `toJSON` gave. */
  constructor(source = new Game()) {
    const { variant, start, headers, entries } = source instanceof Game ? notebookOf(source) : source;
    /** @readonly */
    this.variant = variant;
    /** The SFEN of the first position. @readonly */
    this.start = start;
    /** Names and values. Those that formats share have KIF's names, such as `棋戦` for the event. */
    this.headers = headers.map(([name, value]) => /** @type {[string, string]} */ ([name, value]));
    /** The node of the starting position. @readonly */
    this.root = new RecordNode(this, null, entries[0] ?? {});
    const line = [this.root];
    for (const entry of entries.slice(1))
      line[entry.depth] = new RecordNode(this, line[entry.depth - 1] ?? null, entry);
  }

  /** The value of the first header of this name. @param {string} name */
  header(name) {
    return this.headers.find((header) => header[0] === name)?.[1] ?? null;
  }

  /** Replaces the value of a header, or adds it. Null removes it. @param {string} name @param {string | null} value */
  setHeader(name, value) {
    const found = this.headers.findIndex((header) => header[0] === name);
    /** @type {[string, string][]} */
    const replacement = value === null ? [] : [[text(name), text(value)]];
    this.headers.splice(found < 0 ? this.headers.length : found, 1, ...replacement);
  }

  get black() {
    return this.header("先手");
  }

  set black(name) {
    this.setHeader("先手", name);
  }

  get white() {
    return this.header("後手");
  }

  set white(name) {
    this.setHeader("後手", name);
  }

  /** The legal moves of the main line. */
  get moves() {
    return this.root.mainline.map((node) => /** @type {string} */ (node.move));
  }

  /** How the main line ends: as the record says, or else as the rules do. @returns {Outcome | null} */
  get outcome() {
    return JSON.parse(attempt(() => native.recorded_outcome(JSON.stringify(this))));
  }

  /** A new game, played to the end of the main line. */
  game() {
    const { variant, start, moves, outcome } = this;
    return Game.fromJSON({ variant, start, moves, outcome: outcome?.reason === "forfeit" ? null : outcome });
  }

  /** @returns {Notebook} */
  toJSON() {
    return { variant: this.variant, start: this.start, headers: this.headers, entries: this.root.toJSON() };
  }
}

/** @param {Game} game @returns {Notebook} */
function notebookOf(game) {
  const { variant, start, moves, outcome } = game.toJSON();
  const steps = [{}, ...moves.map((usi) => ({ usi })), ...(outcome ? [{ ending: { result: outcome } }] : [])];
  return { variant, start, headers: [], entries: steps.map((step, depth) => ({ depth, ...step })) };
}

/**
 * The games in a file or a text. The format and the encoding are recognised from the content.
 * @param {string | ArrayBuffer | ArrayBufferView} data
 * @param {Warnings & { variant?: string }} [options] `variant` is the game of a record that names none.
 * @returns {GameRecord[]}
 */
export function read(data, { variant, onWarning = console.warn } = {}) {
  /** @type {{ warnings: string[], games: Notebook[] }} */
  const { warnings, games } = JSON.parse(attempt(() => native.read(bytesOf(data), optionalText(variant))));
  for (const warning of warnings) onWarning(warning);
  return games.map((notebook) => new GameRecord(notebook));
}

/** @param {string | ArrayBuffer | ArrayBufferView} data */
function bytesOf(data) {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return data instanceof ArrayBuffer ? new Uint8Array(data) : new TextEncoder().encode(text(data));
}

/**
 * The text of a record: by default KIF, or Western notation for what that cannot hold.
 * Whatever the format cannot hold is named in a warning.
 * @param {Game | GameRecord | (Game | GameRecord)[]} games
 * @param {Format} [format]
 * @param {Warnings} [options]
 */
export function write(games, format, options = {}) {
  return new TextDecoder().decode(written(games, format, true, options));
}

/**
 * As `write`, for a file: kif and ki2 are in Shift_JIS, and the others in UTF-8.
 * @param {Game | GameRecord | (Game | GameRecord)[]} games
 * @param {Format} [format]
 * @param {Warnings} [options]
 */
export function writeBytes(games, format, options = {}) {
  return written(games, format, false, options);
}

/**
 * @param {Game | GameRecord | (Game | GameRecord)[]} games
 * @param {Format | undefined} format
 * @param {boolean} inUtf8
 * @param {Warnings} options
 * @returns {Uint8Array<ArrayBuffer>}
 */
function written(games, format, inUtf8, { onWarning = console.warn }) {
  const notebooks = [games]
    .flat()
    .map((game) => text(JSON.stringify(game instanceof Game ? notebookOf(game) : game)));
  const file = attempt(() => native.write(notebooks, optionalText(format), inUtf8));
  const { bytes, loss } = file;
  file.free();
  if (loss) onWarning(loss);
  return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
}
