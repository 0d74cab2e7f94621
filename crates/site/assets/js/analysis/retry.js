/** A faulted move as an exercise: any move that the review would pass is right, and a mate is played to its end. */

import { Asker } from "../asker.js";
import { blankNotebook, Game } from "../game/game.js";
import { askCoach, pause } from "../transport.js";
import { andThen, language, say } from "../words.js";

/** @import { PlayedMove } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */

const REPLY_MILLISECONDS = 600;

export class Retry {
  /** @type {"busy" | "open" | "wrong" | "won"} */
  state = "busy";
  /** The side to move says enough. */
  task = undefined;
  #isHinted = false;
  /** The move to find next. @type {PlayedMove | undefined} */
  #solution;
  #message = "";
  /** The position in which the person is to move. */
  #posed;
  #asker;

  /**
   * The attempts are made in a copy of the line, and so leave the record alone.
   * @param {Game} source
   * @param {Branch} node
   * @param {() => void} changed
   */
  constructor(source, node, changed) {
    /** @param {string} reason */
    const refused = (reason) => {
      [this.state, this.#message] = ["wrong", say("not-judged", { reason })];
    };
    const { declaration_rule: rule } = source.recordTo();
    this.node = node;
    this.color = node.review?.played.moves[0]?.color;
    this.#solution = node.review?.best.moves[0];
    this.game = new Game(blankNotebook(source.variant, source.start), {
      changed,
      refused,
      rule,
      isLenient: true,
    });
    const line = node.path.slice(0, -1).map(({ move, entry }) => move ?? entry.usi ?? "");
    this.#posed = this.game.root.reach(line);
    const { scene, check, sfen } = node.parent ?? node;
    Object.assign(this.#posed, { scene, check, sfen });
    this.#asker = new Asker(changed, refused);
  }

  get isBusy() {
    return this.state === "busy" || this.game.isBusy;
  }

  get message() {
    if (this.#asker.isWaiting) return say("unreachable-waiting");
    return (this.state === "won" && this.game.view.ending) || this.#message;
  }

  /** The move to find, once it has been asked for. */
  get hinted() {
    return this.#isHinted ? this.#solution : undefined;
  }

  hint() {
    this.#isHinted = true;
  }

  /** Shows the position to move in, also after a wrong move. */
  pose() {
    const { review } = this.node;
    const move =
      (language === "ja" ? review?.played.moves[0]?.japanese : review?.played.moves[0]?.western) ?? "";
    this.state = "open";
    this.#message =
      review?.best.value.is_mate && review.missed_mate ? say("retry-mate") : say("retry-task", { move });
    this.game.standAt(this.#posed);
  }

  /** @param {string} usi */
  play(usi) {
    const { game } = this;
    if (this.state !== "open" || !game.current.scene?.legal.includes(usi)) return;
    this.state = "busy";
    const node = game.play(usi, { isMain: true }) ?? game.current;
    this.#asker.run(async (signal) => {
      const { weight, verdict, facts, played, best } = await askCoach(
        "review",
        { game: game.recordTo(node) },
        signal,
      );
      const [, reply, next] = played.moves;
      if (weight > 0) {
        // What was missed is the answer, and so is not told.
        const told = facts.filter(({ is_missed }) => !is_missed).map(({ text }) => text);
        [this.state, this.#message] = ["wrong", andThen(verdict, ...told)];
      } else if (reply && played.value.is_mate && best.moves.length % 2 === 1) {
        await pause(REPLY_MILLISECONDS, signal);
        [this.#posed = node] = node.grow([reply]);
        [this.#solution, this.#isHinted] = [next, false];
        [this.state, this.#message] = ["open", andThen(reply.spoken, say("retry-onward"))];
        game.standAt(this.#posed);
      } else {
        [this.state, this.#message] = ["won", verdict];
      }
    });
  }

  abandon() {
    this.#asker.stop();
    this.game.close();
  }
}
