/** A mate problem that came by link, posed as an exercise so that its answer stays hidden. It can stand in for a `Retry`. */

import { Asker } from "../asker.js";
import { readSfen, turnOf } from "../game/position.js";
import { choiceOf } from "../puzzles/problem.js";
import { attemptAt } from "../puzzles/stage.js";
import { rulesOf } from "../variants.js";
import { say } from "../words.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Game } from "../game/game.js" */
/** @import { Attempt } from "../puzzles/attempt.js" */
/** @import { Table } from "../table/table.js" */

/**
 * Whether one of these sides starts with no king, as the attacker does in a mate problem.
 * @param {Game} game
 * @param {readonly Color[]} sides
 */
export function lacksAKing({ variant, start }, sides) {
  const kings = readSfen(variant, start).board.filter(
    ({ piece }) => rulesOf(variant).faces[piece.kind]?.royal,
  );
  return !sides.every((color) => kings.some(({ piece }) => piece.color === color));
}

export class Problem {
  /** @type {Attempt | null} */
  #attempt = null;
  #source;
  #asker;

  /**
   * @param {Game} source
   * @param {Table} table
   * @param {() => void} changed
   * @param {() => void} unfit It has no mate, and so nothing to hide.
   */
  constructor(source, table, changed, unfit) {
    this.#source = source;
    this.node = source.root;
    this.color = turnOf(source.start);
    this.#asker = new Asker(changed, unfit);
    this.#asker.run(async (signal) => {
      const choice = await choiceOf(source.notebook, { id: "linked", title: "" }, signal);
      if (choice.fault) return unfit();
      this.#attempt = attemptAt(choice, { mark: () => 0 }, table, changed);
      this.#attempt.forget();
      this.#attempt.open();
    });
  }

  get game() {
    return this.#attempt?.game ?? this.#source;
  }

  get isBusy() {
    return this.#attempt?.isBusy ?? true;
  }

  /** @returns {"busy" | "open" | "wrong" | "won"} */
  get state() {
    if (!this.#attempt) return "busy";
    const { state } = this.#attempt;
    return state === "solved" ? "won" : state === "playing" ? "open" : "wrong";
  }

  get task() {
    return this.#attempt?.choice.task;
  }

  get message() {
    if (this.#asker.isWaiting || this.#attempt?.isWaiting) return say("unreachable-waiting");
    return this.#attempt?.message || say("puzzle-checks");
  }

  /** The move, once the hint has named it in full. */
  get hinted() {
    const { hint, hintSteps } = this.#attempt ?? {};
    return hint && hintSteps === hint.steps.length ? hint.move : undefined;
  }

  hint() {
    this.#attempt?.giveHint();
  }

  pose() {
    this.#attempt?.retry();
  }

  /** @param {string} usi */
  play(usi) {
    this.#attempt?.play(usi);
  }

  abandon() {
    this.#asker.stop();
    this.#attempt?.close();
    this.#attempt?.forget();
  }
}
