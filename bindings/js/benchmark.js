/**
 * Times the package beside shogiops and tsshogi, which must be installed with it. Each figure is the best of five
 * rounds, in which the two take turns.
 */

import assert from "node:assert/strict";
import { Game, GameRecord, read, writeBytes } from "komadai";
import { parseSfen } from "shogiops/sfen";
import { pieceCanPromote, pieceForcePromote } from "shogiops/variant/util";
import { importKIF } from "tsshogi";

let seed = 1;

/** A game of about 120 moves in KIF, with names and times. */
function randomFile() {
  const [game, record] = [new Game(), new GameRecord()];
  record.headers.push(["先手", "青葉"], ["後手", "空"]);
  for (let ply = 0, node = record.root; ply < 120 && !game.outcome; ply++) {
    seed = (seed * 48271) % 2147483647;
    node = node.add(game.play(game.legalMoves[seed % game.legalMoves.length]));
    node.time = seed % 60;
  }
  return writeBytes(record, "kif");
}

const files = Array.from({ length: 500 }, randomFile);
const games = files.slice(0, 20).flatMap((file) => read(file)[0].root.mainline.map((node) => node.game()));
const positions = games.map((game) => parseSfen("standard", game.sfen).unwrap());
const [mayPromote, mustPromote] = [pieceCanPromote("standard"), pieceForcePromote("standard")];
const decoder = new TextDecoder("shift_jis");

/** shogiops gives sets of squares, so the peer's moves are listed as objects, with no strings to make. */
function listed(position) {
  const [moves, context] = [[], position.ctx()];
  for (const [from, destinations] of position.allMoveDests(context)) {
    const piece = position.board.get(from);
    for (const to of destinations) {
      if (mayPromote(piece, from, to, undefined)) moves.push({ from, to, promotion: true });
      if (!mustPromote(piece, to)) moves.push({ from, to, promotion: false });
    }
  }
  for (const [role, destinations] of position.allDropDests(context)) {
    for (const to of destinations) moves.push({ role, to });
  }
  return moves;
}

function compare(name, count, ours, theirs) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < 5; round++) {
    const totals = [ours, theirs].map((work, side) => {
      const began = performance.now();
      const total = work();
      best[side] = Math.min(best[side], performance.now() - began);
      return total;
    });
    assert.equal(totals[0], totals[1]);
  }
  const [us, peer] = best.map((time) => ((1000 * time) / count).toFixed(2));
  console.log(`${name}: ${us} µs against ${peer} µs, ${(best[1] / best[0]).toFixed(1)} times as fast`);
}

const sum = (items, count) => () => items.reduce((total, item) => total + count(item), 0);
const repeated = (items) => Array(20).fill(items).flat();
compare(
  "legal moves of a position",
  20 * games.length,
  sum(repeated(games), (game) => game.legalMoves.length),
  sum(repeated(positions), (position) => listed(position).length),
);
compare(
  "a KIF file",
  files.length,
  sum(files, (file) => read(file)[0].moves.length),
  sum(files, (file) => importKIF(decoder.decode(file)).moves.filter((node) => "usi" in node.move).length),
);
