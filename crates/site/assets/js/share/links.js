/** A whole game as text for elsewhere: a link to the analysis board, and the markup of a viewer. */

import { askCoach } from "../transport.js";
import { rulesOf } from "../variants.js";
import { language, pageIn, SITE, say } from "../words.js";
import { pack } from "./packing.js";

/** @import { Notebook } from "../../../../coach/api.d.ts" */

/** @typedef {{ variant: string, text: string, packed: string, losses: string[] }} Parcel */
/** @typedef {{ ply: number, flipped: boolean, problem?: boolean }} Options */

/**
 * Western move text is the shortest format that has variations, and holds every game. KIF also has bookmarks.
 * @param {Notebook} notebook
 * @param {AbortSignal} signal
 * @returns {Promise<Parcel>}
 */
export async function parcelOf(notebook, signal) {
  const western = await askCoach("save", { notebook, format: "western" }, signal);
  const kif =
    western.losses.length > 0
      ? await askCoach("save", { notebook, format: "kifu" }, signal).catch(() => null)
      : null;
  const { text, losses } = kif?.losses.length === 0 ? kif : western;
  const packed = await pack(text);
  signal.throwIfAborted();
  return { variant: notebook.variant, text, packed, losses };
}

/**
 * @param {Parcel} parcel
 * @param {Options} options
 */
export function gameLink({ variant, packed }, { ply, flipped }) {
  return `${pageIn("analysis", variant)}#packed=${packed}${ply ? `&ply=${ply}` : ""}${flipped ? "&bottom=white" : ""}`;
}

/**
 * A viewer looks as the board does now. A problem is always seen from the start, and from the solver's side.
 * @param {Options} options
 * @returns {[name: string, value?: string][]}
 */
function parametersOf({ ply, flipped, problem }) {
  const { pieces, notation } = document.documentElement.dataset;
  const all = { problem, ply: !problem && ply, flipped: !problem && flipped, pieces, notation };
  return Object.entries(all)
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? [name] : [name, String(value)]));
}

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
/** @param {string} text */
const quoted = (text) => `"${escaped(text).replaceAll('"', "&quot;")}"`;

/**
 * A problem is packed, as its text would show the answer until the script has come.
 * @param {Parcel} parcel
 * @param {Options} options
 */
export function elementSnippet({ text, packed }, options) {
  const attributes = [
    ["lang", language],
    ...parametersOf(options),
    ...(options.problem ? [["packed", packed]] : []),
  ]
    .map(([name, value]) => (value ? `${name}=${quoted(value)}` : name))
    .join(" ");
  const content = options.problem ? "" : `\n${escaped(text)}`;
  return `<script async src=${quoted(`${SITE}embed.js`)}></script>\n<komadai-viewer ${attributes}>${content}</komadai-viewer>`;
}

/**
 * @param {Parcel} parcel
 * @param {Options} options
 */
export function frameSnippet({ variant, packed }, options) {
  const fragment = [...parametersOf(options), ["packed", packed]].map((pair) => pair.join("=")).join("&");
  const source = quoted(`${pageIn("embed", variant)}#${fragment}`);
  const title = quoted(say("share-frame-title", { game: rulesOf(variant).name }));
  return `<iframe src=${source} title=${title} width="720" height="560" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;
}
