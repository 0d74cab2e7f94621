/** The mate solver's panel: a mate, hisshi, or a composer's check of the position that is shown. */

import { Asker } from "../asker.js";
import { find } from "../dom.js";
import { opponent, turnOf } from "../game/position.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";
import { drawFindings } from "./lines.js";

/** @import { Color, Finding, MateSearch, PlayedMove } from "../../../../coach/api.d.ts" */
/** @import { Game } from "../game/game.js" */
/** @import { Branch } from "../game/tree.js" */

/** @typedef {"mate" | "hisshi" | "check-problem"} Question */

/**
 * @typedef {object} SolverListener
 * @property {() => void} changed
 * @property {(moves: PlayedMove[], from: Branch, shared: number) => void} follow
 */

/** @type {(line: PlayedMove[], moves: string[]) => boolean} */
const beginsWith = (line, moves) => moves.every((usi, index) => line[index]?.usi === usi);

export class Solver {
  /** The last question, its position, and whether no move followed that yet. @type {{ question: Question, node: Branch, wasEnd: boolean } | null} */
  asked = null;
  /** @type {MateSearch | null} */
  answer = null;
  /** The SFEN of the problem that a book would mean, if the defender holds nothing in the one that is shown. */
  withTheRest = "";
  /** The verdict, or how the search stands, while the position that was asked about is shown. */
  standing = "";
  /** The rest of the solution from the position that is shown, if that is on its line. @type {PlayedMove[]} */
  ahead = [];
  /** What is said while there is no answer. */
  #remark = "";
  #page;
  #sideNames;
  #listener;
  #asker;

  /**
   * @param {HTMLElement} page
   * @param {Record<Color, string>} sideNames
   * @param {SolverListener} listener
   */
  constructor(page, sideNames, listener) {
    this.#page = page;
    this.#sideNames = sideNames;
    this.#listener = listener;
    this.#asker = new Asker(listener.changed, (clause) => {
      this.#remark = say("as-sentence", { clause });
    });
  }

  /**
   * @param {Question} question
   * @param {Game} game
   */
  async ask(question, game) {
    const node = game.current.position;
    const wasEnd = node.children.length === 0 || (this.asked?.node === node && this.asked.wasEnd);
    [this.asked, this.answer] = [{ question, node, wasEnd }, null];
    this.#remark = say(`searching-${question}`);
    const record = game.recordTo();
    const isAnswered = await this.#asker.run(async (signal) => {
      this.answer = await askCoach(question, record, signal);
    });
    // The status has the verdict, unless that has been scrolled away.
    if (isAnswered && find(this.#page, ".status", HTMLElement).getBoundingClientRect().top < 0)
      find(this.#page, ".solver", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /**
   * An answer stays while the lines that it speaks of are walked, and a question is dropped once its position is left.
   * @param {Game | null} game
   * @param {string | null | undefined} withTheRest As the engine has it.
   */
  draw(game, withTheRest) {
    const { asked } = this;
    const isThere = asked?.node === game?.current.position;
    const isBelow = game && asked && this.answer && [game.root, ...game.current.path].includes(asked.node);
    const walked = isBelow ? game.current.moves.slice(asked.node.moves.length) : [];
    if (!isThere && !(isBelow && this.#speaksOf(walked))) {
      this.#asker.stop();
      [this.asked, this.answer, this.#remark] = [null, null, ""];
    }
    const { answer } = this;
    const remark = this.#asker.isWaiting ? say("unreachable-waiting") : this.#remark;
    this.standing = isThere ? (answer?.verdict ?? remark) : "";
    this.ahead = answer && beginsWith(answer.moves, walked) ? answer.moves.slice(walked.length) : [];
    /** @type {Finding[]} */
    const findings = answer
      ? [{ text: answer.verdict, moves: answer.moves, shared: 0 }, ...answer.findings]
      : [{ text: remark, moves: [], shared: 0 }].filter(({ text }) => text);
    drawFindings(find(this.#page, ".mate", HTMLElement), findings, (moves, shared) => {
      if (this.asked) this.#listener.follow(moves, this.asked.node, shared);
      // On a phone the board is far above.
      scrollTo({ top: 0 });
    });
    this.withTheRest = (isThere && answer?.with_the_rest) || withTheRest || "";
    find(this.#page, ".bare", HTMLElement).hidden = !this.withTheRest;
    if (this.withTheRest) {
      const side = this.#sideNames[opponent(turnOf(this.withTheRest))];
      find(this.#page, ".bare p", HTMLElement).textContent = say("bare-hand", { side });
    }
    find(this.#page, '[data-action="plant"]', HTMLElement).hidden = !answer?.tree.length;
  }

  /** Whether the answer has a line that begins so. @param {string[]} moves */
  #speaksOf(moves) {
    const { answer } = this;
    if (!answer || answer.tree.length > 0) return answer !== null;
    return [answer, ...answer.findings].some((line) => beginsWith(line.moves, moves));
  }
}
