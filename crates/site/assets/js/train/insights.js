/** What the player's games have in common. Each row opens on the games behind it. */

import { linkTo } from "../analysis/summary.js";
import { recordDate } from "../dates.js";
import { element, find } from "../dom.js";
import { analysisAddress } from "../library/card.js";
import { titleOf } from "../library/wording.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";
import { asPlayed } from "./games.js";

/** @import { Tally } from "../../../../coach/api.d.ts" */
/** @import { OwnGame } from "./games.js" */

/** @typedef {{ name: string, figure: string, share: number, places: number[], more?: HTMLElement }} Row */

const FAULTS_SHOWN = 6;

/**
 * @param {Tally} tally
 * @returns {Row}
 */
function resultsRow({ name, games, wins, draws, losses, places }) {
  return {
    name,
    places,
    figure: say("insight-results", { wins, draws, losses }),
    share: (wins + draws / 2) / games,
  };
}

/**
 * @param {Row} row
 * @param {OwnGame[]} games
 */
function drawRow({ name, figure, share, places, more }, games) {
  const links = places
    .flatMap((place) => games[place] ?? [])
    .map(({ card }) => {
      const label = `${titleOf(card)} · ${(card.date || recordDate(card.created)).slice(0, 16)}`;
      return element("li", {}, element("a", { href: analysisAddress(card, true) }, label));
    });
  const summary = element("summary", {}, element("span", {}, name), element("b", {}, figure));
  summary.style.setProperty("--share", `${Math.round(100 * share)}%`);
  return element("details", {}, summary, more ?? "", element("ul", {}, ...links));
}

/**
 * @param {HTMLElement} section
 * @param {OwnGame[]} games
 * @param {AbortSignal} signal
 */
export async function drawInsights(section, games, signal) {
  const { openings, castles, sides, phases, faults } = await askCoach(
    "insights",
    games.map(asPlayed),
    signal,
  );
  const most = faults[0]?.count ?? 1;
  /** @type {Record<string, Row[]>} */
  const lists = {
    openings: openings.map(resultsRow),
    castles: castles.map(resultsRow),
    sides: sides.map(resultsRow),
    phases: phases.map(({ name, accuracy, places }) => ({
      name,
      places,
      figure: `${accuracy}%`,
      share: accuracy / 100,
    })),
    faults: faults.slice(0, FAULTS_SHOWN).map(({ name, count, places, practice }) => ({
      ...{ name, places, figure: String(count), share: count / most },
      more: practice ? element("p", {}, say("review-practise"), " ", linkTo(practice)) : undefined,
    })),
  };
  find(section, ".none", HTMLElement).hidden = games.length > 0;
  for (const [name, rows] of Object.entries(lists)) {
    const box = find(section, `[data-insight="${name}"]`, HTMLElement);
    const [list, drawn] = [find(box, "div", HTMLElement), rows.map((row) => drawRow(row, games))];
    box.hidden = rows.length === 0;
    // A row that someone has opened stays open unless its list has changed.
    if (list.textContent !== drawn.map(({ textContent }) => textContent).join(""))
      list.replaceChildren(...drawn);
  }
}
