/**
 * Keeps the analysis board of a game by link in touch with the other player: the two can share one board, as in a
 * kansōsen, and neither misses a rematch or their turn.
 */

import { followCalls } from "../club/calls.js";
import { find } from "../dom.js";
import { callInTitle, isWanted, ring, showBanner } from "../friend/attention.js";
import { Connection } from "../friend/connection.js";
import { Latest } from "../friend/latest.js";
import { isTogether, keepSeat, keepTogether, pageOf } from "../friend/seats.js";
import { opponent } from "../game/position.js";
import { request } from "../transport.js";
import { language, say } from "../words.js";
import { explore } from "./work.js";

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
  #endCalls = () => {};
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
      () => "",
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
  }

  /** To be called whenever the cursor may have moved. */
  attend() {
    const { position } = this.#keeper.game.current;
    if (!this.#agreed || this.#agreed === position) return;
    this.#agreed = position;
    this.#sender.push(position.moves);
  }

  close() {
    this.#connection.end();
    this.#sender.stop();
    this.#endCalls();
    this.#bar.hidden = true;
    showBanner("");
    callInTitle("");
  }

  /** @param {boolean} isSharing */
  #share(isSharing) {
    [this.#isSharing, this.#agreed, this.#serial] = [isSharing, null, -1];
    keepTogether(isSharing ? this.#id : null);
    if (this.#snapshot) this.#hear(this.#snapshot);
  }

  /**
   * @param {string} route
   * @param {Action | { moves: string[] }} body
   * @param {AbortSignal} [signal]
   */
  async #post(route, body, signal) {
    this.#hear(await request(`games/${this.#id}/${route}`, { body, token: this.#token, signal }));
  }

  /** @param {Snapshot} now */
  #hear(now) {
    const [before, { you, outcome, shared, rematch, room }] = [this.#snapshot, now];
    if (!you) return this.close();
    // The socket and an answer can overtake each other.
    if (shared && shared.serial < (before?.shared?.serial ?? -1)) return;
    this.#snapshot = now;
    if (room && !before) this.#endCalls = followCalls(room, this.#id);
    if (rematch) keepSeat(rematch, this.#token);
    if (rematch && before && !before.rematch) return location.assign(pageOf(rematch));
    const other = now[opponent(you)];
    const name = other?.name ?? this.#table.sideNames[opponent(you)];
    this.#bar.hidden = !outcome;
    find(this.#bar, "button", HTMLElement).ariaPressed = String(this.#isSharing);
    this.#tell(other?.present ? say("together-here", { name }) : say("friend-is-away", { name }));
    if (!room || !outcome) this.#call(now, name, before !== null && !isWanted(before));
    this.#follow();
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
    const text = !isWanted(snapshot)
      ? ""
      : snapshot.outcome
        ? say("together-rematch", { name })
        : say("your-move");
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
