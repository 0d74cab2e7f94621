/** Draws every round's pairings and results, the latest first. */

import { element, patch } from "../dom.js";
import { pageOf } from "../friend/seats.js";
import { language, say } from "../words.js";
import { deedButton } from "./standings.js";

/** @import { PairingView, RoomView, RoundView } from "../../../../server/api.d.ts" */

/** @param {PairingView} pairing */
export function versus({ black, white }) {
  return say("room-versus", { black, white });
}

/** @param {PairingView} pairing */
export function resultOf({ result }) {
  return say(`verdict-${result ?? "none"}`);
}

/** The host's way to enter or correct its result. @param {PairingView} pairing */
export function resultButton(pairing) {
  const label = say("room-result-of", { game: versus(pairing), result: resultOf(pairing) });
  return deedButton(
    "result",
    pairing.game,
    pairing.result ? resultOf(pairing) : say("room-enter-result"),
    label,
  );
}

/**
 * The host's own page stays open, as it may have a board that is being shown or a problem that is half set.
 * @param {string} game
 * @param {boolean} isHost
 * @returns {Record<string, string>}
 */
export function gameLink(game, isHost) {
  return { href: pageOf(game), ...(isHost && { target: "_blank" }) };
}

/** Who has no game, if anyone. @param {Omit<RoundView, "pairings">} round */
export function describeUnpaired({ bye, waiting }) {
  if (waiting.length) return say("room-waiting", { names: new Intl.ListFormat(language).format(waiting) });
  return bye ? say("room-bye", { name: bye }) : "";
}

/** In the page's language, or nothing for an even game. @param {PairingView} pairing */
function handicapOf({ handicap }) {
  const options = document.querySelectorAll(".handicaps option");
  return [...options].find((option) => option.getAttribute("value") === handicap)?.textContent ?? "";
}

/**
 * @param {HTMLElement} box
 * @param {RoomView} view
 */
export function drawRounds(box, { rounds, friendlies, is_host }) {
  const groups = rounds.map((round, index) => ({
    ...round,
    title: say("room-round", { number: index + 1 }),
  }));
  if (friendlies.length)
    groups.unshift({ pairings: friendlies, bye: null, waiting: [], title: say("room-friendlies") });
  // Each stays folded or unfolded as the person has left it, until there is a new one.
  if (box.children.length !== groups.length)
    box.replaceChildren(
      ...groups.map((_, index) =>
        element("details", index ? {} : { open: "" }, element("summary", {}), element("ul", {})),
      ),
    );
  for (const [index, { pairings, title, ...round }] of groups.toReversed().entries()) {
    const [summary, list] = box.children[index]?.children ?? [];
    if (!summary || !list) continue;
    const items = pairings.map((pairing) => {
      const link = element("a", gameLink(pairing.game, is_host), versus(pairing));
      const result = is_host ? resultButton(pairing) : element("b", {}, resultOf(pairing));
      return element("li", {}, element("span", {}, link, element("small", {}, handicapOf(pairing))), result);
    });
    summary.textContent = title;
    const unpaired = describeUnpaired(round);
    patch(list, unpaired ? [...items, element("li", {}, unpaired)] : items);
  }
}
