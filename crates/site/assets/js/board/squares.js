/** Draws the squares and what stands on them. */

import { element, find } from "../dom.js";
import { andThen, inNumerals, kindName, say, squareName } from "../words.js";
import { drawPiece } from "./piece.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Drawing } from "./board.js" */

export class Squares {
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {Color | null} */
  #bottom = null;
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
  draw({ view, bottom, selected, targets, sideNames, labels = [], tokens = {}, ghosts = [] }) {
    if (bottom !== this.#bottom) this.#layOut(bottom);
    const pieces = new Map(view.board.map(({ square, piece }) => [square, piece]));
    const movable = new Set(view.legalMoves?.map((move) => move.from));
    const { last } = view;
    for (const [square, cell] of this.#cells) {
      const piece = pieces.get(square);
      const ghost = ghosts.find((placed) => placed.square === square)?.piece;
      const occupant = andThen(
        piece
          ? say("square-piece", { side: sideNames[piece.color], kind: kindName(piece.kind) })
          : say("square-empty"),
        ghost && say("square-ghost", { kind: kindName(ghost.kind) }),
      );
      // A piece that stays is left alone: replacing it would end a touch that began on it.
      if (cell.dataset.occupant !== occupant) {
        cell.dataset.occupant = occupant;
        cell.replaceChildren(...[piece ?? ghost ?? []].flat().map((shown) => drawPiece(shown, bottom)));
      }
      cell.dataset.token = tokens[square] ?? "";
      cell.classList.toggle("vacant", !piece);
      cell.classList.toggle("wanted", ghost !== undefined);
      cell.classList.toggle("own", piece?.color === view.turn);
      cell.classList.toggle("movable", movable.has(square));
      cell.classList.toggle("target", targets.has(square));
      cell.classList.toggle("last-from", square === last?.from);
      cell.classList.toggle("last-to", square === last?.to);
      cell.classList.toggle("check", square === view.check);
      cell.ariaSelected = String(square === selected);
      const label = labels.find(({ move }) => move.from === selected && move.to === square);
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
    const files = [..."123456789".slice(0, Number(this.#board.dataset.files))];
    const ranks = [..."abcdefghi".slice(0, Number(this.#board.dataset.ranks))];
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
