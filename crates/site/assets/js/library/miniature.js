/** A game's last position as a small picture, like the diagrams of the rules. */

import { svgElement } from "../dom.js";
import { COLORS, pieceOf, rowsOf } from "../game/position.js";
import { RANKS, rulesOf, VARIANTS } from "../variants.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Card } from "./card.js" */

/** A page about no one game has the pieces of just those that come with its phrases. */
const IN_SPRITE = VARIANTS.filter((variant) => rulesOf(variant).kinds);
/** On a wider board nothing that is written on a tile could be read. */
const MOST_LEGIBLE_FILES = 9;

/** @typedef {{ letters: string, color: Color, x: number, y: number, isTurned: boolean }} Tile */

/**
 * The person's side is at the bottom.
 * @param {Pick<Card, "variant" | "sfen" | "you">} card
 * @param {string} [marked] A square to tint, on a board that has Black at the bottom.
 */
export async function drawMiniature({ variant, sfen, you }, marked) {
  const rows = rowsOf(sfen);
  if (you === "white") for (const row of rows.reverse()) row.reverse();
  const [files, ranks] = [rows[0]?.length ?? 0, rows.length];
  const viewBox = `0 0 ${100 * files} ${100 * ranks}`;
  const picture = svgElement("svg", { class: "diagram", viewBox, "aria-hidden": "true" });
  picture.style.setProperty("--aspect", String(files / ranks));
  const lines = [
    ...Array.from({ length: files - 1 }, (_, file) => `M${file + 1}00 0V${ranks}00`),
    ...Array.from({ length: ranks - 1 }, (_, rank) => `M0 ${rank + 1}00H${files}00`),
  ];
  const tiles = rows.flatMap((row, rank) =>
    row.flatMap((letters, file) => {
      /** @type {Color} */
      const color = /[A-Z]/.test(letters) ? "black" : "white";
      return letters
        ? { letters, color, x: 100 * file, y: 100 * rank, isTurned: color !== (you ?? "black") }
        : [];
    }),
  );
  const pieces = IN_SPRITE.includes(variant)
    ? tiles.map((tile) => fromSprite(variant, tile))
    : [...blanks(tiles), ...(files <= MOST_LEGIBLE_FILES ? await inscriptions(variant, tiles) : [])];
  if (marked) {
    const [file, rank] = [Number.parseInt(marked, 10), RANKS.indexOf(marked.replace(/\d+/, ""))];
    picture.append(svgElement("path", { class: "tint", d: `M${files - file}00 ${rank}00h100v100h-100z` }));
  }
  picture.append(svgElement("path", { class: "lines", d: lines.join("") }), ...pieces);
  return picture;
}

/**
 * @param {string} variant
 * @param {Tile} tile
 */
function fromSprite(variant, { letters, color, x, y, isTurned }) {
  const turning = isTurned && { "data-facing": "down", transform: `rotate(180 ${x + 50} ${y + 50})` };
  const href = `#piece-${pieceOf(variant, letters).kind}`;
  return svgElement("use", { href, "data-color": color, x, y, width: 100, height: 100, ...turning });
}

/** One path for each side, as there may be 804 tiles. @param {Tile[]} tiles */
function blanks(tiles) {
  /** @param {Tile} tile */
  const outline = ({ x, y, isTurned }) =>
    isTurned ? `M${x + 50} ${y + 96}l33-10 9-80h-84l9 80z` : `M${x + 50} ${y + 4}l33 10 9 80h-84l9-80z`;
  return COLORS.map((color) => {
    const d = tiles.flatMap((tile) => (tile.color === color ? outline(tile) : [])).join("");
    return svgElement("path", { class: "painted-tile", "data-color": color, d });
  });
}

/**
 * Each tile's first character for those who read kanji, and otherwise its letters. The tiles of a game that this site
 * does not have stay blank.
 * @param {string} variant
 * @param {Tile[]} tiles
 */
async function inscriptions(variant, tiles) {
  /** @type {{ default: Record<string, { kanji: string | null, letters: string }> } | null} */
  const script = VARIANTS.includes(variant)
    ? await import(`../../inscriptions/${variant}.js`).catch(() => null)
    : null;
  const readsKanji = document.documentElement.dataset.pieces !== "international";
  return tiles.flatMap(({ letters, color, x, y, isTurned }) => {
    const written = script?.default[letters.toUpperCase().replace(/[()]/g, "")];
    if (!written) return [];
    const kanji = readsKanji && written.kanji;
    const place = `translate(${x + 50} ${y + 50}) rotate(${isTurned ? 180 : 0})`;
    return svgElement("path", {
      class: kanji ? "inscription" : "inscription stroked",
      "data-color": color,
      d: kanji || written.letters,
      // A character is written in a square of 200 units, and letters around the origin.
      transform: `${place} ${kanji ? "translate(-34 -30) scale(.34)" : "translate(0 6) scale(.5)"}`,
    });
  });
}
