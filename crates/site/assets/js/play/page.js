/** `<komadai-play>` joins a match to the board, the library and the controls around them. */

import { Tutor } from "../animal/tutor.js";
import { cheer } from "../board/cheer.js";
import { find } from "../dom.js";
import { invite } from "../friend/seats.js";
import { blankNotebook } from "../game/game.js";
import { opponent, turnOf } from "../game/position.js";
import { Bookmark } from "../library/bookmark.js";
import { mainLineOf } from "../library/card.js";
import { leftOn } from "../library/loading.js";
import { openReview } from "../library/reviewing.js";
import { isOn } from "../settings.js";
import { playSound } from "../sound.js";
import { speak } from "../speech.js";
import { Table } from "../table/table.js";
import { askCoach } from "../transport.js";
import { rulesOf } from "../variants.js";
import { andThen, isStatic, say } from "../words.js";
import { BackgroundReview } from "./background.js";
import { handicapAt, levelOf } from "./choices.js";
import { askForNewGame } from "./dialogs.js";
import { declare, offerImpasse, resign } from "./endings.js";
import { Help } from "./help.js";
import { Ladder } from "./ladder.js";
import { BY_A_PLAYER, Match } from "./match.js";
import { nameplate } from "./nameplates.js";
import { drawPanel } from "./panel.js";
import { headersFor } from "./scoresheet.js";
import { describeEnding, describeStatus, whyBlocked } from "./status.js";

/** @import { Color, Entry, Outcome } from "../../../../coach/api.d.ts" */
/** @import { Body, Card, Source, Terms } from "../library/card.js" */
/** @import { Stored } from "../library/store.js" */

/** @type {Terms} */
const FIRST_TERMS = { computer: "white", level: 1, rule: "27" };
/** The gentlest level of shogi that never plays on impulse or forgets a drop. */
const CLUB_LEVEL = 13;

class Play extends HTMLElement {
  #table = new Table(this);
  /** The static site's first move does not wait for it. A server may have gone by the time it is wanted. */
  #exporter = isStatic ? null : this.#loadExporter();
  #bookmark = new Bookmark(this, this.#table, this.#table.variant, (stored) => this.#resume(stored));
  #help = new Help(this, this.#table.messages, () => this.#draw());
  #ladder = new Ladder(this, this.#table.variant, () => this.#draw());
  #background = new BackgroundReview();
  /** Until the library has answered, an empty one stands in. */
  #match = new Match(blankNotebook(this.#table.variant), FIRST_TERMS, { changed() {}, refused() {} });
  #tutor = this.querySelector(".tutor")
    ? new Tutor(this, {
        table: this.#table,
        match: () => this.#match,
        changed: () => this.#draw(),
        playOn: (start, line, terms) => this.#start(terms, start, line),
      })
    : null;

