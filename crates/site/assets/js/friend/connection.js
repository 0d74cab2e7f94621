/** A WebSocket to one game or room, which is opened again whenever it drops or falls silent. */

import { addressOf, Refused, request } from "../transport.js";

/** The server speaks every eight seconds, so a longer silence is a dead connection. */
const SILENCE_MILLISECONDS = 12_000;
/** Less than the time for which a server that has restarted holds the clocks. */
const RETRY_MILLISECONDS = 1200;

/**
 * @template News
 * @typedef {object} ConnectionListener
 * @property {(news: News) => void} heard
 * @property {() => void} lost
 * @property {(reason: string) => void} gone There is no such game or room any more.
 */

/** @template News */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #ending = new AbortController();
  #path;
  #query;
  #token;
  #listener;

  /**
   * @param {string} path From the root of the API.
   * @param {() => string} query
   * @param {() => string | undefined} token
   * @param {ConnectionListener<News>} listener
   */
  constructor(path, query, token, listener) {
    this.#path = path;
    this.#query = query;
    this.#token = token;
    this.#listener = listener;
    const { signal } = this.#ending;
    // A phone that slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.open(), { signal });
    addEventListener("online", () => this.open(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
  }

  /** For good. */
  end() {
    this.#ending.abort();
    this.#close();
  }

  /** Replaces any socket that there is. */
  open() {
    this.#close();
    const socket = new WebSocket(
      addressOf(`${this.#path}/live?${this.#query()}`).href.replace(/^http/, "ws"),
    );
    this.#socket = socket;
    socket.onopen = () => socket.send(this.#token() ?? "");
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      this.#after(SILENCE_MILLISECONDS, () => this.#drop());
      this.#listener.heard(JSON.parse(data));
    };
    this.#after(SILENCE_MILLISECONDS, () => this.#drop());
  }

  #drop() {
    this.#close();
    this.#listener.lost();
    // Pages do not all come back in the same instant.
    this.#after(RETRY_MILLISECONDS * (0.5 + Math.random() / 2), () => this.open());
    // A socket does not say why it failed.
    request(this.#path, { signal: this.#ending.signal }).catch((error) => {
      if (!(error instanceof Refused && error.status === 404)) return;
      this.#close();
      this.#listener.gone(error.message);
    });
  }

  #close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
