/** Has the whole site kept for playing offline, once the page itself has what it needs, and says how that stands. */

import { find } from "../dom.js";
import { SITE, say } from "../words.js";
import { isEquipped } from "./coach.js";

async function keepSite() {
  const state = find(document, ".offline-state", HTMLElement);
  if (document.querySelector("komadai-board")) await isEquipped;
  const { serviceWorker } = navigator;
  state.textContent = say(serviceWorker ? "offline-saving" : "offline-impossible");
  if (!serviceWorker) return;
  // This also looks for a new release, and takes up a download that a lost connection cut short.
  const register = () =>
    serviceWorker
      .register(`${SITE}service-worker.js`)
      .then((registration) => void (serviceWorker.controller && registration.update().catch(() => {})))
      .catch(({ name }) => {
        if (name !== "TypeError" && !serviceWorker.controller) state.textContent = say("offline-impossible");
      });
  addEventListener("online", register);
  register();
  await serviceWorker.ready;
  state.textContent = say("offline-ready");
  state.dataset.ready = "";
}

addEventListener("load", keepSite);
