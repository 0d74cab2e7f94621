/** Links for other devices, with their QR codes: one that is passed on, and a private one that carries a token. */

import { Asker } from "../asker.js";
import { copyText } from "../clipboard.js";
import { ask, find } from "../dom.js";
import { request } from "../transport.js";
import { say } from "../words.js";

/** @import { Invitation } from "../../../../server/api.d.ts" */

/** A QR code needs this many light modules around it. */
const QUIET_ZONE = 4;

export class LinkBox {
  #box;
  #field;
  #button;
  #copyLabel;
  #asker = new Asker(
    () => {},
    () => {},
  );

  /** @param {ParentNode} parent */
  constructor(parent) {
    this.#box = find(parent, ".link-box", HTMLElement);
    this.#field = find(this.#box, "input", HTMLInputElement);
    this.#button = find(this.#box, "button", HTMLElement);
    this.#copyLabel = this.#button.textContent;
    find(this.#box, ".port", HTMLElement).textContent = location.port || "5757";
    this.#button.addEventListener("click", async () => {
      const isCopied = await copyText(this.#field.value, this.#box);
      if (!isCopied) this.#field.select();
      this.#button.textContent = isCopied ? say("lobby-copied") : say("lobby-by-hand");
    });
  }

  /** Takes the link away, as the next may be someone else's. */
  clear() {
    this.#asker.stop();
    this.#draw({ link: "", audience: "others", code: [] });
  }

  /**
   * @param {string} path Of a game or a room, from the root of the API.
   * @param {string} [token] For a private link.
   */
  load(path, token) {
    const body = { origin: location.origin, token };
    this.#asker.run(async (signal) => this.#draw(await request(`${path}/invitation`, { body, signal })));
  }

  /** @param {Invitation} invitation */
  #draw({ link, audience, code }) {
    if (link !== this.#field.value) this.#button.textContent = this.#copyLabel;
    this.#field.value = link;
    for (const note of this.#box.querySelectorAll("[data-audience]"))
      note.toggleAttribute("hidden", note.getAttribute("data-audience") !== audience);
    const modules = code.flatMap((row, y) =>
      [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const [picture, size] = [find(this.#box, ".code", SVGElement), code.length + 2 * QUIET_ZONE];
    picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`);
    find(picture, "path", SVGElement).setAttribute("d", modules.join(""));
  }
}

/** Both ends of a private link to one game or room. */
export class PrivateLink {
  #shown;
  #opened;
  #box;
  #title;
  #path;

  /**
   * @param {HTMLElement} page
   * @param {string} path From the root of the API.
   * @param {() => string | undefined} own The token that this profile has there.
   * @param {(token: string) => void} keep
   */
  constructor(page, path, own, keep) {
    this.#shown = find(page, ".private", HTMLDialogElement);
    this.#opened = find(page, ".moving", HTMLDialogElement);
    this.#box = new LinkBox(this.#shown);
    this.#title = find(this.#shown, "#private-title", HTMLElement).textContent;
    this.#path = path;
    const follow = () => this.#follow(own, keep);
    addEventListener("hashchange", follow);
    queueMicrotask(follow);
  }

  /** @param {string | undefined} token */
  show(token, title = this.#title) {
    find(this.#shown, "#private-title", HTMLElement).textContent = title;
    this.#box.clear();
    this.#box.load(this.#path, token);
    this.#shown.showModal();
  }

  /**
   * The token leaves the address at once, as that is what people copy to let others watch.
   * @param {() => string | undefined} own
   * @param {(token: string) => void} keep
   */
  async #follow(own, keep) {
    const token = new URLSearchParams(location.hash.slice(1)).get("seat") ?? history.state?.token;
    if (!token) return;
    history.replaceState({ token }, "", location.pathname);
    const fault = find(this.#opened, ".fault", HTMLElement);
    fault.textContent = "";
    while (token !== own() && (await ask(this.#opened)) === "yes") {
      try {
        if (!(await this.#holdsPlace(token))) throw new Error(say("moving-stale"));
        if (await this.#holdsPlace(own())) throw new Error(say("moving-other"));
        keep(token);
      } catch (error) {
        fault.textContent = say("not-done", { reason: /** @type {Error} */ (error).message });
      }
    }
    history.replaceState(null, "");
  }

  /** @param {string | undefined} token */
  async #holdsPlace(token) {
    const { you, is_host } = await request(this.#path, { token });
    return you !== null || is_host === true;
  }
}
