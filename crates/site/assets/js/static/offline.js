/** Has the whole site kept for playing offline, once the page itself has what it needs, and says how that stands. */

import { find } from "../dom.js";
import { SITE, say } from "../words.js";
import { isEquipped } from "./coach.js";

const FIRST_RETRY_MILLISECONDS = 3000;
const NEWS_MILLISECONDS = 5000;

async function keepSite() {
  const state = find(document, ".offline-state", HTMLElement);
  if (document.querySelector("komadai-board")) await isEquipped;
  const { serviceWorker } = navigator;
  state.textContent = say(serviceWorker ? "offline-saving" : "offline-impossible");
  if (!serviceWorker) return;
  const isNews = !serviceWorker.controller;
  // This also looks for a new release, and takes up a download that a lost connection cut short.
  const register = () =>
    serviceWorker
      .register(`${SITE}service-worker.js`)
      .then((registration) => void (serviceWorker.controller && registration.update().catch(() => {})))
      .catch(({ name }) => {
        if (name !== "TypeError" && !serviceWorker.controller) state.textContent = say("offline-impossible");
      });
  addEventListener("online", register);
  // A patchy signal may come back with no event.
  let retry = 0;
  /** @param {number} wait */
  const insist = (wait) => {
    register();
    retry = setTimeout(insist, wait, 2 * wait);
  };
  insist(FIRST_RETRY_MILLISECONDS);
  await serviceWorker.ready;
  clearTimeout(retry);
  state.textContent = say("offline-ready");
  state.dataset.ready = "";
  // The footer is far down on a phone, so the first time it is shown where the person is.
  state.classList.toggle("news", isNews);
  setTimeout(() => state.classList.remove("news"), NEWS_MILLISECONDS);
}

addEventListener("load", keepSite);
