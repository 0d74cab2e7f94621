/** The few commands of W3C WebDriver that these tests need. */

import { setTimeout as pause } from "node:timers/promises";

/** This only ends a hang, and is far above what a busy machine needs. */
const HANG_MILLISECONDS = 100_000;
const POLL_MILLISECONDS = 25;

/** Waits until `look` gives something, and gives that. */
export async function until(what, look) {
  const hang = AbortSignal.timeout(HANG_MILLISECONDS);
  while (!hang.aborted) {
    const found = await look();
    if (found) return found;
    await pause(POLL_MILLISECONDS);
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function send(method, address, body) {
  const signal = AbortSignal.timeout(HANG_MILLISECONDS);
  const headers = { "content-type": "application/json" };
  const response = await fetch(address, { method, headers, signal, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

function moveTo({ x, y }) {
  return { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
}

export class Browser {
  #address;

  /** Opens a browser through the driver at this address. */
  static async open(driver, alwaysMatch) {
    const { sessionId } = await send("POST", `${driver}/session`, { capabilities: { alwaysMatch } });
    return new Browser(`${driver}/session/${sessionId}`);
  }

  constructor(address) {
    this.#address = address;
  }

  close() {
    return send("DELETE", this.#address);
  }

  #post(command, body) {
    return send("POST", `${this.#address}/${command}`, body);
  }

  visit(url) {
    return this.#post("url", { url });
  }

  resize(width, height) {
    return this.#post("window/rect", { width, height });
  }

  /** Calls a function in the page, and gives its result. */
  evaluate(script, ...args) {
    return this.#post("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits until an element that matches is shown, and gives it. */
  shown(selector) {
    const find = (selector) => [...document.querySelectorAll(selector)].find((it) => it.checkVisibility());
    return until(selector, () => this.evaluate(find, selector));
  }

  async click(selector) {
    const [id] = Object.values(await this.shown(selector));
    await this.#post(`element/${id}/click`, {});
  }

  hover(point) {
    return this.#mouse([moveTo(point)]);
  }

  /** Presses the mouse at the first point of the window, takes it through the others, and lets go. */
  press(first, ...others) {
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    return this.#mouse([moveTo(first), down, ...others.map(moveTo), up]);
  }

  #mouse(actions) {
    return this.#post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** The window's content as a PNG, once what has changed is drawn. */
  async screenshot() {
    await this.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    return Buffer.from(await send("GET", `${this.#address}/screenshot`), "base64");
  }
}
