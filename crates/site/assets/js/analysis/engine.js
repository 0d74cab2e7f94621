/** The engine's lines in the position that is shown, and any threat of mate there. */

import { Asker } from "../asker.js";
import { element, find } from "../dom.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";
import { drawFindings, lineButton } from "./lines.js";

/** @import { Analysis, GameRecord, PlayedMove } from "../../../../coach/api.d.ts" */

/** Each search is larger than the last, from one that answers at once to one of many seconds. */
const SIZES = [10_000, 60_000, 250_000, 800_000, 2_500_000, 7_000_000, 20_000_000];

/**
 * @typedef {object} EngineListener
 * @property {() => void} changed
 * @property {(moves: PlayedMove[]) => void} follow
 */

export class Engine {
  /** @type {Analysis | null} */
  analysis = null;
  #panel;
  #listener;
  /** What is being thought about, as text. */
  #subject = "";
  #thinking;
  #isThinking = false;
  #failure = "";
  /** @type {Analysis | null | undefined} */
  #drawn;

  /**
   * @param {HTMLElement} panel
   * @param {EngineListener} listener
   */
  constructor(panel, listener) {
    this.#panel = panel;
    this.#listener = listener;
    this.#thinking = new Asker(listener.changed, (clause) => {
      this.#failure = say("as-sentence", { clause });
    });
    for (const type of ["settings", "visibilitychange"]) document.addEventListener(type, listener.changed);
  }

  /**
   * Thinks about `game` for as long as that is the position, and the page is in sight.
   * @param {GameRecord | null} game
   * @param {boolean} isWanted
   * @param {number | undefined} known Black's chances, to show until it has its own.
   */
  attend(game, isWanted, known) {
    const { engine, lines } = document.documentElement.dataset;
    const subject =
      game && isWanted && engine === "on" && !document.hidden ? JSON.stringify(game) + lines : "";
    if (subject !== this.#subject) {
      this.#thinking.stop();
      [this.#subject, this.analysis, this.#failure, this.#isThinking] = [subject, null, "", subject !== ""];
      if (game && subject) this.#deepen(game, Number(lines));
    }
    this.#draw(this.analysis?.lines[0]?.value.chances ?? known);
  }

  /** After a failure. */
  restart() {
    this.#subject = "";
    this.#listener.changed();
  }

  /**
   * @param {GameRecord} game
   * @param {number} lines
   */
  async #deepen(game, lines) {
    const subject = this.#subject;
    for (const nodes of SIZES) {
      const isDone = await this.#thinking.run(async (signal) => {
        const found = await askCoach("analyse", { game, lines, nodes }, signal);
        // A busy server cuts a search short.
        if (found.depth >= (this.analysis?.depth ?? 0)) this.analysis = found;
      });
      if (subject !== this.#subject || !(isDone || this.#failure)) return;
      if (this.#failure || this.analysis?.is_final) break;
    }
    this.#isThinking = false;
    this.#listener.changed();
  }

  /** @param {number | undefined} chances */
  #draw(chances) {
    const { analysis } = this;
    const bar = find(this.#panel, ".chances", HTMLElement);
    // Between two positions the bar stays where it was, and does not jump to the middle.
    if (chances !== undefined || !this.#isThinking) {
      const percent = Math.round(100 * (chances ?? 0.5));
      bar.style.setProperty("--chances", `${percent}%`);
      bar.ariaValueNow = String(percent);
      find(this.#panel, ".percent", HTMLElement).textContent =
        chances === undefined ? "" : `${percent} : ${100 - percent}`;
    }
    const depth = analysis?.depth
      ? say("engine-depth", { source: analysis.source, depth: analysis.depth })
      : "";
    find(this.#panel, ".effort", HTMLElement).textContent =
      (depth || analysis?.source || "") + (this.#isThinking ? "…" : "");
    find(this.#panel, ".failure span", HTMLElement).textContent = this.#failure;
    find(this.#panel, ".failure", HTMLElement).hidden = !this.#failure;
    if (analysis === this.#drawn) return;
    this.#drawn = analysis;
    drawFindings(
      find(this.#panel, ".mate-threat", HTMLElement),
      analysis?.threat ?? [],
      this.#listener.follow,
    );
    const list = find(this.#panel, ".lines", HTMLElement);
    const focused = [...list.querySelectorAll("button")].indexOf(
      /** @type {HTMLButtonElement} */ (document.activeElement),
    );
    const buttons =
      analysis?.lines.map(({ value, moves }) => lineButton(value.label, moves, this.#listener.follow)) ?? [];
    list.replaceChildren(...buttons.map((button) => element("li", {}, button)));
    buttons[focused]?.focus();
  }
}
