/** Calling either WebAssembly module. */

import * as errors from "./errors.js";

const CLASSES = { ...errors };

/** The descriptions of home-made games, which the engine's module must be told too. @type {string[]} */
export const homeMade = [];

/** @param {string} base64 @returns {Uint8Array<ArrayBuffer>} */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * A module throws the name of a class, a space and a message. This makes an error of that.
 * @template T
 * @param {() => T} call
 * @returns {T}
 */
export function attempt(call) {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const name = /** @type {keyof typeof errors} */ (thrown.slice(0, thrown.indexOf(" ")));
    throw new CLASSES[name](thrown.slice(name.length + 1));
  }
}

/**
 * The modules take it on trust that a string is one, and anything else could damage their memory.
 * @param {unknown} value
 * @returns {string}
 */
export function text(value) {
  if (typeof value !== "string")
    throw new TypeError(`expected a string, not ${value === null ? null : typeof value}`);
  return value;
}

/** @param {unknown} value */
export function optionalText(value) {
  return value == null ? undefined : text(value);
}
