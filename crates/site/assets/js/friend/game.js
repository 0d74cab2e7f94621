/** One game on the server, as this browser follows and plays it, with no DOM. */

import { blankNotebook, Game } from "../game/game.js";
import { forget, load, randomId, save, watch } from "../storage.js";
import { request } from "../transport.js";
import { say } from "../words.js";
import { isOnWood } from "./attention.js";
import { Connection } from "./connection.js";
import { impatient } from "./latest.js";
import { keepSeat, seatAt } from "./seats.js";

/** @import { Action, MoveRequest, Snapshot, Terms } from "../../../../server/api.d.ts" */

/** An answer to a request can overtake the socket, but not by this long. */
const OVERTAKING_MILLISECONDS = 5000;

/**
 * @typedef {object} GameListener
 * @property {() => void} changed Something that the page shows has changed.
 * @property {(before: Snapshot | null, now: Snapshot) => void} heard The server has stored something more.
 * @property {(message: string) => void} remarked
 */

export class FriendGame {
  /** @type {Snapshot | null} */
  snapshot = null;
  /** When it came, by `performance.now()`. */
  heardAt = 0;
  /** The snapshot's moves, and any that is on its way. @type {Game | null} */
  game = null;
  isConnected = false;
  /** Why there is no such game any more. */
  gone = "";
  /** This player's move, until the server has it or has refused it. It is stored, to outlast a reload. @type {MoveRequest | null} */
  #move;
  /** The token, if the browser will not store it. @type {string | undefined} */
  #unsavedToken;
  #connection;
  #listener;

  /**
   * @param {string} id
   * @param {GameListener} listener
   */
  constructor(id, listener) {
    this.id = id;
    this.#listener = listener;
    const stored = load(`pending.${id}`, 1);
    const { ply, move, revision } = /** @type {MoveRequest} */ (stored instanceof Object ? stored : {});
    this.#move = move ? { ply, move, revision } : null;
    /** @param {Partial<FriendGame>} change */
    const note = (change) => Object.assign(this, change) && listener.changed();
    this.#connection = new Connection(
      `games/${id}`,
      () => "scene=true",
      () => this.token,
      {
        heard: (/** @type {Snapshot} */ snapshot) => {
          this.isConnected = true;
          this.#hear(snapshot, true);
        },
        lost: () => note({ isConnected: false }),
        gone: (gone) => note({ gone }),
      },
    );
    watch(`seat.${id}`, () => this.#connection.open());
    this.#connection.open();
  }

  get token() {
    return seatAt(this.id)?.token ?? this.#unsavedToken;
  }

  get isLookingBack() {
    return this.game?.current !== this.game?.head;
  }

  /** Whether this player is in the game and at its last position, whoever is to move. */
  get isAtTheBoard() {
    if (!this.snapshot || isOnWood(this.snapshot)) return false;
    const { you, outcome, is_paused } = this.snapshot;
    return Boolean(you) && !outcome && !is_paused && !this.isLookingBack;
  }

  get mayMove() {
    return this.isAtTheBoard && this.snapshot?.you === this.snapshot?.turn && !this.#move;
  }

  /** @param {string} token */
  takeSeat(token) {
    if (!keepSeat(this.id, token)) this.#unsavedToken = token;
    this.#connection.open();
  }

  /**
   * The token is this browser's own and is stored first, so a lost answer loses no seat.
   * @param {string} name
   */
  async join(name) {
    const token = this.token ?? randomId(24);
    this.takeSeat(token);
    await request(`games/${this.id}/join`, { body: { name, token, sequence: this.snapshot?.sequence } });
    if (this.#unsavedToken) this.#listener.remarked(say("seat-unsaved"));
  }

  /**
   * @param {Terms | null} terms With none, nobody can join until there are some.
   * @param {AbortSignal} signal
   */
  rearrange(terms, signal) {
    return terms ? this.#post("terms", terms, signal) : this.#post("actions", { action: "hold" }, signal);
  }

  cancel() {
    return request(`games/${this.id}/cancel`, { body: {}, token: this.token });
  }

  /**
   * The move is shown at once, and sent until it is answered. Its revision keeps a late copy from counting.
   * @param {string} move
   */
  play(move) {
    if (!this.snapshot || !this.mayMove) return;
    this.#send({ ply: this.snapshot.moves.length + 1, move, revision: this.snapshot.revision });
  }

  /**
   * It is sent once: later it could mean something else.
   * @param {Action} body
   */
  act(body) {
    return this.#post("actions", body).catch(({ message }) =>
      this.#listener.remarked(say("not-done", { reason: message })),
    );
  }

  /** @param {MoveRequest} move */
  #send(move) {
    this.#remember(move);
    /** @type {(node: unknown, signal: AbortSignal) => Promise<unknown>} */
    const send = async (_, signal) => this.#move === move && this.#post("moves", move, impatient(signal));
    if (!this.game?.play(move.move, { isMain: true, send })) this.#remember(null);
  }

  /** @param {MoveRequest | null} move */
  #remember(move) {
    this.#move = move;
    if (move) save(`pending.${this.id}`, 1, move);
    else forget(`pending.${this.id}`);
  }

  /**
   * @param {string} route
   * @param {unknown} body
   * @param {AbortSignal} [signal]
   */
  async #post(route, body, signal) {
    this.#hear(
      await request(`games/${this.id}/${route}?scene=true`, { body, token: this.token, signal }),
      false,
    );
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} isLive The socket's word is the last, even if a backup has been restored.
   */
  #hear(snapshot, isLive) {
    const known = this.snapshot;
    const isRecent = performance.now() - this.heardAt < OVERTAKING_MILLISECONDS;
    const lead = known ? snapshot.sequence - known.sequence : 1;
    if (isLive ? lead < 0 && isRecent : lead <= 0) return;
    this.snapshot = snapshot;
    this.heardAt = performance.now();
    const { moves, revision, outcome, rematch, you } = snapshot;
    const isStillDue = this.#move?.ply === moves.length + 1 && this.#move.revision === revision && !outcome;
    if (this.#move && !isStillDue) this.#remember(null);
    if (rematch && you && this.token) keepSeat(rematch, this.token);
    this.#follow(snapshot);
    if (lead !== 0 || you !== known?.you) this.#listener.heard(known, snapshot);
  }

  /** Makes the server's moves the main line. @param {Snapshot} snapshot */
  #follow({ variant, start, declaration_rule, moves, scene }) {
    const blank = blankNotebook(variant, start);
    if (this.game?.start !== blank.start || this.game.recordTo().declaration_rule !== declaration_rule) {
      this.game?.close();
      const { changed, remarked } = this.#listener;
      /** @param {string} reason */
      const refused = (reason) => {
        if (this.#move) remarked(say("friend-refused", { reason }));
        this.#remember(null);
      };
      this.game = new Game(blank, { changed, refused, rule: declaration_rule });
    }
    const { game } = this;
    const [before, node] = [game.head, game.root.reach(moves)];
    // Otherwise the page would be drawn once as if the player were looking back, which drops a premove.
    if (node !== before && !this.#move) game.current = node;
    if (scene) game.learn(node, scene);
    if (this.#move && game.pending) return;
    if (node !== before || (game.outcome && !scene?.outcome)) game.standAt(node);
    if (this.#move) this.#send(this.#move);
    // The host of a room may change a result.
    if (scene && JSON.stringify(game.outcome) !== JSON.stringify(scene.outcome)) game.finish(scene);
  }
}
