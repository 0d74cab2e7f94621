/** What is shown until both seats are taken: the link and the terms to the host, and a way in to a guest. */

import { copyText } from "../clipboard.js";
import { find } from "../dom.js";
import { opponent } from "../game/position.js";
import { handicapAt } from "../play/choices.js";
import { request } from "../transport.js";
import { language, say } from "../words.js";
import { describeControl } from "./clocks.js";
import { keepName, usualName } from "./seats.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Invitation, Side, Snapshot } from "../../../../server/api.d.ts" */
/** @import { FriendGame } from "./game.js" */

/** A QR code needs this many light modules around it. */
const QUIET_ZONE = 4;

export class Lobby {
  #game;
  #sideNames;
  #invitation;
  #terms;
  #joining;
  #isFilledIn = false;
  /** Whether the link was asked for on this connection. A server that was restarted may have another. */
  #hasAskedForLink = false;
  /** Changes of terms go one after another, so that the last one stands. @type {Promise<void>} */
  #changes = Promise.resolve();

  /**
   * @param {HTMLElement} page
   * @param {FriendGame} game
   * @param {Record<Color, string>} sideNames
   */
  constructor(page, game, sideNames) {
    this.#game = game;
    this.#sideNames = sideNames;
    this.#invitation = find(page, ".invitation", HTMLElement);
    this.#terms = find(page, ".terms", HTMLFormElement);
    this.#joining = find(page, ".joining", HTMLFormElement);
    find(this.#joining, "input", HTMLInputElement).value = usualName();
    find(page, ".port", HTMLElement).textContent = location.port || "5757";
    this.#terms.addEventListener("change", () => {
      this.#changes = this.#changes.then(() =>
        this.#report(this.#terms, () => this.#sendTerms(), say("lobby-saved")),
      );
    });
    this.#terms.addEventListener("submit", (event) => event.preventDefault());
    this.#joining.addEventListener("submit", (event) => {
      event.preventDefault();
      const name = find(this.#joining, "input", HTMLInputElement).value;
      this.#report(this.#joining, () => game.join(name).then(() => keepName(name)), "");
    });
  }

  /** @returns {boolean} Whether it is shown. */
  draw() {
    const { snapshot, isConnected, gone } = this.#game;
    const isOpen = snapshot !== null && !(snapshot.black && snapshot.white) && !gone;
    this.#invitation.hidden = !(isOpen && snapshot.you);
    this.#joining.hidden = !(isOpen && !snapshot.you);
    if (isOpen && snapshot.you) {
      if (!this.#isFilledIn) this.#fillIn(snapshot, snapshot.you);
      if (isConnected && !this.#hasAskedForLink) this.#showLink();
      this.#hasAskedForLink = isConnected;
    } else if (isOpen) {
      const side = snapshot.black ? "white" : "black";
      const host = snapshot[opponent(side)]?.name ?? say("your-friend");
      find(this.#joining, ".summary", HTMLElement).textContent = say("lobby-summary", {
        host,
        side: this.#sideNames[side],
        terms: this.describeTerms(snapshot),
      });
    }
    return isOpen;
  }

  /** @param {Snapshot} snapshot */
  describeTerms({ clock, start, declaration_rule }) {
    const handicap = handicapAt(this.#terms, start)?.textContent;
    const rule = declaration_rule === "24" && say("lobby-24");
    return [describeControl(clock?.control), handicap && say("handicap-named", { handicap }), rule]
      .filter(Boolean)
      .join(language === "ja" ? "。" : ". ");
  }

  async copyLink() {
    const field = find(this.#invitation, ".link input", HTMLInputElement);
    const isCopied = await copyText(field.value, this.#invitation);
    if (!isCopied) field.select();
    find(this.#invitation, ".link button", HTMLElement).textContent = isCopied
      ? say("lobby-copied")
      : say("lobby-by-hand");
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Color} side
   */
  #fillIn(snapshot, side) {
    this.#isFilledIn = true;
    const control = snapshot.clock?.control;
    const values = {
      name: snapshot[side]?.name,
      side,
      handicap: handicapAt(this.#terms, snapshot.start)?.value,
      rule: snapshot.declaration_rule,
      clock: control?.kind,
      minutes: control && control.main / 60,
      seconds: control?.extra,
    };
    for (const [name, value] of Object.entries(values)) {
      const field = this.#terms.elements.namedItem(name);
      if (field && "value" in field && value != null) field.value = String(value);
    }
  }

  async #sendTerms() {
    if (!this.#terms.reportValidity()) throw new Error(say("lobby-bad-time"));
    const chosen = new FormData(this.#terms);
    const text = (/** @type {string} */ name) => chosen.get(name)?.toString() || null;
    const kind = /** @type {"increment" | "byoyomi" | null} */ (text("clock"));
    await this.#game.rearrange({
      name: text("name"),
      side: /** @type {Side} */ (text("side")),
      handicap: text("handicap"),
      declaration_rule: text("rule") === "24" ? "24" : "27",
      clock: kind && { kind, main: 60 * Number(text("minutes")), extra: Number(text("seconds")) },
    });
    keepName(text("name") ?? "");
    // A random side is drawn once, and not again with each later change.
    const side = find(this.#terms, '[name="side"]', HTMLSelectElement);
    if (text("side") === "random" && side.value === "random")
      side.value = this.#game.snapshot?.you ?? "random";
  }

  async #showLink() {
    const body = { origin: location.origin };
    /** @type {Invitation | null} */
    const invitation = await request(`games/${this.#game.id}/invitation`, { body }).catch(() => null);
    // The next word from the server will bring another try.
    this.#hasAskedForLink = invitation !== null;
    if (!invitation) return;
    const { link, audience, code } = invitation;
    find(this.#invitation, ".link input", HTMLInputElement).value = link;
    for (const note of this.#invitation.querySelectorAll("[data-audience]"))
      note.toggleAttribute("hidden", note.getAttribute("data-audience") !== audience);
    const modules = code.flatMap((row, y) =>
      [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const [picture, size] = [find(this.#invitation, ".code", SVGElement), code.length + 2 * QUIET_ZONE];
    picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`);
    find(picture, "path", SVGElement).setAttribute("d", modules.join(""));
  }

  /**
   * Says in `form` how `task` went.
   * @param {HTMLFormElement} form
   * @param {() => Promise<void>} task
   * @param {string} success
   */
  async #report(form, task, success) {
    const failure = (/** @type {Error} */ { message }) => say("not-done", { reason: message });
    find(form, ".remark", HTMLElement).textContent = await task().then(() => success, failure);
  }
}
