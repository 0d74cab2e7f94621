/** Takes a player to where the room wants them, from whichever page they are on. */

import { ring, showBanner } from "../friend/attention.js";
import { Connection } from "../friend/connection.js";
import { keepSeat, pageOf } from "../friend/seats.js";
import { save, withStorage } from "../storage.js";
import { pageAt, say } from "../words.js";
import { placeIn } from "./places.js";

/** @import { Call } from "../../../../server/api.d.ts" */

/** @param {string} id */
export function roomPage(id) {
  return pageAt(`club/${id}`);
}

/**
 * Whether this tab has yet to be called for that. It is called only once, so that the back button works.
 * @param {string} room
 * @param {string} what
 */
export function isFirstCall(room, what) {
  const key = `komadai:called.${room}.${what}`;
  /** @param {Storage} storage */
  const note = (storage) => {
    const isFirst = !(key in storage);
    storage.setItem(key, "");
    return isFirst;
  };
  return withStorage(note, () => sessionStorage) ?? false;
}

/**
 * @param {string} room
 * @param {string} game
 * @param {string} token
 */
export function answerCall(room, game, token) {
  if (!isFirstCall(room, game) || !keepSeat(game, token)) return;
  if (document.hidden) ring(say("banner-game"), "", pageOf(game));
  location.assign(pageOf(game));
}

/** Notes that this player is at a room's meeting, so that every page listens for its calls. @param {string} room */
export function attend(room) {
  save("board.room", 1, { room, at: Date.now() });
}

/**
 * For any page but the room's own.
 * @param {string} room
 * @param {string} [here] The game that the page is of.
 */
export function followCalls(room, here) {
  const token = placeIn(room)?.token;
  if (!token) return;
  /** @type {(text: string, address: string) => void} */
  const invite = (text, address) => showBanner(text, { [say("banner-go")]: () => location.assign(address) });
  /** @param {Call} call */
  const heard = ({ game, lesson, challenger }) => {
    // A lesson that begins during a game waits, so that the game's end can be seen.
    const isNewLesson = lesson !== null && isFirstCall(room, lesson);
    if (game === here) {
      isFirstCall(room, game);
      attend(room);
    } else if (game) {
      answerCall(room, game, token);
      invite(say("banner-game"), pageOf(game));
    } else if (isNewLesson) {
      location.assign(roomPage(room));
    } else {
      const challenge = challenger && say("room-challenged", { name: challenger });
      invite(challenge || (lesson ? say("banner-lesson") : ""), roomPage(room));
    }
  };
  const connection = new Connection(
    `rooms/${room}`,
    () => "part=call",
    () => token,
    { heard, lost() {}, gone() {} },
  );
  connection.open();
}
