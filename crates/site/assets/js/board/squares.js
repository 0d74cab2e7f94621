/** Draws the squares and what stands on them. */

import { element, find } from "../dom.js";
import { RANKS } from "../variants.js";
import { andThen, inNumerals, kindName, say, squareName } from "../words.js";
import { drawPiece } from "./piece.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Drawing } from "./board.js" */

export class Squares {
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {Color | null} */
  #bottom = null;
  /** What each cell shows, so that it is touched only when that changes. @type {WeakMap<Element, string>} */
  #drawn = new WeakMap();
  #board;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
    this.grid = find(board, ".squares", HTMLElement);
  }

  /** @param {string} square */
  at(square) {
    return this.#cells.get(square);
  }

  /** @param {Drawing} drawing */
  draw({
    view,
    bottom,
    selected,
    targets,
    sideNames,
    labels = [],
    tokens = {},
    ghosts = [],
    hinted,
    premover,
  }) {
    if (bottom !== this.#bottom) this.#layOut(bottom);
    const pieces = new Map(view.board.map(({ square, piece }) => [square, piece]));
    const movable = new Set(view.legalMoves?.map((move) => move.from));
    const { last } = view;
    for (const [square, cell] of this.#cells) {
      const piece = pieces.get(square);
      const ghost = ghosts.find((placed) => placed.square === square)?.piece;
      const label = labels.find(({ move }) => move.from === selected && move.to === square);
      // This changes for every piece at each turn, and needs no more than that.
      cell.classList.toggle("own", piece?.color === (premover ?? view.turn));
      const classes = {
        vacant: !piece,
        wanted: !!ghost,
        movable: movable.has(square),
        target: targets.has(square),
        "last-from": square === last?.from,
        "last-to": square === last?.to,
        check: square === view.check,
        hinted: !!hinted?.includes(square),
      };
      const shown = `${piece?.color} ${piece?.kind} ${ghost?.kind}`;
      const state = [shown, Object.values(classes), square === selected, tokens[square], label?.text].join();
      if (state === this.#drawn.get(cell)) continue;
      this.#drawn.set(cell, state);
      const occupant = andThen(
        piece
          ? say("square-piece", { side: sideNames[piece.color], kind: kindName(piece.kind) })
          : say("square-empty"),
        ghost && say("square-ghost", { kind: kindName(ghost.kind) }),
      );
      // A piece that stays is left alone: replacing it would end a touch that began on it.
      if (cell.dataset.occupant !== shown) {
        cell.dataset.occupant = shown;
        cell.replaceChildren(...[piece ?? ghost ?? []].flat().map((it) => drawPiece(it, bottom)));
      }
      cell.dataset.token = tokens[square] ?? "";
      for (const [name, isOn] of Object.entries(classes)) cell.classList.toggle(name, isOn);
      cell.ariaSelected = String(square === selected);
      cell.dataset.label = label?.text ?? "";
      cell.dataset.tone = label?.tone ?? "";
      const notes = [
        tokens[square] && say(`token-${tokens[square]}`),
        square === view.check && say("square-check"),
        targets.has(square) && say("square-legal"),
        label?.text,
      ];
      cell.ariaLabel = [squareName(square), occupant, ...notes].filter(Boolean).join(", ");
    }
  }

  /**
   * The document's order is the order on screen, which is what a keyboard and a screen reader follow.
   * @param {Color} bottom
   */
  #layOut(bottom) {
    this.#bottom = bottom;
    const files = Array.from({ length: Number(this.#board.dataset.files) }, (_, index) => `${index + 1}`);
    const ranks = RANKS.slice(0, Number(this.#board.dataset.ranks));
    (bottom === "black" ? files : ranks).reverse();
    const start = `${files[Math.floor(files.length / 2)]}${ranks.at(-1)}`;
    /** @param {string} square */
    const cell = (square) => {
      const attributes = { role: "gridcell", tabindex: square === start ? "0" : "-1" };
      const made = element("div", { ...attributes, "data-square": square, "data-spot": square });
      this.#cells.set(square, made);
      return made;
    };
    const rows = ranks.map((rank) =>
      element("div", { role: "row" }, ...files.map((file) => cell(file + rank))),
    );
    this.grid.replaceChildren(...rows);
    /** @type {(selector: string, names: string[]) => void} */
    const label = (selector, names) =>
      find(this.#board, selector, HTMLElement).replaceChildren(
        ...names.map((name) => element("span", { "data-japanese": inNumerals(name) }, name)),
      );
    label(".file-labels", files);
    label(".rank-labels", ranks);
  }
}
