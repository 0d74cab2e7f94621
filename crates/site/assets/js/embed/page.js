/** `<komadai-embed>` is the viewer that other sites put in a frame: a record to step through, or a problem to solve. */

import { plyOf, switchVariationByArrows, TreeView } from "../analysis/tree-view.js";
import { Asker } from "../asker.js";
import { closest, find } from "../dom.js";
import { Game } from "../game/game.js";
import { opponent, turnOf } from "../game/position.js";
import { HEADERS, headerOf, mainLineOf } from "../library/card.js";
import { playerOf } from "../library/names.js";
import { statusOf } from "../puzzles/panel.js";
import { choiceOf, creditOf } from "../puzzles/problem.js";
import { attemptAt, drawAttempt, whyBlocked } from "../puzzles/stage.js";
import { choose } from "../settings.js";
import { gameLink, parcelOf } from "../share/links.js";
import { drawButtons } from "../table/buttons.js";
import { describePlace } from "../table/place.js";
import { Table } from "../table/table.js";
import { pageIn, say } from "../words.js";
import { fileOf, isSet, notebookOf, takeOrders } from "./orders.js";

/** @import { Notebook } from "../../../../coach/api.d.ts" */
/** @import { Attempt, Choice } from "../puzzles/attempt.js" */
/** @import { Parcel } from "../share/links.js" */
/** @import { Order } from "./orders.js" */

/** The parameters that start the viewer afresh when they change. The others only change its looks. */
const SUBJECT = ["variant", "game", "ply", "problem"];

class Embed extends HTMLElement {
  #table = new Table(this);
  #tree = new TreeView(find(this, ".tree", HTMLElement), (node) => this.#game?.go(node));
  #changed = () => this.#draw();
  #opening = new Asker(this.#changed, (reason) => this.#clear("refused", say("open-refused", { reason })));
  #packing = new Asker(this.#changed, () => {});
  /** What is shown while there is no board. */
  #blank = { mode: "waiting", word: find(this, ".word", HTMLElement).textContent };
  /** What has been opened, as text. */
  #subject = "";
  /** The record or the answer, while that is on the board. @type {Game | null} */
  #game = null;
  /** @type {Parcel | null} */
  #parcel = null;
  /** @type {{ choice: Choice, answer: Notebook } | null} */
  #problem = null;
  /** @type {Attempt | null} */
  #attempt = null;
  #isFlipped = false;
  /** Whether the last order was to flip the board, which the visitor may since have turned back. */
  #wasToFlip = false;

  connectedCallback() {
    this.#table.listen({
      game: () => this.#game ?? this.#attempt?.game,
      played: (usi) => this.#attempt?.play(usi),
      whyBlocked: () => (this.#game ? say("embed-locked") : whyBlocked(this.#attempt, this.#table)),
      actions: {
        first: () => this.#game?.go(this.#game.root),
        previous: () => this.#game?.go(this.#game.current.parent),
        next: () => this.#game?.go(this.#game.current.children[0]),
        last: () => this.#game?.go(this.#game.current.end),
        flip: () => {
          this.#isFlipped = !this.#isFlipped;
          this.#draw();
        },
        hint: () => this.#attempt?.giveHint(),
        again: () => (this.#attempt?.state === "refuted" ? this.#attempt.retry() : this.#pose()),
        answer: () => this.#problem && this.#showRecord(this.#problem.answer, 1),
      },
    });
    switchVariationByArrows(() => this.#game);
    document.addEventListener("keydown", (event) => {
      const game = event.defaultPrevented || closest(event.target, "dialog") ? null : this.#game;
      const node = { Home: game?.root, End: game?.current.end }[event.key];
      if (node) event.preventDefault();
      game?.go(node);
    });
    // The board takes no focus from a click, so the keys would stay with the host's page.
    this.addEventListener("pointerup", () => document.hasFocus() || window.focus());
    choose("sound", "off");
    takeOrders(find(this, ".ruler", HTMLElement), (order) => this.#follow(order));
  }

  /** @param {Order} order */
  #follow(order) {
    const { parameters } = order;
    for (const name of ["pieces", "notation"]) choose(name, parameters.get(name) ?? "");
    choose("dark", { dark: "on", light: "off" }[parameters.get("theme") ?? ""] ?? "");
    if (isSet(order, "flipped") !== this.#wasToFlip) this.#isFlipped = this.#wasToFlip = !this.#wasToFlip;
    this.#opening.run((signal) => this.#open(order, signal));
    this.#draw();
  }

  /**
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  async #open(order, signal) {
    const { parameters } = order;
    const content = await fileOf(order);
    signal.throwIfAborted();
    const subject = JSON.stringify([content, ...SUBJECT.map((name) => parameters.get(name))]);
    if (subject === this.#subject) return;
    if (!content) return this.#clear("empty", "");
    const notebook = await notebookOf(order, content, signal);
    if (notebook.variant !== this.#table.variant) {
      location.replace(pageIn("embed", notebook.variant) + location.search + location.hash);
      // It is busy until the other page has come.
      return new Promise(() => {});
    }
    if (isSet(order, "problem")) {
      this.#clear("waiting", say("puzzle-solving"));
      this.#draw();
      const choice = await choiceOf(notebook, { id: "", title: creditOf(notebook) }, signal);
      this.#problem = { choice, answer: answerTo(choice, notebook) };
      this.#pose();
    } else {
      this.#problem = null;
      const ply = parameters.get("ply");
      this.#showRecord(notebook, ply === "end" ? Infinity : Number.parseInt(ply ?? "", 10) || 0);
    }
    this.#subject = subject;
  }

  /**
   * @param {"waiting" | "empty" | "refused"} mode
   * @param {string} word
   */
  #clear(mode, word) {
    this.#leave();
    [this.#blank, this.#problem, this.#subject] = [{ mode, word }, null, ""];
  }

  #leave() {
    this.#game?.close();
    this.#attempt?.close();
    this.#packing.stop();
    this.#table.messages.notify("");
    this.#game = this.#attempt = this.#parcel = null;
  }

  #pose() {
    if (!this.#problem) return;
    this.#leave();
    this.#attempt = attemptAt(this.#problem.choice, { mark: () => 0 }, this.#table, this.#changed);
    this.#attempt.open();
  }

  /**
   * @param {Notebook} notebook
   * @param {number} ply
   */
  #showRecord(notebook, ply) {
    this.#leave();
    const refused = (/** @type {string} */ clause) =>
      this.#table.messages.notify(say("as-sentence", { clause }));
    const game = new Game(notebook, { changed: this.#changed, refused, isLenient: true });
    this.#game = game;
    this.#packing.run(async (signal) => {
      this.#parcel = await parcelOf(notebook, signal);
    });
    game.goToPly(ply);
  }

