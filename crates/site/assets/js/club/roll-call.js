/** A player who wanders off to the puzzles between rounds is still called. Every page of a server loads this. */

import { load } from "../storage.js";
import { language } from "../words.js";

/** Longer than any evening at a club. */
const MEETING_MILLISECONDS = 4 * 3600_000;

const { room, at } = Object(load("board.room", 1));
// These two listen for themselves.
const isListening = document.querySelector("komadai-room, komadai-friend") !== null;

if (typeof room === "string" && Date.now() - at < MEETING_MILLISECONDS && !isListening) {
  const [{ followCalls }] = await Promise.all([
    import("./calls.js"),
    import(`../../phrases/friends-${language}.js`),
  ]);
  followCalls(room);
}
