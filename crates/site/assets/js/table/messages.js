/** Passing messages: notices by the board for everyone, and announcements for screen readers. */

import { element, find } from "../dom.js";
import { playSound } from "../sound.js";
import { askCoach } from "../transport.js";
import { say, squareName } from "../words.js";

/** @import { GameRecord } from "../../../../coach/api.d.ts" */

const NOTICE_MILLISECONDS = 5000;
const UNNOTICED_WAIT_MILLISECONDS = 400;
const ANNOUNCEMENTS_KEPT = 6;

export class Messages {
  #notice;
  #board;
  #log;
  #timer = 0;

  /** @param {HTMLElement} page */
  constructor(page) {
    this.#notice = find(page, ".notice", HTMLElement);
    this.#board = find(page, "komadai-board", HTMLElement);
    this.#log = find(page, ".announcements", HTMLElement);
  }

  /** @param {string} text An empty text takes the notice down. */
  notify(text) {
    clearTimeout(this.#timer);
    this.#notice.textContent = text;
    this.#notice.classList.remove("adrift");
    if (!text) return;
    // The page may have been scrolled, or the window be low.
    const { top, bottom } = this.#notice.getBoundingClientRect();
    this.#notice.classList.toggle("adrift", top < 0 || bottom > this.#board.getBoundingClientRect().top + 1);
    this.#timer = setTimeout(() => this.notify(""), NOTICE_MILLISECONDS);
  }

  /**
   * If `work` is slow, keeps a notice up until it ends.
   * @template Result
   * @param {Promise<Result>} work
   * @param {string} text
   */
  during(work, text) {
    const waiting = setTimeout(() => {
      this.notify(text);
      clearTimeout(this.#timer);
    }, UNNOTICED_WAIT_MILLISECONDS);
    return work.finally(() => {
      clearTimeout(waiting);
      if (this.#notice.textContent === text) this.notify("");
    });
  }

  /** @param {string[]} targets Where the piece that was picked up can go. */
  select(targets) {
    this.notify("");
    this.announce(
      targets.length ? say("can-go", { squares: targets.map(squareName).join(", ") }) : say("cannot-go"),
    );
  }

  /**
   * Says why a move is not allowed.
   * @param {GameRecord} game
   * @param {string} move
   * @returns {Promise<string>} What was said.
   */
  async refuse(game, move) {
    playSound("refusal");
    const answer = await askCoach("explain", { game, move }).catch(() => null);
    const refusal = answer?.refusal ?? say("not-allowed");
    this.notify(refusal);
    return refusal;
  }

  /**
   * Each announcement is a new line, so that a quick reply does not cut off the move before it.
   * @param {string} text
   */
  announce(text) {
    this.#log.append(element("p", {}, text));
    if (this.#log.children.length > ANNOUNCEMENTS_KEPT) this.#log.firstElementChild?.remove();
  }
}
