/** Ties a page to one game of the library at a time. The address names it, so each tab has its own. */

import { say } from "../words.js";
import { alertOfStorage } from "./alert.js";
import { Keeper } from "./keeper.js";
import { gathered, leaveOn, leftOn, loadGame } from "./loading.js";

/** @import { Game } from "../game/game.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Body, Card, Source } from "./card.js" */
/** @import { Stored } from "./store.js" */

export class Bookmark {
  /** @type {Keeper | null} */
  keeper = null;
  /** The game that the address names. Until a copy of it is kept, the page can be made again from that. @type {string | null} */
  #source = null;
  #page;
  #table;
  #board;
  #open;

  /**
   * @param {HTMLElement} page
   * @param {Table} table
   * @param {string} board The name under which the last game here is remembered.
   * @param {(stored: Stored | null) => void} open Puts that game on the board, or a new one.
   */
  constructor(page, table, board, open) {
    this.#page = page;
    this.#table = table;
    this.#board = board;
    this.#open = open;
    addEventListener("popstate", () => addressed() !== (this.#id ?? this.#source) && this.follow(false));
  }

  get #id() {
    return this.keeper?.isKept ? this.keeper.card.id : null;
  }

  /**
   * Opens the game that the address names.
   * @param {boolean} orLast Whether to open the one that was last on this board, if it names none.
   */
  async follow(orLast) {
    const { keeper } = this;
    await Promise.all([gathered, keeper?.flush()]);
    const named = addressed();
    const id = named ?? (orLast ? leftOn(this.#board).game : null);
    const stored = typeof id === "string" ? await loadGame(id) : null;
    if (named !== addressed() || keeper !== this.keeper) return;
    const isUsable = stored?.card.variant === this.#table.variant && (named || !stored.card.deleted);
    this.#source = isUsable ? named : null;
    this.#open(isUsable ? stored : null);
    if (isUsable && stored.card.deleted) this.#table.messages.notify(say("game-binned"));
    if (named && !isUsable) this.#table.messages.notify(say("game-missing"));
    if (await gathered) this.#table.messages.notify(say("game-set-aside"));
  }

  /**
   * Keeps `game` from now on. The one before stays in the library as it is.
   * @param {Game} game
   * @param {Card | Source} origin
   * @param {Omit<Body, "notebook">} about
   * @param {boolean} isOnward Whether the browser's Back should lead to the game before.
   * @param {() => boolean} [isWorthKeeping] Unless this is given, any edit puts a new game in the library.
   */
  hold(game, origin, about, isOnward, isWorthKeeping = () => true) {
    if (isOnward && addressed()) history.pushState(null, "");
    if (isOnward) this.#source = null;
    this.keeper?.close();
    this.keeper = new Keeper(game, origin, about, {
      isWorthKeeping,
      changed: () => this.#mark(),
      forked: () => this.#table.messages.notify(say("game-forked")),
      outdated: () => this.follow(false),
    });
    this.#mark();
  }

  #mark() {
    if (!this.keeper) return;
    const [{ about, failure, game }, id] = [this.keeper, this.#id ?? this.#source];
    const query = id ? `?${new URLSearchParams({ game: id })}` : "";
    history.replaceState(history.state, "", location.pathname + query + location.hash);
    if (this.#id || !id)
      leaveOn(this.#board, { game: id ?? undefined, terms: about.terms, start: game.start });
    alertOfStorage(this.#page, failure);
  }
}

function addressed() {
  return new URLSearchParams(location.search).get("game");
}
