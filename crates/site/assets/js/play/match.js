/** Playing a game on this screen: whose turn it is, the computer's moves, undo and redo. It has no DOM. */

import { Asker } from "../asker.js";
import { Game } from "../game/game.js";
import { opponent, turnOf } from "../game/position.js";
import { isOn } from "../settings.js";
import { askCoach, pause } from "../transport.js";

/** @import { Ending, Outcome, Scene } from "../../../../coach/api.d.ts" */
/** @import { StoredNotebook } from "../game/game.js" */
/** @import { Branch } from "../game/tree.js" */
/** @import { View } from "../game/view.js" */
/** @import { Terms } from "../library/card.js" */

/** An instant reply is hard to follow, and would cut the person's own move short. */
const LEAST_THINKING_MILLISECONDS = 600;

/** The endings that no move brings about. @type {Outcome["reason"][]} */
export const BY_A_PLAYER = ["resignation", "timeout", "declaration", "impasse", "agreement", "foul"];

/**
 * @typedef {object} MatchOptions
 * @property {() => void} changed Something that the page shows has changed.
 * @property {(reason: string) => void} refused
 * @property {(outcome: Outcome | null) => void} [decided] The game has ended, or its ending was taken back.
 * @property {() => boolean} [wantsDangers]
 * @property {boolean} [isQuick] Whether the reply comes so soon that it can share the request for the person's move.
 * @property {boolean} [isStudy] Whether moves may also be made from earlier positions.
 */

export class Match {
  /** Whether a person has done anything in it on this page. */
  isTouched = false;
  #options;
  #asker;
  /** The position that `#asker` has been set to work on. @type {Branch | null} */
  #attended = null;
  /** The reply that came with the person's move. @type {{ to: Branch, scene: Scene | null } | null} */
  #reply = null;
  #isOver;
  #firstTurn;
  /** When the side to move got the move on this page. Time for which the page was closed is not counted. */
  #turnBegan = performance.now();

  /**
   * Nothing is asked until the game's cursor is set.
   * @param {StoredNotebook} notebook
   * @param {Terms} terms
   * @param {MatchOptions} options
   */
  constructor(notebook, terms, options) {
    const { refused, wantsDangers, isStudy = false } = options;
    const changed = () => {
      this.#proceed();
      options.changed();
    };
    this.terms = terms;
    this.isStudy = isStudy;
    this.game = new Game(notebook, { changed, refused, wantsDangers, rule: terms.rule });
    this.#options = options;
    this.#firstTurn = turnOf(notebook.start);
    this.#asker = new Asker(changed, refused);
    this.#isOver = this.game.outcome !== null;
  }

  /** The position after the last move, with how the game ended. @returns {View} */
  get latest() {
    const { game } = this;
    const view = game.viewOf(game.head);
    return game.outcome ? { ...view, outcome: game.outcome, ending: game.root.end.label ?? "" } : view;
  }

  get shown() {
    return this.isLookingBack ? this.game.view : this.latest;
  }

  get isLookingBack() {
    return this.game.current !== this.game.head;
  }

  get isComputersTurn() {
    const { head, outcome } = this.game;
    return !outcome && !head.scene?.outcome && this.#turnAt(head) === this.terms.computer;
  }

