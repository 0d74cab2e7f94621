/** The home page's offer of the games that are under way. */

import { element, find, patch } from "../dom.js";
import { playAddress } from "../library/card.js";
import { allCards, latestCards } from "../library/cards.js";
import { followLibrary } from "../library/following.js";
import { drawMiniature } from "../library/miniature.js";
import {
  gameName,
  isAwaited,
  isUnderWay,
  lengthOf,
  standingInWords,
  standingOf,
  titleOf,
} from "../library/wording.js";
import { VARIANTS } from "../variants.js";

/** @import { Card } from "../library/card.js" */

/** Besides any more in which a friend is waiting. */
const OFFERED = 3;
/** These are looked through first, as a large library takes a moment to read. */
const LATEST = 30;

const section = find(document, ".under-way", HTMLElement);

/** A friend who is waiting for a move comes before the computer. @param {Card} card */
function urgencyOf(card) {
  return isAwaited(card) ? 2 : standingOf(card) === "yours" ? 1 : 0;
}

/** @param {Card} card */
async function drawOffer(card) {
  const facts = [gameName(card.variant), lengthOf(card)];
  const link = element(
    "a",
    { href: playAddress(card) },
    element("span", { class: "miniature", "data-variant": card.variant }, await drawMiniature(card)),
    element("b", { class: "named" }, titleOf(card)),
    element("span", { class: "standing", "data-standing": standingOf(card) }, standingInWords(card)),
    element("small", { class: "named" }, facts.join(" · ")),
  );
  return element("li", {}, link);
}

/** @param {Card[]} cards */
async function draw(cards) {
  const open = cards.filter(
    (card) => card.deleted === null && isUnderWay(card) && VARIANTS.includes(card.variant),
  );
  const offers = open
    .sort((a, b) => urgencyOf(b) - urgencyOf(a))
    .filter((card, index) => index < OFFERED || isAwaited(card));
  patch(find(section, "ul", HTMLElement), await Promise.all(offers.map(drawOffer)));
  section.hidden = offers.length === 0;
}

/** @param {(latest: Card[]) => void} heard Is given the latest games, whenever the library changes. */
export function offerGames(heard) {
  followLibrary(async () => {
    try {
      const latest = await latestCards(LATEST);
      heard(latest);
      if (section.hidden) await draw(latest);
      await draw(await allCards());
    } catch {
      // The library's own page says why it cannot be read.
    }
  });
}
