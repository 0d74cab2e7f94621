/** The explorer: a study beside the game, in which every move shows its true result. */

import { closest, element, find } from "../dom.js";
import { blankNotebook } from "../game/game.js";
import { opponent } from "../game/position.js";
import { Match } from "../play/match.js";
import { askCoach, Refused } from "../transport.js";
import { andThen, say } from "../words.js";
import { Inquiry } from "./solution.js";
import { moveLabel, valueBadge, valueText } from "./values.js";

/** @import { Exploration, LegalMove } from "../../../../coach/api.d.ts" */
/** @import { Game } from "../game/game.js" */
/** @import { Branch } from "../game/tree.js" */
/** @import { View } from "../game/view.js" */
/** @import { Solution } from "./solution.js" */
/** @import { TutorHost, Marks } from "./tutor.js" */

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
  /** The position that the field and the address last took. @type {Branch | undefined} */
  #named;
  /** On the static site a line is fetched move by move, which stops once its position is left. */
  #findingLine = new AbortController();
  #page;
  #host;
  #values;
  #list;
  #sfen;

  /**
   * @param {HTMLElement} page
   * @param {Solution} solution
   * @param {TutorHost} host
   */
  constructor(page, solution, host) {
    this.#page = page;
    this.#host = host;
    this.#values = new Inquiry(solution, "explore");
    this.#list = find(page, ".valued-moves", HTMLElement);
    this.#sfen = find(page, '[name="sfen"]', HTMLInputElement);
    this.#list.addEventListener("click", ({ target }) => {
      const usi = closest(target, "[data-move]")?.dataset.move;
      // Until the values come, the list is still that of the position before.
      if (usi && this.#list.ariaBusy !== "true") this.study?.play(usi);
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
  }

  followLink() {
    // In an SFEN a plus is a hen, not a space.
    const sfen = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get(LINK);
    if (!sfen) return;
    const { start, moves, ply } = history.state ?? {};
    if (moves) this.#open(start, moves, ply);
    else this.#openPosition(sfen.replaceAll("_", " "), (fault) => this.#host.table.messages.notify(fault));
  }

  /** Explores the game on the board, from the position that is shown. */
  openGame() {
    const { start, head, current } = this.#host.match().game;
    this.#open(start, head.moves, current.entry.depth);
  }

  /**
   * @param {string | null} start
   * @param {string[]} moves
   * @param {number} ply The position to show.
   */
  #open(start, moves, ply) {
    const { changed, table, match } = this.#host;
    this.study?.close();
    const refused = (/** @type {string} */ why) => table.messages.notify(why);
    const terms = { ...match().terms, computer: null };
    this.study = new Match(blankNotebook(table.variant, start), terms, { changed, refused, isStudy: true });
    this.study.game.root.grow(moves);
    this.study.game.goToPly(ply);
  }

  close() {
    if (!this.study) return;
    this.study.close();
    this.study = null;
    this.#findingLine.abort();
    history.replaceState(null, "", location.pathname + location.search);
    this.#host.changed();
  }

  async showMainLine() {
    this.#open(null, [], 0);
    await this.showBestLine();
  }

  async showBestLine() {
    const { study } = this;
    if (!study) return;
    const { messages } = this.#host.table;
    this.#findingLine.abort();
    this.#findingLine = new AbortController();
    const { signal } = this.#findingLine;
    scrollTo({ top: 0 });
    const line = await messages
      .during(askCoach("best-line", study.game.recordTo(), signal), say("line-coming"))
      .catch((error) => void (signal.aborted || messages.notify(reasonFor(error))));
    if (!line || signal.aborted) return;
    const { game } = study;
    game.current.grow(line.moves).at(-1)?.endMainLine();
    game.edited();
    this.#name(game);
    const count = line.moves.length;
    messages.notify(
      andThen(count === 1 ? say("line-of-one") : say("line-of-many", { count }), say("line-step")),
    );
  }

  /** Hands the position over to a real game, with the person to move. */
  playFromHere() {
    if (!this.study) return;
    const { game, terms } = this.study;
    const line = game.current.path.map(({ entry: { depth, usi } }) => ({ depth, usi }));
    this.#host.playOn(game.start, line, {
      ...terms,
      computer: opponent(game.view.turn),
      isAcross: false,
    });
    scrollTo({ top: 0 });
  }

  /** @returns {Marks} */
  draw() {
    if (!this.study) return {};
    const { game } = this.study;
    const { current, view } = game;
    const answer = this.#values.about(current, game.recordTo());
    const valued = answer instanceof Refused ? [] : (answer?.moves ?? []);
    if (this.#named !== current) {
      this.#findingLine.abort();
      this.#name(game);
    }
    // The list can be played from once the position's own scene has come too.
    const ready = current.scene ? answer : null;
    if (this.#listed !== (ready ?? current)) this.#list.ariaBusy = String(!this.#drawList(view, ready));
    /** @type {LegalMove | undefined} */
    const suggestion = view.legalMoves?.find(({ usi }) => usi === this.#pointedAt);
    return {
      suggestion,
      labels: valued.map(({ move, value }) => ({ move, text: valueText(value), tone: value.result })),
    };
  }

  /**
   * Done once for each position, so that values which come late leave alone what is typed meanwhile.
   * @param {Game} game
   */
  #name({ start, head, current, view: { sfen } }) {
    this.#named = current;
    if (document.activeElement !== this.#sfen) this.#sfen.value = sfen;
    this.#explainSfen("");
    const state = { start, moves: head.moves, ply: current.entry.depth };
    history.replaceState(state, "", `#${LINK}=${sfen.replaceAll(" ", "_")}`);
  }

  /**
   * Until the answer comes the old list stays, so that the panel does not jump.
   * @param {View} view
   * @param {Exploration | Refused | null} answer
   * @returns {boolean} Whether the list is now that of `view`.
   */
  #drawList(view, answer) {
    this.#listed = answer ?? view.node;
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
      return element("li", {}, element("button", attributes, moveLabel(move), valueBadge(value)));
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
    const winner = this.#host.table.sideNames[best.result === "win" ? turn : opponent(turn)];
    return say("explorer-win", { winner, plies: best.plies ?? 0 });
  }

  /** @param {EventTarget | null} target */
  #point(target) {
    const usi = closest(target, "[data-move]")?.dataset.move;
    if (usi === this.#pointedAt) return;
    this.#pointedAt = usi;
    this.#host.changed();
  }

  /**
   * @param {string} sfen
   * @param {(fault: string) => void} complain
   */
  async #openPosition(sfen, complain) {
    const game = { ...this.#host.match().game.recordTo(), start: sfen, moves: [] };
    const scene = await askCoach("position", { game }).catch((error) => complain(reasonFor(error)));
    if (!scene) return;
    this.#open(scene.sfen, [], 0);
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
