/** The home page's list of this browser's games: those it plays alone, and those by link as they stand. */

import { element, find } from "../dom.js";
import { opponent } from "../game/position.js";
import { SavedGame } from "../play/saved.js";
import { request } from "../transport.js";
import { VARIANTS } from "../variants.js";
import { say } from "../words.js";
import { pageOf, seatAt, seatedGames } from "./seats.js";

/** @import { Snapshot } from "../../../../server/api.d.ts" */

const AT_A_TIME = 10;

const section = find(document, ".my-games", HTMLElement);
const more = find(section, "button", HTMLElement);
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
  if (!black || !white) return say("listed-waiting");
  if (!outcome) return turn === you ? say("your-move") : say("listed-theirs");
  if (!outcome.winner) return say("listed-drawn");
  return outcome.winner === you ? say("listed-won") : say("listed-lost");
}

/** A game that has expired is left out. */
async function listMore() {
  const asked = unlisted
    .splice(0, AT_A_TIME)
    .map((id) => request(`games/${id}`, { token: seatAt(id)?.token }).catch(() => null));
  more.hidden = unlisted.length === 0;
  for (const game of /** @type {(Snapshot | null)[]} */ (await Promise.all(asked))) {
    if (!game?.you) continue;
    const friend = game[opponent(game.you)]?.name ?? say("listed-friend");
    list(
      pageOf(game.id),
      say("listed-with", { game: say(`game-${game.variant}`), friend }),
      standingOf(game),
    );
  }
  section.hidden &&= more.hidden;
}

for (const variant of VARIANTS) {
  const game = say(`game-${variant}`);
  const saved = new SavedGame(variant).load();
  if (saved === null || saved === "unreadable" || saved.game.moves.length === 0) continue;
  list(
    variant,
    saved.computer ? say("listed-computer", { game }) : say("listed-here", { game }),
    say("listed-move", { ply: saved.game.moves.length }),
  );
}
more.addEventListener("click", listMore);
listMore();
