/** What the review would say of a move: of the player's last, so that it can be taken back in time, or of one that is not yet played. */

import { Asker } from "../asker.js";
import { find } from "../dom.js";
import { askCoach } from "../transport.js";
import { andThen, isForChild, language, say } from "../words.js";

/** @import { GameRecord, LegalMove, ReviewedMove } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Messages } from "../table/messages.js" */
/** @import { Match } from "./match.js" */

/** The latest move up to the position shown that a person made. @param {Match} match */
function lastOwnMove({ game, terms }) {
  return game.current.path.findLast(({ move }) => move && move.color !== terms.computer);
}

/**
 * @param {ReviewedMove} review
 * @param {string} variant
 */
function inWords({ weight, verdict, facts, better, praise }, variant) {
  const told = facts.map(({ text }) => text);
  // Only Animal Shogi's facts are worded for children.
  if (isForChild() && variant !== "animal") return weight === 0 ? say("why-not-fine") : say("child-threat");
  if (weight === 0) return praise || say("why-not-fine");
  // A child is shown the picture, and spared the marks and the notation.
  return variant === "animal" ? andThen(...told) : andThen(verdict, ...told, better);
}

export class WhyNot {
  /** Whether the next move on the board is a question, and is not to be played. */
  isListening = false;
  /** The position that all this is about. @type {Branch | null} */
  #node = null;
  /** @type {LegalMove[]} */
  #arrows = [];
  #panel;
  /** For the status, which stays in sight beside the board. */
  words = "";
  #messages;
  #asker;
  #changed;

  /**
   * @param {HTMLElement} panel
   * @param {Messages} messages
   * @param {() => void} changed
   */
  constructor(panel, messages, changed) {
    this.#panel = panel;
    this.#changed = changed;
    this.#messages = messages;
    const waited = () => {
      if (this.#asker.isWaiting) messages.notify(say("unreachable-waiting"));
      changed();
    };
    this.#asker = new Asker(waited, (clause) => this.#tell(say("as-sentence", { clause })));
  }

  /**
   * @param {Match} match
   * @returns {LegalMove[]} For arrows: the other side's answer, and then the move that was asked about.
   */
  draw(match) {
    if (match.game.current !== this.#node) this.clear();
    this.#node = match.game.current;
    find(this.#panel, '[data-action="why"]', HTMLElement).ariaDisabled = String(!lastOwnMove(match));
    const ask = find(this.#panel, '[data-action="ask"]', HTMLElement);
    [ask.ariaDisabled, ask.ariaPressed] = [String(!match.mayMove), String(this.isListening)];
    return this.#arrows;
  }

  clear() {
    this.#asker.stop();
    [this.isListening, this.#arrows, this.words] = [false, [], ""];
  }

  /** Begins to wait for a move to ask about, or stops. */
  toggle() {
    const wasListening = this.isListening;
    this.clear();
    this.isListening = !wasListening;
    this.#tell(this.isListening ? say("why-not-listening") : "");
  }

  /** @param {Match} match */
  askAboutLast(match) {
    const node = lastOwnMove(match);
    if (!node) return;
    // The computer has replied since, so the board goes back to the position that the answer is about.
    match.game.go(node);
    this.#ask(match.game.recordTo(node), 1);
  }

  /**
   * @param {Match} match
   * @param {string} usi
   */
  askAbout({ game }, usi) {
    const record = game.recordTo();
    this.#ask({ ...record, moves: [...record.moves, usi] }, 0);
  }

  /**
   * @param {GameRecord} game Up to the move.
   * @param {number} shown How many moves of the line that it begins are on the board.
   */
  #ask(game, shown) {
    this.clear();
    this.#tell("…");
    this.#asker.run(async (signal) => {
      const review = await askCoach("review", { game }, signal);
      if (review.weight > 0) this.#arrows = review.played.moves.slice(shown, 2).reverse();
      const [move] = review.played.moves;
      const isNamed = game.variant !== "animal" && !isForChild();
      const name = isNamed && move?.[language === "ja" ? "japanese" : "western"];
      this.#tell(andThen(name && `${name} —`, inWords(review, game.variant)));
    });
  }

  /** @param {string} words */
  #tell(words) {
    this.words = words;
    this.#messages.announce(words);
    scrollTo({ top: 0 });
    this.#changed();
  }
}
