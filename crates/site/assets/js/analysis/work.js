/** The record on the analysis board and the place in it: its state and its storage, with no DOM. */

import { Branch, plant } from "../game/tree.js";
import { load, save, setAside } from "../storage.js";
import { askCoach, persist } from "../transport.js";
import { language, say } from "../words.js";

/** @import { GameRecord, Notebook, PlayedMove, VariantId, View } from "../../../../coach/api.d.ts" */

const VERSION = 1;

/**
 * @typedef {object} Draft
 * @property {Notebook} notebook
 * @property {number} at The index of the entry that is shown.
 * @property {string} [language] That of the reviews in its entries, which are dropped in any other.
 */

/** @typedef {{ current?: Draft, previous?: Draft, tab?: number }} Stored */

/**
 * @typedef {object} WorkListener
 * @property {() => void} changed
 * @property {(message: string) => void} remarked
 */

/**
 * Makes `notebook` the record on its own game's board, where Restore brings back the one before.
 * @param {Notebook} notebook
 * @returns {boolean} Whether the browser stored it.
 */
export function handOver(notebook) {
  const name = `analysis.${notebook.variant}`;
  const before = load(name, VERSION);
  if (before === "unreadable") setAside(name);
  const previous = before === "unreadable" ? null : (before?.current ?? null);
  return save(name, VERSION, { current: { notebook, at: 0 }, previous, tab: Math.random() });
}

export class Work {
  root = new Branch({ depth: 0 }, null);
  current = this.root;
  /** The position at `current`, unless `isStale`. @type {View | null} */
  view = null;
  isStale = true;
  /** Counts the changes to the tree's shape and marks, so that it is drawn only when need be. */
  revision = 0;
  /** What Restore brings back: the record before it was last replaced or cut. @type {Draft | null} */
  previous = null;
  #name;
  #blank;
  #listener;
  #viewing = new AbortController();
  #hasWarned = false;
  /** Tells what this tab stored from what another did. */
  #tab = Math.random();
  /** The tab whose work this one last saw in storage. @type {number | undefined} */
  #source;

  /**
   * @param {VariantId} variant
   * @param {string} start The game's usual one.
   * @param {WorkListener} listener
   */
  constructor(variant, start, listener) {
    this.#name = `analysis.${variant}`;
    /** @type {Omit<Notebook, "entries">} */
    this.heading = { variant, start, headers: [] };
    this.#blank = { ...this.heading, entries: [{ depth: 0 }] };
    this.#listener = listener;
  }

  /** The faulted moves of the main line, the weightiest first. */
  get faults() {
    const faults = this.mainLine.filter(({ review }) => review?.weight);
    return faults.sort((a, b) => (b.review?.weight ?? 0) - (a.review?.weight ?? 0));
  }

  /** @returns {Notebook} */
  get notebook() {
    return { ...this.heading, entries: this.root.all.map(({ entry }) => entry) };
  }

  /** The moves of the main line. */
  get mainLine() {
    return this.root.line.filter(({ entry }) => entry.usi);
  }

  /**
   * @param {string[]} moves
   * @returns {GameRecord}
   */
  gameAfter(moves) {
    const { variant, start } = this.heading;
    return { variant, start, moves, declaration_rule: "27", ending: null, is_lenient: true };
  }

  get game() {
    return this.gameAfter(this.current.moves);
  }

