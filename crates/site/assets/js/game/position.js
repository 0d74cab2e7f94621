/** SFEN and USI as the board needs them. This is notation alone: whether a move is legal is the coach's to say. */

import { variants } from "../variants.js";

/** @import { Color, HeldPiece, Kind, LegalMove, Piece, PlacedPiece, VariantId } from "../../../../coach/api.d.ts" */

/** @typedef {{ turn: Color, board: PlacedPiece[], hands: HeldPiece[], number: number }} Position */

/** @type {Color[]} */
export const COLORS = ["black", "white"];

const RANKS = "abcdefghi";

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opponent(color) {
  return color === "black" ? "white" : "black";
}

/**
 * @param {VariantId} variant
 * @param {string} letters As in SFEN, where Black has the capitals.
 * @returns {Piece}
 */
function pieceOf(variant, letters) {
  const capitals = letters.toUpperCase();
  const kind = /** @type {Kind} */ (variants[variant].kinds[capitals]);
  return { color: letters === capitals ? "black" : "white", kind };
}

/**
 * @param {VariantId} variant
 * @param {Piece} piece
 */
export function lettersOf(variant, { color, kind }) {
  const [letters = ""] = Object.entries(variants[variant].kinds).find(([, other]) => other === kind) ?? [];
  return color === "black" ? letters : letters.toLowerCase();
}

/**
 * Both hands, the most valuable piece first.
 * @param {VariantId} variant
 * @param {(letter: string) => number} countOf By a piece's letter in SFEN.
 * @returns {HeldPiece[]}
 */
export function handsOf(variant, countOf) {
  const { held } = variants[variant];
  return [...held, ...held.map((letter) => letter.toLowerCase())]
    .map((letter) => ({
      piece: pieceOf(variant, letter),
      letter: letter.toUpperCase(),
      count: countOf(letter),
    }))
    .filter(({ count }) => count > 0);
}

/**
 * @param {VariantId} variant
 * @param {string} sfen As the coach writes it.
 * @returns {Position}
 */
export function readSfen(variant, sfen) {
  const [rows = "", turn, held = "", number = "1"] = sfen.split(" ");
  const board = rows.split("/").flatMap((row, rank) => {
    let file = variants[variant].files + 1;
    return (row.match(/\d+|\+?\D/g) ?? []).flatMap((part) => {
      file -= Number(part) || 1;
      return Number(part) ? [] : { square: `${file}${RANKS[rank]}`, piece: pieceOf(variant, part) };
    });
  });
  const counts = new Map([...held.matchAll(/(\d*)(\D)/g)].map(([, count, letter]) => [letter, count || 1]));
  const hands = handsOf(variant, (letter) => Number(counts.get(letter) ?? 0));
  return { turn: turn === "w" ? "white" : "black", board, hands, number: Number(number) };
}

/**
 * @param {VariantId} variant
 * @param {Position} position
 */
export function writeSfen(variant, { board, turn, hands, number }) {
  const { files, ranks } = variants[variant];
  const letters = new Map(board.map(({ square, piece }) => [square, lettersOf(variant, piece)]));
  const rows = [...RANKS.slice(0, ranks)].map((rank) =>
    Array.from({ length: files }, (_, index) => letters.get(`${files - index}${rank}`) ?? ".")
      .join("")
      .replace(/\.+/g, (gap) => String(gap.length)),
  );
  const held = hands.map(({ piece, count }) => (count > 1 ? count : "") + lettersOf(variant, piece));
  return `${rows.join("/")} ${turn[0]} ${held.join("") || "-"} ${number}`;
}

/**
 * The parts of a move that is known to be legal.
 * @param {VariantId} variant
 * @param {Position} position
 * @param {string} usi
 * @returns {LegalMove}
 */
export function readMove(variant, { board }, usi) {
  const [from, to, promotion] = [usi.slice(0, 2), usi.slice(2, 4), usi.slice(4)];
  const kind = board.find(({ square }) => square === from)?.piece.kind;
  const letters = kind ? lettersOf(variant, { color: "black", kind }) : from.charAt(0);
  return { usi, from, to, becomes: pieceOf(variant, promotion + letters).kind };
}

/**
 * What a legal move leaves, for drawing until the coach has said.
 * @param {VariantId} variant
 * @param {Position} position
 * @param {string} usi
 * @returns {Position}
 */
export function after(variant, position, usi) {
  const { turn, board, hands, number } = position;
  const { from, to, becomes } = readMove(variant, position, usi);
  const counts = new Map(hands.map(({ piece, count }) => [lettersOf(variant, piece), count]));
  /** @type {(kind: Kind, change: number) => void} */
  const hold = (kind, change) => {
    const letter = lettersOf(variant, { color: turn, kind }).replace("+", "");
    counts.set(letter, (counts.get(letter) ?? 0) + change);
  };
  const captive = board.find(({ square }) => square === to)?.piece;
  if (captive) hold(captive.kind, 1);
  if (from.endsWith("*")) hold(becomes, -1);
  const others = board.filter(({ square }) => square !== from && square !== to);
  return {
    turn: opponent(turn),
    board: [...others, { square: to, piece: { color: turn, kind: becomes } }],
    hands: handsOf(variant, (letter) => counts.get(letter) ?? 0),
    number: number + 1,
  };
}
