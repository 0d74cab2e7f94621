/** A node as the board draws it, from what the page already has. */

import { after, readMove, readSfen, writeSfen } from "./position.js";

/** @import { LegalMove, PlayedMove, Scene, VariantId } from "../../../../coach/api.d.ts" */
/** @import { Position } from "./position.js" */
/** @import { Branch } from "./tree.js" */

/**
 * Until the coach has described the node its legal moves are null, and its last move has no words.
 * @typedef {Position & Pick<Scene, "sfen" | "check" | "last" | "outcome" | "ending"> & {
 *   node: Branch | null,
 *   legalMoves: LegalMove[] | null,
 * }} View
 */

/**
 * @param {VariantId} variant
 * @param {Branch} node
 */
export function sfenAt(variant, node) {
  if (node.sfen) return node.sfen;
  for (const next of node.path.filter(({ sfen }) => !sfen)) {
    const [before = "", usi] = [next.parent?.sfen, next.entry.usi];
    next.sfen = usi ? writeSfen(variant, after(variant, readSfen(variant, before), usi)) : before;
  }
  return node.sfen ?? "";
}

/**
 * @param {VariantId} variant
 * @param {Branch} node Of a move, or the start.
 * @returns {View}
 */
export function viewOf(variant, node) {
  const [sfen, { scene, check }] = [sfenAt(variant, node), node];
  const position = readSfen(variant, sfen);
  return {
    ...{ ...position, node, sfen, check },
    last: node.move ?? wordless(variant, node),
    legalMoves: scene?.legal.map((usi) => readMove(variant, position, usi)) ?? null,
    outcome: scene?.outcome ?? null,
    ending: scene?.ending ?? null,
  };
}

/**
 * @param {VariantId} variant
 * @param {Branch} node
 * @returns {PlayedMove | null}
 */
function wordless(variant, { parent, entry }) {
  if (!parent || !entry.usi) return null;
  const before = readSfen(variant, sfenAt(variant, parent));
  const move = readMove(variant, before, entry.usi);
  const captures = before.board.some(({ square }) => square === move.to);
  return { ...move, color: before.turn, captures, western: "", japanese: "", spoken: "" };
}
