/** How the library's pages speak of many games. */

import { element } from "../dom.js";
import { language, say } from "../words.js";

/** A longer list would only slow the page. */
const MOST_LISTED = 500;

const numbers = new Intl.NumberFormat(language);

/** Such as "1,200 games". @param {number} count */
export function inGames(count) {
  return count === 1 ? say("library-one-game") : say("library-games", { count: numbers.format(count) });
}

/**
 * @param {string} heading
 * @param {string[]} problems
 * @returns {HTMLElement[]} Nothing if there are none.
 */
export function drawProblems(heading, problems) {
  if (problems.length === 0) return [];
  const more = problems.length - MOST_LISTED;
  const lines = more > 0 ? [...problems.slice(0, MOST_LISTED), say("library-and-more", { more })] : problems;
  const items = lines.map((line) => element("li", {}, line));
  return [
    element("p", {}, element("b", {}, heading)),
    element("ul", { class: "problems", tabindex: "0", "aria-label": heading }, ...items),
  ];
}
