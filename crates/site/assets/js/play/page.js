/** `<komadai-play>` joins a match to the board and the controls around it. */

import { Teacher } from "../animal/teacher.js";
import { Board } from "../board/board.js";
import { cheer } from "../board/cheer.js";
import { find, followButtons, stepByArrows } from "../dom.js";
import { Exporter } from "../export.js";
import { invite } from "../friend/seats.js";
import { opponent } from "../game/position.js";
import { isOn } from "../settings.js";
import { playMoveSound, playSound } from "../sound.js";
import { speak } from "../speech.js";
import { Messages } from "../table/messages.js";
import { askCoach } from "../transport.js";
import { andThen, isStatic, say } from "../words.js";
import { levelOf } from "./choices.js";
import { askForNewGame, confirm } from "./dialogs.js";
import { Endings } from "./endings.js";
import { Help } from "./help.js";
import { Ladder } from "./ladder.js";
import { Match } from "./match.js";
import { nameplates } from "./nameplates.js";
import { drawPanel } from "./panel.js";
import { openReview } from "./reviewing.js";
import { SavedGame } from "./saved.js";
import { forRecord } from "./scoresheet.js";
import { describeEnding } from "./status.js";

/** @import { Outcome, VariantId, View } from "../../../../coach/api.d.ts" */
/** @import { Saved } from "./saved.js" */

