/** `<komadai-play>` joins a match to the board and the controls around it. */

import { Teacher } from "../animal/teacher.js";
import { Board } from "../board/board.js";
import { opponent } from "../board/piece.js";
import { closest, find } from "../dom.js";
import { Exporter } from "../export.js";
import { invite } from "../friend/seats.js";
import { playSound } from "../sound.js";
import { askForNewGame, confirm } from "./dialogs.js";
import { Match } from "./match.js";
import { Messages } from "./messages.js";
import { drawPanel } from "./panel.js";
import { SavedGame } from "./saved.js";
import { describeEnding } from "./status.js";

/** @import { Color, VariantId, View } from "../../../../coach/api.d.ts" */
/** @import { Nameplate } from "../board/board.js" */
/** @import { Saved } from "./saved.js" */

class Play extends HTMLElement {
  #variant = /** @type {VariantId} */ (this.dataset.variant);
  #sideNames = { black: this.dataset.black ?? "", white: this.dataset.white ?? "" };
  #board = find(this, "komadai-board", Board);
  #messages = new Messages(this);
  #exporter = new Exporter(find(this, ".export", HTMLDialogElement));
  #savedGame = new SavedGame(this.#variant);
  #hasWarnedOfStorage = false;
  #game = new Match(this.#firstGame(), {
    changed: () => this.#draw(),
    advanced: (view) => this.#match === this.#game && this.#proclaim(view),
    store: (saved) => this.#store(saved),
    refused: (reason) =>
      this.#startOver(`The saved game could not be opened (${reason}), so this is a new one.`),
  });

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
    again: () =>
      this.#start({ ...this.#match.saved, game: { ...this.#match.saved.game, moves: [], ending: null } }),
    undo: () => {
      this.#match.undo();
      this.#messages.announce("Taken back.");
    },
    flip: () => this.#match.turnBoard(opponent(this.#match.saved.bottom)),
    resign: () => this.#resign(),
    declare: () => this.#declare(),
    impasse: () => this.#offerImpasse(),
    link: () =>
      invite(this.#variant).catch((error) =>
        this.#messages.notify(`No link could be made: ${error.message}.`),
      ),
    export: () => this.#export(),
    first: () => this.#lookBack(this.#match.lookAt(0)),
    previous: () => this.#lookBack(this.#match.step(-1)),
    next: () => this.#lookBack(this.#match.step(1)),
    last: () => this.#lookBack(this.#match.lookAt(Infinity)),
    resume: () => (this.#match.isStudy ? this.#teacher?.closeExplorer() : this.#actions.last?.()),
  };

  connectedCallback() {
    this.#board.listener = {
      played: ({ usi }) => this.#match.play(usi),
      attempted: (usi) => this.#messages.refuse(this.#match.shownGame, usi),
      blocked: () => this.#messages.notify(this.#whyBlocked()),
      selected: (targets) => this.#messages.select(targets),
    };
    this.addEventListener("click", (event) => this.#click(event));
    document.addEventListener("keydown", (event) => this.#stepByKey(event));
    this.#savedGame.watch(() => this.#restore());
    this.#restore();
    this.#teacher?.begin();
  }

  /** @returns {Saved} */
  #firstGame() {
    return {
      game: { variant: this.#variant, start: null, moves: [], declaration_rule: "27", ending: null },
      computer: "white",
      level: Number(this.dataset.firstLevel),
      bottom: "black",
    };
  }

  #restore() {
    const saved = this.#savedGame.load();
    if (saved === "unreadable") this.#startOver("The saved game could not be read, so this is a new one.");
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
    this.#messages.announce(saved.game.moves.length ? "Playing on from here." : "New game.");
  }

  /** @param {Saved} saved */
  #store(saved) {
    if (this.#savedGame.save(saved) || this.#hasWarnedOfStorage) return;
    this.#hasWarnedOfStorage = true;
    this.#messages.notify("This browser will not store the game, so a reload would lose it.");
  }

  #draw() {
    const { shown, stale, mayMove, saved } = this.#match;
    this.ariaBusy = String(stale);
    const focused = document.activeElement;
    const byKeyboard = focused?.matches("button:focus-visible");
    drawPanel(this, this.#match, this.#sideNames);
    const marks = this.#teacher?.draw();
    const hasMoved = document.activeElement !== focused && document.activeElement !== document.body;
    if (byKeyboard && !focused?.checkVisibility() && !hasMoved) this.#board.takeFocus();
    if (!shown) return;
    /** @type {(color: Color) => Nameplate} */
    const nameplate = (color) => {
      const side = this.#sideNames[color];
      if (color === saved.computer) return { name: "Computer", note: `${side} · level ${saved.level}` };
      return saved.computer ? { name: "You", note: side } : { name: side, note: "" };
    };
    this.#board.show({
      ...marks,
      view: shown,
      bottom: saved.bottom,
      sideNames: this.#sideNames,
      nameplates: { black: nameplate("black"), white: nameplate("white") },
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
      this.#messages.announce(`${detail} ${headline}`);
      playSound(state === "won" ? "win" : "end");
    } else {
      playSound(view.check ? "check" : move?.captures ? "capture" : "move");
    }
  }

  /** @param {MouseEvent} event */
  #click({ target }) {
    const button = closest(target, "[data-action], [data-ply]");
    if (!button || button.ariaDisabled === "true") return;
    const { action, ply } = button.dataset;
    if (action) this.#actions[action]?.();
    else this.#lookBack(this.#match.lookAt(Number(ply)));
  }

  /** @param {KeyboardEvent} event */
  #stepByKey(event) {
    const action = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!action || isModified || event.defaultPrevented || closest(event.target, "input, select, dialog"))
      return;
    event.preventDefault();
    find(this, `[data-action="${action}"]`, HTMLButtonElement).click();
  }

  /** @param {Promise<void>} arrival */
  async #lookBack(arrival) {
    await arrival;
    const history = this.#match.shown?.history ?? [];
    this.#messages.announce(
      history.length ? `Move ${history.length}. ${history.at(-1)?.spoken}` : "Starting position.",
    );
  }

  #whyBlocked() {
    const { shown, earlier, stale, isComputersTurn, isStudy, saved } = this.#match;
    if (!shown || stale) return "";
    if (earlier && !isStudy) return "This is an earlier position. Go back to the game to move.";
    if (shown.outcome) return `This game is over. Undo a move${isStudy ? "" : ", or play again"}.`;
    if (isComputersTurn) return "It is the computer's move.";
    const side = this.#sideNames[shown.turn];
    return saved.computer ? `That piece is the computer's. You play ${side}.` : `It is ${side}'s move.`;
  }

  async #newGame() {
    const { saved, inProgress } = this.#game;
    const chosen = await askForNewGame(find(this, ".new-game", HTMLDialogElement), saved, inProgress);
    if (chosen) this.#start(chosen);
  }

  #export() {
    const { game, computer, level } = this.#match.saved;
    /** @param {Color} color */
    const name = (color) => (color === computer ? `Komadai level ${level}` : null);
    this.#exporter.open({ game, black: name("black"), white: name("white") });
  }

  async #resign() {
    const { latest, saved } = this.#match;
    if (!latest) return;
    const loser = saved.computer ? opponent(saved.computer) : latest.turn;
    const title = saved.computer ? "Resign this game?" : `Does ${this.#sideNames[loser]} resign?`;
    const detail = `${saved.computer ? "The computer" : this.#sideNames[opponent(loser)]} will win.`;
    if (await this.#confirmEnding({ title, detail, yes: "Resign" }))
      this.#match.end({ kind: "resignation", loser });
  }

  async #declare() {
    const draw = this.#match.latest?.declarations.find(({ verdict }) => verdict === "draw");
    const words = { title: "Declare for a draw?", detail: draw?.summary ?? "", yes: "Declare" };
    if (!draw || (await this.#confirmEnding(words))) this.#match.end({ kind: "declaration" });
  }

  async #offerImpasse() {
    const { latest, saved } = this.#match;
    if (!latest?.impasse) return;
    if (saved.computer && latest.impasse.winner === opponent(saved.computer)) {
      this.#messages.notify("The computer would lose on the count, and plays on.");
    } else if (
      await this.#confirmEnding({ title: "Agree an impasse?", detail: latest.impasse.summary, yes: "Agree" })
    ) {
      if (this.#match.latest?.impasse) this.#match.end({ kind: "impasse" });
    }
  }

  /**
   * The computer or another tab may end the game while the question is open.
   * @param {Parameters<typeof confirm>[1]} words
   */
  async #confirmEnding(words) {
    const confirmed = await confirm(find(this, ".confirm", HTMLDialogElement), words);
    return confirmed && !this.#match.stale && !this.#match.latest?.outcome;
  }
}

customElements.define("komadai-play", Play);
