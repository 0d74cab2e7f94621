/** The review in words: the turning points first, then the openings and castles, and then every other fault. */

import { closest, element, find } from "../dom.js";
import { COLORS } from "../game/position.js";
import { strategyLines } from "../table/strategy.js";
import { andThen, say } from "../words.js";
import { lineButton } from "./lines.js";
import { isSettled } from "./series.js";
import { hasTurned, summaryOf, turnOf } from "./summary.js";
import { faultsOf } from "./tree-edits.js";
import { labelOf } from "./tree-view.js";

/** @import { Color, Fact, Named, PlayedMove } from "../../../../coach/api.d.ts" */
/** @import { Review } from "./review.js" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Keeper } from "../library/keeper.js" */

/**
 * @typedef {object} ReportListener
 * @property {(node: Branch) => void} go
 * @property {(node: Branch) => void} retry
 * @property {(fact: Fact, node: Branch) => void} show
 * @property {(moves: PlayedMove[], from: Branch) => void} follow
 * @property {(moves: PlayedMove[], from: Branch) => void} followAside
 */

const TURNING_POINTS = 3;

/** Shogi's term for a fact, which a press explains. @param {Fact} fact */
function termOf({ term }) {
  return term ? element("details", {}, element("summary", {}, term[0]), term[1]) : "";
}

export class Report {
  #panel;
  #sideNames;
  #listener;
  /** The card of each judgement that has had one. They are kept, so that a new result does not take the focus away. @type {WeakMap<object, HTMLElement>} */
  #cards = new WeakMap();
  /** The end of the line whose openings and castles are shown. @type {Branch | null} */
  #named = null;

  /**
   * @param {HTMLElement} panel
   * @param {Record<Color, string>} sideNames
   * @param {ReportListener} listener
   */
  constructor(panel, sideNames, listener) {
    this.#panel = panel;
    this.#sideNames = sideNames;
    this.#listener = listener;
    // On a phone the cards are far below the board that they change.
    panel.addEventListener(
      "click",
      ({ target }) => closest(target, ".moment button, .names button") && scrollTo({ top: 0 }),
    );
  }

  /**
   * @param {Keeper} keeper
   * @param {Review} review
   */
  draw({ game, card }, { isRunning, left, failure }) {
    const line = game.mainLine;
    const done = line.filter(({ review }) => review).length;
    const faults = line.filter(({ review }) => review?.weight);
    // A player learns from a mate that they missed, but not from their opponent's being slow to end it.
    const isTelling = (/** @type {Branch} */ { review }) =>
      review && (hasTurned(review) || !card.you || review.played.moves[0]?.color === card.you);
    const points = faultsOf(game).filter(isTelling).slice(0, TURNING_POINTS);
    const progress = find(this.#panel, "progress", HTMLProgressElement);
    Object.assign(progress, { hidden: !isRunning, max: line.length || 1, value: line.length - left });
    const remark = find(this.#panel, ".remark", HTMLElement);
    const words = failure || (isRunning ? "" : this.#remark(line, done, faults.length));
    if (remark.textContent !== words) remark.textContent = words;
    const isComplete = isSettled(line);
    const players = () => COLORS.flatMap((color) => summaryOf(line, color, this.#sideNames[color]));
    const summary = done < line.length ? [] : [...turnOf(faultsOf(game)), ...players()];
    const box = find(this.#panel, ".summary", HTMLElement);
    if (box.textContent !== summary.map(({ textContent }) => textContent).join(""))
      box.replaceChildren(...summary);
    this.#list(".points", points);
    this.#list(
      ".praised",
      line.filter(({ review }) => review?.praise),
    );
    this.#list(
      ".faults",
      faults.filter((node) => !points.includes(node)),
    );
    for (const node of faults)
      this.#cards.get(node.review ?? node)?.classList.toggle("current", node === game.current);
    this.#name(game);
    return { isComplete, hasFaults: faults.length > 0 };
  }

  /**
   * @param {Branch[]} line
   * @param {number} done
   * @param {number} faults
   */
  #remark(line, done, faults) {
    if (line.length === 0) return say("review-empty");
    if (done < line.length) return say("review-partial", { done, moves: line.length });
    const source = say("review-source", { source: line[0]?.review?.source ?? "" });
    return andThen(faults === 0 && say("review-clean"), source);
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
    heading.addEventListener("click", () => this.#listener.go(node));
    if (!review.weight) {
      card.append(heading, element("p", {}, review.praise));
      return card;
    }
    const retry = element("button", { type: "button", class: "button" }, say("try-from-here"));
    retry.addEventListener("click", () => this.#listener.retry(node));
    const { best, played } = review;
    const better = say("line-better");
    card.append(
      heading,
      retry,
      element("p", { class: "verdict" }, review.verdict),
      ...review.facts.flatMap((fact) => [this.#fact(fact, node), termOf(fact)]),
      review.better ? element("p", {}, review.better) : "",
      played.moves.length > 1
        ? lineButton(say("line-then"), played.moves.slice(1), (moves) =>
            this.#listener.followAside(moves, node),
          )
        : "",
      best.moves.length > 0
        ? lineButton(better, best.moves, (moves) => this.#listener.follow(moves, parent))
        : "",
    );
    return card;
  }

  /**
   * A fact that has moves is a button, which shows it on the board.
   * @param {Fact} fact
   * @param {Branch} node
   */
  #fact(fact, node) {
    if (!fact.moves?.length) return element("p", { "data-fact": fact.kind }, fact.text);
    const button = element("button", { type: "button", "data-fact": fact.kind }, fact.text);
    button.addEventListener("click", () => this.#listener.show(fact, node));
    return button;
  }

  /** @param {Game} game */
  #name(game) {
    const { head } = game;
    if (head === this.#named) return;
    /** @param {Named} named */
    const link = ({ name, ply }) =>
      element("button", { type: "button", "data-ply": String(ply) }, say("named-at", { name, ply }));
    const section = find(this.#panel, ".names", HTMLElement);
    const lines = head.scene ? strategyLines(head.scene.strategy, this.#sideNames, 0, link) : [];
    section.hidden = lines.length === 0;
    find(section, "div", HTMLElement).replaceChildren(...lines);
    this.#named = head.scene ? head : null;
  }
}
