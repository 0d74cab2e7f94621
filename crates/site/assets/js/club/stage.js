/** The room's one full board. It has the host's demonstration, or else a player's problems. */

import { Editor } from "../analysis/editor.js";
import { linkedPosition } from "../analysis/sharing.js";
import { TreeView } from "../analysis/tree-view.js";
import { sketch } from "../board/sketch.js";
import { find, patch } from "../dom.js";
import { blankNotebook } from "../game/game.js";
import { statusOf } from "../puzzles/panel.js";
import { drawAttempt, whyBlocked } from "../puzzles/stage.js";
import { drawButtons, followButtons } from "../table/buttons.js";
import { askCoach } from "../transport.js";
import { andThen, say } from "../words.js";
import { Demonstration } from "./demonstration.js";
import { formOf, openSheet } from "./host-dialogs.js";
import { Solving } from "./solving.js";
import { deedButton, isSolved, SIGNS } from "./standings.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Game } from "../game/game.js" */
/** @import { View } from "../game/view.js" */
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
  #editor;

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
    sketch.listener = (shapes) => this.#mode === "presenting" && this.demonstration.draw(shapes);
    const form = find(page, ".editor", HTMLFormElement);
    this.#editor = new Editor(form, table, `room.${table.variant}`, changed);
    followButtons(
      form,
      (action) => this.#editorActions[action]?.(),
      () => {},
    );
    // Some of the room's own actions have the same names.
    form.addEventListener("click", (event) => event.stopPropagation());
  }

  /** @type {Record<string, () => unknown>} */
  #editorActions = {
    present: () => this.#led && this.#editor.startFrom(this.#led.view.sfen),
    reset: () => this.#editor.startFrom(blankNotebook(this.#table.variant).start),
    clear: () => this.#editor.clear(),
    rest: () => this.#editor.giveTheRest(),
    adopt: () => {
      this.#editor.discard();
      this.#openPosition(this.#editor.view?.sfen);
    },
  };

  get #mode() {
    if (this.#led) return this.#editor.view ? "editor" : "presenting";
    return this.demonstration.game ? "following" : "solving";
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
      tapped: (square) => {
        if (this.#mode !== "editor") return false;
        this.#editor.tap(square);
        return true;
      },
      actions: {
        edit: () => {
          if (this.#led) this.#editor.open(this.#led.view.sfen);
          this.#area.scrollIntoView({ block: "start" });
        },
        unedit: () => {
          this.#editor.close();
          this.draw();
        },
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
    this.#openPosition(this.#link.view?.task?.problems[index]?.sfen);
  }

  /** @param {string | undefined} sfen */
  #openPosition(sfen) {
    this.#editor.close();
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
    if (!this.#led && this.#editor.view) this.#editor.close();
    const [mode, arrangement] = [this.#mode, this.#editor.view];
    area.dataset.mode = mode;
    if (this.#led) this.demonstration.attend();
    this.#table.keepingFocus(() => {
      // A player can always get back to their problems.
      const close = mode === "presenting" || (mode === "following" && Boolean(this.solving.attempt));
      drawButtons(area, { close, unedit: mode === "editor", retry: false, onward: false }, {});
      if (arrangement) this.#drawEditor(arrangement);
      else if (game) this.#drawDemonstration(game);
      else if (attempt) this.#drawProblem(attempt);
      const { shapes } = this.demonstration;
      if (mode === "presenting") sketch.show({ own: shapes });
      else sketch.show({ others: mode === "following" ? shapes : [] });
    });
    if (wasHidden && !area.hidden) area.scrollIntoView({ block: "start" });
  }

  /** @returns {Color} */
  get #bottom() {
    return this.#isFlipped !== this.demonstration.isFlipped ? "white" : "black";
  }

  /** @param {View} view */
  #drawEditor(view) {
    const { inspection, fault, lifted } = this.#editor;
    this.#area.ariaBusy = String(!inspection);
    const detail = fault || say("stage-editing-detail");
    this.#table.showStatus({ state: fault && "wrong", headline: say("stage-editing"), detail });
    this.#table.show({ view, bottom: this.#bottom, locked: true, hinted: [lifted] });
    // The arrow keys would still step through the game, out of sight.
    drawButtons(this.#area, {}, { adopt: Boolean(inspection?.can_analyse), previous: false, next: false });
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
      bottom: this.#bottom,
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
