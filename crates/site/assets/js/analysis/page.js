/** `<komadai-analysis>` joins a game of the library to the board, the engine, the review and the editor. */

import { closest, find } from "../dom.js";
import { Exporter } from "../export.js";
import { invite, seatAt } from "../friend/seats.js";
import { blankNotebook, Game } from "../game/game.js";
import { COLORS, opponent, turnOf, withoutMoveNumber } from "../game/position.js";
import { Bookmark } from "../library/bookmark.js";
import { drawStrategy } from "../table/strategy.js";
import { Table } from "../table/table.js";
import { isStatic, say } from "../words.js";
import { annotate } from "./annotating.js";
import { drawBoard, drawTools } from "./drawing.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { drawGraph, enableGraph } from "./graph.js";
import { Notes } from "./notes.js";
import { Opener } from "./opener.js";
import { lacksAKing, Problem } from "./problem.js";
import { Report } from "./report.js";
import { Retry } from "./retry.js";
import { Review } from "./review.js";
import { chancesAfter, chancesBefore } from "./series.js";
import { linkedPosition, playComputer } from "./sharing.js";
import { Solver } from "./solver.js";
import { describeStatus } from "./status.js";
import {
  cut,
  explore,
  faultsOf,
  follow,
  followAside,
  followFact,
  graft,
  isPlayed,
  restore,
} from "./tree-edits.js";
import { plyOf, switchVariationByArrows, TreeView } from "./tree-view.js";

/** @import { Fact } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Body, Card, Source } from "../library/card.js" */
/** @import { Keeper } from "../library/keeper.js" */
/** @import { Companion } from "./companion.js" */
/** @import { Question } from "./solver.js" */

/**
 * What a reload or the browser's Back is to find as it was, beside the record.
 * @typedef {object} Place
 * @property {string} tab
 * @property {boolean} isReviewing
 * @property {string} edited The position that the editor is open on, if it is.
 * @property {boolean} isPosing Whether a problem's answer is hidden.
 * @property {string} link The fragment that gave the position, if that is not in the library.
 */

/** A record with fewer moves is an opening or a problem, and is not reviewed unasked. */
const SHORTEST_GAME = 10;

