/** Taking a position elsewhere: as a link, or to a game against the computer. */

import { askCoach } from "../transport.js";
import { pageAt, pageIn, say } from "../words.js";

/** @import { Messages } from "../table/messages.js" */

/** Chat programs end a link at a space, and a plus would be read as one. @param {string} sfen */
function inLink(sfen) {
  return sfen.replaceAll("+", "%2B").replaceAll(" ", "_");
}

/** The position that a link names, if it does. @param {URLSearchParams} fragment */
export function linkedPosition(fragment) {
  return fragment.get("sfen")?.replaceAll("_", " ");
}

/**
 * @param {string} variant
 * @param {string} sfen
 */
export function positionLink(variant, sfen) {
  return `${pageIn("analysis", variant)}#sfen=${inLink(sfen)}`;
}

/**
 * @param {string} variant
 * @param {string} sfen
 * @param {Messages} messages
 */
export async function playComputer(variant, sfen, messages) {
  const inspection = await askCoach("inspect", { variant, sfen }).catch(() => null);
  if (inspection?.can_play) location.assign(`${pageAt(variant)}#${new URLSearchParams({ play: sfen })}`);
  else messages.notify(inspection?.fault ?? say("unreachable-retry"));
}
