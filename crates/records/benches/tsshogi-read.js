/** Prints the seconds of tsshogi's best pass over a JSON list of records, and the moves that it finds. */

import { readFileSync } from "node:fs";
import { importCSA, importKIF } from "tsshogi";

const read = process.argv[2] === "csa" ? importCSA : importKIF;
/** @type {string[]} */
const texts = JSON.parse(readFileSync(process.argv[3], "utf8"));

// This pass also warms the compiler. A record's length counts its ending.
const moves = texts.reduce((sum, text) => sum + read(text).length - 1, 0);
let best = Infinity;
for (const began = performance.now(); performance.now() - began < 1000; ) {
  const start = performance.now();
  for (const text of texts) read(text);
  best = Math.min(best, performance.now() - start);
}
console.log(JSON.stringify([best / 1000, moves]));