class Analysis extends HTMLElement {
  #table = new Table(this);
  #variant = this.#table.variant;
  /** @type {Retry | Problem | null} */
  #retry = null;
  /** The fact that was last pressed, and the position that shows it. @type {{ fact: Fact, node: Branch } | null} */
  #shown = null;
  /** Only a game by link has one. @type {Companion | null} */
  #companion = null;
  /** The fragment of the link that gave the position, while nothing has put that in the library. */
  #link = "";
  #changed = () => this.#draw();
  #exporter = new Exporter(find(this, ".export", HTMLDialogElement));
  #bookmark = new Bookmark(this, this.#table, `analysis.${this.#variant}`, (stored) =>
    this.#take(stored?.card ?? "analysis", stored?.body ?? { notebook: blankNotebook(this.#variant) }, false),
  );
  #tree = new TreeView(find(this, ".tree", HTMLElement), (node) => this.#game.go(node));
  #notes = new Notes(this);
  #engine = new Engine(find(this, ".engine", HTMLElement), {
    changed: this.#changed,
    follow: (moves) => follow(this.#keeper, moves),
  });
  #solver = new Solver(this, this.#table.sideNames, {
    changed: this.#changed,
    follow: (moves, from, shared) => follow(this.#keeper, moves, from, shared),
  });
  #review = new Review(this.#changed);
  #report = new Report(find(this, ".report", HTMLElement), this.#table.sideNames, {
    go: (node) => this.#game.go(node),
    retry: (node) => this.#tryAgain(node),
    show: (fact, node) => {
      followFact(this.#keeper, fact, node);
      this.#shown = { fact, node: this.#game.current };
      this.#draw();
    },
    follow: (moves, from) => follow(this.#keeper, moves, from),
    followAside: (moves, from) => followAside(this.#keeper, moves, from),
  });
  #editor = new Editor(find(this, ".editor", HTMLFormElement), this.#table, this.#variant, this.#changed);
  #opener = new Opener(find(this, ".opener", HTMLDialogElement), this.#variant, (origin, body, warnings) => {
    this.#take(origin, body, true);
    if (origin === "import") this.#keeper.save();
    this.#notes.warn(warnings);
    this.#welcome();
  });

  /** No input is listened to until there is one. */
  get #keeper() {
    return /** @type {Keeper} */ (this.#bookmark.keeper);
  }

  get #game() {
    return this.#keeper.game;
  }

  /** What each `[data-action]` button does. @type {Record<string, () => unknown>} */
  #actions = {
    previous: () => this.#game.go(this.#game.current.parent),
    next: () => {
      if (this.#solution.length > 0) follow(this.#keeper, this.#solution);
      else this.#game.go(this.#game.current.children[0]);
    },
    last: () => this.#game.go(this.#game.current.end),
    flip: () => {
      this.#keeper.note({ bottom: opponent(this.#keeper.about.bottom ?? "black") });
      this.#draw();
    },
    open: () => this.#opener.ask(),
    new: () => this.#take("analysis", { notebook: blankNotebook(this.#variant) }, true),
    export: () => this.#exporter.open(() => this.#game.notebook),
    undo: () => restore(this.#keeper),
    fault: () => {
      const faults = faultsOf(this.#game);
      this.#game.go(faults[(faults.indexOf(this.#game.current) + 1) % faults.length]);
    },
    deepen: () => this.#review.deepen(this.#game),
    promote: () => this.#promote(),
    cut: () => cut(this.#keeper),
    mate: () => this.#ask("mate"),
    hisshi: () => this.#ask("hisshi"),
    check: () => this.#ask("check-problem"),
    plant: () => {
      const { asked, answer } = this.#solver;
      if (asked && answer) graft(this.#keeper, answer.tree, asked.node, asked.wasEnd);
      this.#showTab("moves");
      find(this, ".tree", HTMLElement).scrollIntoView({ block: "nearest" });
    },
    fill: () => {
      const { asked, withTheRest } = this.#solver;
      this.#adoptPosition(withTheRest);
      this.#ask(asked?.question ?? "mate");
    },
    restart: () => this.#engine.restart(),
    review: () => this.#review.start(this.#game),
    stop: () => this.#review.stop(),
    annotate: () => {
      annotate(this.#game);
      this.#showTab("moves");
    },
    share: () => this.#share(),
    play: () => playComputer(this.#variant, this.#sfen, this.#table.messages),
    invite: async () => this.#table.messages.notify(await invite(this.#variant, this.#sfen)),
    edit: () => {
      this.#editor.open(this.#game.view.sfen);
      scrollTo({ top: 0 });
    },
    present: () => this.#editor.startFrom(this.#game.view.sfen),
    clear: () => this.#editor.clear(),
    reset: () => this.#editor.startFrom(blankNotebook(this.#variant).start),
    rest: () => this.#editor.giveTheRest(),
    analyse: () => this.#adoptPosition(),
    solve: () => {
      this.#adoptPosition();
      this.#ask("mate");
    },
    again: () => this.#retry?.pose(),
    hint: () => {
      this.#retry?.hint();
      this.#draw();
    },
    answer: () => {
      this.#actions.resume?.();
      if (this.#game.mainLine.length === 0) this.#ask("mate");
    },
    resume: () => {
      const node = this.#retry?.node ?? this.#game.current;
      this.#leaveModes();
      this.#game.go(node);
    },
  };

  get #tab() {
    return find(this, ".tabs :checked", HTMLInputElement).value;
  }

  /** The solver's next moves. Only beside its own tab do they come before the record's. */
  get #solution() {
    return this.#tab === "solver" ? this.#solver.ahead : [];
  }

  get #sfen() {
    return (this.#editor.view ?? this.#game.view).sfen;
  }

  /** The line whose position is on the board. */
  get #record() {
    const record = (this.#retry?.game ?? this.#game).recordTo();
    return this.#editor.view ? { ...record, start: this.#sfen, moves: [] } : record;
  }

  async connectedCallback() {
    /** @type {Partial<Place>} */
    const place = history.state ?? {};
    await this.#bookmark.follow(!location.hash && !place.link);
    this.#table.listen({
      game: () => this.#retry?.game ?? this.#game,
      played: (usi) =>
        this.#retry ? this.#retry.play(usi) : explore(this.#keeper, () => this.#game.play(usi)),
      tapped: (square) => {
        if (this.#editor.view) this.#editor.tap(square);
        else if (this.#retry?.state === "wrong") this.#retry.pose();
        else return false;
        return true;
      },
      actions: this.#actions,
    });
    enableGraph(find(this, ".graph", HTMLElement), (ply) => this.#game.goToPly(ply));
    // On a phone the moves and the graph are below the board that they change. A key has no `detail`.
    this.addEventListener("click", ({ target, detail }) => {
      if (detail && closest(target, ".tree button, .graph"))
        find(this, "komadai-board", HTMLElement).scrollIntoView({ block: "nearest" });
    });
    switchVariationByArrows(() => (this.dataset.mode === "analysis" ? this.#game : null));
    find(this, ".tabs", HTMLElement).addEventListener("change", () => {
      this.#draw();
      this.#tree.reveal();
    });
    addEventListener("hashchange", () => this.#followLink(location.hash));
    // A switch that kept the focus after a click would take the arrow keys.
    this.addEventListener("pointerup", ({ target }) => {
      const input = closest(target, ".segmented label")?.querySelector("input");
      setTimeout(() => input?.blur());
    });
    addEventListener("popstate", async ({ state }) => {
      if (location.hash || !(state?.link || state?.isPosing)) return;
      await this.#bookmark.follow(false);
      this.#returnTo(state);
    });
    this.#showTab(place.tab ?? "moves");
    if (place.isReviewing || this.#review.isInAnotherLanguage(this.#game)) this.#review.start(this.#game);
    if (location.hash) this.#followLink(location.hash);
    else this.#returnTo(place);
  }

  /** @param {Partial<Place>} place */
  async #returnTo({ link, isPosing = false, edited }) {
    if (link) await this.#followLink(link, isPosing);
    else if (isPosing) this.#poseProblem();
    if (edited) this.#editor.open(edited);
  }

  /**
   * @param {Card | Source} origin
   * @param {Body} body
   * @param {boolean} isOnward
   */
  #take(origin, { notebook, ...about }, isOnward) {
    this.#leaveModes();
    this.#link = "";
    this.#bookmark.keeper?.game.close();
    const refused = (/** @type {string} */ clause) =>
      this.#table.messages.notify(say("as-sentence", { clause }));
    const game = new Game(notebook, {
      changed: this.#changed,
      refused,
      isLenient: true,
      rule: about.terms?.rule,
    });
    this.#bookmark.hold(game, origin, about, isOnward);
    this.#review.stop();
    this.#notes.warn([]);
    game.go(game.root.all[about.at ?? 0] ?? game.root);
    this.#accompany(this.#keeper);
  }

  /** @param {Keeper} keeper */
  async #accompany(keeper) {
    this.#companion?.close();
    this.#companion = null;
    const [id, token] = [keeper.card.link?.id, seatAt(keeper.card.link?.id ?? "")?.token];
    if (isStatic || !id || !token) return;
    const { Companion } = await import("./companion.js");
    if (keeper === this.#keeper) this.#companion = new Companion(this, this.#table, keeper, id, token);
  }

  #markPlace() {
    /** @type {Place} */
    const place = {
      tab: this.#tab,
      isReviewing: this.#review.isRunning,
      edited: this.#editor.view ? this.#editor.origin : "",
      isPosing: this.#retry instanceof Problem,
      link: this.#keeper.isKept ? "" : this.#link,
    };
    if (JSON.stringify(place) !== JSON.stringify(history.state)) history.replaceState(place, "");
    const at = this.#game.root.all.indexOf(this.#game.current);
    if (at !== (this.#keeper.about.at ?? 0)) this.#keeper.note({ at });
  }

  /**
   * A link leaves the address, so that a reload keeps what has been done since.
   * @param {string} link Its fragment.
   * @param {boolean} [mayPose] False once a problem's answer has been asked for.
   */
  async #followLink(link, mayPose = true) {
    const fragment = new URLSearchParams(link.slice(1));
    history.replaceState(history.state, "", location.pathname + location.search);
    const [text, first] = [fragment.get("review") || linkedPosition(fragment), this.#keeper];
    if (text) await this.#opener.readText(text, fragment.has("review"));
    if (this.#keeper !== first) this.#link = link;
    const [packed, before] = [fragment.get("packed"), this.#keeper];
    if (packed !== null) {
      await this.#opener.readPacked(packed);
      if (this.#keeper === before) return;
      this.#game.goToPly(Number(fragment.get("ply")) || 0);
      this.#showTab("moves");
    }
    if (fragment.get("bottom") === "white" && this.#keeper.about.bottom !== "white") this.#actions.flip?.();
    if (fragment.has("opened")) {
      this.#welcome();
      this.#notes.warn(fragment.get("opened")?.split("\n").filter(Boolean) ?? []);
    }
    if (fragment.has("review") && !this.#review.isRunning) this.#welcome(1);
    const isShared = this.#keeper !== first && !fragment.has("review") && !Number(fragment.get("ply"));
    if (mayPose && isShared && lacksAKing(this.#game, [turnOf(this.#game.start)])) this.#poseProblem();
    this.#markPlace();
  }

  #poseProblem() {
    this.#game.go(this.#game.root);
    this.#retry = new Problem(this.#game, this.#table, this.#changed, () => this.#actions.resume?.());
    this.#draw();
  }

  /** @param {number} shortest The least number of moves that are reviewed at once. */
  #welcome(shortest = SHORTEST_GAME) {
    const isGame = this.#game.mainLine.length >= shortest && !lacksAKing(this.#game, COLORS);
    this.#showTab(isGame ? "review" : "moves");
    if (isGame) this.#review.start(this.#game);
  }

  /** @param {Question} question */
  #ask(question) {
    this.#solver.ask(question, this.#game);
    this.#showTab("solver");
  }

  /** @param {string} name */
  #showTab(name) {
    find(this, `.tabs [value="${name}"]`, HTMLInputElement).checked = true;
    this.#draw();
    this.#tree.reveal();
  }

  /** An arrangement in the editor is shared as a game with no moves. */
  async #share() {
    const sharing = await import("../share/dialog.js").catch(() => null);
    if (!sharing) return this.#table.messages.notify(say("unreachable-retry"));
    const [game, sfen, isEditing] = [this.#game, this.#sfen, this.#editor.view !== null];
    sharing.share({
      sfen,
      notebook: isEditing ? blankNotebook(this.#variant, sfen) : game.notebook,
      position: this.#record,
      mainLine: isEditing ? this.#record : game.recordTo(game.head),
      ply: isEditing ? 0 : plyOf(game.current),
      flipped: this.#keeper.about.bottom === "white",
    });
  }

  /** @param {Branch} node */
  #tryAgain(node) {
    this.#leaveModes();
    this.#retry = new Retry(this.#game, node, this.#changed);
    this.#retry.pose();
    scrollTo({ top: 0 });
  }

  /** What was played stays as it was played: another main line makes another game. */
  #promote() {
    const { root, current, variant, start, headers } = this.#game;
    if (isPlayed(this.#keeper) && root.line.includes(current.fork?.parent ?? current)) {
      const notebook = { variant, start, headers, entries: root.entries };
      this.#take(
        "analysis",
        { notebook, at: root.all.indexOf(current), bottom: this.#keeper.about.bottom },
        true,
      );
      this.#table.messages.notify(say("work-copied"));
    }
    this.#game.current.fork?.promote();
    this.#game.edited();
  }

  #adoptPosition(sfen = this.#sfen) {
    const { current, root, start } = this.#game;
    const isUnchanged = current === root && withoutMoveNumber(start) === withoutMoveNumber(sfen);
    if (this.#editor.view) this.#editor.discard();
    if (isUnchanged) this.#leaveModes();
    else this.#take("analysis", { notebook: blankNotebook(this.#variant, sfen) }, true);
    if (!this.#keeper.isKept) this.#keeper.save();
    this.#showTab("moves");
    scrollTo({ top: 0 });
  }

  #leaveModes() {
    this.#retry?.abandon();
    this.#retry = null;
    this.#editor.close();
  }

  #draw() {
    if (!this.#bookmark.keeper) return;
    const [table, game, retry, editor] = [this.#table, this.#game, this.#retry, this.#editor];
    const mode = editor.view ? "editor" : retry ? "retry" : "analysis";
    this.ariaBusy = String(editor.view ? !editor.inspection : (retry ?? game).isBusy);
    this.dataset.mode = mode;
    table.keepingFocus(() => {
      const { current } = game;
      const status = describeStatus(game, retry, mode, table.sideNames);
      const fact = mode === "analysis" && this.#shown?.node === current ? this.#shown.fact.text : "";
      const [before, next] = [current.review, current.children[0]?.review];
      const known = before ? chancesAfter(before) : next && chancesBefore(next);
      // A friend expects to be playing a person.
      const isBeingPlayed = (this.#keeper.card.link?.state ?? "gone") !== "gone" && !game.outcome;
      const isWanted = !this.#review.isRunning && !isBeingPlayed;
      this.#engine.attend(mode === "analysis" ? game.recordTo() : null, isWanted, known);
      this.#solver.draw(mode === "analysis" ? game : null, this.#engine.analysis?.with_the_rest);
      const fault = mode === "editor" ? editor.fault : "";
      const detail = fault || fact || this.#solver.standing || status.detail;
      table.showStatus({ ...status, detail, state: fault ? "wrong" : retry?.state });
      this.#markPlace();
      this.#companion?.attend();
      this.#tree.draw(game);
      this.#notes.draw(game);
      drawGraph(find(this, ".graph", HTMLElement), game);
      if (current.position.scene) drawStrategy(this, current.position.scene.strategy, table.sideNames);
      const state = { mode, keeper: this.#keeper, retry, editor, solution: this.#solution };
      drawTools(this, state, {
        ...this.#report.draw(this.#keeper, this.#review),
        isRunning: this.#review.isRunning,
      });
      drawBoard(table, state, this.#engine.analysis?.lines ?? [], this.#shown);
    });
  }
}

customElements.define("komadai-analysis", Analysis);
