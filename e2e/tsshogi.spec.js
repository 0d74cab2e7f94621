/** tsshogi, the library under ShogiHome, reads what we write to the same game. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as ts from "tsshogi";
import { komadai } from "./program.js";

const GAMES = 80;
const STARTS = [
  ts.InitialPositionSFEN.STANDARD,
  ...readFileSync("crates/rules/tests/rules/data/handicaps.tsv", "utf8").match(/(\w+\/){8}\w+ w -/g),
];
const { RESIGN, INTERRUPT, TIMEOUT, IMPASS, FOUL_LOSE, ENTERING_OF_KING } = ts.SpecialMoveType;
// A win by a foul is left out: tsshogi 2.2 reads ILLEGAL_ACTION, its own too, as a foul by the other side.
const ENDINGS = [RESIGN, INTERRUPT, TIMEOUT, IMPASS, FOUL_LOSE, ENTERING_OF_KING];

/** A seeded source of whole numbers below a bound. */
function seeded(seed) {
  let state = seed + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

function playLine(record, length, random) {
  for (let tries = 0, played = 0; played < length && tries < 200 * length; tries++) {
    const { position } = record;
    const from = random(6) ? ts.Square.all[random(81)] : ts.handPieceTypes[random(7)];
    const plain = position.createMove(from, ts.Square.all[random(81)]);
    const move = plain && from instanceof ts.Square && random(2) ? plain.withPromote() : plain;
    if (!move || !position.isValidMove(move) || !record.append(move)) continue;
    played++;
    record.current.setElapsedMs(1000 * random(4000));
    if (random(8) === 0) record.current.comment = "▲７六歩, +7776FU\n手合割：平手";
  }
  if (random(2)) record.append(ENDINGS[random(ENDINGS.length)]);
}

function randomRecord(seed) {
  const random = seeded(seed);
  let record = new ts.Record(ts.Position.newBySFEN(STARTS[seed % STARTS.length]));
  if (seed % 3 === 2) {
    playLine(record, 60, random);
    record = new ts.Record(record.position.clone());
  }
  record.metadata.setStandardMetadata(ts.RecordMetadataKey.TOURNAMENT, "道場, 第2回");
  playLine(record, 150, random);
  for (let count = 0; count < 4; count++) {
    record.goto(random(record.length));
    playLine(record, 6, random);
  }
  return record;
}

function outline(record, { variations, times }) {
  const steps = [];
  const visit = (first) => {
    for (let node = first; node; node = variations ? node.branch : null) {
      steps.push([node.ply, node.move.usi ?? node.move.type, node.comment.trim(), times && node.elapsedMs]);
      visit(node.next);
    }
  };
  visit(record.first.next);
  // tsshogi takes CSA's event as a title.
  const { TOURNAMENT, TITLE } = ts.RecordMetadataKey;
  const event = record.metadata.getStandardMetadata(TOURNAMENT) ?? record.metadata.getStandardMetadata(TITLE);
  return { start: record.initialPosition.sfen, event, steps };
}

const FORMATS = {
  kif: { read: ts.importKIF, encoding: "shift_jis", variations: true, times: true },
  kifu: { read: ts.importKIF, variations: true, times: true },
  ki2: { read: ts.importKI2, encoding: "shift_jis", variations: true, times: false },
  ki2u: { read: ts.importKI2, variations: true, times: false },
  csa: { read: ts.importCSA, variations: false, times: true },
  jkf: { read: ts.importJKFString, variations: true, times: true },
};

test("tsshogi reads each format to the same game", () => {
  const folder = test.info().outputPath();
  const records = Array.from({ length: GAMES }, (_, seed) => randomRecord(seed));
  mkdirSync(`${folder}/source`);
  for (const [seed, record] of records.entries())
    writeFileSync(`${folder}/source/${seed}.kifu`, ts.exportKIF(record));

  const converted = (format, encoding) => {
    komadai("convert", `${folder}/source`, "--to", format, "-o", `${folder}/${format}`);
    return records.map((_, seed) =>
      new TextDecoder(encoding).decode(readFileSync(`${folder}/${format}/${seed}.${format}`)),
    );
  };
  for (const [format, { read, encoding, ...holds }] of Object.entries(FORMATS)) {
    for (const [seed, text] of converted(format, encoding).entries()) {
      const record = read(text);
      expect(record, `${format} ${seed}`).not.toBeInstanceOf(Error);
      expect(outline(record, holds), `${format} ${seed}`).toEqual(outline(records[seed], holds));
    }
  }

  const lastPosition = (record) => {
    record.resetAllBranchSelection();
    record.goto(Number.MAX_SAFE_INTEGER);
    return record.position.sfen;
  };
  const readers = {
    usi: (text) => ts.Record.newByUSI(text.trim()),
    sfen: (text) => ts.Record.newByUSI(`sfen ${text.trim()}`),
    bod: ts.importKIF,
  };
  for (const [format, read] of Object.entries(readers)) {
    expect(converted(format).map(read).map(lastPosition), format).toEqual(records.map(lastPosition));
  }
});

test("tsshogi finds the winner where a player resigned out of turn", () => {
  const file = test.info().outputPath("game.txt");
  writeFileSync(file, "1. P-7f Resigns 0-1");
  // In CSA and JKF the word is ILLEGAL_ACTION, which tsshogi 2.2 reads the wrong way round.
  for (const format of ["kifu", "ki2u"]) {
    const last = FORMATS[format].read(komadai("convert", file, "--to", format)).moves.at(-1);
    expect([last.ply, last.move.type], format).toEqual([2, ts.SpecialMoveType.FOUL_WIN]);
  }
});
