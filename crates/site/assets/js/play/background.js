/** Reviews a game that has ended while its player looks at the result, so that training has its faults. */

/** @import { Review } from "../analysis/review.js" */
/** @import { Game } from "../game/game.js" */

/** Whoever plays again at once is not slowed. The training page reviews what is left. */
const IDLE_MILLISECONDS = 5000;

export class BackgroundReview {
  /** @type {Review | null} */
  #review = null;
  #timer = 0;

  /** @param {Game} game */
  start(game) {
    this.stop();
    const timer = setTimeout(async () => {
      const loaded = await import("../analysis/review.js").catch(() => null);
      if (!loaded || timer !== this.#timer) return;
      this.#review = new loaded.Review(() => {}, true);
      this.#review.start(game);
    }, IDLE_MILLISECONDS);
    this.#timer = timer;
  }

  stop() {
    clearTimeout(this.#timer);
    this.#review?.stop();
    [this.#timer, this.#review] = [0, null];
  }
}
