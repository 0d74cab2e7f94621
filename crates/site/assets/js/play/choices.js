/** The levels and handicaps that a page offers, as its form lists them. */

import { COLORS } from "../game/position.js";
import { sideName } from "../words.js";

/**
 * @param {ParentNode} page
 * @param {number} number
 */
export function levelOf(page, number) {
  const radio = page.querySelector(`[name="level"][value="${number}"]`);
  if (!(radio instanceof HTMLInputElement)) return null;
  const { face = "", name = "", note = "" } = radio.dataset;
  return { number, face, name, note, isFullStrength: "full" in radio.dataset };
}

/** From the smallest. @param {ParentNode} page */
export function handicapsOf(page) {
  return [...page.querySelectorAll("option")].filter((option) => option.dataset.start);
}

/**
 * @param {ParentNode} page
 * @param {string | null | undefined} start
 */
export function handicapAt(page, start) {
  return handicapsOf(page).find((option) => option.dataset.start === start);
}

/** Has a form call the sides by the names that they have with its handicap. @param {HTMLElement} form */
export function nameSides(form) {
  const start = handicapsOf(form).find(({ selected }) => selected)?.dataset.start;
  for (const color of COLORS) {
    const name = form.querySelector(`[data-names="${color}"]`);
    if (name) name.textContent = sideName(document.body.dataset.variant ?? "", color, start);
  }
}
