/** One go at one puzzle: its state and its dealings with the coach, with no DOM. */

import { Asker } from "../asker.js";
import { blankNotebook, Game } from "../game/game.js";
import { isOn } from "../settings.js";
import { forget, load, namesAfter, save } from "../storage.js";
import { askCoach, pause } from "../transport.js";
import { say } from "../words.js";

/** @import { Drill, Judgement, OwnPuzzle, PuzzleChoice, PuzzleHint } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Result } from "./progress.js" */

/**
 * One from the library has a `title`, and either the solver's findings or the reason why it is no puzzle.
 * A drill is judged as that, and has only the `id`, `variant` and `sfen` of a puzzle.
 * @typedef {object} Particulars
 * @property {Pick<PuzzleChoice["puzzle"], "id" | "variant" | "sfen"> & { rating?: number }} puzzle
 * @property {string} [title]
 * @property {OwnPuzzle} [own]
 * @property {string} [fault]
 * @property {Drill} [drill]
 * @property {string} [occasion] In training or a room, which go at it this is. Moves that were stored on another are not taken up.
 * @property {(moves: string[], signal: AbortSignal) => Promise<Judgement>} [judge] Takes the place of the coach.
 * @property {boolean} [isDaily]
 * @property {number} [ratedFrom] The rating that the `stakes` were worked out from.
 */
/** @typedef {Particulars & Pick<PuzzleChoice, "task" | "themes"> & Partial<Pick<PuzzleChoice, "brief" | "stakes">>} Choice */

/** Takes an attempt's result, and gives the change of rating. @typedef {{ mark: (choice: Choice, result: Result) => number }} Marker */

/** An instant answer would hide the player's own move. */
const ANSWER_MILLISECONDS = 550;

/**
 * @typedef {object} AttemptListener
 * @property {() => void} changed Something that the page shows has changed.
 * @property {() => void} told There is a new `message`.
 * @property {(reason: string) => void} refused
 */

/**
 * A puzzle that the player has left half done, if there is one. Solved ones were kept only for a reload, and go.
 * @param {string} variant
 */
export function unfinishedPuzzle(variant) {
  const prefix = `attempt.puzzle.${variant}.`;
  for (const id of namesAfter(prefix)) if (Object(load(prefix + id, 1)).isSolved) forget(prefix + id);
  return namesAfter(prefix)[0] ?? null;
}

export class Attempt {
  /** @type {"playing" | "refuted" | "solved" | "unfit"} */
  state = "playing";
  /** What the coach last said. */
  message = "";
  /** @type {PuzzleHint | null} */
  hint = null;
  /** How many of the hint's steps have been given. */
  hintSteps = 0;
  /** What it did to the rating. Null until the first slip, hint or skip, or else until it is solved. @type {number | null} */
  change = null;
  #isJudging = false;
  #hinting;
  #key;
  #progress;
  #listener;

  /**
   * @param {Choice} choice
   * @param {Marker} progress
   * @param {AttemptListener} listener
   */
  constructor(choice, progress, listener) {
    this.choice = choice;
    const kind = choice.occasion ? "train" : "title" in choice ? "own" : "puzzle";
    this.#key = `attempt.${kind}.${choice.puzzle.variant}.${choice.puzzle.id}`;
    this.#progress = progress;
    this.#listener = listener;
    this.#hinting = new Asker(listener.changed, (reason) => this.#refused(reason));
    this.game = this.#newGame();
  }

  get isBusy() {
    return this.#isJudging || this.#hinting.isBusy || this.game.isBusy;
  }

  get isWaiting() {
    return this.#hinting.isWaiting || this.game.isWaiting;
  }