class Play extends HTMLElement {
  #variant = /** @type {VariantId} */ (this.dataset.variant);
  #sideNames = { black: this.dataset.black ?? "", white: this.dataset.white ?? "" };
  #board = find(this, "komadai-board", Board);
  #messages = new Messages(this);
  #exporter = new Exporter(find(this, ".export", HTMLDialogElement));
  #savedGame = new SavedGame(this.#variant);
  #help = new Help(this, this.#messages, () => this.#draw());
  #ladder = new Ladder(this, this.#variant);
  #hasWarnedOfStorage = false;
  #game = new Match(this.#firstGame(), {
    changed: () => this.#draw(),
    advanced: (view) => this.#match === this.#game && this.#proclaim(view),
    store: (saved) => this.#store(saved),
    refused: (reason) => this.#startOver(say("saved-refused", { reason })),
  });

  #endings = new Endings(this, this.#game, this.#sideNames, this.#messages);

  #teacher = this.querySelector(".teacher")
    ? new Teacher(this, this.#game, {
        sideNames: this.#sideNames,
        messages: this.#messages,
        changed: () => this.#draw(),
        advanced: (view) => this.#proclaim(view),
        start: (saved) => this.#start(saved),
      })
    : null;

  /** What the board shows: the game, or a study of it. */
  get #match() {
    return this.#teacher?.study ?? this.#game;
  }

  /** What each `[data-action]` button does. @type {Record<string, () => unknown>} */
  #actions = {
    new: () => this.#newGame(),
    again: () => this.#start(anew(this.#game.saved)),
    suggested: () => this.#followSuggestion(),
    hint: () => this.#help.giveHint(this.#match),
    undo: () => {
      this.#match.undo();
      this.#messages.announce(say("taken-back"));
    },
    flip: () => this.#match.amend({ bottom: opponent(this.#match.saved.bottom) }),
    resign: () => this.#endings.resign(),
    declare: () => this.#endings.declare(),
    impasse: () => this.#endings.offerImpasse(),
    link: () => (isStatic ? this.#offerOneScreen() : this.#invite()),
    export: () => this.#exporter.open(() => forRecord(this.#match.saved)),
    review: () => openReview(forRecord(this.#match.saved), this.#game.saved.bottom, this.#messages),
    first: () => this.#lookBack(this.#match.lookAt(0)),
    previous: () => this.#lookBack(this.#match.step(-1)),
    next: () => this.#lookBack(this.#match.step(1)),
    last: () => this.#lookBack(this.#match.lookAt(Infinity)),
    resume: () => (this.#match.isStudy ? this.#teacher?.closeExplorer() : this.#actions.last?.()),
  };

  connectedCallback() {
    this.#board.listener = {
      played: async ({ usi }) => (await this.#help.allows(this.#match, usi)) && this.#match.play(usi),
      attempted: (usi) => this.#messages.refuse(this.#match.shownGame, usi),
      blocked: () => this.#messages.notify(this.#whyBlocked()),
      selected: (targets) => this.#messages.select(targets),
    };
    followButtons(
      this,
      (action) => this.#actions[action]?.(),
      (ply) => this.#lookBack(this.#match.lookAt(ply)),
    );
    stepByArrows(this);
    this.#savedGame.watch(() => this.#restore());
    this.#restore();
    this.#followLevelLink();
    this.#followPositionLink();
    this.#teacher?.begin();
  }

  /** `?level=N` starts a game against that level, but asks before it replaces one. */
  async #followLevelLink() {
    const level = levelOf(this, Number(new URLSearchParams(location.search).get("level")))?.number;
    if (!level) return;
    history.replaceState(null, "", location.pathname);
    const wanted = { ...this.#firstGame(), level };
    if (await this.#isUnfinished()) this.#newGame(wanted);
    else this.#start(wanted);
  }

  /** `#play=SFEN` starts a game from there against the computer, but asks before it replaces one. */
  async #followPositionLink() {
    const start = new URLSearchParams(location.hash.slice(1)).get("play");
    if (!start) return;
    history.replaceState(null, "", location.pathname);
    const game = { ...this.#firstGame().game, start };
    const view = await askCoach("view", game).catch((error) => this.#messages.notify(error.message));
    if (!view) return;
    const words = {
      title: say("from-here-title"),
      detail: say("from-here-detail"),
      yes: say("from-here-yes"),
    };
    if ((await this.#isUnfinished()) && !(await confirm(find(this, ".confirm", HTMLDialogElement), words)))
      return;
    this.#start({ game, computer: opponent(view.turn), level: this.#game.saved.level, bottom: view.turn });
  }

  /** The page itself may not know yet. */
  async #isUnfinished() {
    const { game } = this.#game.saved;
    return game.moves.length > 0 && !(await askCoach("view", game).catch(() => null))?.outcome;
  }

  #followSuggestion() {
    const saved = anew(this.#game.saved);
    const { level, start } = this.#ladder.suggestion(this.#game.saved) ?? {
      ...saved,
      start: saved.game.start,
    };
    /** @type {Partial<Saved>} */
    const seats = start ? { computer: "white", bottom: "black" } : {};
    this.#start({ ...saved, ...seats, level, game: { ...saved.game, start } });
  }

  /** @returns {Saved} */
  #firstGame() {
    return {
      game: { variant: this.#variant, start: null, moves: [], declaration_rule: "27", ending: null },
      computer: "white",
      level: 1,
      bottom: "black",
    };
  }

  #restore() {
    const saved = this.#savedGame.load();
    if (saved === "unreadable") this.#startOver(say("saved-unreadable"));
    else this.#game.open(saved ?? this.#firstGame());
  }

  /** @param {string} explanation */
  #startOver(explanation) {
    this.#savedGame.setAside();
    this.#start(this.#firstGame());
    this.#messages.notify(explanation);
  }

  /** @param {Saved} saved */
  #start(saved) {
    this.#store(saved);
    this.#game.open(saved);
    this.#teacher?.closeExplorer();
    this.#messages.announce(saved.game.moves.length ? say("playing-on") : say("game-begun"));
  }

  /** @param {Saved} saved */
  #store(saved) {
    if (this.#savedGame.save(saved) || this.#hasWarnedOfStorage) return;
    this.#hasWarnedOfStorage = true;
    this.#messages.notify(say("saved-nowhere"));
  }

  #draw() {
    const { shown, stale, mayMove, saved } = this.#match;
    this.ariaBusy = String(stale);
    const focused = document.activeElement;
    const byKeyboard = focused?.matches("button:focus-visible");
    const { warning, ...help } = this.#help.marks(this.#match);
    drawPanel(
      this,
      this.#match,
      this.#sideNames,
      this.#ladder.suggestion(this.#game.saved, this.#game.latest?.ending ?? ""),
      warning,
    );
    const marks = this.#teacher?.draw();
    this.classList.toggle("face-to-face", saved.isAcross === true);
    const hasMoved = document.activeElement !== focused && document.activeElement !== document.body;
    if (byKeyboard && !focused?.checkVisibility() && !hasMoved) this.#board.takeFocus();
    if (!shown) return;
    this.#board.show({
      ...help,
      ...marks,
      suggestion: marks?.suggestion ?? help.suggestion,
      view: shown,
      bottom: saved.bottom,
      sideNames: this.#sideNames,
      nameplates: nameplates(this, this.#match, this.#sideNames),
      locked: !mayMove,
    });
  }

  /**
   * Tells of a move or an ending, by sound and to screen readers.
   * @param {View} view
   */
  #proclaim(view) {
    const { game, computer } = this.#match.saved;
    const move = view.history.at(-1);
    if (move && !game.ending) this.#messages.announce(move.spoken);
    if (view.outcome) {
      const { state, headline, detail } = describeEnding(view, computer, this.#sideNames);
      this.#messages.announce(andThen(detail, headline));
      playSound(state === "won" ? "win" : "end");
      if (this.#variant === "animal" && isOn("sound")) speak(headline);
      if (!this.#match.isStudy) this.#conclude(view.outcome, state === "won");
    } else {
      playMoveSound(view);
    }
  }

  /**
   * @param {Outcome} outcome
   * @param {boolean} isWon
   */
  #conclude(outcome, isWon) {
    const { saved } = this.#game;
    // A child who has lost has still played a whole game.
    if (this.#variant === "animal")
      cheer(this.#board, isWon ? "🏆" : "👏", isWon ? ["🎉", "⭐", "🎈"] : ["🌼", "🌈"]);
    if (!saved.computer || saved.isCounted) return;
    this.#ladder.count(saved, outcome);
    this.#game.amend({ isCounted: true });
  }

  /** @param {Promise<void>} arrival */
  async #lookBack(arrival) {
    await arrival;
    const history = this.#match.shown?.history ?? [];
    this.#messages.announce(
      history.length
        ? andThen(say("move-numbered", { ply: history.length }), history.at(-1)?.spoken)
        : say("start-sentence"),
    );
  }

  #whyBlocked() {
    const { shown, earlier, stale, isComputersTurn, isStudy, saved } = this.#match;
    if (!shown || stale) return "";
    if (earlier && !isStudy) return say("blocked-earlier");
    if (shown.outcome) return isStudy ? say("blocked-over-study") : say("blocked-over-again");
    if (isComputersTurn) return say("blocked-computer");
    const side = this.#sideNames[shown.turn];
    return saved.computer ? say("blocked-computers-piece", { side }) : say("blocked-turn", { side });
  }

  /** @param {Saved} offered */
  async #newGame(offered = this.#game.saved) {
    const chosen = await askForNewGame(
      find(this, ".new-game", HTMLDialogElement),
      offered,
      this.#game.inProgress,
    );
    if (chosen) this.#start(chosen);
  }

  #invite() {
    return invite(this.#variant).catch(({ message }) =>
      this.#messages.notify(say("no-link", { reason: message })),
    );
  }

  async #offerOneScreen() {
    const words = { title: say("invite-elsewhere"), detail: say("needs-server"), yes: say("invite-here") };
    if (await confirm(find(this, ".confirm", HTMLDialogElement), words))
      await this.#newGame({ ...this.#game.saved, computer: null });
  }
}

/**
 * The same players and terms, from the start.
 * @param {Saved} saved
 * @returns {Saved}
 */
function anew(saved) {
  return {
    ...saved,
    game: { ...saved.game, moves: [], ending: null },
    isCounted: false,
    started: undefined,
    times: [],
  };
}

customElements.define("komadai-play", Play);
