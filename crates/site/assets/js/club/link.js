/** One room on the server, as this browser follows it, with no DOM. */

import { Connection } from "../friend/connection.js";
import { keepSeat } from "../friend/seats.js";
import { randomId, watch } from "../storage.js";
import { request } from "../transport.js";
import { say } from "../words.js";
import { forgetPlace, keepPlace, placeIn } from "./places.js";

/** @import { RoomAction, RoomView } from "../../../../server/api.d.ts" */

export class RoomLink {
  /** @type {RoomView | null} */
  view = null;
  isConnected = false;
  isGone = false;
  #connection;
  #changed;

  /**
   * @param {string} id
   * @param {() => void} changed
   */
  constructor(id, changed) {
    this.id = id;
    this.path = `rooms/${id}`;
    this.#changed = changed;
    this.#connection = new Connection(
      this.path,
      () => `part=${this.#part}`,
      () => this.token,
      {
        heard: (/** @type {RoomView} */ view) => this.#hear(view),
        lost: () => {
          this.isConnected = false;
          changed();
        },
        gone: () => {
          this.isGone = true;
          forgetPlace(id);
          changed();
        },
      },
    );
    watch(`room.${id}`, () => this.#connection.open());
    this.#connection.open();
  }

  get token() {
    return placeIn(this.id)?.token;
  }

  /** The player whose page this is. */
  get you() {
    return this.view?.players.find(({ id }) => id === this.view?.you);
  }

  /** Those of every round and every challenge. */
  get pairings() {
    const { rounds = [], friendlies = [] } = this.view ?? {};
    return [...rounds.flatMap(({ pairings }) => pairings), ...friendlies];
  }

  /** Every board is sent at each move, which forty phones have no need of. */
  get #part() {
    return this.you ? "room" : "boards";
  }

  /** @param {string} token */
  takePlace(token) {
    if (!keepPlace(this.id, { token })) throw new Error(say("seat-refused"));
    this.#connection.open();
  }

  /**
   * The token is this browser's own and is stored first, so a lost answer loses no place.
   * @param {string} name
   */
  async join(name) {
    // That of a player who has been removed is spent.
    const token = (!placeIn(this.id)?.variant && this.token) || randomId(24);
    this.takePlace(token);
    await request(`${this.path}/join`, { body: { name, token } });
  }

  /**
   * What it changes is heard through the socket, so that nothing is seen out of order.
   * @param {string} route
   * @param {unknown} body
   * @param {AbortSignal} [signal]
   */
  post(route, body = {}, signal) {
    return request(`${this.path}/${route}`, { body, token: this.token, signal });
  }

  /** @param {RoomAction} action */
  act(action) {
    return this.post("actions", action);
  }

  /** @param {RoomView} view */
  #hear(view) {
    const [part, place] = [this.#part, placeIn(this.id)];
    [this.view, this.isConnected] = [view, true];
    const { name, variant, is_host: isHost } = view;
    if (place && (isHost || this.you)) {
      const { token } = place;
      if (place.name !== name || !place.variant) keepPlace(this.id, { token, name, variant, isHost });
      for (const { game, you } of this.pairings) if (you) keepSeat(game, token);
    }
    if (part !== this.#part) this.#connection.open();
    this.#changed();
  }
}
