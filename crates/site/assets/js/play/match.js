/** One game against the computer or across the screen: its state and its dealings with the coach, with no DOM. */

import { isOn } from "../settings.js";
import { askCoach, pause, persist } from "../transport.js";
import { isTime } from "./saved.js";

/** @import { Ending, GameRecord, View } from "../../../../coach/api.d.ts" */
/** @import { Saved } from "./saved.js" */

/** An instant reply is hard to follow, and would cut the person's own move short. */
const LEAST_THINKING_MILLISECONDS = 600;

/**
 * @typedef {object} MatchListener
 * @property {() => void} changed Something that the page shows has changed.
 * @property {(view: View) => void} advanced A move was played, or the players ended the game.
 * @property {(saved: Saved) => void} store
 * @property {(reason: string) => void} refused The coach will not accept this game.
 */

export class Match {
  /** The game after its last move; null until the coach has described it. @type {View | null} */
  latest = null;
  /** An earlier position that is being looked at. @type {View | null} */
  earlier = null;
  /** Whether `latest` still describes the game as it was before the last change. */
  stale = true;
  /** Whether the coach could not be reached, and is being asked again. */
  waiting = false;
  #listener;
  #work = new AbortController();
  #lookingBack = new AbortController();
  /** The position last asked for, which runs ahead of `earlier` when someone steps quickly. @type {number | null} */
  #wantedPly = null;
  /** When the side to move got the move on this page. Time for which the page was closed is not counted. */
  #turnBegan = performance.now();

  /**
   * @param {Saved} saved
   * @param {MatchListener} listener
   * @param {boolean} [isStudy] Whether moves may also be made from earlier positions.
   */
  constructor(saved, listener, isStudy = false) {
    this.saved = saved;
    this.#listener = listener;
    this.isStudy = isStudy;
  }

  get inProgress() {
    return this.saved.game.moves.length > 0 && !this.latest?.outcome;
  }

  get shown() {
    return this.earlier ?? this.latest;
  }

  /** The game up to the position that is shown. @returns {GameRecord} */
  get shownGame() {
    const { game } = this.saved;
    return { ...game, moves: game.moves.slice(0, this.shown?.history.length), ending: null };
  }

  /** Whether the person may move in the position that is shown. */
  get mayMove() {
    const isOpen = this.earlier ? this.isStudy : this.latest?.outcome === null && !this.isComputersTurn;
    return isOpen && !this.stale;
  }

  get isComputersTurn() {
    return this.latest?.outcome === null && this.latest.turn === this.saved.computer;
  }

