/** Asks for a judgement of each move of the main line. Each is kept with its move until a better one has come. */

import { Asker } from "../asker.js";
import { askCoach } from "../transport.js";
import { language, say } from "../words.js";
import { settle } from "./series.js";
import { faultsOf } from "./tree-edits.js";

/** @import { Look } from "../../../../coach/api.d.ts" */
/** @import { Game } from "../game/game.js" */
/** @import { Branch } from "../game/tree.js" */

/** Enough to keep two cores busy, and few enough to leave the browser a connection for stepping through the game. */
const AT_ONCE = 3;
/** Results come faster than they can be read. */
const DRAWING_MILLISECONDS = 500;

/** Eight times the usual size of a search. */
const DEEP_NODES = 240_000;

export class Review {
  /** How many moves this run has yet to judge. */
  left = 0;
  #failure = "";
  /** The game that is being reviewed. @type {Game | null} */
  #game = null;
  #askers;
  #isInBackground;
  #drawing = 0;
  #changed;

  /**
   * @param {() => void} changed
   * @param {boolean} [isInBackground] Whether to ask one question at a time, and leave the cursor alone.
   */
  constructor(changed, isInBackground = false) {
    this.#isInBackground = isInBackground;
    this.#changed = changed;
    /** @param {string} clause */
    const refused = (clause) => {
      this.#failure = say("as-sentence", { clause });
      this.stop();
    };
    this.#askers = Array.from(
      { length: isInBackground ? 1 : AT_ONCE },
      () => new Asker(() => this.#drawSoon(), refused),
    );
  }

  get isRunning() {
    return this.#game !== null;
  }

  get failure() {
    return this.#askers.some(({ isWaiting }) => isWaiting) ? say("review-waiting") : this.#failure;
  }

  /** @param {Game} game */
  isInAnotherLanguage({ mainLine }) {
    return mainLine.some(({ review }) => review && review.language !== language);
  }

  /** Judges every move again, with larger searches. @param {Game} game */
  deepen(game) {
    return this.start(game, DEEP_NODES);
  }

  /**
   * @param {Game} game
   * @param {number} [nodes]
   */
  async start(game, nodes) {
    const isWanted = (/** @type {Branch} */ { review }) =>
      review?.language !== language || (review.nodes ?? 0) < (nodes ?? 0);
    const { mainLine } = game;
    /** @type {[Branch, Look][]} */
    let looks = mainLine.filter(isWanted).map((node) => [node, "first"]);
    [this.#game, this.#failure, this.left] = [game, "", looks.length];
    this.#changed();
    do {
      if (!(await this.#take(game, looks, nodes))) return;
      looks = settle(mainLine).map(([node, second]) => [node, { second }]);
      this.left = looks.length;
    } while (looks.length > 0);
    this.stop();
    // Someone who has only watched is taken to where the game turned.
    if (game.current === game.root && !this.#isInBackground) game.go(faultsOf(game)[0]);
  }

  /**
   * @param {Game} game
   * @param {[Branch, Look][]} looks
   * @param {number} [nodes]
   * @returns {Promise<boolean>} Whether every one was taken.
   */
  async #take(game, looks, nodes) {
    /** @param {Asker} asker */
    const work = async (asker) => {
      for (let next = looks.shift(); next; next = looks.shift()) {
        const [node, look] = next;
        const size = nodes ?? node.review?.nodes;
        /** @param {AbortSignal} signal */
        const judge = async (signal) => {
          const judged = await askCoach("review", { game: game.recordTo(node), nodes: size, look }, signal);
          node.review = { ...judged, language, nodes: size };
          this.left--;
        };
        if (!this.#game || !(await asker.run(judge))) return false;
      }
      return true;
    };
    return !(await Promise.all(this.#askers.map(work))).includes(false);
  }

  stop() {
    for (const asker of this.#askers) asker.stop();
    const game = this.#game;
    this.#game = null;
    game?.noted();
  }

  #drawSoon() {
    if (this.#drawing) return;
    this.#game?.noted();
    this.#drawing = setTimeout(() => {
      this.#drawing = 0;
      this.#game?.noted();
    }, DRAWING_MILLISECONDS);
  }
}
