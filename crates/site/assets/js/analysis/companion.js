/**
 * Keeps the analysis board of a game by link in touch with the other player: the two can share one board, as in a
 * kansōsen, and neither misses a rematch or their turn.
 */

import { find } from "../dom.js";
import { callInTitle, callOf, ring, showBanner } from "../friend/attention.js";
import { Connection } from "../friend/connection.js";
import { Latest } from "../friend/latest.js";
import { isTogether, keepSeat, keepTogether, pageOf } from "../friend/seats.js";
import { opponent } from "../game/position.js";
import { keepLinked, layOver } from "../library/linked.js";
import { request } from "../transport.js";
import { language, say } from "../words.js";
import { explore } from "./tree-edits.js";

/** @import { Action, Snapshot } from "../../../../server/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Keeper } from "../library/keeper.js" */
/** @import { Table } from "../table/table.js" */

await import(`../../phrases/friends-${language}.js`);

export class Companion {
  /** @type {Snapshot | null} */
  #snapshot = null;
  #isSharing;
  /** The position that both boards are known to have had last. Null while this one is being brought there. @type {Branch | null} */
  #agreed = null;
  /** That of the shared board as it was last followed. */
  #serial = -1;
  #open = new AbortController();
  #id;
  #token;
  #keeper;
  #table;
  #bar;
  #connection;
  #sender;

  /**
   * @param {HTMLElement} page
   * @param {Table} table
   * @param {Keeper} keeper
   * @param {string} id The game's on the server.
   * @param {string} token
   */
  constructor(page, table, keeper, id, token) {
    this.#id = id;
    this.#token = token;
    this.#keeper = keeper;
    this.#table = table;
    this.#isSharing = isTogether(id);
    this.#bar = find(page, ".together", HTMLElement);
    find(this.#bar, "button", HTMLElement).onclick = () => this.#share(!this.#isSharing);
    this.#sender = new Latest(
      (/** @type {string[]} */ moves, signal) => this.#post("board", { moves }, signal),
      () => this.#follow(),
      (reason) => table.messages.notify(say("not-done", { reason })),
    );
    this.#connection = new Connection(
      `games/${id}`,
      () => `scene=true&sharing=${this.#isSharing}`,
      () => token,
      {
        heard: (/** @type {Snapshot} */ snapshot) => this.#hear(snapshot),
        lost: () => {
          // A server that has been killed counts from a little earlier.
          if (this.#snapshot) this.#snapshot.shared = null;
          this.#tell(say("friend-reconnecting"));
        },
        gone: () => this.close(),
      },
    );
    this.#connection.open();
    page.addEventListener("focusout", () => setTimeout(() => this.#follow()), { signal: this.#open.signal });
  }

  /** To be called whenever the cursor may have moved. */
  attend() {
    const { position } = this.#keeper.game.current;
    if (!this.#agreed || this.#agreed === position) return;
    this.#agreed = position;
    this.#sender.push(position.moves);
  }

  close() {
    this.#open.abort();
    this.#connection.end();
    this.#sender.stop();
    this.#bar.hidden = true;
    showBanner("");
    callInTitle("");
  }

  /** @param {boolean} isSharing */
  #share(isSharing) {
    [this.#isSharing, this.#agreed, this.#serial] = [isSharing, null, -1];
    keepTogether(isSharing ? this.#id : null);
    this.#connection.open();
    if (this.#snapshot) this.#hear(this.#snapshot);
  }

  /**
   * @param {string} route
   * @param {Action | { moves: string[] }} body
   * @param {AbortSignal} [signal]
   */
  async #post(route, body, signal) {
    this.#hear(await request(`games/${this.#id}/${route}?scene=true`, { body, token: this.#token, signal }));
  }

  /** @param {Snapshot} now */
  #hear(now) {
    const [before, { you, outcome, shared, rematch, room }] = [this.#snapshot, now];
    if (!you) return this.close();
    // The socket and an answer can overtake each other.
    if (shared && shared.serial < (before?.shared?.serial ?? -1)) return;
    this.#snapshot = now;
    if (rematch) keepSeat(rematch, this.#token);
    if (rematch && before && !before.rematch) return location.assign(pageOf(rematch));
    const other = now[opponent(you)];
    const name = other?.name ?? this.#table.sideNames[opponent(you)];
    this.#bar.hidden = !outcome;
    find(this.#bar, "button", HTMLElement).ariaPressed = String(this.#isSharing);
    const whereabouts = other?.is_sharing
      ? "together-here"
      : other?.present
        ? "together-apart"
        : "friend-is-away";
    this.#tell(say(whereabouts, { name }));
    if (before?.sequence !== now.sequence) this.#catchUp(before, now);
    // A room has no rematches, and calls its players itself.
    if (!room) this.#call(now, name, before !== null && callOf(before) !== callOf(now));
    this.#follow();
  }

  /**
   * Takes in the moves that have been played, and tells of what the board does not show.
   * @param {Snapshot | null} before
   * @param {Snapshot} now
   */
  #catchUp(before, now) {
    const [{ game }, { messages }] = [this.#keeper, this.#table];
    const hasEnded = Boolean(now.outcome && !game.outcome);
    if (hasEnded || (!now.outcome && String(game.head.moves) !== String(now.moves))) {
      const isAtTheEnd = game.current === game.head;
      layOver(game.root, now);
      // The library's main line is the one that stands when the board is stored.
      keepLinked(now).catch(() => {});
      game.noted();
      game.go(isAtTheEnd ? game.head : game.current);
    }
    if (hasEnded) messages.notify(say("blocked-over"));
    else if (before?.offer?.by === now.you && !now.offer) messages.notify(say("friend-offer-off"));
  }

  /** @param {string} text */
  #tell(text) {
    const note = find(this.#bar, "span", HTMLElement);
    if (note.textContent !== text) note.textContent = text;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {string} name The other player's.
   * @param {boolean} isNews
   */
  #call(snapshot, name, isNews) {
    const address = pageOf(this.#id);
    /** @param {Action} action */
    const act = (action) => () =>
      this.#post("actions", action).catch(({ message }) =>
        this.#table.messages.notify(say("not-done", { reason: message })),
      );
    const call = callOf(snapshot);
    const text = call && snapshot.outcome ? say("together-rematch", { name }) : call;
    const actions = snapshot.outcome
      ? {
          [say("together-accept")]: act({ action: "accept", kind: "rematch" }),
          [say("friend-decline")]: act({ action: "decline" }),
        }
      : { [say("banner-go")]: () => location.assign(address) };
    showBanner(text, actions);
    callInTitle(text);
    if (text && isNews) ring(text, name, address);
  }

  /** Goes to the shared position. While this player's own step is on its way, that is the later one. */
  #follow() {
    const { game } = this.#keeper;
    const { shared, outcome } = this.#snapshot ?? {};
    if (!this.#isSharing || !outcome || this.#sender.isBusy) return;
    // The rest of a comment would go to another move.
    if (document.activeElement instanceof HTMLTextAreaElement) return;
    if (!shared) {
      // Nobody has begun, or the server has restarted. It is tried once, as it may be refused.
      if (this.#serial === 0) return;
      [this.#serial, this.#agreed] = [0, game.current.position];
      return this.#sender.push(game.current.moves);
    }
    if (shared.serial === this.#serial) return;
    [this.#serial, this.#agreed] = [shared.serial, null];
    explore(this.#keeper, () => {
      const [size, node] = [game.root.all.length, game.root.reach(shared.moves)];
      if (game.root.all.length > size) game.edited();
      if (node !== game.current.position) game.go(node);
    });
    this.#agreed = game.current.position;
  }
}
