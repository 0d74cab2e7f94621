/** Draws the moves, each variation indented below the move that it replaces. */

import { closest, element } from "../dom.js";
import { notations } from "../table/move-list.js";
import { say } from "../words.js";

/** @import { Mark } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Game } from "../game/game.js" */

/** @type {Partial<Record<Mark, string>>} */
export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** A move's number, its text and the sign of its mark. @param {Branch} node */
export function labelOf({ entry, review, move, label }) {
  const sign = review && (review.praise ? "!" : SIGNS[review.judgement]);
  const words = label || (entry.ending === "interrupted" ? say("tree-stopped") : "…");
  const attributes = { class: "sign", "data-mark": `${review?.judgement}`, role: "img" };
  return [
    entry.ending ? "" : element("span", { class: "number" }, String(entry.depth)),
    ...notations(entry.usi ? (move ?? review?.played.moves[0]) : { western: words, japanese: words }),
    sign ? element("b", { ...attributes, "aria-label": say(`mark-${review.judgement}`) }, sign) : "",
  ];
}

/** How many moves of the main line lead to `node`, or to where its variation leaves it. @param {Branch} node */
export function plyOf({ path, moves }) {
  const aside = path.findIndex((node) => node.parent?.children[0] !== node);
  return aside < 0 ? moves.length : aside;
}

/**
 * Lets the up and down arrows go to the other moves from the same position.
 * @param {() => Game | null} shown
 */
export function switchVariationByArrows(shown) {
  document.addEventListener("keydown", (event) => {
    const [step, game] = [{ ArrowUp: -1, ArrowDown: 1 }[event.key], shown()];
    const siblings = game?.current.parent?.children ?? [];
    const isTaken =
      event.defaultPrevented || closest(event.target, 'input, select, textarea, dialog, [role="note"]');
    if (!step || !game || isTaken || siblings.length < 2) return;
    event.preventDefault();
    game.go(siblings.at((siblings.indexOf(game.current) + step) % siblings.length));
  });
}

export class TreeView {
  #box;
  /** What was last drawn. @type {Game | null} */
  #game = null;
  #revision = -1;
  /** @type {Map<Branch, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #marked;

  /**
   * @param {HTMLElement} box
   * @param {(node: Branch) => void} chosen
   */
  constructor(box, chosen) {
    this.#box = box;
    box.addEventListener("click", ({ target }) => {
      for (const [node, button] of this.#buttons)
        if (target instanceof Node && button.contains(target)) return chosen(node);
    });
  }

  /** @param {Game} game */
  draw(game) {
    const { root, current, revision } = game;
    const hadFocus = this.#box.contains(document.activeElement);
    if (game !== this.#game || revision !== this.#revision) {
      [this.#game, this.#revision] = [game, revision];
      this.#buttons = new Map([[root, button(say("tree-start"))]]);
      this.#buttons.get(root)?.classList.toggle("commented", Boolean(root.entry.comment));
      this.#box.replaceChildren(...this.#buttons.values());
      if (root.children[0]) this.#addLine(this.#box, root.children[0]);
    }
    const marked = this.#buttons.get(current);
    if (!marked || marked === this.#marked) return;
    // The tree is one stop for Tab, however large.
    if (this.#marked) Object.assign(this.#marked, { ariaCurrent: null, tabIndex: -1 });
    this.#marked = Object.assign(marked, { ariaCurrent: "step", tabIndex: 0 });
    if (hadFocus) marked.focus({ preventScroll: true });
    this.reveal();
  }

  /** Only the tree scrolls: on a phone, scrolling the page would take the board away. */
  reveal() {
    const [box, top] = [this.#box, this.#marked?.offsetTop ?? 0];
    const isInSight = top >= box.scrollTop && top + 40 <= box.scrollTop + box.clientHeight;
    if (!isInSight) box.scrollTop = top - box.clientHeight / 2;
  }

  /**
   * @param {HTMLElement} parent
   * @param {Branch} first
   */
  #addLine(parent, first) {
    for (const node of first.line) {
      const made = button(...labelOf(node));
      made.classList.toggle("commented", Boolean(node.entry.comment));
      this.#buttons.set(node, parent.appendChild(made));
      const [main, ...variations] = node.parent?.children ?? [];
      if (main !== node) continue;
      for (const other of variations)
        this.#addLine(parent.appendChild(element("div", { class: "variation" })), other);
    }
  }
}

/** @param {(Node | string)[]} content */
function button(...content) {
  return element("button", { type: "button", tabindex: "-1", "data-repeats": "" }, ...content);
}
