/**
 * The library's database, one for each profile. A game has a small card, for the list, and a body that is read only
 * when the game is opened. A body is JSON text, which IndexedDB stores many times faster than a tree of objects.
 */

import { PREFIX } from "../storage.js";

/** @import { Body, Card } from "./card.js" */

/** @typedef {{ card: Card, body: Body }} Stored */
/** @typedef {{ cards: IDBObjectStore, bodies: IDBObjectStore }} Shelves */

const VERSION = 1;

/** @param {string} prefix A profile's. */
export const libraryOf = (prefix) => `${prefix}library`;

/** Each message is the prefix of a profile whose library has changed. */
const channel = new BroadcastChannel("komadai:library");
/** By prefix. @type {Map<string, Promise<IDBDatabase>>} */
const connections = new Map();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} prefix */
async function connect(prefix) {
  const request = indexedDB.open(libraryOf(prefix), VERSION);
  request.onupgradeneeded = () => {
    const cards = request.result.createObjectStore("cards", { keyPath: "id" });
    for (const index of ["changed", "identity"]) cards.createIndex(index, index);
    request.result.createObjectStore("bodies");
  };
  const database = await resultOf(request);
  // A later release must be able to upgrade it while this page is open.
  database.onclose = database.onversionchange = () => {
    database.close();
    connections.delete(prefix);
  };
  return database;
}

/**
 * Runs `work` as one transaction, which happens whole or not at all. It may await nothing but these shelves.
 * @template T
 * @param {"readonly" | "readwrite"} mode
 * @param {(shelves: Shelves) => Promise<T>} work
 * @param {string} [prefix] Of another profile than this page's.
 * @returns {Promise<T>} Once it is committed. It fails if the storage is full or refused.
 */
export async function transact(mode, work, prefix = PREFIX) {
  try {
    const connection = connections.get(prefix) ?? connect(prefix);
    connections.set(prefix, connection);
    const transaction = (await connection).transaction(["cards", "bodies"], mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work({
      cards: transaction.objectStore("cards"),
      bodies: transaction.objectStore("bodies"),
    });
    const undo = (/** @type {unknown} */ error) => {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    };
    const [result] = await Promise.all([working.catch(undo), committed]);
    if (mode === "readwrite") channel.postMessage(prefix);
    return result;
  } catch (error) {
    // Safari drops the connection of a page that has been in the background.
    connections.delete(prefix);
    throw error;
  }
}

/**
 * @param {Shelves} shelves
 * @param {string} id
 * @returns {Promise<Stored | null>}
 */
export async function read({ cards, bodies }, id) {
  const [card, text] = await Promise.all([resultOf(cards.get(id)), resultOf(bodies.get(id))]);
  return card ? { card, body: JSON.parse(text) } : null;
}

/**
 * @param {Shelves} shelves
 * @param {Stored} stored
 */
export function write({ cards, bodies }, { card, body }) {
  cards.put(card);
  bodies.put(JSON.stringify(body), card.id);
}

/** @param {() => void} listener Called when another tab has written to the library. */
export function watchLibrary(listener) {
  channel.addEventListener("message", ({ data }) => data === PREFIX && listener());
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the library when its disk runs low. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
