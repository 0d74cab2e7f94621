/** The room's one full board. It has the host's demonstration, or else a player's problems. */

import { linkedPosition } from "../analysis/sharing.js";
import { TreeView } from "../analysis/tree-view.js";
import { sketch } from "../board/sketch.js";
import { find, patch } from "../dom.js";
import { blankNotebook } from "../game/game.js";
import { statusOf } from "../puzzles/panel.js";
import { drawAttempt, whyBlocked } from "../puzzles/stage.js";
import { drawButtons } from "../table/buttons.js";
import { askCoach } from "../transport.js";
import { andThen, say } from "../words.js";
import { Demonstration } from "./demonstration.js";
import { formOf, openSheet } from "./host-dialogs.js";
import { Solving } from "./solving.js";
import { deedButton, isSolved, SIGNS } from "./standings.js";

/** @import { Game } from "../game/game.js" */
/** @import { Attempt } from "../puzzles/attempt.js" */
/** @import { Controls, Table } from "../table/table.js" */
/** @import { RoomLink } from "./link.js" */

export class Stage {
  #isFlipped = false;
  #page;
  #area;
  #link;
  #table;
  #tree;

  /**
   * @param {HTMLElement} page
   * @param {RoomLink} link
   * @param {Table} table
   */
  constructor(page, link, table) {
    this.#page = page;
    this.#link = link;
    this.#table = table;
    this.#area = find(page, ".stage", HTMLElement);
    const changed = () => this.draw();
    const refused = (/** @type {string} */ reason) => table.messages.notify(say("not-done", { reason }));
    this.demonstration = new Demonstration(link, table.variant, { changed, refused });
    this.solving = new Solving(link, table, changed);
    this.#tree = new TreeView(find(page, ".tree", HTMLElement), (node) => this.#led?.go(node));
    sketch.listener = (shapes) => this.#led && this.demonstration.draw(shapes);
  }

