/** Games like a club's: real openings, then legal moves by chance, with times and headers. Each run gives the same. */

import {
  exportCSA,
  exportKIF,
  handPieceTypes,
  Record,
  RecordMetadataKey,
  SpecialMoveType,
  Square,
} from "tsshogi";

const OPENINGS = [
  "7g7f 8c8d 6g6f 3c3d 2h6h 8d8e 8h7g 5a4b 5i4h 4b3b 4h3h 6a5b 3h2h 7a6b 3i3h 5c5d 6i5h 9c9d",
  "7g7f 3c3d 6g6f 8c8d 2h7h 8d8e 8h7g 5a4b 5i4h 4b3b 4h3h 7a6b 3h2h 6a5b 3i3h",
  "5g5f 8c8d 7g7f 7a6b 2h5h 5a4b 5i4h 4b3b 4h3h 3c3d 5f5e 6a5b 3h2h",
  "2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d P*2c 2d2f 7a7b 3i3h",
  "7g7f 8c8d 7i6h 3c3d 6h7g 7a6b 5g5f 5c5d 3i4h 3a4b 4i5h 4a3b 6i7h 5a4a 5i6i 6a5b 6g6f 4b3c 5h6g",
  "7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 4i5h 7b8b 5g5f 7a7b 9g9f 4a5b",
].map((line) => line.split(" "));

let state = 1;

/** A whole number below `limit`. */
function below(limit) {
  state = (state * 48271) % 2147483647;
  return state % limit;
}

const oneOf = (items) => items[below(items.length)];

/** Most are short moves on the board. Null if many tries find none, as in a mate. */
function anyMove(position) {
  const own = position.board
    .listNonEmptySquares()
    .filter((it) => position.board.at(it).color === position.color);
  const held = handPieceTypes.filter((type) => position.hand(position.color).count(type));
  for (let tries = 0; tries < 3000; tries++) {
    const from = held.length && below(12) === 0 ? oneOf(held) : oneOf(own);
    const to = from instanceof Square ? from.neighbor(below(3) - 1, below(5) - 2) : oneOf(Square.all);
    const move = to.valid && position.createMove(from, to);
    const legal = move && [move.withPromote(), move].find((it) => position.isValidMove(it));
    if (legal) return legal;
  }
  return null;
}

/** One game in both formats. Numbers from 0 give a game each hour. */
export function clubGame(number) {
  const record = new Record();
  const [black, gap] = [below(200), 1 + below(199)];
  const date = new Date(Date.UTC(2020, 0, 1, number)).toISOString();
  const headers = {
    [RecordMetadataKey.BLACK_NAME]: `Member ${black}`,
    [RecordMetadataKey.WHITE_NAME]: `Member ${(black + gap) % 200}`,
    [RecordMetadataKey.TITLE]: `第${1 + Math.floor(number / 500)}回 道場リーグ`,
    [RecordMetadataKey.START_DATETIME]: date.slice(0, 19).replaceAll("-", "/").replace("T", " "),
    [RecordMetadataKey.PLACE]: "将棋道場",
  };
  for (const [key, value] of Object.entries(headers)) record.metadata.setStandardMetadata(key, value);
  const [opening, plies] = [oneOf(OPENINGS), 80 + below(61)];
  for (let ply = 0; ply < plies; ply++) {
    const move = opening[ply] ? record.position.createMoveByUSI(opening[ply]) : anyMove(record.position);
    if (!move || !record.append(move)) break;
    record.current.setElapsedMs(1000 * (1 + below(40)));
  }
  record.append(SpecialMoveType.RESIGN);
  // tsshogi leaves the day out of this header.
  const csa = exportCSA(record).replace("$START_TIME:", `$&${date.slice(0, 10).replaceAll("-", "/")}`);
  return { csa, kif: exportKIF(record), plies: record.length - 1 };
}
