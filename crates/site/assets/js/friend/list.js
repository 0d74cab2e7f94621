/** The home page's list of this browser's games: those it plays alone, and those by link as they stand. */

import { opponent } from "../board/piece.js";
import { element, find } from "../dom.js";
import { SavedGame } from "../play/saved.js";
import { request } from "../transport.js";
import { pageOf, seatAt, seatedGames } from "./seats.js";

/** @import { VariantId } from "../../../../coach/api.d.ts" */
/** @import { Snapshot } from "../../../../server/api.d.ts" */

const AT_A_TIME = 10;

const section = find(document, ".my-games", HTMLElement);
const more = find(section, "button", HTMLElement);
const titles = new Map(
  [...document.querySelectorAll("[data-title]")].map((rung) => [
    /** @type {VariantId} */ (rung.getAttribute("data-variant")),
    rung.getAttribute("data-title"),
  ]),
);
const unlisted = seatedGames();

/**
 * @param {string} href
 * @param {string} what
 * @param {string} standing
 */
function list(href, what, standing) {
  const link = element("a", { href }, element("span", {}, what), element("span", {}, standing));
  find(section, "ul", HTMLElement).append(element("li", {}, link));
  section.hidden = false;
}

/** @param {Snapshot} game */
function standingOf({ black, white, outcome, turn, you }) {
  if (!black || !white) return "Waiting";
  if (!outcome) return turn === you ? "Your move" : "Their move";
  if (!outcome.winner) return "Drawn";
  return outcome.winner === you ? "Won" : "Lost";
}

/** A game that has expired is left out. */
async function listMore() {
  const asked = unlisted
    .splice(0, AT_A_TIME)
    .map((id) => request(`games/${id}`, { token: seatAt(id)?.token }).catch(() => null));
  more.hidden = unlisted.length === 0;
  for (const game of /** @type {(Snapshot | null)[]} */ (await Promise.all(asked))) {
    if (!game?.you) continue;
    const friend = game[opponent(game.you)]?.name ?? "a friend";
    list(pageOf(game.id), `${titles.get(game.variant)} with ${friend}`, standingOf(game));
  }
  section.hidden &&= more.hidden;
}

for (const [variant, title] of titles) {
  const saved = new SavedGame(variant).load();
  if (saved === null || saved === "unreadable" || saved.game.moves.length === 0) continue;
  list(
    variant,
    `${title} ${saved.computer ? "against the computer" : "on this screen"}`,
    `Move ${saved.game.moves.length}`,
  );
}
more.addEventListener("click", listMore);
listMore();
