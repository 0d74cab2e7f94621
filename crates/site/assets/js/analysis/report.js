/** The review in words: the turning points first, then the openings and castles, and then every other fault. */

import { closest, element, find } from "../dom.js";
import { strategyLines } from "../table/strategy.js";
import { askCoach } from "../transport.js";
import { andThen, say } from "../words.js";
import { lineButton } from "./lines.js";
import { labelOf } from "./tree-view.js";

/** @import { Color, Named, Strategy } from "../../../../coach/api.d.ts" */
/** @import { Review } from "./review.js" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Work } from "./work.js" */

const TURNING_POINTS = 3;

export class Report {
  #panel;
  #work;
  #sideNames;
  #retry;
  /** The card of each judgement that has had one. They are kept, so that a new result does not take the focus away. @type {WeakMap<object, HTMLElement>} */
  #cards = new WeakMap();
  /** The game whose openings and castles are shown, as text. */
  #named = "";

  /**
   * @param {HTMLElement} panel
   * @param {Work} work
   * @param {Record<Color, string>} sideNames
   * @param {(node: Branch) => void} retry
   */
  constructor(panel, work, sideNames, retry) {
    this.#panel = panel;
    this.#work = work;
    this.#sideNames = sideNames;
    this.#retry = retry;
    // On a phone the cards are far below the board that they change.
    panel.addEventListener(
      "click",
      ({ target }) => closest(target, ".moment button, .names button") && scrollTo({ top: 0 }),
    );
  }

  /** @param {Review} review */
  draw({ isRunning, failure }) {
    const line = this.#work.mainLine;
    const done = line.filter(({ review }) => review).length;
    const faults = line.filter(({ review }) => review?.weight);
    const points = this.#work.faults.slice(0, TURNING_POINTS);
    const progress = find(this.#panel, "progress", HTMLProgressElement);
    Object.assign(progress, { hidden: !isRunning, max: line.length || 1, value: done });
    const remark = find(this.#panel, ".remark", HTMLElement);
    const words = failure || this.#remark(line.length, done, faults.length, isRunning);
    if (remark.textContent !== words) remark.textContent = words;
    this.#list(".points", points);
    this.#list(
      ".faults",
      faults.filter((node) => !points.includes(node)),
    );
    for (const node of faults)
      this.#cards.get(node.review ?? node)?.classList.toggle("current", node === this.#work.current);
    this.#name(line.at(-1)?.moves ?? []);
    return { isComplete: done === line.length, hasFaults: faults.length > 0 };
  }

  /**
   * @param {number} moves
   * @param {number} done
   * @param {number} faults
   * @param {boolean} isRunning
   */
  #remark(moves, done, faults, isRunning) {
    if (isRunning) return "";
    if (moves === 0) return say("review-empty");
    if (done < moves) return say("review-partial", { done, moves });
    const source = say("review-source", { source: this.#work.mainLine[0]?.review?.source ?? "" });
    return faults ? source : andThen(say("review-clean"), source);
  }

  /**
   * @param {string} selector
   * @param {Branch[]} nodes
   */
  #list(selector, nodes) {
    const section = find(this.#panel, selector, HTMLElement);
    const [list, cards] = [find(section, "ol", HTMLElement), nodes.map((node) => this.#card(node))];
    section.hidden = nodes.length === 0;
    const isSame =
      cards.length === list.children.length && cards.every((card, index) => card === list.children[index]);
    if (!isSame) list.replaceChildren(...cards);
  }

  /** @param {Branch} node */
  #card(node) {
    const { review, parent } = node;
    const card = this.#cards.get(review ?? node) ?? element("li", { class: "moment" });
    this.#cards.set(review ?? node, card);
    if (card.hasChildNodes() || !review || !parent) return card;
    const heading = element("button", { type: "button", class: "heading" }, ...labelOf(node));
    heading.addEventListener("click", () => this.#work.go(node));
    const retry = element("button", { type: "button", class: "button" }, say("try-from-here"));
    retry.addEventListener("click", () => this.#retry(node));
    const { best, played } = review;
    const better = say("line-better");
    card.append(
      heading,
      retry,
      element("p", { class: "verdict" }, review.verdict),
      ...review.facts.map(({ kind, text }) => element("p", { "data-fact": kind }, text)),
      played.moves.length > 1
        ? lineButton(say("line-then"), played.moves.slice(1), (moves) => this.#work.followAside(moves, node))
        : "",
      best.moves.length > 0
        ? lineButton(better, best.moves, (moves) => this.#work.follow(moves, parent))
        : "",
    );
    return card;
  }

  /** @param {string[]} moves */
  async #name(moves) {
    const game = this.#work.gameAfter(moves);
    const subject = JSON.stringify(game);
    if (subject === this.#named) return;
    this.#named = subject;
    /** @type {Strategy | undefined} */
    const strategy = (await askCoach("view", game).catch(() => null))?.strategy;
    if (subject !== this.#named) return;
    /** @param {Named} named */
    const link = ({ name, ply }) =>
      element("button", { type: "button", "data-ply": String(ply) }, say("named-at", { name, ply }));
    const section = find(this.#panel, ".names", HTMLElement);
    const lines = strategy ? strategyLines(strategy, this.#sideNames, 0, link) : [];
    section.hidden = lines.length === 0;
    find(section, "div", HTMLElement).replaceChildren(...lines);
  }
}
