/** The names that records were given for players who had none, in the language of this page. */

import { say } from "../words.js";
import { HEADERS, headerOf } from "./card.js";

/** @import { Color, Notebook } from "../../../../coach/api.d.ts" */

/** As they have been stored, in any language. If a message is reworded, its old form stays here too. */
const COMPUTER = /^Komadai (?:level |レベル)(\d+)$/;
const PLAYER = /^(?:Player|プレイヤー) ?([12])?$/;

/** Any other name stays as it is. @param {string} name */
export function nameInWords(name) {
  const [, level] = COMPUTER.exec(name) ?? [];
  const [player, number] = PLAYER.exec(name) ?? [];
  if (level) return say("computer-named", { level });
  if (number) return say("player-numbered", { number });
  return player ? say("player-named") : name;
}

/**
 * @param {Pick<Notebook, "headers">} notebook
 * @param {Color} color
 */
export function playerOf(notebook, color) {
  return nameInWords(headerOf(notebook, HEADERS[color]));
}

/**
 * A header's value, to be read.
 * @param {string} name
 * @param {string} value
 */
export function valueInWords(name, value) {
  return name === HEADERS.black || name === HEADERS.white ? nameInWords(value) : value;
}
