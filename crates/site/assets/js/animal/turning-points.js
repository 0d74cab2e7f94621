/** After a game: the moves at which its result changed, or else the one that hastened the loss, each with the better move and a second chance. */

import { element, find } from "../dom.js";
import { opponent } from "../game/position.js";
import { Refused } from "../transport.js";
import { say } from "../words.js";
import { Inquiry } from "./solution.js";
import { moveLabel, valueBadge } from "./values.js";

/** @import { GameRecord, TurningPoint, ValuedMove } from "../../../../coach/api.d.ts" */
/** @import { Solution } from "./solution.js" */
/** @import { TutorHost, Marks } from "./tutor.js" */

export class TurningPoints {
  /** What the list was last drawn from. @type {unknown} */
  #listed;
  #section;
  #host;
  #inquiry;
  #hastening;

  /**
   * @param {HTMLElement} section
   * @param {Solution} solution
   * @param {TutorHost} host
   */
  constructor(section, solution, host) {
    this.#section = section;
    this.#host = host;
    this.#inquiry = new Inquiry(solution, "turning-points");
    this.#hastening = new Inquiry(solution, "hastening-move");
  }

  /** @returns {Marks} The better move and the one that was played, where the position before a turning point is shown. */
  draw() {
    const { game } = this.#host.match();
    const { outcome, head, root, current } = game;
    /** @type {GameRecord} */
    const record = game.recordTo(head);
    if (outcome?.reason === "resignation" && outcome.winner)
      record.ending = { kind: "resignation", loser: opponent(outcome.winner) };
    const answer = outcome ? this.#inquiry.about(root.end, record) : null;
    const turns = answer instanceof Refused ? null : answer;
    const haste = turns?.length === 0 ? this.#hastening.about(root.end, record) : null;
    const hasty = haste instanceof Refused ? null : haste;
    const points = hasty ? [hasty] : turns;
    this.#section.hidden = !points;
    if (points && (hasty ?? points) !== this.#listed) {
      this.#listed = hasty ?? points;
      find(this.#section, ".hastened", HTMLElement).hidden = !hasty;
      find(this.#section, "ol", HTMLElement).replaceChildren(...points.map((point) => this.#entry(point)));
      find(this.#section, ".none", HTMLElement).hidden = turns?.length !== 0;
      find(this.#section, ".none span", HTMLElement).hidden = record.start !== null;
    }
    const shown = points?.find(({ ply }) => ply - 1 === current.entry.depth);
    return { suggestion: shown?.better.move, mistake: shown?.played?.move };
  }

  /** @param {TurningPoint} point */
  #entry({ ply, played, better }) {
    const { game, terms } = this.#host.match();
    const { computer } = terms;
    const { color } = better.move;
    const isComputers = color === computer;
    const who = isComputers
      ? say("the-computer")
      : computer
        ? say("you-name")
        : this.#host.table.sideNames[color];
    /** @type {(name: string, words: string, valued: ValuedMove) => HTMLElement} */
    const line = (name, words, { move, value }) =>
      element("span", { class: name }, `${words} `, moveLabel(move), " ", valueBadge(value));
    const show = element(
      "button",
      { type: "button", class: "moment" },
      played
        ? line("played", say("turned-played", { ply, who }), played)
        : element("span", {}, say("turned-resigned", { who })),
      line("better", say("turned-better"), better),
    );
    show.addEventListener("click", () => {
      game.goToPly(ply - 1);
      scrollTo({ top: 0 });
    });
    const again = element("button", { type: "button", class: "button" }, say("try-from-here"));
    // The person keeps their side: after the computer's mistake, they get the chance to punish it.
    const endedTheGame = ply === game.head.entry.depth && game.outcome?.reason !== "resignation";
    again.addEventListener("click", () => this.#tryAgain(isComputers && !endedTheGame ? ply : ply - 1));
    return element("li", {}, show, again);
  }

  /** @param {number} plies How many moves to keep. */
  #tryAgain(plies) {
    const { game, terms } = this.#host.match();
    const line = game.mainLine.slice(0, plies).map(({ entry }) => entry);
    this.#host.playOn(game.start, line, terms);
    scrollTo({ top: 0 });
  }
}
