/** The module of rules and records, ready to be called. */

import { initSync, usi } from "../wasm/rules.js";
import base64 from "../wasm/rules-bytes.js";
import { decode } from "./calls.js";

const { memory } = initSync({ module: decode(base64) });

/** Making the strings would be most of the cost of a list of moves. A board of 9×9 has about 7,000. */
const MOST_NAMES = 1 << 16;
/** @type {Map<number, string>} */
const names = new Map();
let words = new Int32Array(memory.buffer);

/** @param {number} bits */
export function moveNamed(bits) {
  let name = names.get(bits);
  if (name === undefined) {
    if (names.size === MOST_NAMES) names.clear();
    name = usi(bits);
    names.set(bits, name);
  }
  return name;
}

/**
 * @param {number} count
 * @param {number} address
 * @returns {string[]}
 */
export function movesAt(count, address) {
  const moves = new Array(count);
  for (let index = 0; index < count; index++) {
    // A view is emptied when the memory grows, which naming a move can make it do.
    if (words.length === 0) words = new Int32Array(memory.buffer);
    moves[index] = moveNamed(words[(address >>> 2) + index] ?? 0);
  }
  return moves;
}
