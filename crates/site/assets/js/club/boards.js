/** Every board of the round, live. On a projector they are as large as they can be with all in sight. */

import { element, find, patch, svgElement } from "../dom.js";
import { readSfen } from "../game/position.js";
import { drawMiniature } from "../library/miniature.js";
import { say } from "../words.js";
import { describeUnpaired, gameLink, resultButton, resultOf, versus } from "./rounds.js";
import { deedButton } from "./standings.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { LiveBoard, RoomView } from "../../../../server/api.d.ts" */

/** As in projector.css: a board with its two names is this much taller than wide, and they are this far apart. */
const TILE_ASPECT = 1 + (2 * 1.7) / 14;
const GAP_PIXELS = 8;

export class Boards {
  #panel;
  #list;
  /** Each board as it was last drawn, by all that it shows. @type {Map<string, HTMLElement>} */
  #tiles = new Map();

  /** @param {HTMLElement} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#list = find(panel, "ul", HTMLElement);
    addEventListener("resize", () => this.#fit());
  }

  /** @param {RoomView} view */
  async draw({ variant, boards, rounds, is_host }) {
    this.#panel.hidden = boards.length === 0;
    const round = rounds.at(-1);
    const count = round?.pairings.filter(({ result }) => !result).length;
    const notes = [count && say("room-open-games", { count }), round && describeUnpaired(round)];
    find(this.#panel, ".tally", HTMLElement).textContent = notes.filter(Boolean).join(" · ");
    /** @type {(board: LiveBoard) => Promise<[string, HTMLElement]>} */
    const tile = async (board) => {
      const key = JSON.stringify([board, is_host]);
      return [key, this.#tiles.get(key) ?? (await drawTile(variant, board, is_host))];
    };
    const tiles = await Promise.all(boards.map(tile));
    const before = [...this.#tiles.keys()];
    this.#tiles = new Map(tiles);
    if (tiles.length !== before.length || tiles.some(([key], index) => key !== before[index]))
      patch(
        this.#list,
        tiles.map(([, made]) => made.cloneNode(true)),
      );
    this.#fit();
  }

  #fit() {
    const list = this.#list;
    if (!list.closest(".projecting")) return;
    const { width, top } = list.getBoundingClientRect();
    const [count, height] = [list.children.length, Math.max(innerHeight - top - scrollY, innerHeight / 2)];
    const sizes = Array.from({ length: count }, (_, index) =>
      Math.min(width / (index + 1), height / Math.ceil(count / (index + 1)) / TILE_ASPECT),
    );
    const size = Math.max(0, ...sizes);
    list.style.setProperty("--columns", String(sizes.indexOf(size) + 1));
    list.style.setProperty("--tile", `${Math.floor(size - GAP_PIXELS)}px`);
  }
}

/** A score is read from left to right, but a board's names are above and below it. @param {LiveBoard} board */
function describeResult(board) {
  const { result } = board;
  if (result === "black" || result === "white") return say("verdict-win", { name: board[result] });
  return result === "draw" ? say("verdict-drawn") : resultOf(board);
}

/**
 * @param {string} variant
 * @param {LiveBoard} board
 * @param {boolean} isHost
 */
async function drawTile(variant, board, isHost) {
  const { sfen, game, last, plies, result } = board;
  const { turn, hands } = readSfen(variant, sfen);
  /** @param {Color} color */
  const player = (color) => {
    const held = hands
      .filter(({ piece }) => piece.color === color)
      .map(({ piece, count }) => {
        const picture = svgElement("svg", { "data-color": color });
        picture.append(svgElement("use", { href: `#piece-${piece.kind}` }));
        return element(
          "span",
          { class: "held", "aria-hidden": "true" },
          picture,
          count > 1 ? String(count) : "",
        );
      });
    const kind = turn === color && !result ? "player has-move" : "player";
    return element("span", { class: kind }, element("b", {}, board[color]), ...held);
  };
  const picture = await drawMiniature({ variant, sfen, you: null }, last?.match(/\d+[a-z]+/g)?.at(-1));
  const verdict = result ? element("b", { class: "result" }, describeResult(board)) : "";
  const miniature = element("span", { class: "miniature" }, picture, verdict);
  const show = deedButton(
    "show",
    game,
    say("room-show-game"),
    say("room-show-named", { game: versus(board) }),
  );
  const moves = element("small", {}, say("room-plies", { count: plies }));
  return element(
    "li",
    {},
    element("a", gameLink(game, isHost), player("white"), miniature, player("black")),
    element("p", { class: "ways" }, ...(isHost ? [show, resultButton(board)] : [moves])),
  );
}