  /** What the board shows: the game, or a study of it. */
  get #onBoard() {
    return this.#tutor?.study ?? this.#match;
  }

  /** What each `[data-action]` button does. @type {Record<string, () => unknown>} */
  #actions = {
    new: () => this.#newGame(this.#match.terms),
    again: () => this.#start(this.#match.terms, this.#match.game.start),
    suggested: () => this.#followSuggestion(),
    hint: () => this.#help.giveHint(this.#onBoard),
    why: () => this.#help.whyNot.askAboutLast(this.#onBoard),
    ask: () => this.#help.whyNot.toggle(),
    undo: () => {
      this.#onBoard.undo();
      this.#table.messages.announce(say("taken-back"));
    },
    redo: () => this.#match.redo(),
    flip: () => {
      const { keeper } = this.#bookmark;
      keeper?.note({ bottom: opponent(keeper.about.bottom ?? "black") });
      this.#draw();
    },
    resign: () => resign(this.#table, this.#match),
    declare: () => declare(this.#table, this.#match),
    impasse: () => offerImpasse(this.#table, this.#match),
    link: () => (isStatic ? this.#offerOneScreen() : this.#invite()),
    export: async () => {
      this.#exporter ??= this.#loadExporter();
      (await this.#exporter).open(() => this.#onBoard.game.notebook);
    },
    review: () => this.#review(),
    resume: () => (this.#tutor?.study ? this.#tutor.closeExplorer() : this.#match.game.goToPly(Infinity)),
  };

  async connectedCallback() {
    this.#table.listen({
      game: () => this.#bookmark.keeper && this.#onBoard.game,
      played: (usi) => this.#help.play(this.#onBoard, usi),
      whyBlocked: () => whyBlocked(this.#onBoard, this.#table.sideNames),
      actions: this.#actions,
    });
    document.addEventListener("settings", () => this.#onBoard.game.look());
    // `?level=N`, `?opening=ID` and `#play=SFEN` start a game against that level or opening, or from that position.
    const query = new URLSearchParams(location.search);
    const [level, opening] = [levelOf(this, Number(query.get("level")))?.number, query.get("opening")];
    const offered = leftOn(this.#table.variant).terms
      ? {}
      : { level: levelOf(this, CLUB_LEVEL)?.number ?? 1 };
    const start = new URLSearchParams(location.hash.slice(1)).get("play");
    if (level) this.#start({ ...FIRST_TERMS, level });
    else if (opening) this.#start({ ...FIRST_TERMS, level: this.#lastTerms.level, opening });
    else if (!(start && (await this.#startFrom(start)))) await this.#bookmark.follow(true);
    this.#tutor?.begin();
    // `?new` asks at once whom to play, as level 1 is no game for a club player.
    if (query.has("new")) this.#newGame({ ...this.#match.terms, ...offered });
  }

  async #loadExporter() {
    const { Exporter } = await import("../export.js");
    return new Exporter(find(this, ".export", HTMLDialogElement));
  }

  /** @param {string} start */
  async #startFrom(start) {
    history.replaceState(null, "", location.pathname);
    const game = { ...this.#match.game.recordTo(), start };
    const scene = await askCoach("position", { game }).catch(({ message }) =>
      this.#table.messages.notify(message),
    );
    if (!scene) return false;
    const computer = opponent(turnOf(scene.sfen));
    this.#start({ ...this.#lastTerms, computer, isAcross: false }, scene.sfen, []);
    return true;
  }

  get #lastTerms() {
    return { ...FIRST_TERMS, ...leftOn(this.#table.variant).terms };
  }

  /** @param {Stored | null} stored */
  #resume(stored) {
    const handicap = handicapAt(this, leftOn(this.#table.variant).start)?.dataset.start;
    if (!stored) return this.#start(this.#lastTerms, handicap, undefined, false);
    const { card, body } = stored;
    if (body.terms) return this.#take(card, { ...body, terms: body.terms }, false);
    // A record that was not played here stays as it is, and a copy of its main line goes on against the computer.
    const line = mainLineOf(body.notebook);
    const computer = opponent(card.you ?? turnOf(card.sfen));
    // It can be played on past a resignation, but not past an ending by the rules.
    const isFinal = (/** @type {Entry["ending"]} */ ending) =>
      ending instanceof Object && "result" in ending && !BY_A_PLAYER.includes(ending.result.reason);
    const steps = line.filter(({ usi, ending }) => usi || isFinal(ending));
    this.#start({ ...this.#lastTerms, computer, isAcross: false }, body.notebook.start, steps, false);
  }

  /**
   * @param {Terms} terms
   * @param {string | null} [start]
   * @param {Entry[]} [line] Moves that are made already. A game that is played on from somewhere is not for the ladder.
   * @param {boolean} [isOnward] Whether it follows another game on this page.
   */
  #start(terms, start, line, isOnward = true) {
    const steps = (line ?? []).map(({ usi, ending, milliseconds }, index) => ({
      depth: index + 1,
      usi,
      ending,
      milliseconds,
    }));
    const blank = blankNotebook(this.#table.variant, start);
    const notebook = {
      ...blank,
      headers: headersFor(terms, Date.now()),
      entries: [...blank.entries, ...steps],
    };
    const bottom = opponent(terms.computer ?? "white");
    if (isOnward) this.#tutor?.closeExplorer();
    const body = { notebook, terms: { ...terms, isCounted: line !== undefined, undone: 0 }, bottom };
    this.#take(terms.computer ? "computer" : "screen", body, isOnward);
    if (!isOnward) return;
    // Nothing else would remember where it began.
    if (line) this.#bookmark.keeper?.save();
    this.#table.messages.announce(line ? say("playing-on") : say("game-begun"));
  }

  /**
   * @param {Card | Source} origin
   * @param {Body & { terms: Terms }} body
   * @param {boolean} isOnward
   */
  #take(origin, { notebook, ...about }, isOnward) {
    const level = levelOf(this, about.terms.level);
    const terms = { ...about.terms, level: level?.number ?? FIRST_TERMS.level };
    this.#background.stop();
    this.#match.close();
    this.#match = new Match(notebook, terms, {
      changed: () => this.#draw(),
      refused: (clause) => this.#table.messages.notify(say("as-sentence", { clause })),
      decided: (outcome) => this.#decide(outcome),
      wantsDangers: () => this.#help.wantsDangers,
      // A worker costs no round trip, and the small one answers while the other is still on its way.
      isQuick: !isStatic && !level?.isFullStrength,
    });
    this.#bookmark.hold(this.#match.game, origin, { ...about, terms }, isOnward, () => this.#match.isTouched);
    this.#match.game.goToPly(Infinity);
  }

  get #suggestion() {
    return this.#ladder.suggestion(this.#match, this.#bookmark.keeper?.card.id);
  }

  #followSuggestion() {
    const { terms, game } = this.#match;
    const { level, start } = this.#suggestion ?? { level: terms.level, start: game.start };
    /** @type {Color | null} */
    const computer = start ? "white" : terms.computer;
    this.#start({ ...terms, computer, level }, start);
  }

  #draw() {
    const [table, match, { keeper }] = [this.#table, this.#onBoard, this.#bookmark];
    if (!keeper) return;
    this.ariaBusy = String(match.isBusy);
    this.classList.toggle("face-to-face", match.terms.isAcross === true);
    table.keepingFocus(() => {
      const { warning, ...help } = this.#help.marks(match);
      const suggestion = match.isStudy || match.isLookingBack ? null : this.#suggestion;
      const status = describeStatus(match, table.sideNames);
      table.showStatus({
        ...status,
        detail: this.#help.whyNot.words || suggestion?.words || warning || status.detail,
      });
      drawPanel(this, match, table.sideNames, suggestion);
      const marks = this.#tutor?.draw();
      const view = match.shown;
      table.show({
        ...{ ...help, ...marks, view },
        suggestion: marks?.suggestion ?? help.suggestion,
        bottom: keeper.about.bottom ?? "black",
        nameplate: (color) => nameplate(this, match.terms, view, color, table.sideNames[color]),
        locked: !match.mayMove,
      });
    });
  }

  /** @param {Outcome | null} outcome Null if the ending was taken back, and with it what the ladder heard. */
  #decide(outcome) {
    const [match, { keeper }, { variant, board, messages, sideNames }] = [
      this.#match,
      this.#bookmark,
      this.#table,
    ];
    // A record that is only being looked at may turn out to end in mate.
    if (!keeper || !(keeper.isKept || match.isTouched)) return;
    const { terms } = match;
    if (!outcome) terms.isCounted &&= !this.#ladder.retract(keeper.card.id);
    else if (terms.computer && !terms.isCounted) this.#ladder.count(match, keeper.card.id);
    terms.isCounted ||= outcome !== null;
    keeper.save();
    if (!outcome) return this.#background.stop();
    if (terms.computer && rulesOf(variant).puzzles) this.#background.start(match.game);
    this.#draw();
    const { state, headline, detail } = describeEnding(match, sideNames);
    const isWon = state === "won";
    messages.announce(andThen(detail, headline));
    playSound(isWon ? "win" : "end");
    if (!rulesOf(variant).children) return;
    if (isOn("sound")) speak(headline);
    if (isWon) cheer(board, "🏆", ["🎉", "⭐", "🎈"]);
  }

  /** @param {Terms} offered */
  async #newGame(offered) {
    const { game } = this.#match;
    const dialog = find(this, ".new-game", HTMLDialogElement);
    const { keeper } = this.#bookmark;
    const remark = keeper?.isOnlyHere
      ? say("game-goes")
      : keeper?.isKept && !game.outcome
        ? say("game-stays")
        : "";
    const chosen = await askForNewGame(dialog, offered, game.start, remark);
    if (chosen) this.#start(chosen.terms, chosen.start);
  }

  async #review() {
    const { keeper } = this.#bookmark;
    if (!keeper) return;
    if (!keeper.isKept) keeper.save();
    const card = (await keeper.flush()) ? keeper.card : null;
    await openReview(card, keeper.game.notebook, keeper.about.bottom, this.#table.messages);
  }

  async #invite() {
    this.#table.messages.notify(await invite(this.#table.variant));
  }

  async #offerOneScreen() {
    const words = { title: say("invite-elsewhere"), detail: say("needs-server"), yes: say("invite-here") };
    if (await this.#table.confirm(words)) await this.#newGame({ ...this.#match.terms, computer: null });
  }
}

customElements.define("komadai-play", Play);
