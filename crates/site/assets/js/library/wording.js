/** A card in words. */

import { turnOf } from "../game/position.js";
import { rulesOf, VARIANTS } from "../variants.js";
import { say, sideName } from "../words.js";
import { nameInWords } from "./names.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Card } from "./card.js" */

/** A home-made game may be in a library whose site does not have it, and then goes by its id. @param {string} variant */
export function gameName(variant) {
  return VARIANTS.includes(variant) ? rulesOf(variant).name : variant;
}

/** Empty if it names neither. @param {Card} card */
export function playersOf(card) {
  if (!card.black && !card.white) return "";
  return say("listed-players", {
    black: nameInWords(card.black) || sideName(card.variant, "black", card.start),
    white: nameInWords(card.white) || sideName(card.variant, "white", card.start),
  });
}

/** @param {Card} card */
export function titleOf(card) {
  return card.title || playersOf(card) || card.event || card.file || gameName(card.variant);
}

/** Whether the person began it, and can go on. @param {Card} card */
export function isUnderWay({ result, source, link }) {
  if (link) return !["over", "gone"].includes(link.state);
  return result === null && (source === "computer" || source === "screen");
}

/** Whether a friend waits for the person, to move or to answer. @param {Card} card */
export function isAwaited({ link }) {
  return link?.state === "yours" || link?.state === "asked";
}

/**
 * How it stands, from the person's side where that is known. The message `listed-STANDING` says each but the colours.
 * @param {Card} card
 * @returns {"won" | "lost" | "draw" | Color | "waiting" | "yours" | "theirs" | "paused" | "unfinished"}
 */
export function standingOf(card) {
  const { result, you, link } = card;
  if (result) return result === "draw" || !you ? result : result === you ? "won" : "lost";
  if (!isUnderWay(card) || link?.state === "wooden") return "unfinished";
  // On this screen the game waits for the person even if the computer is to move.
  return link?.state === "waiting" || link?.state === "theirs" || link?.state === "paused"
    ? link.state
    : "yours";
}

/** @param {Card} card */
export function standingInWords(card) {
  if (card.link?.state === "asked") return card.result ? say("listed-rematch") : say("listed-asked");
  if (card.link?.state === "held") return say("listed-held");
  const standing = standingOf(card);
  if (standing === "black" || standing === "white")
    return say("listed-winner", { side: sideName(card.variant, standing, card.start) });
  if (standing !== "yours" || card.you) return say(`listed-${standing}`);
  return say("to-move", { side: sideName(card.variant, turnOf(card.sfen), card.start) });
}

/**
 * When it was played, as `2025/01/31 18:05:00` or the start of that, which sorts as it reads. It is empty for a record
 * that was imported with no date.
 * @param {Card} card
 */
export function dateOf({ date, created, source }) {
  if (/^\d{4}\/\d\d\/\d\d( \d\d(:\d\d)+)?$/.test(date)) return date;
  const parts = date.normalize("NFKC").match(/\d+/g) ?? [];
  if (parts[0]?.length === 4) return dateFrom(parts);
  if (source === "import") return "";
  const day = new Date(created);
  return dateFrom([day.getFullYear(), day.getMonth() + 1, day.getDate(), day.getHours(), day.getMinutes()]);
}

/** @param {(string | number)[]} parts The year first. */
export function dateFrom(parts) {
  const padded = parts.map((part) => String(part).padStart(2, "0"));
  return `${padded.slice(0, 3).join("/")} ${padded.slice(3, 6).join(":")}`.trim();
}

/** The person's own, or else both sides'. Empty until it is reviewed. @param {Card} card */
export function accuracyInWords({ accuracy, you }) {
  const scores = you ? [accuracy?.[you]] : [accuracy?.black, accuracy?.white];
  const percent = scores.flatMap((score) => (typeof score === "number" ? `${score}%` : [])).join(" – ");
  return percent && say("listed-accuracy", { percent });
}

/** @param {Card} card */
export function lengthOf({ plies }) {
  return plies === 1 ? say("listed-one-ply") : say("listed-plies", { count: plies });
}

/** @param {string} id */
export function openingName(id) {
  return say(`strategy-${id}`);
}
