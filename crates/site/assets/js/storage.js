/** What the browser keeps. Each value carries its format's version, and storage may be blocked or full. */

import { isEmbedded } from "./framing.js";

/** Names a profile: in `sessionStorage` this tab's, and in `localStorage` the one that a new tab takes. */
const CHOSEN = "komadai:chosen";

/** How the names of all that this page's profile stores begin: `komadai.` for the first, or `komadai-ID.`. */
export const PREFIX = chosenIn(() => sessionStorage) ?? chosenIn(() => localStorage) ?? "komadai.";

choose(PREFIX, () => sessionStorage);
addEventListener("pageshow", () => choose(PREFIX, () => sessionStorage));

/**
 * @param {() => Storage} area
 * @returns {string | null} Unless it has since been removed.
 */
function chosenIn(area) {
  const { version, prefix } = withStorage((storage) => JSON.parse(storage[CHOSEN]), area) ?? {};
  const profile = version === 1 && load("profile", 1, String(prefix));
  const isThere = profile instanceof Object ? !profile.removed : prefix === "komadai.";
  return isThere ? String(prefix) : null;
}

/**
 * Sets the profile of the pages to come.
 * @param {string} prefix
 * @param {() => Storage} area
 */
export function choose(prefix, area) {
  withStorage((storage) => storage.setItem(CHOSEN, JSON.stringify({ version: 1, prefix })), area);
}

/**
 * The stored value; null if there is none, and "unreadable" if it is damaged or of another version.
 * @param {string} name
 * @param {number} version
 * @returns {Record<string, unknown> | null | "unreadable"}
 */
export function load(name, version, prefix = PREFIX) {
  const text = withStorage((storage) => storage.getItem(prefix + name));
  if (text === null) return null;
  try {
    const value = JSON.parse(text);
    return value.version === version ? value : "unreadable";
  } catch {
    return "unreadable";
  }
}

/**
 * @param {string} name
 * @param {number} version
 * @param {object} value
 * @returns {boolean} Whether it was stored.
 */
export function save(name, version, value, prefix = PREFIX) {
  const text = JSON.stringify({ ...value, version });
  return withStorage((storage) => storage.setItem(prefix + name, text)) !== null;
}

/** @param {string} name */
export function forget(name) {
  withStorage((storage) => storage.removeItem(PREFIX + name));
}

/**
 * Copies a value that cannot be used to a name of its own, so that replacing it destroys nothing.
 * @param {string} name
 * @returns {boolean} Whether it was copied.
 */
export function setAside(name) {
  const key = `${PREFIX}${name}.unreadable.${Date.now()}`;
  return withStorage((storage) => storage.setItem(key, storage.getItem(PREFIX + name) ?? "")) !== null;
}

/**
 * A value that is read afresh each time, as another tab may have changed it. One that is damaged is set aside,
 * and one that the browser will not store lasts as long as the page.
 * @template {object} T
 */
export class Kept {
  #name;
  #version;
  #fresh;
  /** @type {T | null} */
  #unsaved = null;

  /**
   * @param {string} name
   * @param {number} version
   * @param {T} fresh What it is at first.
   * @param {(value: T) => boolean} isWhole It must expect an object of any shape.
   */
  constructor(name, version, fresh, isWhole) {
    this.#name = name;
    this.#version = version;
    this.#fresh = fresh;
    this.isWhole = isWhole;
  }

  /** @returns {T} */
  get value() {
    if (this.#unsaved) return this.#unsaved;
    const stored = load(this.#name, this.#version);
    if (stored === null) return this.#fresh;
    if (stored !== "unreadable" && this.isWhole(/** @type {T} */ (stored))) return /** @type {T} */ (stored);
    setAside(this.#name);
    this.value = this.#fresh;
    return this.#fresh;
  }

  set value(value) {
    this.#unsaved = save(this.#name, this.#version, value) ? null : value;
  }

  /** Whether the browser has refused to store it. */
  get isUnsaved() {
    return this.#unsaved !== null;
  }
}

/**
 * @param {string} name
 * @param {() => void} listener Called when another tab changes the value.
 */
export function watch(name, listener) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + name && !isEmbedded) listener();
  });
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @param {() => Storage} [area] Even to name one may be refused.
 * @returns {T | null} Null if the browser refuses. A viewer on another site's page does not even ask.
 */
export function withStorage(use, area = () => localStorage) {
  try {
    return isEmbedded ? null : use(area());
  } catch {
    return null;
  }
}

/**
 * The names of the stored values that begin with `prefix`, without it.
 * @param {string} prefix
 */
export function namesAfter(prefix) {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice((PREFIX + prefix).length));
}

/** Random, and as good as unique. `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(bytes = 8) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
