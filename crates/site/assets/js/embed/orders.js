/** What the viewer is told to show: by its address, or by the `<komadai-viewer>` that holds its frame. */

import { linkedPosition } from "../analysis/sharing.js";
import { inBase64 } from "../base64.js";
import { MOST_MEBIBYTES, unpack } from "../share/packing.js";
import { askCoach, Refused } from "../transport.js";
import { say } from "../words.js";

/** @import { Notebook } from "../../../../coach/api.d.ts" */

/** @typedef {{ parameters: URLSearchParams, bytes?: ArrayBuffer, unfetched?: string }} Order */

/**
 * @param {Element} ruler It is as high as the viewer would like to be.
 * @param {(order: Order) => void} show Called at first, and at each change.
 */
export function takeOrders(ruler, show) {
  if (location.hash !== "#hosted" || parent === self) {
    // Of two with one name the first counts, which is the fragment's.
    const follow = () =>
      show({ parameters: new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`) });
    addEventListener("hashchange", follow);
    return follow();
  }
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.komadai === "show")
      show({ ...data, parameters: new URLSearchParams(data.parameters) });
  });
  // Any page may be the host, and is told nothing that it does not know.
  parent.postMessage({ komadai: "ready", title: document.title }, "*");
  const measure = () =>
    parent.postMessage({ komadai: "height", pixels: Math.ceil(ruler.getBoundingClientRect().height) }, "*");
  new ResizeObserver(measure).observe(ruler);
  // A browser tells no observer in a frame that is out of sight.
  if (innerWidth > 0) measure();
}

/**
 * @param {Order} order
 * @param {string} name
 */
export function isSet({ parameters }, name) {
  return !["0", "false"].includes(parameters.get(name) ?? "false");
}

/**
 * The record's file, which is empty if none is given.
 * @param {Order} order
 * @throws {Refused}
 */
export async function fileOf({ parameters, bytes, unfetched }) {
  if (unfetched) throw new Refused(say("embed-unfetched", { address: unfetched }), 404);
  const [packed, text] = [parameters.get("packed"), parameters.get("record") || linkedPosition(parameters)];
  const file = bytes || packed === null ? new Blob([bytes ?? text ?? ""]) : await unpack(packed);
  if (file.size > MOST_MEBIBYTES * 2 ** 20)
    throw new Refused(say("embed-large", { most: MOST_MEBIBYTES }), 413);
  return inBase64(file);
}

/**
 * @param {Order} order
 * @param {string} content As `fileOf` gives it.
 * @param {AbortSignal} signal
 */
export async function notebookOf({ parameters }, content, signal) {
  const game = Math.max(0, Number.parseInt(parameters.get("game") ?? "", 10) - 1 || 0);
  const variant = parameters.get("variant") || document.body.dataset.variant;
  const { notebook } = await askCoach("open", { content, is_base64: true, game, variant }, signal);
  return /** @type {Notebook} */ (notebook);
}