  /** Whether the person may move in the position that is shown. */
  get mayMove() {
    const { current, outcome } = this.game;
    const isOpen =
      this.isStudy || !(this.isLookingBack || outcome || this.isComputersTurn || this.#asker.isBusy);
    return isOpen && !current.scene?.outcome;
  }

  get isBusy() {
    return this.game.isBusy || (this.#asker.isBusy && !this.isComputersTurn);
  }

  get isWaiting() {
    return this.game.isWaiting || this.#asker.isWaiting;
  }

  /** @param {string} usi */
  play(usi) {
    const { game } = this;
    if (!this.mayMove || !game.current.scene) return;
    const next = game.current.children[0];
    if (next?.entry.usi === usi) return game.go(next);
    /** @type {(node: Branch, signal: AbortSignal) => Promise<void>} */
    const withReply = async (node, signal) => {
      const { before, after } = await this.#askTurn(node, signal);
      this.#reply = { to: node, scene: after };
      game.learn(node, before);
    };
    [this.isTouched, this.terms.undone] = [true, 0];
    const isKnown = game.current.childLike({ usi })?.scene;
    const send = this.terms.computer && this.#options.isQuick && !isKnown ? withReply : undefined;
    game.play(usi, { isMain: true, send, milliseconds: this.#lap() });
  }

  /** @param {Ending} ending */
  end(ending) {
    const { game } = this;
    const [record, milliseconds] = [{ ...game.recordTo(game.head), ending }, this.#lap()];
    [this.isTouched, this.#attended] = [true, game.head];
    this.#asker.run(async (signal) => {
      game.finish(await askCoach("position", { game: record }, signal), milliseconds);
    });
    game.go(game.head);
  }

  /** Where the game stood before the person's last action, if there was one. */
  get undoing() {
    const { head, outcome, mainLine } = this.game;
    const computerDeclared = outcome?.reason === "declaration" && this.#turnAt(head) === this.terms.computer;
    if (outcome && BY_A_PLAYER.includes(outcome.reason) && !computerDeclared) return head;
    return mainLine.findLast((node) => opponent(this.#turnAt(node)) !== this.terms.computer)?.parent;
  }

  /** Where it stood before that was last taken back: after the person's action, and the computer's answer. */
  get redoing() {
    const [mark, next] = this.game.head.children;
    if (!this.terms.undone || mark?.entry.ending !== "interrupted" || !next || this.isComputersTurn)
      return undefined;
    const isAnswered = next.entry.usi && this.#turnAt(next) === this.terms.computer;
    return (isAnswered && next.children[0]) || next;
  }

  undo() {
    this.#returnTo(this.undoing, 1);
  }

  redo() {
    this.#returnTo(this.redoing, -1);
  }

  /**
   * @param {Branch | null | undefined} node
   * @param {number} steps How far back that is.
   */
  #returnTo(node, steps) {
    if (!node) return;
    [this.isTouched, this.terms.undone] = [true, (this.terms.undone ?? 0) + steps];
    this.#asker.stop();
    this.#attended = this.#reply = null;
    this.#lap();
    this.game.standAt(node);
  }

  close() {
    this.#asker.stop();
    this.game.close();
  }

  /** Does whatever the game is waiting for. */
  #proceed() {
    const { game } = this;
    const { head, outcome, pending } = game;
    if (this.isStudy || pending) return;
    if (this.#isOver !== (outcome !== null)) {
      this.#isOver = outcome !== null;
      this.#options.decided?.(outcome);
    }
    if (outcome) return;
    if (head.scene?.outcome) return game.finish(head.scene);
    if (head === this.#attended || !this.isComputersTurn) return;
    this.#attended = head;
    this.#asker.run((signal) => this.#letComputerAct(head, signal));
  }

  /**
   * @param {Branch} node
   * @param {AbortSignal} signal
   */
  async #letComputerAct(node, signal) {
    const { game } = this;
    let scene = this.#reply?.to === node ? this.#reply.scene : undefined;
    if (scene === undefined) {
      const { before, after } = await this.#askTurn(node, signal);
      if (!node.scene) game.learn(node, before);
      scene = after;
    }
    const least = isOn("animation") ? LEAST_THINKING_MILLISECONDS : 0;
    await pause(this.#turnBegan + least - performance.now(), signal);
    if (!scene) return;
    if (scene.sfen === node.sfen) game.finish(scene, this.#lap());
    else game.append(scene, this.#lap());
  }

  /**
   * @param {Branch} node
   * @param {AbortSignal} signal
   */
  #askTurn(node, signal) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const [game, dangers] = [this.game.recordTo(node), this.#options.wantsDangers?.()];
    return askCoach(
      "turn",
      { game, level: this.terms.level, opening: this.terms.opening, seed, dangers },
      signal,
    );
  }

  /** @param {Branch} node */
  #turnAt(node) {
    return node.position.entry.depth % 2 ? opponent(this.#firstTurn) : this.#firstTurn;
  }

  /** The time since this was last called, in whole seconds as most formats count it. */
  #lap() {
    const began = this.#turnBegan;
    this.#turnBegan = performance.now();
    return 1000 * Math.round((this.#turnBegan - began) / 1000);
  }
}
