/** `<komadai-analysis>` joins a record to the board, the engine, the review and the editor. */

import { Board } from "../board/board.js";
import { closest, find, followButtons, stepByArrows } from "../dom.js";
import { Exporter } from "../export.js";
import { opponent } from "../game/position.js";
import { playMoveSound } from "../sound.js";
import { drawButtons } from "../table/buttons.js";
import { Messages } from "../table/messages.js";
import { drawStrategy } from "../table/strategy.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { drawGraph, enableGraph } from "./graph.js";
import { Notes, playerOf } from "./notes.js";
import { Opener } from "./opener.js";
import { Report } from "./report.js";
import { Retry } from "./retry.js";
import { Review } from "./review.js";
import { copyLink, linkedPosition, playComputer, saveDiagram } from "./sharing.js";
import { describeStatus } from "./status.js";
import { TreeView } from "./tree-view.js";
import { Work } from "./work.js";

/** @import { Color, VariantId, View } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */

/** A record with fewer moves is an opening or a problem, and is not reviewed unasked. */
const SHORTEST_GAME = 10;

class Analysis extends HTMLElement {
  #variant = /** @type {VariantId} */ (this.dataset.variant);
  #sideNames = { black: this.dataset.black ?? "", white: this.dataset.white ?? "" };
  /** @type {Color} */
  #bottom = "black";
  /** @type {Retry | null} */
  #retry = null;
  /** The position that was last told of. @type {View | null} */
  #proclaimed = null;
  #changed = () => this.#draw();
  #board = find(this, "komadai-board", Board);
  #messages = new Messages(this);
  #exporter = new Exporter(find(this, ".export", HTMLDialogElement));
  #work = new Work(this.#variant, this.dataset.start ?? "", {
    changed: this.#changed,
    remarked: (message) => this.#messages.notify(message),
  });
  #tree = new TreeView(find(this, ".tree", HTMLElement), this.#work, (node) => this.#work.go(node));
  #notes = new Notes(this, this.#work, this.#changed);
  #engine = new Engine(find(this, ".engine", HTMLElement), {
    changed: this.#changed,
    follow: (moves) => this.#work.follow(moves),
  });
  #review = new Review(this.#work, this.#changed);
  #report = new Report(find(this, ".report", HTMLElement), this.#work, this.#sideNames, (node) =>
    this.#tryAgain(node),
  );
  #editor = new Editor(find(this, ".editor", HTMLFormElement), this.#variant, this.#board, this.#changed);
  #opener = new Opener(find(this, ".opener", HTMLDialogElement), this.#variant, (notebook, warnings) => {
    this.#leaveModes();
    this.#work.replace(notebook);
    this.#notes.warn(warnings);
    this.#welcome();
  });

  /** What each `[data-action]` button does. @type {Record<string, () => unknown>} */
  #actions = {
    first: () => this.#work.go(this.#work.root),
    previous: () => this.#work.go(this.#work.current.parent),
    next: () => this.#work.go(this.#work.current.children[0]),
    last: () => this.#work.go(this.#work.current.line.at(-1)),
    flip: () => {
      this.#bottom = opponent(this.#bottom);
      this.#draw();
    },
    open: () => this.#opener.ask(),
    new: () => this.#work.replace(),
    export: () => this.#exporter.open(() => ({ notebook: this.#work.notebook })),
    undo: () => this.#work.restore(),
    fault: () => {
      const { faults, current } = this.#work;
      this.#work.go(faults[(faults.indexOf(current) + 1) % faults.length]);
    },
    deepen: () => this.#review.deepen(),
    promote: () => this.#work.promote(),
    cut: () => this.#work.cut(),
    mate: () => this.#engine.findMate(this.#work.game),
    restart: () => this.#engine.restart(),
    review: () => this.#review.start(),
    stop: () => this.#review.stop(),
    annotate: () => {
      this.#review.annotate();
      this.#showTab("moves");
    },
    link: () => copyLink(this.#variant, this.#sfen, this, this.#messages),
    diagram: () => saveDiagram(this.#game, this.#messages),
    play: () => playComputer(this.#variant, this.#sfen, this.#messages),
    edit: () => {
      if (this.#work.view) this.#editor.open(this.#work.view);
      scrollTo({ top: 0 });
    },
    clear: () => this.#editor.clear(),
    reset: async () =>
      this.#editor.open(await askCoach("view", { ...this.#work.gameAfter([]), start: null })),
    rest: () => this.#editor.giveTheRest(),
    analyse: () => this.#adoptPosition(),
    solve: () => {
      this.#adoptPosition();
      this.#engine.findMate(this.#work.game);
    },
    again: () => this.#retry?.pose(),
    hint: () => {
      if (this.#retry) this.#retry.isHinted = true;
      this.#draw();
    },
    resume: () => this.#leaveModes(),
  };

  get #sfen() {
    return (this.#editor.view ?? this.#work.view)?.sfen ?? "";
  }

  /** The game whose position is on the board. */
  get #game() {
    const edited = this.#editor.view && { ...this.#work.gameAfter([]), start: this.#sfen };
    return edited ?? this.#retry?.game ?? this.#work.game;
  }

  connectedCallback() {
    this.#board.listener = {
      played: ({ usi }) => (this.#retry ?? this.#work).play(usi),
      attempted: (usi) => this.#messages.refuse(this.#game, usi),
      blocked: () => {},
      selected: (targets) => this.#messages.select(targets),
      tapped: (square) => {
        if (this.#editor.view) this.#editor.tap(square);
        else if (this.#retry?.state === "wrong") this.#retry.pose();
        else return false;
        return true;
      },
    };
    /** @param {number} ply */
    const goTo = (ply) => this.#work.go(this.#work.root.line[ply]);
    followButtons(this, (action) => this.#actions[action]?.(), goTo);
    enableGraph(find(this, ".graph", HTMLElement), goTo);
    stepByArrows(this);
    document.addEventListener("keydown", (event) => this.#switchVariation(event));
    find(this, ".tabs", HTMLElement).addEventListener("change", () => {
      this.#draw();
      this.#tree.reveal();
    });
    addEventListener("hashchange", () => this.#followLink());
    // A switch that kept the focus after a click would take the arrow keys.
    this.addEventListener("pointerup", ({ target }) => {
      const input = closest(target, ".segmented label")?.querySelector("input");
      setTimeout(() => input?.blur());
    });
    const { tab = "moves", isReviewing, arrangement } = history.state ?? {};
    this.#work.begin();
    this.#showTab(tab);
    if (isReviewing) this.#review.start();
    if (arrangement) this.#editor.open(arrangement);
    this.#followLink();
  }

  /** What a reload is to find as it was, beside the record. */
  #markPlace() {
    const tab = find(this, ".tabs :checked", HTMLInputElement).value;
    const place = { tab, isReviewing: this.#review.isRunning, arrangement: this.#editor.view };
    if (JSON.stringify(place) !== JSON.stringify(history.state)) history.replaceState(place, "");
  }

  /** A link is followed once, so that a reload keeps what has been done since. */
  async #followLink() {
    const fragment = new URLSearchParams(location.hash.slice(1));
    history.replaceState(history.state, "", location.pathname);
    if (fragment.get("bottom") === "white") this.#bottom = "white";
    const text = fragment.get("review") ?? linkedPosition(fragment);
    if (text) await this.#opener.readText(text);
    if (fragment.has("opened")) {
      this.#welcome();
      this.#notes.warn(fragment.get("opened")?.split("\n").filter(Boolean) ?? []);
    }
    if (fragment.has("review") && !this.#review.isRunning) this.#welcome(1);
  }

  /** @param {number} shortest The least number of moves that are reviewed at once. */
  #welcome(shortest = SHORTEST_GAME) {
    const { mainLine, heading } = this.#work;
    const isProblem = this.#variant !== "animal" && !/k.*K|K.*k/.test(heading.start);
    const isGame = mainLine.length >= shortest && !isProblem;
    this.#showTab(isGame ? "review" : "moves");
    if (isGame) this.#review.start();
  }

  /** @param {string} name */
  #showTab(name) {
    find(this, `.tabs [value="${name}"]`, HTMLInputElement).checked = true;
    this.#draw();
    this.#tree.reveal();
  }

  /** The up and down arrows go to the other moves from the same position. @param {KeyboardEvent} event */
  #switchVariation(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { current } = this.#work;
    const siblings = current.parent?.children ?? [];
    const isTaken = event.defaultPrevented || closest(event.target, "input, select, textarea, dialog");
    if (!step || isTaken || siblings.length < 2 || this.dataset.mode !== "analysis") return;
    event.preventDefault();
    this.#work.go(siblings.at((siblings.indexOf(current) + step) % siblings.length));
  }

  /** @param {Branch} node */
  #tryAgain(node) {
    this.#bottom = node.review?.played.moves[0]?.color ?? this.#bottom;
    this.#retry = new Retry(this.#work, node, this.#changed);
    this.#retry.pose();
    scrollTo({ top: 0 });
  }

  #adoptPosition() {
    const start = this.#sfen;
    this.#work.replace({ start });
    this.#leaveModes();
    this.#showTab("moves");
    scrollTo({ top: 0 });
  }

  #leaveModes() {
    const node = this.#retry?.node;
    this.#retry?.abandon();
    this.#retry = null;
    this.#editor.close();
    this.#work.go(node);
  }

  #draw() {
    const [work, retry, editor] = [this.#work, this.#retry, this.#editor];
    const mode = editor.view ? "editor" : retry ? "retry" : "analysis";
    const focused = document.activeElement;
    const isBusy = editor.view ? !editor.inspection : retry ? retry.state === "busy" : work.isStale;
    this.ariaBusy = String(isBusy);
    Object.assign(this.dataset, { mode, state: retry?.state ?? "" });
    const status = describeStatus(work, retry, mode, this.#sideNames);
    find(this, ".headline", HTMLElement).textContent = status.headline;
    find(this, ".detail", HTMLElement).textContent = status.detail;

    const known = work.current.review?.played.value ?? work.current.children[0]?.review?.best.value;
    this.#engine.attend(mode === "analysis" ? work.game : null, !this.#review.isRunning, known);
    this.#markPlace();
    this.#tree.draw();
    this.#notes.draw();
    drawGraph(find(this, ".graph", HTMLElement), work);
    if (work.view) drawStrategy(this, work.view.strategy, this.#sideNames);
    this.#drawButtons(mode, this.#report.draw(this.#review));
    this.#drawBoard(mode === "analysis" ? !work.isStale : retry?.state === "open");
    if (focused?.matches("button:focus-visible") && !focused.checkVisibility()) this.#board.takeFocus();
  }

  /**
   * @param {string} mode
   * @param {{ isComplete: boolean, hasFaults: boolean }} report
   */
  #drawButtons(mode, { isComplete, hasFaults }) {
    const [{ current, previous }, { isRunning }, retry] = [this.#work, this.#review, this.#retry];
    const { can_analyse = false, can_play = false } = this.#editor.inspection ?? {};
    const [isFree, isEditing] = [mode === "analysis", mode === "editor"];
    const [canGoBack, canGoOn] = [isFree && current.parent !== null, isFree && current.children.length > 0];
    const offered = {
      review: !isRunning && !isComplete,
      stop: isRunning,
      deepen: !isRunning && isComplete && this.#work.mainLine.length > 0 && this.#variant !== "animal",
      fault: isFree && hasFaults,
      annotate: !isRunning && hasFaults,
      again: retry?.state === "wrong",
      hint: retry?.state === "open",
      resume: !isFree,
    };
    drawButtons(this, offered, {
      ...{ first: canGoBack, previous: canGoBack, next: canGoOn, last: canGoOn },
      ...{ analyse: can_analyse, solve: can_analyse, play: !isEditing || can_play },
      ...{ link: !isEditing || can_analyse, diagram: !isEditing || can_analyse },
      undo: previous !== null,
      promote: current.fork !== undefined,
      cut: canGoBack,
    });
  }

  /** @param {boolean} mayMove */
  #drawBoard(mayMove) {
    const [retry, editor] = [this.#retry, this.#editor];
    const view = editor.view ?? retry?.view ?? this.#work.view;
    if (!view) return;
    const lines = this.#work.isStale ? [] : (this.#engine.analysis?.lines ?? []);
    const [best, ...alternatives] = lines.flatMap(({ moves }) => moves[0] ?? []);
    /** @param {Color} color */
    const nameplate = (color) => ({ name: this.#sideNames[color], note: playerOf(this.#work, color) ?? "" });
    this.#board.show({
      view,
      bottom: this.#bottom,
      sideNames: this.#sideNames,
      nameplates: { black: nameplate("black"), white: nameplate("white") },
      locked: !mayMove,
      hinted: [editor.lifted],
      suggestion: retry?.isHinted && mayMove ? retry.solution : best,
      alternatives,
    });
    if (view === this.#proclaimed || editor.view) return;
    if (this.#proclaimed) this.#messages.announce(view.history.at(-1)?.spoken ?? say("start-sentence"));
    if (view.history.length - 1 === this.#proclaimed?.history.length) playMoveSound(view);
    this.#proclaimed = view;
  }
}

customElements.define("komadai-analysis", Analysis);
