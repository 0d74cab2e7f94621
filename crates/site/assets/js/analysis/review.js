/** Asks for a judgement of each move of the main line that has none. Each is kept with its move. */

import { askCoach, persist } from "../transport.js";
import { say } from "../words.js";

/** @import { Branch } from "../game/tree.js" */
/** @import { Work } from "./work.js" */

/** Enough to keep two cores busy, and few enough to leave the browser a connection for stepping through the game. */
const AT_ONCE = 3;
/** Results come faster than they can be read. */
const DRAWING_MILLISECONDS = 250;

/** Eight times the usual size of a search. */
const DEEP_NODES = 240_000;

export class Review {
  failure = "";
  #work;
  #changed;
  /** @type {AbortController | null} */
  #running = null;
  /** The record that is being reviewed. @type {Branch | null} */
  #root = null;
  #drawing = 0;
  /** @type {number | undefined} */
  #nodes;

  /**
   * @param {Work} work
   * @param {() => void} changed
   */
  constructor(work, changed) {
    this.#work = work;
    this.#changed = changed;
  }

  get isRunning() {
    return this.#running !== null && this.#root === this.#work.root;
  }

  /** Judges every move again, with larger searches. */
  deepen() {
    for (const node of this.#work.mainLine) node.review = undefined;
    return this.start(DEEP_NODES);
  }

  /** @param {number} [nodes] */
  async start(nodes) {
    this.#nodes = nodes;
    this.#running?.abort();
    const running = new AbortController();
    [this.#running, this.#root, this.failure] = [running, this.#work.root, ""];
    const waiting = this.#work.mainLine.filter(({ review }) => !review);
    this.#changed();
    const worker = async () => {
      for (
        let node = waiting.shift();
        node && this.#running === running && this.isRunning;
        node = waiting.shift()
      )
        await this.#judge(node, running.signal);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
    if (this.#running !== running) return;
    this.stop();
    // Someone who has only watched is taken to where the game turned.
    if (this.#work.current === this.#root) this.#work.go(this.#work.faults[0]);
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    this.#work.amended();
  }

  /** Writes the review into the record: a comment on each faulted move, and the better line as a variation. */
  annotate() {
    for (const { entry, review, parent } of this.#work.mainLine) {
      if (!review?.weight) continue;
      if (!entry.comment?.includes(review.comment))
        entry.comment = [entry.comment, review.comment].filter(Boolean).join("\n");
      parent?.grow(review.best.moves);
    }
    this.#work.amended();
  }

  /**
   * @param {Branch} node
   * @param {AbortSignal} signal
   */
  #judge(node, signal) {
    const task = async () => {
      node.review = await askCoach(
        "review",
        { game: this.#work.gameAfter(node.moves), nodes: this.#nodes },
        signal,
      );
    };
    /** @param {string} failure */
    const tell = (failure) => {
      this.failure = failure;
      if (this.#drawing) return;
      const draw = () => {
        this.#work.revision++;
        this.#changed();
      };
      draw();
      this.#drawing = setTimeout(() => {
        this.#drawing = 0;
        draw();
      }, DRAWING_MILLISECONDS);
    };
    return persist(signal, task, {
      done: () => tell(""),
      waiting: () => tell(say("review-waiting")),
      refused: (clause) => {
        this.failure = say("as-sentence", { clause });
        this.stop();
      },
    });
  }
}
