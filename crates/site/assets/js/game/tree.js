/** A record's tree of moves. The first child of a node continues its line, and the others are variations. */

/** @import { Entry, Notebook, PlayedMove, ReviewedMove, Scene } from "../../../../coach/api.d.ts" */

/** A judgement, with the language of its words and the size of its search if that was not the usual one. */
/** @typedef {ReviewedMove & { language: string, nodes?: number }} Review */
/** An entry as it is stored. @typedef {Entry & { review?: Review }} StoredEntry */

export class Branch {
  /** @type {Branch[]} */
  children = [];
  /** @type {Review | undefined} */
  review;

  // The rest is what the coach has said of it. None of that is stored.
  /** The position after it. @type {string | undefined} */
  sfen;
  /** The square of a king in check. @type {string | null} */
  check = null;
  /** Its move in words. @type {PlayedMove | undefined} */
  move;
  /** Its foul or ending in words. @type {string | undefined} */
  label;
  /** What can happen next. @type {Scene | undefined} */
  scene;

  /**
   * @param {StoredEntry} stored
   * @param {Branch | null} parent
   */
  constructor({ review, western: _western, japanese: _japanese, ...entry }, parent) {
    /** @type {Entry} */
    this.entry = entry;
    this.review = review;
    this.parent = parent;
    parent?.children.push(this);
  }

  /** The nodes from the first move to this one. */
  get path() {
    /** @type {Branch[]} */
    const path = [];
    for (let at = /** @type {Branch} */ (this); at.parent; at = at.parent) path.push(at);
    return path.reverse();
  }

  /** The legal moves that lead here. */
  get moves() {
    return this.path.flatMap(({ entry }) => entry.usi ?? []);
  }

  /** This node, and its line from here to the end. */
  get line() {
    /** @type {Branch[]} */
    const line = [];
    for (let /** @type {Branch | undefined} */ at = this; at; at = at.children[0]) line.push(at);
    return line;
  }

  /** The last node of its line. @returns {Branch} */
  get end() {
    return this.line.at(-1) ?? this;
  }

  /** The node that a move made here follows: an ending or a foul leaves the board as it was. @returns {Branch} */
  get position() {
    return this.entry.usi || !this.parent ? this : this.parent.position;
  }

  /** The nearest node at or above this one that begins a variation. */
  get fork() {
    return this.path.findLast((node) => node.parent?.children[0] !== node);
  }

  /** This node and all below it, each before its children. */
  get all() {
    const [all, waiting] = [/** @type {Branch[]} */ ([]), /** @type {Branch[]} */ ([this])];
    for (let at = waiting.pop(); at; at = waiting.pop()) {
      all.push(at);
      waiting.push(...at.children.toReversed());
    }
    return all;
  }

  /** This node and all below it, flat, as they are stored. @returns {StoredEntry[]} */
  get entries() {
    return this.all.map(({ entry, review }) => ({ ...entry, review }));
  }

  /** Whether it is the same move, foul or ending. @param {Omit<Entry, "depth">} other */
  isLike({ usi, foul, ending }) {
    const { entry } = this;
    if (usi || entry.usi) return usi === entry.usi;
    return JSON.stringify([foul, ending]) === JSON.stringify([entry.foul, entry.ending]);
  }

  /** @param {Omit<Entry, "depth">} entry */
  childLike(entry) {
    return this.children.find((child) => child.isLike(entry));
  }

  /** That child, which is added if need be. @param {Omit<Entry, "depth">} entry */
  child(entry) {
    return this.childLike(entry) ?? new Branch({ depth: this.entry.depth + 1, ...entry }, this);
  }

  /**
   * Adds whatever part of a line is not there yet.
   * @param {(PlayedMove | string)[]} moves
   * @returns {Branch[]} Its nodes.
   */
  grow(moves) {
    let at = this.position;
    return moves.map((move) => {
      at = at.child({ usi: typeof move === "string" ? move : move.usi });
      if (typeof move !== "string") at.move ??= move;
      return at;
    });
  }

  /** As `grow`, but gives the node at which the line ends. @param {(PlayedMove | string)[]} moves */
  reach(moves) {
    return this.grow(moves).at(-1) ?? this.position;
  }

  /** Puts this node before its siblings. */
  promote() {
    if (this.parent) this.parent.children = [this, ...this.parent.children.filter((other) => other !== this)];
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((other) => other !== this);
  }

  /**
   * Makes the main line come here and stop. What followed stays as a variation, beside the ending that records
   * have for an interrupted game, so a move that is taken back is never lost.
   */
  endMainLine() {
    const path = this.path;
    const { end } = path[0]?.parent ?? this;
    if (end.entry.ending === "interrupted" && !end.entry.comment) end.remove();
    for (const node of path) node.promote();
    if (this.children.length > 0) this.child({ ending: "interrupted" }).promote();
  }

  /**
   * Each node from here down, with the one that stands for the same moves under `other`, if there is one.
   * @param {Branch} other
   * @returns {[Branch, Branch | undefined][]}
   */
  pairedWith(other) {
    /** @type {[Branch, Branch | undefined][]} */
    const pairs = [[this, other]];
    for (const [node, twin] of pairs) {
      for (const [index, child] of node.children.entries()) {
        // A record may have one move twice, each with its own line.
        const inPlace = twin?.children[index];
        pairs.push([child, inPlace?.isLike(child.entry) ? inPlace : twin?.childLike(child.entry)]);
      }
    }
    return pairs;
  }
}

/**
 * @param {StoredEntry[]} entries As in a {@link Notebook}, or as `entries` gives them for the child of `parent`.
 * @param {Branch | null} [parent]
 * @throws If they are no tree.
 */
export function plant(entries, parent = null) {
  const top = parent ? parent.entry.depth + 1 : 0;
  /** @type {Branch[]} */
  const line = [];
  for (const entry of entries) {
    const depth = entry.depth - top;
    if (!Number.isInteger(depth) || depth > line.length || depth < Math.min(1, line.length))
      throw new RangeError("the entries are no tree");
    line.length = depth;
    line.push(new Branch(entry, line.at(-1) ?? parent));
  }
  if (!line[0]) throw new RangeError("there are no entries");
  return line[0];
}
