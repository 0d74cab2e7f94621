/** Help while playing: a hint on request and, if they are switched on, marks of danger and the lion warning. */

import { drawPiece } from "../board/piece.js";
import { ask, find } from "../dom.js";
import { isOn } from "../settings.js";
import { playSound } from "../sound.js";
import { speak } from "../speech.js";
import { askCoach } from "../transport.js";
import { andThen, say } from "../words.js";

/** @import { Dangers, LegalMove, View } from "../../../../coach/api.d.ts" */
/** @import { Display } from "../board/board.js" */
/** @import { Match } from "./match.js" */
/** @import { Messages } from "../table/messages.js" */

export class Help {
  /** The position that all of this is about. @type {View | null} */
  #view = null;
  /** @type {Promise<Dangers | null> | null} */
  #asking = null;
  /** @type {Dangers | null} */
  #dangers = null;
  /** @type {LegalMove | undefined} */
  #hint;
  /** The capture that the open warning is about. @type {LegalMove | undefined} */
  #feared;
  /** The move that would allow it. @type {LegalMove[]} */
  #rash = [];
  #hintButton;
  #warning;
  #messages;
  #changed;

  /**
   * @param {HTMLElement} page
   * @param {Messages} messages
   * @param {() => void} changed
   */
  constructor(page, messages, changed) {
    this.#hintButton = find(page, '[data-action="hint"]', HTMLElement);
    this.#warning = page.querySelector("dialog.lion-warning");
    this.#messages = messages;
    this.#changed = changed;
    document.addEventListener("settings", changed);
  }

  /**
   * @param {Match} match
   * @returns {Pick<Display, "suggestion" | "threat" | "alternatives" | "tokens"> & { warning?: string | null }}
   */
  marks(match) {
    if (match.shown !== this.#view) {
      if (this.#hint) this.#messages.notify("");
      [this.#view, this.#asking, this.#dangers, this.#hint] = [match.shown, null, null, undefined];
    }
    if (!match.mayMove) return {};
    if (isOn("attacks") || isOn("threats") || this.#guards(match)) this.#ask(match);
    const attacked = isOn("attacks") ? (this.#dangers?.attacked ?? []) : [];
    const threatening = isOn("threats") ? this.#dangers : null;
    return {
      suggestion: this.#feared ? undefined : this.#hint,
      threat: this.#feared ?? threatening?.threat,
      // A lion that steps into danger is not yet where the capture points.
      alternatives: this.#feared && this.#rash,
      warning: threatening?.warning,
      tokens: Object.fromEntries(
        attacked.map(({ square, is_loose }) => [square, is_loose ? "loose" : "attacked"]),
      ),
    };
  }

  /** @param {Match} match */
  async giveHint(match) {
    const view = match.shown;
    this.#hintButton.classList.add("working");
    const hint = await askCoach("hint", match.shownGame).catch(() => null);
    this.#hintButton.classList.remove("working");
    if (view !== this.#view) return;
    this.#hint = hint?.move ?? undefined;
    this.#changed();
    scrollTo({ top: 0 });
    const isGuess = match.saved.game.variant === "animal" && !hint?.value;
    const caveat = isGuess && say("guessed-hint");
    this.#messages.notify(hint ? andThen(hint.advice, caveat) : say("no-hint"));
  }

  /**
   * Shows a picture if the move would lose the lion.
   * @param {Match} match
   * @param {string} usi
   * @returns {Promise<boolean>} Whether the move should still be played.
   */
  async allows(match, usi) {
    const [view, dialog] = [match.shown, this.#warning];
    if (!view || !this.#guards(match) || !(dialog instanceof HTMLDialogElement)) return true;
    const capture = (await this.#ask(match))?.blunders.find((blunder) => blunder.usi === usi)?.capture;
    this.#rash = view.legal_moves.filter((move) => move.usi === usi && move.to === capture?.to);
    const isWanted = !capture || (await this.#warn(dialog, view, capture));
    return isWanted && view === match.shown && match.mayMove;
  }

  /** @param {Match} match */
  #guards(match) {
    return this.#warning !== null && isOn("guard") && !match.isStudy;
  }

  /** @param {Match} match */
  #ask(match) {
    const view = match.shown;
    this.#asking ??= askCoach("dangers", match.shownGame).then(
      (dangers) => {
        if (view === this.#view) this.#dangers = dangers;
        this.#changed();
        return dangers;
      },
      () => null,
    );
    return this.#asking;
  }

  /**
   * @param {HTMLDialogElement} dialog
   * @param {View} view
   * @param {LegalMove} capture
   */
  async #warn(dialog, view, capture) {
    const hunter = view.board.find(({ square }) => square === capture.from)?.piece;
    if (hunter) find(dialog, ".hunter", HTMLElement).replaceChildren(drawPiece(hunter, hunter.color));
    find(dialog, ".prey", HTMLElement).replaceChildren(
      drawPiece({ color: view.turn, kind: "lion" }, view.turn),
    );
    this.#feared = capture;
    this.#changed();
    playSound("check");
    if (isOn("sound")) speak(find(dialog, "h2", HTMLElement).textContent ?? "");
    const answer = await ask(dialog);
    this.#feared = undefined;
    this.#changed();
    return answer === "yes";
  }
}
