/** How a game between friends stands, in words. */

import { opponent } from "../board/piece.js";

/** @import { Color, View } from "../../../../coach/api.d.ts" */
/** @import { OfferKind, Snapshot } from "../../../../server/api.d.ts" */
/** @import { Status } from "../play/status.js" */
/** @import { FriendGame } from "./game.js" */

/** What the side that is asked reads, and what the side that asks does. @type {Record<OfferKind, string[]>} */
const OFFERS = {
  draw: ["Agree a draw?", "You have offered a draw."],
  takeback: ["Allow a takeback?", "You have asked for a takeback."],
  impasse: ["Agree an impasse?", "You have offered an impasse."],
  rematch: ["Play again?", "You have offered a rematch."],
};

/**
 * @param {FriendGame} game
 * @param {Snapshot} snapshot
 * @param {View} view
 * @param {Record<Color, string>} sideNames
 * @returns {Status}
 */
export function describeStatus({ gone, isConnected, earlier, pending }, snapshot, view, sideNames) {
  const { you, offer, outcome, turn, clock } = snapshot;
  if (gone)
    return { state: "over", headline: "This game has expired", detail: "Nobody joined it for a day." };
  if (!isConnected) {
    const detail = pending ? "Your move will be sent." : "The game is safe on the server.";
    return { state: "waiting", headline: "Reconnecting…", detail };
  }
  if (snapshot.is_halted && !outcome) {
    const detail = "The game is safe, and any clock is stopped until it can.";
    return { state: "waiting", headline: "The server cannot save moves", detail };
  }
  const nameOf = (/** @type {Color} */ color) => snapshot[color]?.name ?? sideNames[color];
  if (offer && you && offer.by !== you) {
    const detail =
      offer.kind === "impasse" ? (view.impasse?.summary ?? "") : `${nameOf(offer.by)} is asking.`;
    return { state: "check", headline: OFFERS[offer.kind][0] ?? "", detail };
  }
  if (earlier) {
    const ply = earlier.history.length;
    const headline = ply === 0 ? "Starting position" : `Move ${ply} of ${view.history.length}`;
    return { state: "earlier", headline, detail: "You are looking back." };
  }
  const asked = offer && you ? OFFERS[offer.kind][1] : undefined;
  const other = you && opponent(you);
  const away = other && !snapshot[other]?.present ? `${nameOf(other)} is away.` : undefined;
  if (outcome) {
    const { winner } = outcome;
    const headline = !winner ? "A draw" : winner === you ? "You win!" : `${nameOf(winner)} wins`;
    return { state: winner && winner === you ? "won" : "over", headline, detail: asked ?? view.ending ?? "" };
  }
  const opening = clock ? "The clocks start once both have moved." : "Tap a piece to see where it can go.";
  const detail = asked ?? away ?? view.history.at(-1)?.spoken ?? (you ? opening : "You are watching.");
  const isOwn = turn === you && !pending;
  const headline = isOwn ? "Your move" : `${nameOf(view.turn)} to move`;
  return isOwn && view.check
    ? { state: "check", headline: `Check! ${headline}`, detail }
    : { state: "playing", headline, detail };
}
