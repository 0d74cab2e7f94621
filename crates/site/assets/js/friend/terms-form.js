/**
 * The host's terms. From the first keystroke until what the form shows is stored, the invitation is held, so that no
 * game starts on anything else.
 */

import { find } from "../dom.js";
import { opponent } from "../game/position.js";
import { handicapAt, nameSides } from "../play/choices.js";
import { Refused, request } from "../transport.js";
import { say } from "../words.js";
import { clockValues, fillIn, readClock, revealClockFields } from "./clock-fields.js";
import { Latest } from "./latest.js";
import { keepName } from "./seats.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Side, Snapshot, Terms } from "../../../../server/api.d.ts" */
/** @import { FriendGame } from "./game.js" */

/** After this long without a key, what has been typed is sent. */
const TYPING_MILLISECONDS = 1200;

export class TermsForm {
  /** Whether it shows something that the server does not have. */
  isUnsaved = false;
  #form;
  #game;
  #sender;
  /** The terms that were last sent, unless the form has been changed since. @type {Terms | null} */
  #current = null;
  #timer = 0;
  #isFilledIn = false;

  /**
   * @param {HTMLFormElement} form
   * @param {FriendGame} game
   */
  constructor(form, game) {
    this.#form = form;
    this.#game = game;
    this.#sender = new Latest(
      (/** @type {Terms | null} */ terms, signal) => this.#send(terms, signal),
      () => this.#sender.isWaiting && this.#remark(say("lobby-unsent"), true),
      (reason) => this.#remark(say("lobby-held", { reason }), true),
    );
    form.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type === "checkbox") return;
      this.#push(null);
      this.#timer = setTimeout(() => this.#commit(), TYPING_MILLISECONDS);
    });
    form.addEventListener("change", () => this.#commit());
    form.addEventListener("submit", (event) => event.preventDefault());
    // A phone that goes to a chat app, to send the link, stops the page's timers.
    document.addEventListener("visibilitychange", () => this.#timer && this.#commit());
    addEventListener("pagehide", () => this.#sendOnLeaving());
  }

  /** The position that the game starts from, if that is neither the usual one nor a handicap. */
  get ownStart() {
    const start = this.#game.snapshot?.start ?? null;
    return handicapAt(this.#form, start) ? null : start;
  }

  /**
   * Shows the stored terms, which another tab may have changed.
   * @param {Snapshot} snapshot
   * @param {Color} side
   */
  draw({ clock, start, declaration_rule, is_held, ...snapshot }, side) {
    this.#form
      .querySelector('label:has([name="handicap"])')
      ?.toggleAttribute("hidden", this.ownStart !== null);
    // Another tab has stored its terms, and so lifted the hold.
    if (this.isUnsaved && !is_held && !this.#sender.isBusy && !this.#timer) this.drop();
    if (this.isUnsaved) return;
    const controls = { black: clock?.control, white: clock?.white_control };
    const unequal = JSON.stringify(controls.black) !== JSON.stringify(controls.white);
    // The box may have been ticked, with the two times yet to be made different.
    const isTicked = unequal || this.#form.querySelector('[name="unequal"]:checked') !== null;
    fillIn(this.#form, {
      ...clockValues(controls[opponent(side)], "guest-"),
      ...clockValues(controls[side]),
      ...{ name: snapshot[side]?.name, side, rule: declaration_rule, unequal: isTicked },
      handicap: handicapAt(this.#form, start)?.value,
    });
    nameSides(this.#form);
    // The page was left in the middle of a change.
    if (is_held && !this.#isFilledIn) this.#commit();
    this.#isFilledIn = true;
  }

  /** Gives up any change. */
  drop() {
    clearTimeout(this.#timer);
    this.#sender.stop();
    [this.isUnsaved, this.#timer] = [false, 0];
    this.#remark("");
  }

  #commit() {
    revealClockFields(this.#form);
    if (!this.#form.checkValidity()) {
      this.#push(null);
      return this.#remark(say("lobby-held", { reason: say("lobby-bad-time") }), true);
    }
    const chosen = new FormData(this.#form);
    const text = (/** @type {string} */ name) => chosen.get(name)?.toString() || null;
    this.#push({
      name: text("name"),
      side: /** @type {Side} */ (text("side")),
      ...(this.ownStart ? { start: this.ownStart } : { handicap: text("handicap") }),
      declaration_rule: text("rule") === "24" ? "24" : "27",
      clock: readClock(chosen),
      guest_clock: chosen.has("unequal") ? readClock(chosen, "guest-") : null,
    });
  }

  /** Terms that are still behind another request would leave the invitation held. */
  #sendOnLeaving() {
    if (this.#timer) this.#commit();
    if (!this.isUnsaved || !this.#current) return;
    const { id, token } = this.#game;
    request(`games/${id}/terms`, { body: this.#current, token, keepalive: true }).catch(() => {});
  }

  /** @param {Terms | null} terms */
  #push(terms) {
    clearTimeout(this.#timer);
    [this.isUnsaved, this.#current, this.#timer] = [true, terms, 0];
    const { isConnected } = this.#game;
    this.#remark(isConnected ? say("lobby-saving") : say("lobby-unsent"), !isConnected);
    this.#sender.push(terms);
  }

  /**
   * @param {Terms | null} terms
   * @param {AbortSignal} signal
   */
  async #send(terms, signal) {
    await this.#game.rearrange(terms, signal).catch(async (error) => {
      if (terms && error instanceof Refused) await this.#game.rearrange(null, signal);
      throw error;
    });
    if (!terms || terms !== this.#current) return;
    this.isUnsaved = false;
    keepName(terms.name ?? "");
    this.#remark(say("lobby-saved"));
    // A random side is drawn once, and not again with each later change.
    const { snapshot } = this.#game;
    if (snapshot?.you) this.draw(snapshot, snapshot.you);
  }

  /** @param {string} text */
  #remark(text, isFault = false) {
    const remark = find(this.#form, ".remark", HTMLElement);
    remark.textContent = text;
    remark.classList.toggle("is-fault", isFault);
  }
}