  /** Takes up what is stored. Each tab then goes its own way, and stores its work as it leaves, for a reload. */
  begin() {
    const stored = load(this.#name, VERSION);
    const { current, previous, tab } = /** @type {Stored} */ (stored instanceof Object ? stored : {});
    [this.previous, this.#source] = [previous ?? null, tab];
    addEventListener("pagehide", () => this.#isBlank || this.store());
    if (this.#take(current)) return;
    this.#take({ notebook: this.#blank, at: 0 });
    if (stored === null) return;
    setAside(this.#name);
    this.store();
    this.#listener.remarked(say("work-unreadable"));
  }

  /** @param {Partial<Notebook>} [notebook] What differs from an empty one. */
  replace(notebook) {
    this.#remember();
    this.#take({ notebook: { ...this.#blank, ...notebook }, at: 0 });
    this.store();
  }

  restore() {
    const wanted = this.previous;
    this.previous = this.#draft();
    this.#take(wanted);
    this.store();
    this.#listener.remarked(say("work-restored"));
  }

  /** @param {Branch | null | undefined} node */
  go(node) {
    if (!node || node === this.current) return;
    this.current = node;
    this.store();
    this.#look();
  }

  /** Adds a line after `from`, and goes to its first move. @param {PlayedMove[]} moves */
  follow(moves, from = this.current) {
    const [first] = from.grow(moves);
    this.revision++;
    if (first && first !== this.current) this.go(first);
    else this.amended();
  }

  /**
   * As `follow`, but a line that would lengthen the game becomes a variation of its last move.
   * @param {PlayedMove[]} moves
   * @param {Branch} from
   */
  followAside(moves, from) {
    const { parent, children, entry } = from;
    if (!parent || children.length > 0) return this.follow(moves, from);
    const { depth, usi, western, japanese } = entry;
    const twin = parent.children.find((other) => other !== from && other.entry.usi === usi);
    this.follow(moves, twin ?? new Branch({ depth, usi, western, japanese }, parent));
  }

  /** @param {string} usi A legal move, which the coach has yet to write down. */
  play(usi) {
    const from = this.current;
    return this.#look(async (signal) => {
      this.view = await askCoach("view", this.gameAfter([...from.moves, usi]), signal);
      this.current = from.grow(this.view.history.slice(-1))[0] ?? from;
      this.revision++;
      this.store();
    });
  }

  promote() {
    this.current.fork?.promote();
    this.amended();
  }

  /** Deletes the move that is shown, and all that follows it. */
  cut() {
    const { current } = this;
    if (!current.parent) return;
    this.#remember();
    current.remove();
    this.revision++;
    this.go(current.parent);
  }

  /** The tree has been changed in place. */
  amended() {
    this.revision++;
    this.store();
    this.#listener.changed();
  }

  /** Another tab's work is not overwritten, but becomes what Restore brings back. */
  store() {
    const stored = /** @type {Stored | null} */ (load(this.#name, VERSION));
    if (stored?.current && stored.tab !== this.#source) this.previous = stored.current;
    const isSaved = save(this.#name, VERSION, {
      current: this.#draft(),
      previous: this.previous,
      tab: this.#tab,
    });
    if (isSaved) this.#source = this.#tab;
    if (isSaved || this.#hasWarned) return;
    this.#hasWarned = true;
    this.#listener.remarked(say("work-unsaved"));
  }

  get #isBlank() {
    return JSON.stringify(this.notebook) === JSON.stringify(this.#blank);
  }

  /** An untouched board is not worth the place of what came before it. */
  #remember() {
    if (!this.#isBlank) this.previous = this.#draft();
  }

  /** @returns {Draft} */
  #draft() {
    const all = this.root.all;
    const entries = all.map(({ entry, review }) => ({ ...entry, review }));
    return { notebook: { ...this.heading, entries }, at: all.indexOf(this.current), language };
  }

  /**
   * @param {Draft | null | undefined} draft As storage has it, and so perhaps of any shape.
   * @returns {boolean} Whether it was whole.
   */
  #take(draft) {
    const { variant, start, headers, entries } = draft?.notebook ?? {};
    const isWhole =
      variant === this.heading.variant &&
      typeof start === "string" &&
      Array.isArray(headers) &&
      headers.every(Array.isArray);
    const root = isWhole && Array.isArray(entries) && plant(entries);
    if (!root || !draft) return false;
    const all = root.all;
    for (const node of all) {
      const isUsable =
        draft.language === language &&
        node.review?.played?.value &&
        node.review.best?.moves &&
        node.review.facts;
      if (!isUsable) node.review = undefined;
    }
    [this.heading, this.root, this.current] = [{ variant, start, headers }, root, all[draft.at] ?? root];
    this.revision++;
    this.#look();
    return true;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} [task] Renews `view`. */
  #look(task) {
    this.#viewing.abort();
    this.#viewing = new AbortController();
    const { signal } = this.#viewing;
    const { changed, remarked } = this.#listener;
    this.isStale = true;
    changed();
    const look = async () => {
      if (task) await task(signal);
      else this.view = await askCoach("view", this.game, signal);
    };
    const done = () => {
      this.isStale = false;
      changed();
    };
    const waiting = () => remarked(say("unreachable-waiting"));
    return persist(signal, look, {
      done,
      waiting,
      refused: (clause) => remarked(say("as-sentence", { clause })),
    });
  }
}
