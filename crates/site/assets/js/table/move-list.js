/** The list of moves. Each is a button that shows the position after it. */

import { element } from "../dom.js";
import { language } from "../words.js";

/** @import { PlayedMove } from "../../../../coach/api.d.ts" */
/** @import { Game } from "../game/game.js" */

// A list loses room when an opening is named above it, or the game ends.
const resizes = new ResizeObserver((entries) => {
  for (const { target } of entries) revealCurrent(target);
});

/**
 * @param {HTMLElement} list
 * @param {Game} game
 */
export function drawMoveList(list, game) {
  const [history, shownPly] = [game.mainLine.map(({ move }) => move), game.current.position.entry.depth];
  /** @param {number} index */
  const buttonAt = (index) => list.children[index]?.querySelector("button");
  // Moves that stay are left alone, so that they keep the focus.
  let kept = 0;
  while (kept < history.length && buttonAt(kept)?.ariaLabel === labelOf(history[kept], kept)) kept++;
  while (list.children.length > kept) list.lastElementChild?.remove();
  list.append(...history.slice(kept).map((move, index) => entry(move, kept + index)));

  const [previous, current] = [list.querySelector("[aria-current]"), buttonAt(shownPly - 1)];
  if (previous === current) return;
  const hadFocus = list.contains(document.activeElement);
  previous?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "step");
  // The list is one stop for Tab, however long the game.
  for (const button of list.querySelectorAll("button"))
    button.tabIndex = button === (current ?? buttonAt(0)) ? 0 : -1;
  if (hadFocus) current?.focus({ preventScroll: true });
  revealCurrent(list);
  resizes.observe(list);
}

/** Only the list scrolls: on a phone, scrolling the page would take the board away. @param {Element} list */
function revealCurrent(list) {
  const [current, first] = [list.querySelector("[aria-current]"), list.querySelector("button")];
  if (!(list instanceof HTMLElement && first)) return;
  const rows = Math.max(
    1,
    Math.floor(list.clientHeight / Number.parseFloat(getComputedStyle(first).minHeight)),
  );
  list.style.setProperty("--rows", String(rows));
  const above = Math.floor(rows / 2) * (list.clientHeight / rows);
  list.scrollTop = current instanceof HTMLElement ? current.offsetTop - above : 0;
}

/**
 * @param {PlayedMove | undefined} move
 * @param {number} index
 */
function labelOf(move, index) {
  if (!move) return `${index + 1}.`;
  return `${index + 1}. ${language === "ja" ? move.japanese : move.western}: ${move.spoken}`;
}

/**
 * @param {PlayedMove | undefined} move
 * @param {number} index
 */
function entry(move, index) {
  const number = String(index + 1);
  const button = element(
    "button",
    { type: "button", "data-ply": number, "aria-label": labelOf(move, index) },
    element("span", { class: "number" }, number),
    ...notations(move),
  );
  return element("li", { "data-side": move?.color ?? "" }, button);
}

/**
 * A move in each notation, or dots while its words are on their way. The style sheet shows the one that is chosen.
 * @param {{ western: string, japanese: string } | undefined} move
 */
export function notations(move) {
  if (!move) return [element("span", {}, "…")];
  return [
    element("span", { class: "western" }, move.western),
    element("span", { class: "japanese-move", lang: "ja" }, move.japanese),
  ];
}
