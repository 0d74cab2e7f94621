/** The explorer: a study beside the game, in which every move shows its true result. */

import { closest, element, find } from "../dom.js";
import { opponent } from "../game/position.js";
import { confirm } from "../play/dialogs.js";
import { Match } from "../play/match.js";
import { notations } from "../table/move-list.js";
import { askCoach, Refused } from "../transport.js";
import { andThen, say } from "../words.js";
import { Inquiry } from "./solution.js";
import { valueBadge, valueText } from "./values.js";

/** @import { Exploration, GameRecord, LegalMove, View } from "../../../../coach/api.d.ts" */
/** @import { Solution } from "./solution.js" */
/** @import { Classroom, Marks } from "./teacher.js" */

/** The address holds the position, so that it can be shared. The line that led there is in `history.state`. */
const LINK = "explore";

const SFEN_HELP = say("explorer-help");

export class Explorer {
  /** @type {Match | null} */
  study = null;
  /** The move in the list that the pointer or the focus is on. @type {string | undefined} */
  #pointedAt;
  /** What the list was last drawn from. @type {unknown} */
  #listed;
  /** The position that the field and the address last took. @type {View | undefined} */
  #named;
  /** On the static site a line is fetched move by move, which stops once its position is left. */
  #findingLine = new AbortController();
  #page;
  #game;
  #classroom;
  #values;
  #list;
  #sfen;

