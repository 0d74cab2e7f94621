/** Keeps a game in the library as it changes. */

import { sfenAt } from "../game/view.js";
import { randomId } from "../storage.js";
import { newCard, openingsOf, summarise } from "./card.js";
import { commit, park, unpark } from "./drafts.js";
import { askToPersist, resultOf, transact } from "./store.js";

/** @import { Game } from "../game/game.js" */
/** @import { Body, Card, Source } from "./card.js" */
/** @import { Draft } from "./drafts.js" */

/**
 * @typedef {object} KeeperListener
 * @property {() => void} changed Its id has changed, or whether it can be stored.
 * @property {() => boolean} isWorthKeeping Asked at each edit of a game that is not yet in the library.
 * @property {() => void} forked Another tab had changed the game, so this one is now a copy.
 * @property {() => void} outdated The person has come back to this tab, and another has the later version.
 */

/** Notes come in runs, as when someone steps through a game, and so wait a little. */
const NOTE_MILLISECONDS = 1000;

/** Those with something that is not yet committed. @type {Set<Keeper>} */
const unsaved = new Set();

function parkAll() {
  for (const keeper of unsaved) park(keeper.draft);
}
addEventListener("pagehide", parkAll);
document.addEventListener("visibilitychange", () => document.hidden && parkAll());

export class Keeper {
  /** Why the last write failed. @type {"full" | "refused" | null} */
  failure = null;
  /** A game is not put in the library until something is done in it. */
  isKept;
  #card;
  #base;
  #writer = randomId();
  #count = 0;
  #spare = randomId();
  /** How many times there has been something to write. */
  #changes = 0;
  /** @type {Promise<void> | null} */
  #writing = null;
  #timer = 0;
  #isParked = false;
  #listener;
  #open = new AbortController();

  /**
   * @param {Game} game
   * @param {Card | Source} origin Its card, or for a new game where it comes from.
   * @param {Omit<Body, "notebook">} about What is kept beside the record.
   * @param {KeeperListener} listener
   */
  constructor(game, origin, about, listener) {
    this.game = game;
    this.about = about;
    this.#listener = listener;
    this.isKept = typeof origin !== "string";
    const body = { ...about, notebook: game.notebook };
    this.#card = typeof origin === "string" ? newCard(origin, body, { sfen: "", openings: [] }) : origin;
    this.#base = this.#card.stamp;
    const { signal } = this.#open;
    game.addEventListener("edit", () => (this.isKept || listener.isWorthKeeping()) && this.save(), {
      signal,
    });
    game.addEventListener("note", () => this.note(), { signal });
    addEventListener("focus", () => this.#catchUp(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp(), { signal });
  }

  get card() {
    return this.#card;
  }

  /** @returns {Draft} */
  get draft() {
    const { variant, start, headers, root, head } = this.game;
    const notebook = { variant, start, headers, entries: root.entries };
    const openings = head.scene ? openingsOf(head.scene.strategy) : this.#card.openings;
    this.#card = { ...this.#card, ...summarise(notebook, { sfen: sfenAt(variant, head), openings }) };
    return { card: this.#card, body: { ...this.about, notebook }, base: this.#base, spare: this.#spare };
  }

  /** Stores a new version. */
  save() {
    this.#card = { ...this.#card, stamp: `${this.#writer}:${++this.#count}`, changed: Date.now() };
    const isFirst = !this.isKept;
    this.isKept = true;
    askToPersist();
    // One change often brings others, and the move is to be drawn first.
    this.#schedule(0);
    if (isFirst) this.#listener.changed();
  }

  /**
   * Stores what is known about the game, which never makes a second version of it.
   * @param {Omit<Body, "notebook">} [change]
   */
  note(change) {
    Object.assign(this.about, change);
    if (this.isKept) this.#schedule(NOTE_MILLISECONDS);
  }

  /** @returns {Promise<boolean>} Whether the next page will find all of it. */
  async flush() {
    if (unsaved.has(this)) this.#writing ??= this.#write();
    await this.#writing;
    return this.isKept && !this.isOnlyHere;
  }

  /** Whether it would be lost with this page. */
  get isOnlyHere() {
    return this.failure !== null && !this.#isParked;
  }

  /** What is not yet written still will be. */
  close() {
    this.#open.abort();
    this.flush().then(() => this.#isParked && unsaved.delete(this));
  }

  /** @param {number} milliseconds */
  #schedule(milliseconds) {
    this.#changes++;
    unsaved.add(this);
    if (milliseconds === 0) clearTimeout(this.#timer);
    else if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.flush();
    }, milliseconds);
  }

  async #write() {
    const { changed, forked } = this.#listener;
    const [failure, id] = [this.failure, this.#card.id];
    try {
      for (let written = -1; written !== this.#changes; ) {
        written = this.#changes;
        const { draft } = this;
        const keptAs = await commit(draft);
        unpark(draft.spare);
        this.#base = draft.card.stamp;
        if (keptAs === draft.spare) [this.#card, this.#spare] = [{ ...this.#card, id: keptAs }, randomId()];
      }
      unsaved.delete(this);
      this.failure = null;
    } catch (error) {
      this.failure = failureOf(error);
      this.#isParked = park(this.draft);
    }
    this.#writing = null;
    if (this.#open.signal.aborted) return;
    if (id !== this.#card.id) forked();
    if (id !== this.#card.id || failure !== this.failure) changed();
  }

  async #catchUp() {
    if (!(await this.flush()) || this.failure) return;
    const look = transact("readonly", ({ cards }) => resultOf(cards.get(this.#card.id)));
    const card = await look.catch(() => null);
    const isLater =
      card &&
      (card.stamp !== this.#base || card.sfen !== this.#card.sfen || card.result !== this.#card.result);
    if (isLater && !unsaved.has(this) && !this.#open.signal.aborted) this.#listener.outdated();
  }
}

/**
 * @param {unknown} error What a transaction failed with.
 * @returns {"full" | "refused"}
 */
export function failureOf(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}
