/** What the scripts say, in the language of the page. The messages are in `crates/words`. */

import { RANKS, rulesOf } from "./variants.js";

/** @import { Color, Kind } from "../../../coach/api.d.ts" */

export const language = document.documentElement.lang;

/** @type {Record<string, string>} */
const phrases = Reflect.get(globalThis, "phrases");

/** Whether the site has no server, and so runs the coach in workers. */
export const isStatic = "static" in document.documentElement.dataset;

export const SITE = new URL("../../", import.meta.url).href;

/**
 * A children's game has kana, in its own words or in those that such games share.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const variant = document.body?.dataset.variant ?? "";
  const inKana = rulesOf(variant)?.children && (phrases[`${key}-${variant}`] ?? phrases[`${key}-child`]);
  return (inKana || (phrases[key] ?? key)).replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** Sentences, one after another. Empty ones are left out. @param {(string | false | null | undefined)[]} sentences */
export function andThen(...sentences) {
  return sentences.reduce(
    /** @param {string} first */
    (first, second) => (first && second ? say("and-then", { first, second }) : first || second || ""),
    "",
  );
}

/** Whether to spare the reader notation and kanji: on the pages of a children's game, until a grown-up asks for them. */
export function isForChild() {
  return "child" in document.body.dataset && document.documentElement.dataset.grownups !== "on";
}

/** A length of time in the units that suit it, as "1 h 5 min". @param {number} seconds */
export function duration(seconds) {
  const counts = {
    hours: Math.floor(seconds / 3600),
    minutes: Math.floor(seconds / 60) % 60,
    seconds: seconds < 60 ? seconds : Math.floor(seconds % 60),
  };
  const parts = Object.entries(counts).flatMap(([unit, count]) =>
    count ? say(`in-${unit}`, { count }) : [],
  );
  return parts.join(language === "ja" ? "" : " ") || say("in-seconds", { count: 0 });
}

/** Empty for any other start. @param {{ variant: string, start?: string | null }} game */
export function handicapInWords({ variant, start }) {
  // A library may hold a game whose rules this page has not loaded.
  return rulesOf(variant)?.handicaps?.[start?.replace(/\d+$/, "1") ?? ""] ?? "";
}

/**
 * What a side is called. In a handicap game Japanese has other names for them.
 * @param {string} variant
 * @param {Color} color
 * @param {string | null} [start] In SFEN.
 */
export function sideName(variant, color, start) {
  if (variant === "animal") return say(`tiles-${color}`);
  if (!handicapInWords({ variant, start })) return say(`side-${color}`);
  return color === "black" ? say("handicap-receiver") : say("handicap-giver");
}

/** @param {Kind} kind Of this page's game. */
export function kindName(kind) {
  return rulesOf(document.body.dataset.variant ?? "").faces[kind]?.name ?? kind;
}

/** Japanese notation writes ranks as numerals. @param {string} name Such as `7g`, or a file or a rank alone. */
export function inNumerals(name) {
  const digits = ["", ..."一二三四五六七八九"];
  return name.replace(/[a-z]+/, (rank) => {
    const number = RANKS.indexOf(rank) + 1;
    return `${["", "十", "二十", "三十"][Math.floor(number / 10)]}${digits[number % 10]}`;
  });
}

/** @param {string} square */
export function squareName(square) {
  return language === "ja" ? inNumerals(square) : square;
}

/**
 * The address of a page, in this page's language.
 * @param {string} path
 */
export function pageAt(path) {
  return `${SITE}${language === "en" ? "" : `${language}/`}${path}${isStatic && path ? "/" : ""}`;
}

/**
 * The address of a game's own page within a section, whose own page is shogi's.
 * @param {string} section
 * @param {string} variant
 */
export function pageIn(section, variant) {
  return pageAt(variant === "shogi" ? section : `${section}/${variant}`);
}

/**
 * This very page, with its puzzle, lesson or game, in the language whose pages are in `folder`.
 * @param {string} folder
 */
export function translation(folder) {
  return SITE + folder + location.href.slice(pageAt("").length);
}
