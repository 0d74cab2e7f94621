/** A faulted move as an exercise: any move that the review would pass is right, and a mate is played to its end. */

import { askCoach, pause, persist } from "../transport.js";
import { andThen, language, say } from "../words.js";

/** @import { PlayedMove, View } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Work } from "./work.js" */

const REPLY_MILLISECONDS = 600;

export class Retry {
  /** @type {View | null} */
  view = null;
  /** @type {"busy" | "open" | "wrong" | "won"} */
  state = "busy";
  message = "";
  isHinted = false;
  /** The move to find next. @type {PlayedMove | undefined} */
  solution;
  /** The moves up to the position in which the person is to move. @type {string[]} */
  #moves;
  #work;
  #changed;
  #asking = new AbortController();

  /**
   * @param {Work} work
   * @param {Branch} node
   * @param {() => void} changed
   */
  constructor(work, node, changed) {
    this.node = node;
    this.#work = work;
    this.#changed = changed;
    this.#moves = node.moves.slice(0, -1);
    this.solution = node.review?.best.moves[0];
  }

  /** Shows the position to move in, also after a wrong move. */
  pose() {
    return this.#run(async (signal) => {
      await this.#show(this.#moves, signal);
      this.state = "open";
      this.message =
        this.node.review?.best.value.is_mate && this.node.review.missed_mate
          ? say("retry-mate")
          : say("retry-task", {
              move: (language === "ja" ? this.node.entry.japanese : this.node.entry.western) ?? "",
            });
    });
  }

  /** @param {string} usi */
  play(usi) {
    const moves = [...this.#moves, usi];
    return this.#run(async (signal) => {
      const judging = askCoach("review", { game: this.#work.gameAfter(moves) }, signal);
      const [{ weight, verdict, facts, played, best }] = await Promise.all([
        judging,
        this.#show(moves, signal),
      ]);
      const [, reply, next] = played.moves;
      if (weight > 0) {
        // What was missed is the answer, and so is not told.
        const told = facts.filter(({ kind }) => !kind.startsWith("missed")).map(({ text }) => text);
        [this.state, this.message] = ["wrong", andThen(verdict, ...told)];
      } else if (reply && played.value.is_mate && best.moves.length % 2 === 1) {
        await pause(REPLY_MILLISECONDS);
        await this.#show([...moves, reply.usi], signal);
        [this.#moves, this.solution, this.isHinted] = [[...moves, reply.usi], next, false];
        [this.state, this.message] = ["open", andThen(reply.spoken, say("retry-onward"))];
      } else {
        [this.state, this.message] = ["won", this.view?.ending ?? verdict];
      }
    });
  }

  get game() {
    return this.#work.gameAfter(this.#moves);
  }

  abandon() {
    this.#asking.abort();
  }

  /**
   * @param {string[]} moves
   * @param {AbortSignal} signal
   */
  async #show(moves, signal) {
    this.view = await askCoach("view", this.#work.gameAfter(moves), signal);
    this.#changed();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  #run(task) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.state = "busy";
    this.#changed();
    /** @type {(state: Retry["state"], message: string) => void} */
    const tell = (state, message) => {
      [this.state, this.message] = [state, message];
      this.#changed();
    };
    return persist(signal, () => task(signal), {
      done: this.#changed,
      waiting: () => tell("busy", say("unreachable-waiting")),
      refused: (reason) => tell("wrong", say("not-judged", { reason })),
    });
  }
}
