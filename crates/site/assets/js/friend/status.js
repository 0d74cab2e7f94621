/** How a game between friends stands, in words. */

import { opponent } from "../game/position.js";
import { describeLookingBack } from "../table/record.js";
import { andThen, isForChild, say } from "../words.js";
import { isOnWood } from "./attention.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Snapshot } from "../../../../server/api.d.ts" */
/** @import { Game } from "../game/game.js" */
/** @import { Status } from "../table/table.js" */
/** @import { FriendGame } from "./game.js" */

/**
 * @param {FriendGame} link
 * @param {Snapshot} snapshot
 * @param {Game} game
 * @param {(color: Color) => string} nameOf
 * @returns {Status}
 */
export function describeStatus({ gone, isConnected, isLookingBack }, snapshot, game, nameOf) {
  const { you, offer, outcome, turn, clock, scene } = snapshot;
  const { pending, view } = game;
  if (gone) return { state: "over", headline: say("friend-expired"), detail: say("friend-nobody") };
  if (!isConnected) {
    // Even the other's move may have come, and started this player's clock.
    const warning = you && clock && !outcome && !snapshot.is_paused && say("friend-clock-runs");
    const detail = andThen(warning, pending && say("friend-pending")) || say("friend-safe");
    return { state: "waiting", headline: say("friend-reconnecting"), detail };
  }
  if (snapshot.is_halted && !outcome) {
    const detail = say("friend-halted-detail");
    return { state: "waiting", headline: say("friend-halted"), detail };
  }
  if (offer && you && offer.by !== you) {
    const detail =
      offer.kind === "impasse"
        ? (scene?.impasse?.summary ?? "")
        : say("friend-asking", { name: nameOf(offer.by) });
    return { state: "check", headline: say(`offer-${offer.kind}`), detail };
  }
  if (isLookingBack) return describeLookingBack(game);
  const asked = offer && you ? say(`offered-${offer.kind}`) : undefined;
  const other = you && opponent(you);
  const absence = snapshot.claim ? "friend-has-left" : "friend-is-away";
  const away = other && !snapshot[other]?.present ? say(absence, { name: nameOf(other) }) : undefined;
  if (outcome) {
    const { winner } = outcome;
    const { ruling } = snapshot;
    const name = ruling === "black" || ruling === "white" ? nameOf(ruling) : "";
    const overruled =
      ruling && ruling !== (winner ?? "draw") && say(`ruled-${name ? "win" : ruling}`, { name });
    const studying = other && snapshot[other]?.is_sharing;
    const headline = !winner
      ? say("drawn-headline")
      : winner === you
        ? say("you-win")
        : say("friend-wins", { name: nameOf(winner) });
    return {
      state: !winner || !you ? "over" : winner === you ? "won" : "lost",
      headline,
      detail:
        asked ??
        (overruled || (studying && say("friend-studying", { name: nameOf(other) })) || (scene?.ending ?? "")),
    };
  }
  if (isOnWood(snapshot)) {
    const detail = other ? say("wooden-detail", { name: nameOf(other) }) : say("wooden-watched-detail");
    return { state: "earlier", headline: other ? say("wooden-headline") : say("wooden-watched"), detail };
  }
  if (snapshot.is_paused)
    return { state: "earlier", headline: say("friend-paused"), detail: asked ?? say("friend-paused-detail") };
  const opening = clock ? say("friend-clocks") : say("tap-a-piece");
  const spoken = view.last && isForChild() ? "" : view.last?.spoken;
  const detail = asked ?? away ?? spoken ?? (you ? opening : say("friend-watching"));
  const isOwn = turn === you && !pending;
  const headline = isOwn ? say("your-move") : say("to-move", { side: nameOf(view.turn) });
  return isOwn && view.check
    ? { state: "check", headline: say("check-headline", { headline }), detail }
    : { state: "playing", headline, detail };
}
