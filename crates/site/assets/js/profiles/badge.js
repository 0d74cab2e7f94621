/** The face and name in the header. Every page loads this, so all else about profiles waits until it is pressed. */

import { find } from "../dom.js";
import { load, watch } from "../storage.js";

const badge = find(document, ".profile-badge", HTMLElement);

export function drawBadge() {
  const profile = Object(load("profile", 1));
  for (const part of badge.children) part.textContent = profile[part.className] || part.textContent;
}

badge.addEventListener("click", async () => (await import("./switcher.js")).openSwitcher());
watch("profile", drawBadge);
drawBadge();
