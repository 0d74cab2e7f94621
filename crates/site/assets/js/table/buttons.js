/** The buttons around a board. Each is named by its `data-action`. */

import { closest, find } from "../dom.js";

/**
 * Follows the presses of `[data-action]` buttons, and of the `[data-ply]` buttons in a list of moves.
 * @param {HTMLElement} page
 * @param {(action: string) => unknown} act
 * @param {(ply: number) => unknown} lookAt
 */
export function followButtons(page, act, lookAt) {
  page.addEventListener("click", ({ target }) => {
    const button = closest(target, "[data-action], [data-ply]");
    if (!button || button.ariaDisabled === "true") return;
    const { action, ply } = button.dataset;
    if (action) act(action);
    else lookAt(Number(ply));
  });
}

/**
 * Lets the left and right arrows press the buttons that step through the moves.
 * @param {HTMLElement} page
 */
export function stepByArrows(page) {
  document.addEventListener("keydown", (event) => {
    const action = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isTaken = event.defaultPrevented || closest(event.target, "input, select, textarea, dialog");
    if (!action || isModified || isTaken) return;
    event.preventDefault();
    find(page, `[data-action="${action}"]`, HTMLButtonElement).click();
  });
}

/**
 * @param {HTMLElement} page
 * @param {Record<string, boolean>} offered Whether each action is shown.
 * @param {Record<string, boolean>} enabled
 */
export function drawButtons(page, offered, enabled) {
  /** @param {string} action */
  const buttons = (action) => page.querySelectorAll(`[data-action="${action}"]`);
  for (const [action, isOffered] of Object.entries(offered))
    for (const button of buttons(action)) button.toggleAttribute("hidden", !isOffered);
  // A button that is really disabled would drop the keyboard's focus.
  for (const [action, isEnabled] of Object.entries(enabled))
    for (const button of buttons(action)) button.ariaDisabled = String(!isEnabled);
}
