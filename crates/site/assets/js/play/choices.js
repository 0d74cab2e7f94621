/** The levels and handicaps that a page offers, as its form lists them. */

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
