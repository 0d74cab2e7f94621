/** A player's work on the problems that the host has sent. */

import { attemptAt } from "../puzzles/stage.js";
import { isSolved } from "./standings.js";

/** @import { TaskView } from "../../../../server/api.d.ts" */
/** @import { Attempt } from "../puzzles/attempt.js" */
/** @import { Table } from "../table/table.js" */
/** @import { RoomLink } from "./link.js" */

export class Solving {
  /** @type {TaskView | null} */
  task = null;
  /** @type {Attempt | null} */
  attempt = null;
  /** Which problem is on the board, from 0. */
  index = 0;
  #link;
  #table;
  #changed;

  /**
   * @param {RoomLink} link
   * @param {Table} table
   * @param {() => void} changed
   */
  constructor(link, table, changed) {
    this.#link = link;
    this.#table = table;
    this.#changed = changed;
  }

  get marks() {
    return this.task?.solvers[0]?.marks ?? [];
  }

  /** The next problem that is not solved, going round; or -1. */
  get next() {
    const open = this.marks.flatMap((mark, index) =>
      isSolved(mark) || index === this.index || !this.task?.problems[index] ? [] : index,
    );
    return open.find((index) => index > this.index) ?? open[0] ?? -1;
  }

  /** @param {TaskView | null} task The one that is open to this player. */
  hear(task) {
    const [isNew, known] = [task?.id !== this.task?.id, this.task?.problems.length ?? 0];
    this.task = task;
    if (isNew) {
      this.index = -1;
      this.open(Math.max(0, this.next));
    } else if (task && task.problems.length > known) {
      const isAtWork = this.attempt && this.attempt.state !== "solved" && !isSolved(this.marks[this.index]);
      if (!isAtWork) this.open(known);
    }
  }

  /** @param {number} index */
  open(index) {
    this.attempt?.close();
    const [task, problem] = [this.task?.id, this.task?.problems[index]];
    [this.attempt, this.index] = [null, index];
    if (!problem) return;
    const choice = {
      ...problem,
      puzzle: { id: `room-${index}`, variant: this.#table.variant, sfen: problem.sfen },
      themes: [],
      occasion: `${this.#link.id} ${task}`,
      /** @type {(moves: string[], signal: AbortSignal) => Promise<any>} */
      judge: (moves, signal) => this.#link.post("attempts", { task, problem: index, moves }, signal),
    };
    // The server keeps the marks, and no rating is at stake.
    this.attempt = attemptAt(choice, { mark: () => 0 }, this.#table, this.#changed);
    this.attempt.open();
  }
}
