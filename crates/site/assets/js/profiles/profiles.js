/** The people who share this browser. Each describes itself under its own prefix, so two tabs never overwrite a list. */

import { libraryOf } from "../library/store.js";
import { choose, load, PREFIX, randomId, save, withStorage } from "../storage.js";
import { say } from "../words.js";

/**
 * @typedef {object} Profile
 * @property {string} prefix
 * @property {string} name Empty until the person gives one.
 * @property {string} face
 * @property {number} created
 * @property {number | null} removed When it was put away. It can be brought back until it is erased.
 * @property {boolean} [isErased] Only the first leaves this behind, as it would otherwise begin again.
 */

const VERSION = 1;
const FIRST = "komadai.";
const KEY = /^(komadai-[0-9a-f]+\.)profile$/;

export const LONGEST_NAME = 40;

/** The message `face-NAME` names each. */
export const FACES = {
  ...{ smile: "🙂", cat: "🐱", dog: "🐶", rabbit: "🐰", panda: "🐼", fox: "🦊" },
  ...{ frog: "🐸", penguin: "🐧", unicorn: "🦄", dinosaur: "🦖", rocket: "🚀", flower: "🌸" },
};

/**
 * @param {string} prefix
 * @returns {Profile}
 */
export function profileAt(prefix) {
  const { name, face, created, removed, isErased } = Object(load("profile", VERSION, prefix));
  return {
    ...{ prefix, ...looksFrom({ name, face }), isErased },
    created: Number(created) || 0,
    removed: Number(removed) || null,
  };
}

/** A name and a face that can be shown, whatever was given. @param {{ name?: unknown, face?: unknown }} given */
export function looksFrom({ name, face }) {
  return {
    name: typeof name === "string" ? name.trim().slice(0, LONGEST_NAME) : "",
    face: Object.values(FACES).find((known) => known === face) ?? FACES.smile,
  };
}

/** @param {Pick<Profile, "name">} profile */
export function nameOf({ name }) {
  return name || say("profile-unnamed");
}

/** The oldest first, with those that are removed. */
export function allProfiles() {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  const prefixes = new Set([FIRST, PREFIX, ...keys.flatMap((key) => key.match(KEY)?.[1] ?? [])]);
  return [...prefixes]
    .map(profileAt)
    .filter(({ prefix, isErased }) => !isErased || prefix === PREFIX)
    .sort((a, b) => a.created - b.created);
}

/** A face that nobody has, while there is one. */
export function unusedFace() {
  const taken = allProfiles().map(({ face }) => face);
  return Object.values(FACES).find((face) => !taken.includes(face)) ?? FACES.smile;
}

/**
 * @param {string} prefix
 * @param {Partial<Profile>} changes
 * @returns {boolean} Whether it was stored.
 */
export function changeProfile(prefix, changes) {
  return save("profile", VERSION, { ...profileAt(prefix), ...changes, prefix: undefined }, prefix);
}

/**
 * @param {Pick<Profile, "name" | "face">} looks
 * @returns {string | null} Its prefix, unless the browser will not store it.
 */
export function createProfile(looks) {
  const prefix = `komadai-${randomId(4)}.`;
  return changeProfile(prefix, { ...looks, created: Date.now() }) ? prefix : null;
}

/** @param {string} prefix Not this page's. */
export function removeProfile(prefix) {
  choose(PREFIX, () => localStorage);
  return changeProfile(prefix, { removed: Date.now() });
}

/** Deletes all that a removed profile has stored. @param {string} prefix */
export function eraseProfile(prefix) {
  if (!profileAt(prefix).removed) return;
  indexedDB.deleteDatabase(libraryOf(prefix));
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
  });
  if (prefix === FIRST) changeProfile(prefix, { removed: Date.now(), isErased: true });
}

/** Loads this page again as another person, without what in its address was the last one's. @param {string} prefix */
export function switchTo(prefix) {
  choose(prefix, () => localStorage);
  choose(prefix, () => sessionStorage);
  const address = new URL(location.href);
  address.hash = "";
  address.searchParams.delete("game");
  if (document.querySelector(".library")) address.search = "";
  location.replace(address);
}