  #draw() {
    const [game, attempt] = [this.#game, this.#attempt];
    const word = this.#opening.isWaiting ? say("unreachable-waiting") : this.#blank.word;
    this.ariaBusy = String(
      Boolean(this.#opening.isBusy || this.#packing.isBusy || (game ?? attempt)?.isBusy),
    );
    find(this, ".word", HTMLElement).textContent = game || attempt ? "" : word;
    this.#table.keepingFocus(() => {
      this.dataset.mode = game ? "record" : attempt ? "problem" : this.#blank.mode;
      const again = Boolean(this.#problem && !this.#problem.choice.fault);
      drawButtons(this, { flip: !attempt, hint: again && !game, again, answer: !game }, {});
      find(this, ".onward", HTMLElement).hidden = !this.#parcel;
      if (game) this.#drawRecord(game);
      else if (attempt) this.#drawProblem(attempt);
    });
  }

  /** @param {Game} game */
  #drawRecord(game) {
    const [table, { root, current }] = [this.#table, game];
    const near = this.#problem ? turnOf(game.start) : "black";
    const bottom = this.#isFlipped ? opponent(near) : near;
    const place = describePlace(current);
    const detail = find(this, ".detail", HTMLElement);
    const comment = current.entry.comment ?? "";
    if (comment !== detail.textContent) {
      detail.scrollTop = 0;
      if (comment) queueMicrotask(() => table.messages.announce(comment));
    }
    this.classList.toggle("still", root.children.length === 0);
    table.showStatus({
      headline: root.children.length > 0 ? place : say("to-move", { side: table.sideNames[game.view.turn] }),
      detail: comment,
    });
    const details = ["表題", HEADERS.event, HEADERS.date].map((name) => headerOf(game, name));
    this.#drawAbout([root.end.label?.replace(/[.。]$/, ""), creditOf(game), ...details]);
    this.#tree.draw(game);
    this.#tree.reveal();
    const [canGoBack, canGoOn] = [current !== root, current.children.length > 0];
    drawButtons(
      this,
      {},
      { first: canGoBack, previous: canGoBack, next: canGoOn, last: canGoOn, again: true },
    );
    if (this.#parcel)
      find(this, ".onward", HTMLAnchorElement).href = gameLink(this.#parcel, {
        ply: plyOf(current),
        flipped: bottom === "white",
      });
    table.show({
      view: game.view,
      bottom,
      nameplate: (color) => ({ name: table.sideNames[color], note: playerOf(game, color) }),
      locked: true,
    });
  }

  /** @param {Attempt} attempt */
  #drawProblem(attempt) {
    const { game, choice } = attempt;
    this.#table.showStatus(statusOf(attempt));
    const turn = say("to-move", { side: this.#table.sideNames[turnOf(game.start)] });
    this.#drawAbout([attempt.state === "solved" ? "" : turn, choice.title]);
    drawAttempt(this, this.#table, attempt, attempt.isBusy);
    drawButtons(this, {}, { again: game.head !== game.root });
  }

  /** @param {(string | undefined)[]} parts */
  #drawAbout(parts) {
    const about = find(this, ".about", HTMLElement);
    about.textContent = about.title = parts.filter(Boolean).join(" · ");
  }
}

/**
 * The record itself, with its comments and variations, unless its moves are not the solution.
 * @param {Choice} choice
 * @param {Notebook} notebook
 * @returns {Notebook}
 */
function answerTo({ own }, notebook) {
  const recorded = mainLineOf(notebook).flatMap(({ usi }) => usi ?? []);
  if (!own || recorded.join() === own.line.join()) return notebook;
  const start = { depth: 0, comment: notebook.entries[0]?.comment };
  const entries = [start, ...own.line.map((usi, index) => ({ depth: index + 1, usi }))];
  return { ...notebook, start: own.sfen, entries };
}

customElements.define("komadai-embed", Embed);
