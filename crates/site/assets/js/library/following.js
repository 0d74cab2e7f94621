/** Keeps a list of games in step with other tabs and with the server. */

import { isStatic } from "../words.js";
import { gathered } from "./loading.js";
import { watchLibrary } from "./store.js";

/** Another tab writes at every move, or many times a second while it imports. */
const REST_MILLISECONDS = 300;
/** How often the server is asked whether a friend has moved. */
const POLL_MILLISECONDS = 30_000;

/**
 * @param {() => Promise<void>} read It must not fail. It is run at once, never twice at a time, and not while hidden.
 * @returns {() => void} Has it run again, after a change that this page has made.
 */
export function followLibrary(read) {
  let [isStale, isReading] = [true, false];
  const catchUp = async () => {
    if (isReading) return;
    isReading = true;
    while (isStale && !document.hidden) {
      isStale = false;
      await read();
      if (isStale) await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
    }
    isReading = false;
  };
  const changed = () => {
    isStale = true;
    catchUp();
  };
  const askServer = async () => {
    try {
      await gathered;
      if (!isStatic && (await (await import("./linked.js")).refreshLinked())) changed();
    } catch {
      // The games stay as they were last known.
    }
  };
  watchLibrary(changed);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp().then(askServer));
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    changed();
    askServer();
  });
  catchUp().then(askServer);
  setInterval(askServer, POLL_MILLISECONDS);
  return changed;
}
