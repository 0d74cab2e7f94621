/** A room's terms, in a form and in words. */

import { clockValues, fillIn, readClock } from "../friend/clock-fields.js";
import { describeControl } from "../friend/clocks.js";
import { rulesOf } from "../variants.js";
import { language, say } from "../words.js";

/** @import { RoomTerms, RoomView, System } from "../../../../server/api.d.ts" */

/**
 * @param {FormData} chosen
 * @returns {RoomTerms}
 */
export function readTerms(chosen, variant = String(chosen.get("variant"))) {
  return {
    variant,
    name: String(chosen.get("name")),
    system: /** @type {System} */ (chosen.get("system")),
    clock: readClock(chosen),
    has_handicaps: chosen.has("has_handicaps"),
    is_locked: chosen.has("is_locked"),
  };
}

/**
 * @param {HTMLFormElement} form
 * @param {RoomTerms} terms
 */
export function showTerms(form, { name, system, clock, has_handicaps, is_locked }) {
  fillIn(form, { name, system, has_handicaps, is_locked, ...clockValues(clock) });
}

/** @param {{ name?: string, variant?: string }} room */
export function roomName({ name, variant = "" }) {
  return name || say("room-unnamed", { game: rulesOf(variant)?.name ?? variant });
}

/** @param {RoomView} view */
export function describeTerms({ variant, system, clock, has_handicaps, players }) {
  const parts = [rulesOf(variant).name, say(`system-${system}`), describeControl(clock)];
  const count = say("room-players", { count: players.length });
  return [...parts, ...(has_handicaps ? [say("room-by-grade")] : []), count].join(" · ");
}

/** @param {string} grade Such as `5k` or `2d`. */
export function gradeName(grade) {
  const number = Number.parseInt(grade, 10);
  if (grade.endsWith("k")) return say("room-kyu", { number });
  return say("room-dan", { number: language === "ja" ? "初二三四五六七八九".charAt(number - 1) : number });
}
