/** What every page with a board has: the board, its messages and sounds, the status and the buttons. */

import { Board } from "../board/board.js";
import { ask, find } from "../dom.js";
import { COLORS } from "../game/position.js";
import { playSound } from "../sound.js";
import { andThen, say, sideName } from "../words.js";
import { followButtons, stepByArrows } from "./buttons.js";
import { Messages } from "./messages.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Display, Nameplate } from "../board/board.js" */
/** @import { Game } from "../game/game.js" */
/** @import { View } from "../game/view.js" */

/** @typedef {{ state?: string, headline: string, detail: string }} Status */

/**
 * What a page makes of the person's input.
 * @typedef {object} Controls
 * @property {() => Game | null | undefined} game The one on the board.
 * @property {(usi: string) => unknown} played
 * @property {Record<string, () => unknown>} actions For the `[data-action]` buttons. Those that step through the
 *   main line are there already.
 * @property {(usi: string) => unknown} [attempted] A move that is not legal. Unless this is given, the reason is shown.
 * @property {(from: string, to: string) => void} [premoved]
 * @property {() => string | false | undefined} [whyBlocked] A piece was touched that cannot be moved now.
 * @property {(square: string) => boolean} [tapped] Hears first of a tap on a square, and says whether that is all.
 */

export class Table {
  /** What the board shows. @type {View | null} */
  #shown = null;
  /** Whether screen readers have been told of it. */
  #isTold = true;
  #isOneOn = false;
  /** @type {Controls["game"]} */
  #game = () => null;
  #page;

  /** @param {HTMLElement} page */
  constructor(page) {
    this.#page = page;
    this.variant = page.dataset.variant ?? "";
    const nameOf = (/** @type {Color} */ color) => sideName(this.variant, color, this.#game()?.start);
    /** They follow the game on the board. */
    this.sideNames = {
      get black() {
        return nameOf("black");
      },
      get white() {
        return nameOf("white");
      },
    };
    this.board = find(page, "komadai-board", Board);
    this.messages = new Messages(page);
  }

  /** @param {Controls} controls */
  listen({ game, played, actions, attempted, whyBlocked, tapped, premoved }) {
    this.#game = game;
    /** @param {string} usi */
    const explain = (usi) => {
      const record = game()?.recordTo();
      if (record) this.messages.refuse(record, usi);
    };
    this.board.listener = {
      played: ({ usi }) => played(usi),
      attempted: attempted ?? explain,
      blocked: () => this.messages.notify(whyBlocked?.() || ""),
      selected: (targets) => this.messages.select(targets),
      tapped,
      premoved,
    };
    /** @param {number} plies */
    const step = (plies) => () => game()?.goToPly((game()?.current.position.entry.depth ?? 0) + plies);
    /** @type {Controls["actions"]} */
    const all = {
      first: step(-Infinity),
      previous: step(-1),
      next: step(1),
      last: step(Infinity),
      ...actions,
    };
    followButtons(
      this.#page,
      (action) => all[action]?.(),
      (ply) => game()?.goToPly(ply),
    );
    if (this.#page.querySelector(".steps")) stepByArrows(this.#page);
  }

  /**
   * Runs what draws the page. If that hides the button that has the keyboard's focus, the board takes it.
   * @param {() => void} draw
   */
  keepingFocus(draw) {
    const focused = document.activeElement;
    const byKeyboard = focused?.matches("button:focus-visible");
    draw();
    const hasMoved = document.activeElement !== focused && document.activeElement !== document.body;
    if (byKeyboard && !focused?.checkVisibility() && !hasMoved) this.board.takeFocus();
  }

  /** @param {Status} status */
  showStatus({ state, headline, detail }) {
    (this.#page.querySelector(".table") ?? this.#page).setAttribute("data-state", state ?? "");
    find(this.#page, ".headline", HTMLElement).textContent = headline;
    find(this.#page, ".detail", HTMLElement).textContent = detail;
  }

  /**
   * Draws the board. A move is heard as it is drawn, and is read out once its words have come.
   * @param {Omit<Display, "sideNames" | "nameplates"> & { nameplate?: (color: Color) => Nameplate }} display
   */
  show({ nameplate = (color) => ({ name: this.sideNames[color], note: "" }), ...display }) {
    const [{ view }, before, { sideNames }] = [display, this.#shown, this];
    const [black, white] = /** @type {[Nameplate, Nameplate]} */ (COLORS.map(nameplate));
    this.board.show({ ...display, sideNames, nameplates: { black, white } });
    this.#shown = view;
    if (!view.node) return;
    if (before && view.node !== before.node) {
      this.#isOneOn = view.node.parent === before.node;
      this.#isTold = rootOf(view) !== rootOf(before);
      if (this.#isOneOn) playSound(view.last?.captures ? "capture" : "move");
    }
    if (this.#isTold || view.last?.spoken === "") return;
    this.#isTold = true;
    if (this.#isOneOn && view.check && !view.outcome) playSound("check");
    const place = !this.#isOneOn && say("move-numbered", { ply: view.node.entry.depth });
    this.messages.announce(view.last ? andThen(place, view.last.spoken) : say("start-sentence"));
  }

  /**
   * Asks whether really to do something.
   * @param {{ title: string, detail: string, yes: string }} words
   */
  async confirm({ title, detail, yes }) {
    const dialog = find(this.#page, ".confirm", HTMLDialogElement);
    find(dialog, "h2", HTMLElement).textContent = title;
    find(dialog, "p", HTMLElement).textContent = detail;
    find(dialog, '[value="yes"]', HTMLElement).textContent = yes;
    return (await ask(dialog)) === "yes";
  }
}

/** @param {View} view */
function rootOf({ node }) {
  return node?.path[0]?.parent ?? node;
}