  /** Goes on from where the player left off. The last move is judged again, as it may never have been. */
  open() {
    if (this.choice.fault) {
      this.#stand("unfit", this.choice.fault);
      return this.game.go(this.game.root);
    }
    const stored = Object(load(this.#key, 1));
    const { moves, change } = stored.occasion === this.choice.occasion ? stored : Object();
    this.change = Number.isInteger(change) ? change : null;
    const last = this.game.root.grow(Array.isArray(moves) ? moves.map(String) : []).at(-1);
    if (last) this.game.send(last, (node, signal) => this.#judge(node, signal));
    this.game.go(this.game.head);
  }

  /** @param {string} usi */
  play(usi) {
    this.game.play(usi, { isMain: true, send: (node, signal) => this.#judge(node, signal) });
  }

  restart() {
    this.#returnTo(this.game.root);
  }

  /** Takes back the wrong move and its answer. */
  retry() {
    const wrong = this.game.mainLine.findLast(({ entry }) => entry.depth % 2 === 1);
    if (wrong?.parent) this.#returnTo(wrong.parent);
  }

  /** Gives the next step of the hint. */
  giveHint() {
    const [{ puzzle, own, drill }, { moves }] = [this.choice, this.game.head];
    /** @param {AbortSignal} signal */
    const ask = (signal) => {
      if (drill) return askCoach("drill-hint", { drill, moves }, signal);
      if (own) return askCoach("own-hint", { puzzle: own, moves }, signal);
      return askCoach("puzzle-hint", { id: puzzle.id, moves }, signal);
    };
    this.#hinting.run(async (signal) => {
      this.hint ??= await ask(signal);
      this.hintSteps = Math.min(this.hintSteps + 1, this.hint.steps.length);
      this.message = this.hint.steps[this.hintSteps - 1] ?? "";
      this.decide("missed");
      this.#listener.told();
    });
    this.#listener.changed();
  }

  /** @param {Result} result */
  decide(result) {
    this.change ??= this.#progress.mark(this.choice, result);
    this.#save();
  }

  forget() {
    forget(this.#key);
  }

  /** Ends every request. */
  close() {
    this.#hinting.stop();
    this.game.close();
  }

  /** @type {(node: Branch, signal: AbortSignal) => Promise<void>} */
  async #judge(node, signal) {
    this.#isJudging = true;
    const { standing, message, scenes } = await this.#askAbout(node.moves, signal);
    const [own, reply] = scenes;
    const isTakenBack = standing === "no_check" || standing === "aside";
    if (own && !isTakenBack) this.game.learn(node, own);
    if (reply || isTakenBack) await pause(isOn("animation") ? ANSWER_MILLISECONDS : 0, signal);
    this.#isJudging = false;
    if (isTakenBack) {
      this.game.withdraw();
      return this.#listener.refused(message);
    }
    this.#stand(standing === "on_course" ? "playing" : standing, message);
    if (reply) this.game.append(reply);
    if (standing !== "on_course") this.decide(standing === "solved" ? "clean" : "missed");
    this.#listener.told();
  }

  /**
   * @param {string[]} moves
   * @param {AbortSignal} signal
   */
  #askAbout(moves, signal) {
    const { puzzle, own, drill, judge } = this.choice;
    if (judge) return judge(moves, signal);
    if (drill) return askCoach("drill-move", { drill, moves }, signal);
    if (own) return askCoach("own-move", { puzzle: own, moves }, signal);
    return askCoach("puzzle-move", { id: puzzle.id, moves }, signal);
  }

  /** @param {Branch} node */
  #returnTo(node) {
    this.#hinting.stop();
    this.#isJudging = false;
    this.#stand("playing", "");
    this.game.withdraw();
    this.game.standAt(node);
  }

  /** @type {(state: Attempt["state"], message: string) => void} */
  #stand(state, message) {
    Object.assign(this, { state, message, hint: null, hintSteps: 0 });
  }

  #newGame() {
    const { variant, sfen } = this.choice.puzzle;
    const options = {
      changed: this.#listener.changed,
      refused: this.#refused.bind(this),
      isLenient: ["title", "drill", "judge"].some((name) => name in this.choice),
    };
    const game = new Game(blankNotebook(variant, sfen), options);
    game.addEventListener("edit", () => this.#save());
    return game;
  }

  /** The last reply is left out, as it comes again with the verdict on the move before it. */
  #save() {
    const { moves } = this.game.head;
    const [{ change }, { occasion }, isSolved] = [this, this.choice, this.state === "solved"];
    save(this.#key, 1, { moves: moves.length % 2 ? moves : moves.slice(0, -1), change, occasion, isSolved });
  }

  /** @param {string} reason */
  #refused(reason) {
    this.#isJudging = false;
    // Only stored moves can lack words, so these do not fit the puzzle.
    if (this.game.mainLine.some(({ move }) => !move)) {
      this.close();
      this.game = this.#newGame();
      this.restart();
    }
    this.#listener.refused(say("not-judged", { reason }));
  }
}
