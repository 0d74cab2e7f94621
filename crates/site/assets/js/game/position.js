/** SFEN and USI as the board needs them. This is notation alone: whether a move is legal is the coach's to say. */

import { RANKS, rulesOf } from "../variants.js";

/** @import { Color, HeldPiece, Kind, LegalMove, Piece, PlacedPiece } from "../../../../coach/api.d.ts" */

/** @typedef {{ turn: Color, board: PlacedPiece[], hands: HeldPiece[], number: number }} Position */

/** @type {Color[]} */
export const COLORS = ["black", "white"];

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opponent(color) {
  return color === "black" ? "white" : "black";
}

/**
 * @param {string} variant
 * @param {string} letters As in SFEN, where Black has the capitals.
 * @returns {Piece}
 */
export function pieceOf(variant, letters) {
  const capitals = letters.toUpperCase();
  const kind = rulesOf(variant).kinds[capitals.replace(/[()]/g, "")] ?? "";
  return { color: letters === capitals ? "black" : "white", kind };
}

/**
 * @param {string} variant
 * @param {Piece} piece
 */
export function lettersOf(variant, { color, kind }) {
  const letters = rulesOf(variant).faces[kind]?.letters.replace(/\w{2,}/, "($&)") ?? "";
  return color === "black" ? letters : letters.toLowerCase();
}

/**
 * The letter under which a piece lies in a hand.
 * @param {string} variant
 * @param {Kind} kind
 * @param {Color} color
 */
export function heldAs(variant, kind, color = "black") {
  return lettersOf(variant, { color, kind: rulesOf(variant).faces[kind]?.unpromoted ?? kind });
}

/**
 * Both hands, the most valuable piece first.
 * @param {string} variant
 * @param {(letter: string) => number} countOf By a piece's letter in SFEN.
 * @returns {HeldPiece[]}
 */
export function handsOf(variant, countOf) {
  const { held } = rulesOf(variant);
  return [...held, ...held.map((letter) => letter.toLowerCase())]
    .map((letter) => ({
      piece: pieceOf(variant, letter),
      letter: letter.toUpperCase(),
      count: countOf(letter),
    }))
    .filter(({ count }) => count > 0);
}

/** The letters on each square, or "", rank by rank. @param {string} sfen */
export function rowsOf(sfen) {
  return sfen
    .replace(/ .*/, "")
    .split("/")
    .map((row) =>
      [...row.matchAll(/\d\d?|\+?(\(\w+\)|\D['!]?)/g)].flatMap(([part]) =>
        Number(part) ? Array.from({ length: Number(part) }, () => "") : part,
      ),
    );
}

/** @param {string} sfen @returns {Color} */
export function turnOf(sfen) {
  return sfen.includes(" w ") ? "white" : "black";
}

/**
 * @param {string} variant
 * @param {string} sfen As the coach writes it.
 * @returns {Position}
 */
export function readSfen(variant, sfen) {
  const [, , held = "", number = "1"] = sfen.split(" ");
  const board = rowsOf(sfen).flatMap((row, rank) =>
    row.flatMap((letters, index) =>
      letters ? { square: `${row.length - index}${RANKS[rank]}`, piece: pieceOf(variant, letters) } : [],
    ),
  );
  const counts = new Map([...held.matchAll(/(\d*)(\D)/g)].map(([, count, letter]) => [letter, count || 1]));
  const hands = handsOf(variant, (letter) => Number(counts.get(letter) ?? 0));
  return { turn: turnOf(sfen), board, hands, number: Number(number) };
}

/**
 * @param {string} variant
 * @param {Position} position
 */
export function writeSfen(variant, { board, turn, hands, number }) {
  const { files, ranks } = rulesOf(variant);
  const letters = new Map(board.map(({ square, piece }) => [square, lettersOf(variant, piece)]));
  const rows = RANKS.slice(0, ranks).map((rank) =>
    Array.from({ length: files }, (_, index) => letters.get(`${files - index}${rank}`) ?? ".")
      .join("")
      .replace(/\.+/g, (gap) => String(gap.length)),
  );
  const held = hands.map(({ piece, count }) => (count > 1 ? count : "") + lettersOf(variant, piece));
  return `${rows.join("/")} ${turn[0]} ${held.join("") || "-"} ${number}`;
}

/**
 * The parts of a move that is known to be legal.
 * @param {string} variant
 * @param {Position} position
 * @param {string} usi
 * @returns {LegalMove}
 */
export function readMove(variant, { board }, usi) {
  const [from = "", second = "", third] = usi.match(/.+\*|\d+[a-z]+/g) ?? [];
  const { kind } = board.find(({ square }) => square === from)?.piece ?? pieceOf(variant, from.slice(0, -1));
  const becomes = (usi.endsWith("+") && rulesOf(variant).faces[kind]?.promoted) || kind;
  return { usi, from, via: third ? second : null, to: third ?? second, becomes };
}

/**
 * Where a move begins. A drop may name the other face of the piece in hand.
 * @param {string} variant
 * @param {LegalMove} move
 */
export function spotOf(variant, { from, becomes }) {
  return from.endsWith("*") ? `${heldAs(variant, becomes)}*` : from;
}

/**
 * The pieces that a move steps on.
 * @param {Position} position
 * @param {LegalMove} move
 */
export function captivesOf({ board }, { from, via, to }) {
  return board.filter(({ square }) => square !== from && (square === via || square === to));
}

/**
 * What a legal move leaves, for drawing until the coach has said. Only the coach knows of any other effect.
 * @param {string} variant
 * @param {Position} position
 * @param {string} usi
 * @returns {Position}
 */
export function after(variant, position, usi) {
  const { turn, board, hands, number } = position;
  const move = readMove(variant, position, usi);
  const counts = new Map(hands.map(({ piece, count }) => [lettersOf(variant, piece), count]));
  /** @type {(kind: Kind, change: number) => void} */
  const hold = (kind, change) => {
    const letter = heldAs(variant, kind, turn);
    counts.set(letter, (counts.get(letter) ?? 0) + change);
  };
  for (const { piece } of captivesOf(position, move)) hold(piece.kind, 1);
  if (move.from.endsWith("*")) hold(move.becomes, -1);
  const others = board.filter(({ square }) => ![move.from, move.via, move.to].includes(square));
  return {
    turn: opponent(turn),
    board: [...others, { square: move.to, piece: { color: turn, kind: move.becomes } }],
    hands: handsOf(variant, (letter) => counts.get(letter) ?? 0),
    number: number + 1,
  };
}

/** The same position may come at any move. @param {string} sfen */
export function withoutMoveNumber(sfen) {
  return sfen.replace(/ \d+$/, "");
}
