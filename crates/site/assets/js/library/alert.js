/** Says that a game cannot be stored, and offers it as a file. */

import { element } from "../dom.js";
import { say } from "../words.js";

/**
 * @param {HTMLElement} page One whose `export` action saves the game.
 * @param {"full" | "refused" | null} failure
 */
export function alertOfStorage(page, failure) {
  const shown = page.querySelector(".storage-alert");
  if ((shown?.getAttribute("data-failure") ?? null) === failure) return;
  shown?.remove();
  if (!failure) return;
  const save = element(
    "button",
    { type: "button", class: "button primary", "data-action": "export" },
    say("storage-save"),
  );
  const attributes = { class: "storage-alert", role: "alert", "data-failure": failure };
  const close = element(
    "button",
    { type: "button", class: "icon-button", "aria-label": say("storage-close") },
    "✕",
  );
  const alert = page.appendChild(element("p", attributes, say(`storage-${failure}`), save, close));
  // On a phone it lies over the tools.
  close.addEventListener("click", () => alert.toggleAttribute("hidden", true));
}
