/** After a game: the moves at which its result changed, each with the better move and a second chance. */

import { element, find } from "../dom.js";
import { notations } from "../table/move-list.js";
import { Refused } from "../transport.js";
import { say } from "../words.js";
import { Inquiry } from "./solution.js";
import { valueBadge } from "./values.js";

/** @import { TurningPoint, ValuedMove } from "../../../../coach/api.d.ts" */
/** @import { Match } from "../play/match.js" */
/** @import { Solution } from "./solution.js" */
/** @import { Classroom, Marks } from "./teacher.js" */

export class TurningPoints {
  /** What the list was last drawn from. @type {unknown} */
  #listed;
  #section;
  #game;
  #classroom;
  #inquiry;

  /**
   * @param {HTMLElement} section
   * @param {Match} game
   * @param {Solution} solution
   * @param {Classroom} classroom
   */
  constructor(section, game, solution, classroom) {
    this.#section = section;
    this.#game = game;
    this.#classroom = classroom;
    this.#inquiry = new Inquiry(solution, "turning-points");
  }

  /** @returns {Marks} The better move, where the position before a turning point is shown. */
  draw() {
    const { latest, earlier, stale, saved } = this.#game;
    const answer = latest?.outcome && !stale ? this.#inquiry.about(latest, saved.game) : null;
    const points = answer instanceof Refused ? null : answer;
    this.#section.hidden = !points;
    if (points && points !== this.#listed) {
      this.#listed = points;
      find(this.#section, "ol", HTMLElement).replaceChildren(...points.map((point) => this.#entry(point)));
      find(this.#section, ".none", HTMLElement).hidden = points.length > 0;
      find(this.#section, ".none span", HTMLElement).hidden = saved.game.start !== null;
    }
    return {
      suggestion: points?.find(({ ply }) => ply - 1 === (earlier ?? latest)?.history.length)?.better.move,
    };
  }

  /** @param {TurningPoint} point */
  #entry({ ply, played, better }) {
    const { computer } = this.#game.saved;
    const { color } = better.move;
    const isComputers = color === computer;
    const who = isComputers
      ? say("the-computer")
      : computer
        ? say("you-name")
        : this.#classroom.sideNames[color];
    /** @type {(words: string, valued: ValuedMove) => HTMLElement} */
    const line = (words, { move, value }) =>
      element("span", {}, `${words} `, element("b", {}, ...notations(move)), " ", valueBadge(value));
    const show = element(
      "button",
      { type: "button", class: "moment" },
      played
        ? line(say("turned-played", { ply, who }), played)
        : element("span", {}, say("turned-resigned", { who })),
      line(say("turned-better"), better),
    );
    show.addEventListener("click", () => {
      this.#game.lookAt(ply - 1);
      scrollTo({ top: 0 });
    });
    const again = element("button", { type: "button", class: "button" }, say("try-from-here"));
    // The person keeps their side: after the computer's mistake, they get the chance to punish it.
    const endedTheGame = ply === this.#game.saved.game.moves.length && !this.#game.saved.game.ending;
    again.addEventListener("click", () => this.#tryAgain(isComputers && !endedTheGame ? ply : ply - 1));
    return element("li", {}, show, again);
  }

  /** @param {number} plies How many moves to keep. */
  #tryAgain(plies) {
    const { saved } = this.#game;
    this.#classroom.start({
      ...saved,
      started: Date.now(),
      times: saved.times?.slice(0, plies),
      game: { ...saved.game, moves: saved.game.moves.slice(0, plies), ending: null },
    });
    scrollTo({ top: 0 });
  }
}