  /** How many moves are left once the person's last action is taken back; null if there was none. */
  get #pliesAfterUndo() {
    const { game, computer } = this.saved;
    if (!this.latest) return null;
    const computerDeclared = game.ending?.kind === "declaration" && this.latest.turn === computer;
    if (game.ending && !computerDeclared) return game.moves.length;
    const last = this.latest.history
      .slice(0, game.moves.length)
      .findLastIndex(({ color }) => color !== computer);
    return last < 0 ? null : last;
  }

  get canUndo() {
    return this.#pliesAfterUndo !== null;
  }

  /**
   * Takes up a game, new or stored.
   * @param {Saved} saved
   */
  open(saved) {
    this.saved = saved;
    this.#turnBegan = performance.now();
    this.#refresh(false);
  }

  /**
   * From an earlier position, the move that was played follows the line, and another replaces it.
   * @param {string} usi
   */
  play(usi) {
    const { moves } = this.shownGame;
    if (this.earlier && this.latest?.history[moves.length]?.usi === usi) this.lookAt(moves.length + 1);
    else this.#change({ moves: [...moves, usi] }, true);
  }

  /**
   * Replaces whatever follows the position shown, and stays there.
   * @param {string[]} line
   */
  async continueWith(line) {
    const game = this.shownGame;
    this.saved = { ...this.saved, game: { ...game, moves: [...game.moves, ...line] } };
    await this.openAt(game.moves.length);
  }

  /** @param {number} ply The number of moves after which to show the game. */
  async openAt(ply) {
    await this.lookAt(ply);
    await this.#refresh(false, true);
  }

  /** @param {Ending} ending */
  end(ending) {
    this.#change({ ending }, true);
  }

  undo() {
    const plies = this.#pliesAfterUndo;
    if (plies !== null) this.#change({ moves: this.saved.game.moves.slice(0, plies), ending: null }, false);
  }

  /** @param {Partial<Omit<Saved, "game">>} change To what surrounds the game. */
  amend(change) {
    this.saved = { ...this.saved, ...change };
    this.#listener.store(this.saved);
    this.#listener.changed();
  }

  /** @param {number} plies How far forward or back from the position shown. */
  step(plies) {
    return this.lookAt((this.#wantedPly ?? this.saved.game.moves.length) + plies);
  }

  /** @param {number} ply The number of moves after which to show the position. */
  async lookAt(ply) {
    const { game } = this.saved;
    this.#lookingBack.abort();
    this.#lookingBack = new AbortController();
    const { signal } = this.#lookingBack;
    this.#wantedPly = ply < game.moves.length ? Math.max(ply, 0) : null;
    await this.#persist(signal, async () => {
      const then = { ...game, moves: game.moves.slice(0, this.#wantedPly ?? 0), ending: null };
      const isPast = this.#wantedPly !== null && game.moves.length > 0;
      this.earlier = isPast ? await askCoach("view", then, signal) : null;
    });
  }

  /**
   * The change is stored before the coach is asked, so a lost connection loses no move.
   * @param {Partial<GameRecord>} change
   * @param {boolean} isAdvance
   * @param {boolean} [byComputer]
   */
  #change(change, isAdvance, byComputer = false) {
    const game = { ...this.saved.game, ...change };
    const [steps, taken] = [
      game.moves.length + (game.ending ? 1 : 0),
      Math.round(performance.now() - this.#turnBegan),
    ];
    const times = Array.from({ length: steps }, (_, step) => this.saved.times?.[step] ?? null);
    if (isAdvance) times[steps - 1] = isTime(taken) ? taken : null;
    const started = isAdvance && steps === 1 ? Date.now() - taken : this.saved.started;
    this.#turnBegan = performance.now();
    this.saved = { ...this.saved, game, times, started };
    this.#listener.store(this.saved);
    this.#refresh(isAdvance, byComputer);
  }

  /**
   * @param {boolean} isAdvance
   * @param {boolean} [keepLookingBack]
   */
  async #refresh(isAdvance, keepLookingBack = false) {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.stale = true;
    this.#listener.changed();
    await this.#persist(signal, async () => {
      this.latest = await askCoach("view", this.saved.game, signal);
      this.stale = false;
      if (!keepLookingBack) {
        this.#lookingBack.abort();
        this.earlier = this.#wantedPly = null;
      }
      if (isAdvance) this.#listener.advanced(this.latest);
    });
    if (!this.stale && this.isComputersTurn) await this.#persist(signal, () => this.#letComputerAct(signal));
  }

  /** @param {AbortSignal} signal */
  async #letComputerAct(signal) {
    const { game, level } = this.saved;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const [reply] = await Promise.all([
      askCoach("reply", { game, level, seed }, signal),
      pause(isOn("animation") ? LEAST_THINKING_MILLISECONDS : 0),
    ]);
    signal.throwIfAborted();
    /** @type {Partial<GameRecord>} */
    const change =
      reply.action === "play" ? { moves: [...game.moves, reply.move] } : { ending: { kind: "declaration" } };
    this.#change(change, true, true);
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => Promise<void>} task
   */
  #persist(signal, task) {
    /** @param {boolean} waiting */
    const tell = (waiting) => () => {
      this.waiting = waiting;
      this.#listener.changed();
    };
    return persist(signal, task, { done: tell(false), waiting: tell(true), refused: this.#listener.refused });
  }
}
