/** The places that this browser holds in rooms, as a host or a player. Each has a key of its own. */

import { forget, load, namesAfter, save } from "../storage.js";

const VERSION = 1;

/**
 * All but the token is for the list of rooms, and is there once the room has been seen.
 * @typedef {{ token: string, since: number, name?: string, variant?: string, isHost?: boolean }} Place
 */

/** @param {string} id @returns {Place | null} */
export function placeIn(id) {
  const stored = load(`room.${id}`, VERSION);
  return stored !== "unreadable" && typeof stored?.token === "string" ? /** @type {Place} */ (stored) : null;
}

/**
 * @param {string} id
 * @param {Omit<Place, "since">} place
 * @returns {boolean} Whether it was stored.
 */
export function keepPlace(id, place) {
  return save(`room.${id}`, VERSION, { since: placeIn(id)?.since ?? Date.now(), ...place });
}

/** @param {string} id */
export function forgetPlace(id) {
  forget(`room.${id}`);
}

/** The latest first. */
export function allPlaces() {
  const places = namesAfter("room.").flatMap((id) => {
    const place = placeIn(id);
    return place?.variant ? { id, ...place } : [];
  });
  return places.sort((a, b) => b.since - a.since);
}
