import assert from "node:assert/strict";
import { test } from "node:test";
import * as komadai from "komadai";
import { computerMove, Engine, solveHisshi, solveMate } from "komadai/engine";

const { Game, GameRecord, read, write, writeBytes, variants, loadVariant } = komadai;

function perft(game, depth) {
  if (depth === 1) return game.legalMoves.length;
  return game.legalMoves.reduce((count, move) => {
    game.play(move);
    const below = perft(game, depth - 1);
    game.undo();
    return count + below;
  }, 0);
}

test("perft", () => {
  assert.equal(perft(new Game(), 4), 719_731);
  assert.equal(perft(new Game("minishogi"), 4), 35_401);
  assert.equal(perft(new Game("shogi", "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"), 2), 105_677);
});

test("every variant plays, is copied, and goes through a record", () => {
  assert.equal(variants().length, 22);
  for (const { id, start } of variants()) {
    const game = new Game(id);
    for (let ply = 0; ply < 30 && !game.outcome; ply++) {
      const moves = game.legalMoves;
      const move = moves[(ply * 7919) % moves.length];
      assert.equal(game.play(game.writeMove(move, ply % 2 ? "western" : "japanese")), move);
    }
    assert.deepEqual(read(write(game, "western"))[0].game().toJSON(), game.toJSON());
    const copy = game.clone();
    while (game.undo());
    assert.equal(game.sfen, start);
    assert.notEqual(copy.sfen, start);
  }
});

test("errors have a class and name the cause, and change nothing", () => {
  const game = new Game();
  for (const [call, name, message] of [
    [() => game.play("7g7e"), "IllegalMoveError", /7g7e is illegal: .*pawn/],
    [() => game.play("G-5h"), "AmbiguousMoveError", /G4i-5h or G6i-5h/],
    [() => game.play("e4"), "InvalidMoveError", /not a move/],
    [() => game.play(77), "TypeError", /string/],
    [() => game.pieceAt("10a"), "KomadaiError", /not a square/],
    [() => new Game("chess"), "KomadaiError", /minishogi/],
    [() => new Game("shogi", "9/9 b - 1"), "PositionError", /ranks/],
    [() => read("▲７六歩 △３四歩\n▲５八金"), "RecordError", /line 2/],
    [() => read(null), "TypeError", /string/],
    [() => write([game, game], "kif"), "RecordError", /one game/],
    [() => write(new Game("chu"), "csa"), "RecordError", /only shogi/],
    [() => new Engine("minishogi").analyse(game), "KomadaiError", /plays minishogi/],
    [() => solveMate(game, { time: Number.NaN }), "RangeError", /time/],
    [() => computerMove(game, 99), "KomadaiError", /level/],
  ]) {
    assert.throws(call, { name, message });
    assert.throws(call, { TypeError, RangeError, ...komadai }[name]);
  }
  assert.deepEqual([game.moves, game.undo()], [[], null]);
});

test("a tree keeps its variations, comments, times and ending in Shift_JIS and as JSON", () => {
  const record = new GameRecord();
  [record.black, record.white] = ["空", "空"];
  [record.black, record.white] = ["青葉", null];
  const first = record.root.add("７六歩", "角道");
  first.time = 3;
  first.add("3c3d").end({ winner: "white", reason: "resignation" });
  first.add("8c8d").add("2g2f");
  const bytes = writeBytes(record, "kif");
  assert.match(new TextDecoder("shift_jis").decode(bytes), /青葉/);
  const padded = new Uint8Array([0, ...bytes]);
  for (const back of [
    read(padded.subarray(1))[0],
    read(bytes.buffer)[0],
    new GameRecord(JSON.parse(JSON.stringify(record))),
  ]) {
    assert.deepEqual(back.toJSON(), record.toJSON());
    assert.deepEqual(back.outcome, { winner: "white", reason: "resignation" });
  }
  first.children.reverse();
  const warnings = [];
  assert.equal(
    write(record, "usi", { onWarning: (it) => warnings.push(it) }),
    "position startpos moves 7g7f 8c8d 2g2f\n",
  );
  assert.match(warnings[0], /usi cannot hold variations/);
});

test("the longest line needs no deep calls", () => {
  const shuffle = "2h3h 8b7b 3h2h 7b8b ".repeat(2500);
  const [record] = read(`startpos moves ${shuffle}`, { onWarning: () => {} });
  assert.equal(read(write(record, "kifu"), { onWarning: () => {} })[0].moves.length, 10_000);
});

test("the engine loads the network of each game that has one", () => {
  for (const variant of ["shogi", "minishogi"]) {
    const game = new Game(variant);
    assert.ok(game.legalMoves.includes(new Engine(variant).analyse(game, { depth: 2 }).move));
  }
});

test("the engine takes a snapshot, finds a mate, and plays a home-made game", () => {
  const game = new Game("shogi", "4k4/9/4P4/9/9/9/9/9/4K4 b G 1");
  const { move, mate } = new Engine().analyse(structuredClone(game.toJSON()), { depth: 3 });
  assert.deepEqual([move, mate], ["G*5b", 1]);
  assert.equal(solveHisshi(game).result, "mate");
  assert.equal(solveMate(new Game()).result, "none");
  const asInABook = new Game("8k/9/6N1N/9/9/9/9/9/9 b L 1");
  assert.match(solveMate(asInABook).sfen, / L2r2b/);
  assert.match(solveMate(asInABook, { rest: false }).sfen, / L 1$/);

  const toml = `format = 1
id = "duel"
name = { en = "Duel", ja = "決闘" }
start = "k2/3/3/1RK b - 1"
[pieces]
K = { name = "king", japanese = "玉", moves = "step all", royal = true }
R = { name = "rook", japanese = "飛", moves = "slide orthogonal" }`;
  const duel = new Game(loadVariant(toml));
  assert.equal(loadVariant(toml), "duel");
  assert.ok(duel.legalMoves.includes(computerMove(duel, 2)));
});
