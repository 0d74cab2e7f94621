/** Help while playing: a hint or a word on a move on request and, if they are switched on, marks of danger and the lion warning. */

import { Asker } from "../asker.js";
import { drawPiece } from "../board/piece.js";
import { ask, find } from "../dom.js";
import { isOn } from "../settings.js";
import { playSound } from "../sound.js";
import { speak } from "../speech.js";
import { askCoach } from "../transport.js";
import { andThen, isForChild, say } from "../words.js";
import { WhyNot } from "./why-not.js";

/** @import { LegalMove } from "../../../../coach/api.d.ts" */
/** @import { Display } from "../board/board.js" */
/** @import { Branch } from "../game/tree.js" */
/** @import { View } from "../game/view.js" */
/** @import { Messages } from "../table/messages.js" */
/** @import { Match } from "./match.js" */

export class Help {
  /** The position that the hint is about. @type {Branch | null} */
  #node = null;
  /** @type {LegalMove | undefined} */
  #hint;
  /** The capture that the open warning is about. @type {LegalMove | undefined} */
  #feared;
  /** The move that would allow it. @type {LegalMove[]} */
  #rash = [];
  #asker;
  #hintButton;
  whyNot;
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
    this.whyNot = new WhyNot(find(page, ".why-not", HTMLElement), messages, changed);
    this.#warning = page.querySelector("dialog.lion-warning");
    this.#messages = messages;
    this.#changed = changed;
    const waited = () => {
      if (this.#asker.isWaiting) messages.notify(say("unreachable-waiting"));
      changed();
    };
    this.#asker = new Asker(waited, () => messages.notify(say("no-hint")));
    document.addEventListener("settings", changed);
  }

  get wantsDangers() {
    return isOn("attacks") || isOn("threats") || (this.#warning !== null && isOn("guard"));
  }

  /**
   * @param {Match} match
   * @returns {Pick<Display, "suggestion" | "threat" | "alternatives" | "tokens"> & { warning?: string | null }}
   */
  marks(match) {
    const [{ current }, { mayMove }] = [match.game, match];
    const [answer, ...asked] = this.whyNot.draw(match);
    if (current !== this.#node) {
      if (this.#hint) this.#messages.notify("");
      [this.#node, this.#hint] = [current, undefined];
      this.#asker.stop();
    }
    this.#hintButton.classList.toggle("working", this.#asker.isBusy);
    if (answer) return { threat: answer, alternatives: asked };
    if (!mayMove) return {};
    const dangers = current.scene?.dangers;
    const attacked = isOn("attacks") ? (dangers?.attacked ?? []) : [];
    const threatening = isOn("threats") ? dangers : null;
    return {
      suggestion: this.#feared ? undefined : this.#hint,
      threat: this.#feared ?? threatening?.threat,
      // A lion that steps into danger is not yet where the capture points.
      alternatives: this.#feared && this.#rash,
      warning: threatening?.warning && (isForChild() ? say("child-threat") : threatening.warning),
      tokens: Object.fromEntries(
        attacked.map(({ square, is_loose }) => [square, is_loose ? "loose" : "attacked"]),
      ),
    };
  }

  /** @param {Match} match */
  giveHint({ game }) {
    const record = game.recordTo();
    this.whyNot.clear();
    this.#asker.run(async (signal) => {
      const { move, value, advice, reason } = await askCoach("hint", record, signal);
      this.#hint = move ?? undefined;
      scrollTo({ top: 0 });
      if (isForChild()) this.#messages.announce(advice);
      const words = isForChild() ? say("child-hint") : andThen(advice, reason);
      this.#messages.notify(andThen(words, game.variant === "animal" && !value && say("guessed-hint")));
    });
    this.#changed();
  }

  /**
   * Plays a move, but first shows a picture if it would lose the lion.
   * @param {Match} match
   * @param {string} usi
   */
  async play(match, usi) {
    if (this.whyNot.isListening) return this.whyNot.askAbout(match, usi);
    const [{ current, view }, dialog] = [match.game, this.#warning];
    const capture = current.scene?.dangers?.blunders.find((blunder) => blunder.usi === usi)?.capture;
    if (capture && isOn("guard") && !match.isStudy && dialog instanceof HTMLDialogElement) {
      this.#rash = view.legalMoves?.filter((move) => move.usi === usi && move.to === capture.to) ?? [];
      if (!(await this.#warn(dialog, view, capture)) || match.game.current !== current) return;
    }
    match.play(usi);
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
    // It goes where the two animals and the square of the capture leave more room.
    const lion = view.board.find(({ piece }) => piece.kind === "lion" && piece.color === view.turn);
    const boxes = [lion?.square ?? capture.to, capture.from, capture.to].map((square) =>
      find(document, `[data-square="${square}"]`, HTMLElement).getBoundingClientRect(),
    );
    const edges = boxes.flatMap(({ top, bottom }) => [top, bottom]);
    dialog.classList.toggle("raised", Math.min(...edges) > innerHeight - Math.max(...edges));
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