  /**
   * @param {HTMLElement} page
   * @param {Match} game
   * @param {Solution} solution
   * @param {Classroom} classroom
   */
  constructor(page, game, solution, classroom) {
    this.#page = page;
    this.#game = game;
    this.#classroom = classroom;
    this.#values = new Inquiry(solution, "explore");
    this.#list = find(page, ".valued-moves", HTMLElement);
    this.#sfen = find(page, '[name="sfen"]', HTMLInputElement);
    this.#list.addEventListener("click", ({ target }) => {
      const usi = closest(target, "[data-move]")?.dataset.move;
      if (usi && this.study?.mayMove) this.study.play(usi);
    });
    for (const type of ["pointerover", "focusin"])
      this.#list.addEventListener(type, ({ target }) => this.#point(target));
    for (const type of ["pointerleave", "focusout"])
      this.#list.addEventListener(type, () => this.#point(null));
    this.#sfen.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#openPosition(this.#sfen.value, (fault) => this.#explainSfen(fault));
    });
    document.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape" && !closest(target, "dialog, komadai-board")) this.close();
    });
    addEventListener("hashchange", () => this.followLink());
  }

  followLink() {
    // In an SFEN a plus is a hen, not a space.
    const sfen = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get(LINK);
    if (!sfen) return;
    if (history.state?.game) this.open(history.state.game, history.state.ply);
    else this.#openPosition(sfen.replaceAll("_", " "), (fault) => this.#classroom.messages.notify(fault));
  }

  /**
   * @param {GameRecord} game
   * @param {number} [ply] The position to show, if not the last.
   */
  async open(game, ply = Infinity) {
    const { changed, advanced, messages } = this.#classroom;
    const saved = {
      ...(this.study ?? this.#game).saved,
      game: { ...game, ending: null },
      computer: null,
      times: [],
    };
    const study = new Match(
      saved,
      { changed, advanced, store() {}, refused: (why) => messages.notify(why) },
      true,
    );
    this.study = study;
    await study.openAt(ply);
  }

  close() {
    if (!this.study) return;
    this.study = null;
    this.#findingLine.abort();
    history.replaceState(null, "", location.pathname);
    this.#classroom.changed();
  }

  async showMainLine() {
    await this.open({ ...this.#game.saved.game, start: null, moves: [] });
    await this.showBestLine();
  }

  async showBestLine() {
    const { study } = this;
    if (!study) return;
    const { messages } = this.#classroom;
    this.#findingLine.abort();
    this.#findingLine = new AbortController();
    const { signal } = this.#findingLine;
    scrollTo({ top: 0 });
    const line = await messages
      .during(askCoach("best-line", study.shownGame, signal), say("line-coming"))
      .catch((error) => void (signal.aborted || messages.notify(reasonFor(error))));
    if (!line || signal.aborted) return;
    await study.continueWith(line.moves);
    const count = line.moves.length;
    messages.notify(
      andThen(count === 1 ? say("line-of-one") : say("line-of-many", { count }), say("line-step")),
    );
  }

  /** Hands the position over to a real game, with the person to move. */
  async playFromHere() {
    const { study } = this;
    if (!study?.shown) return;
    const [game, bottom] = [study.shownGame, study.shown.turn];
    const words = {
      title: say("from-here-title"),
      detail: say("from-here-detail"),
      yes: say("from-here-yes"),
    };
    if (this.#game.inProgress && !(await confirm(find(this.#page, ".confirm", HTMLDialogElement), words)))
      return;
    this.#classroom.start({
      ...this.#game.saved,
      started: Date.now(),
      times: [],
      game,
      bottom,
      computer: opponent(bottom),
      isAcross: false,
      isCounted: true,
    });
    scrollTo({ top: 0 });
  }

  /** @returns {Marks} */
  draw() {
    const view = this.study?.shown;
    if (!this.study || !view) return {};
    const answer = this.#values.about(view, this.study.shownGame);
    const valued = answer instanceof Refused ? [] : (answer?.moves ?? []);
    if (this.#named !== view) {
      this.#findingLine.abort();
      this.#name(view);
    }
    if (this.#listed !== (answer ?? view)) this.#list.ariaBusy = String(!this.#drawList(view, answer));
    /** @type {LegalMove | undefined} */
    const suggestion = view.legal_moves.find(({ usi }) => usi === this.#pointedAt);
    return {
      suggestion,
      labels: valued.map(({ move, value }) => ({ move, text: valueText(value), tone: value.result })),
    };
  }

  /**
   * Done once for each position, so that values which come late leave alone what is typed meanwhile.
   * @param {View} view
   */
  #name(view) {
    this.#named = view;
    if (document.activeElement !== this.#sfen) this.#sfen.value = view.sfen;
    this.#explainSfen("");
    const state = { game: this.study?.saved.game, ply: view.history.length };
    history.replaceState(state, "", `#${LINK}=${view.sfen.replaceAll(" ", "_")}`);
  }

  /**
   * Until the answer comes the old list stays, so that the panel does not jump.
   * @param {View} view
   * @param {Exploration | Refused | null} answer
   * @returns {boolean} Whether the list is now that of `view`.
   */
  #drawList(view, answer) {
    this.#listed = answer ?? view;
    this.#pointedAt = undefined;
    if (!answer) return false;
    const hadFocus = this.#list.matches(":has(:focus-visible)");
    const valued = answer instanceof Refused ? [] : answer.moves;
    const entries = valued.map(({ move, value }) => {
      const attributes = {
        type: "button",
        "data-move": move.usi,
        "aria-label": `${move.spoken} ${valueText(value)}`,
      };
      return element("li", {}, element("button", attributes, ...notations(move), valueBadge(value)));
    });
    this.#list.replaceChildren(...entries);
    if (hadFocus) this.#list.querySelector("button")?.focus({ preventScroll: true });
    find(this.#page, ".verdict", HTMLElement).textContent = this.#verdict(view, answer);
    return true;
  }

  /**
   * @param {View} view
   * @param {Exploration | Refused} answer
   */
  #verdict({ turn, ending }, answer) {
    if (answer instanceof Refused) return say("explorer-inexact", { reason: answer.message });
    const best = answer.moves[0]?.value;
    if (!best) return ending ?? "";
    if (best.result === "draw") return say("explorer-draw");
    const winner = this.#classroom.sideNames[best.result === "win" ? turn : opponent(turn)];
    return say("explorer-win", { winner, plies: best.plies ?? 0 });
  }

  /** @param {EventTarget | null} target */
  #point(target) {
    const usi = closest(target, "[data-move]")?.dataset.move;
    if (usi === this.#pointedAt) return;
    this.#pointedAt = usi;
    this.#classroom.changed();
  }

  /**
   * @param {string} sfen
   * @param {(fault: string) => void} complain
   */
  async #openPosition(sfen, complain) {
    const game = { ...this.#game.saved.game, start: sfen, moves: [], ending: null };
    if (!(await askCoach("view", game).catch((error) => complain(reasonFor(error))))) return;
    this.open(game);
    scrollTo({ top: 0 });
  }

  /** @param {string} fault Empty if there is none. */
  #explainSfen(fault) {
    const help = find(this.#page, "#sfen-help", HTMLElement);
    if (help.textContent !== (fault || SFEN_HELP)) help.textContent = fault || SFEN_HELP;
    this.#sfen.ariaInvalid = String(fault !== "");
    if (fault) help.scrollIntoView({ block: "nearest" });
  }
}

/** @param {unknown} error */
function reasonFor(error) {
  if (!(error instanceof Refused)) return say("no-answer");
  return say("as-sentence", { clause: error.message.charAt(0).toUpperCase() + error.message.slice(1) });
}