  /** The demonstration's game, if this page leads it. */
  get #led() {
    return this.#link.view?.is_host ? this.demonstration.game : null;
  }

  /** The attempt that is on the board. */
  get #attempt() {
    return this.demonstration.game ? null : this.solving.attempt;
  }

  /** @returns {Controls} */
  get controls() {
    const { demonstration, solving } = this;
    const blank = () => blankNotebook(this.#table.variant);
    return {
      game: () => demonstration.game ?? this.#attempt?.game,
      played: (usi) => (this.#led ?? this.#attempt)?.play(usi),
      whyBlocked: () => (this.#attempt ? whyBlocked(this.#attempt, this.#table) : ""),
      actions: {
        present: () => (this.#led ? demonstration.broadcast(true) : demonstration.open(blank(), true)),
        compose: () => (this.#led ? demonstration.broadcast(false) : demonstration.open(blank(), false)),
        new: () => demonstration.open(blank()),
        open: () => openSheet(formOf(this.#page, "open"), (chosen) => this.#read(String(chosen.get("text")))),
        broadcast: () => demonstration.broadcast(!demonstration.isPublic),
        close: () => demonstration.close(),
        "send-mate": () => this.#table.messages.during(demonstration.assign("mate"), say("stage-solving")),
        "send-move": () => demonstration.assign("move"),
        first: () => this.#led?.go(this.#led.root),
        previous: () => this.#led?.go(this.#led.current.parent),
        next: () => this.#led?.go(this.#led.current.children[0]),
        last: () => this.#led?.go(this.#led.current.end),
        flip: () => {
          if (this.#led) demonstration.flip();
          else this.#isFlipped = !this.#isFlipped;
          this.draw();
        },
        retry: () => solving.attempt?.retry(),
        onward: () => solving.open(solving.next),
      },
    };
  }

  /** Puts a problem that was sent on the host's own board. @param {number} index */
  openProblem(index) {
    const sfen = this.#link.view?.task?.problems[index]?.sfen;
    if (sfen) this.demonstration.open(blankNotebook(this.#table.variant, sfen));
    this.#area.scrollIntoView({ block: "start" });
  }

  /** A link from the analysis board stands for its position. @param {string} text */
  async #read(text) {
    const linked = new URLSearchParams(text.trim().match(/^https?:\S*#(\S*)$/)?.[1]);
    const [content, { variant }] = [linkedPosition(linked) ?? text.toWellFormed(), this.#table];
    const { notebook } = await askCoach("open", { content, is_base64: false, game: 0, variant });
    if (!notebook || notebook.variant !== variant) throw new Error(say("stage-other-game"));
    this.demonstration.open(notebook);
  }

  draw() {
    const [area, { game }, attempt] = [this.#area, this.demonstration, this.#attempt];
    const wasHidden = area.hidden;
    area.hidden = !game && !attempt;
    area.dataset.mode = this.#led ? "presenting" : game ? "following" : "solving";
    if (this.#led) this.demonstration.attend();
    this.#table.keepingFocus(() => {
      // A player can always get back to their problems.
      const close = Boolean(this.#led ?? (game && this.solving.attempt));
      drawButtons(area, { close, retry: false, onward: false }, {});
      if (game) this.#drawDemonstration(game);
      else if (attempt) this.#drawProblem(attempt);
      const { shapes } = this.demonstration;
      sketch.show(this.#led ? { own: shapes } : { others: shapes });
    });
    if (wasHidden && !area.hidden) area.scrollIntoView({ block: "start" });
  }

  /** @param {Game} game */
  #drawDemonstration(game) {
    const [{ view, current }, { isPublic }, table] = [game, this.demonstration, this.#table];
    this.#area.ariaBusy = String(game.isBusy);
    const pairing = this.#link.pairings.find(({ game }) => game === this.#link.view?.shown_game);
    const headline = !this.#led
      ? say("stage-following")
      : isPublic
        ? say("stage-showing")
        : say("stage-private");
    const opening = this.#led ? say("stage-advice") : say("to-move", { side: table.sideNames[view.turn] });
    table.showStatus({ headline, detail: view.ending ?? view.last?.spoken ?? opening });
    table.show({
      view,
      bottom: this.#isFlipped !== this.demonstration.isFlipped ? "white" : "black",
      nameplate: (color) => ({ name: table.sideNames[color], note: pairing?.[color] ?? "" }),
      locked: !this.#led,
    });
    if (!this.#led) return;
    this.#tree.draw(game);
    find(this.#area, '[data-action="broadcast"]', HTMLElement).ariaPressed = String(isPublic);
    const [canGoBack, canGoOn] = [current.parent !== null, current.children.length > 0];
    drawButtons(this.#area, {}, { first: canGoBack, previous: canGoBack, next: canGoOn, last: canGoOn });
  }

  /** @param {Attempt} attempt */
  #drawProblem(attempt) {
    const [{ marks, index, next }, status] = [this.solving, statusOf(attempt)];
    this.#area.ariaBusy = String(attempt.isBusy);
    const isAllDone = attempt.state === "solved" && marks.length > 1 && marks.every(isSolved);
    this.#table.showStatus({ ...status, detail: andThen(status.detail, isAllDone && say("stage-all-done")) });
    drawAttempt(this.#area, this.#table, attempt, attempt.isBusy);
    drawButtons(this.#area, { onward: attempt.state === "solved" && next >= 0 }, {});
    const buttons = marks.map((mark, each) => {
      const label = `${say("stage-problem", { number: each + 1, count: marks.length })}: ${say(`solver-${mark ?? "none"}`)}`;
      const button = deedButton("problem", each, `${each + 1} ${mark ? SIGNS[mark] : ""}`, label);
      button.dataset.mark = mark ?? "";
      if (each === index) button.ariaCurrent = "step";
      return button;
    });
    patch(find(this.#area, ".problems", HTMLElement), marks.length > 1 ? buttons : []);
  }
}
