/** Calls a player who is looking at something else: by the tab's title, a sound, a notification or a banner. */

import { element, patch } from "../dom.js";
import { isOn } from "../settings.js";
import { playSound } from "../sound.js";
import { say } from "../words.js";

/** @import { Snapshot } from "../../../../server/api.d.ts" */

/** Browsers have both only on a secure page, so not over plain HTTP on a home network. */
const canNotify = "Notification" in globalThis && "serviceWorker" in navigator;

const title = document.title;

/** Whether a room's game is played on a wooden board, so that no move is made here. @param {Snapshot} snapshot */
export function isOnWood({ black, white }) {
  return Boolean(black?.has_no_device || white?.has_no_device);
}

/**
 * What a game waits for from this player.
 * @param {Snapshot} snapshot
 * @returns {"answer" | "move" | null}
 */
export function wantOf(snapshot) {
  const { you, black, white, offer, outcome, is_paused, turn } = snapshot;
  if (!you || !black || !white || isOnWood(snapshot)) return null;
  if (offer && offer.by !== you) return "answer";
  return turn === you && !outcome && !is_paused ? "move" : null;
}

/** The same in words, or nothing. @param {Snapshot} snapshot */
export function callOf(snapshot) {
  const want = wantOf(snapshot);
  return want === "answer" ? say(`offer-${snapshot.offer?.kind}`) : want ? say("your-move") : "";
}

/** @param {string} text An empty one gives the tab its own title back. */
export function callInTitle(text) {
  document.title = text ? `${text} · ${title}` : title;
}

/** A page cannot wait for `ready`, as this worker's scope holds no page. */
async function noticeWorker() {
  const address = new URL("../../workers/notices.js", import.meta.url);
  const registration = await navigator.serviceWorker.register(address);
  while (!registration.active && (registration.installing ?? registration.waiting))
    await new Promise((resolve) =>
      (registration.installing ?? registration.waiting)?.addEventListener("statechange", resolve),
    );
  return registration;
}

/**
 * @param {string} headline
 * @param {string} body
 * @param {string} address Where a tap on the notification leads. A later one for it replaces the earlier.
 */
export function ring(headline, body, address) {
  if (document.hasFocus() && address === location.href) return;
  playSound("turn");
  if (!canNotify || !isOn("notices") || Notification.permission !== "granted") return;
  const options = { body, tag: address, data: address, renotify: true };
  noticeWorker()
    .then((worker) => worker.showNotification(headline, options))
    .catch(() => {});
}

/**
 * Shows the switch where it can work. The browser is asked only when it is turned on.
 * @param {HTMLElement} button
 * @param {(message: string) => void} tell
 */
export function offerNotices(button, tell) {
  button.hidden = !canNotify;
  button.addEventListener("click", async () => {
    if (isOn("notices") || (await Notification.requestPermission()) === "granted") return;
    if (isOn("notices")) button.click();
    tell(say("notices-refused"));
  });
}

const banner = element("p", { class: "banner", role: "alert" });
/** @type {Record<string, () => unknown>} */
let choices = {};
let dismissed = "";

banner.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.value) return choices[target.value]?.();
  dismissed = banner.firstChild?.textContent ?? "";
  banner.remove();
});

/**
 * @param {string} text An empty one takes the banner down.
 * @param {Record<string, () => unknown>} [actions] By their buttons' words.
 */
export function showBanner(text, actions = {}) {
  if (text !== dismissed) dismissed = "";
  if (!text || dismissed) return banner.remove();
  choices = actions;
  const buttons = Object.keys(actions).map((value, index) =>
    element("button", { class: index === 0 ? "button primary" : "button", value }, value),
  );
  const close = element("button", { class: "icon-button", "aria-label": say("storage-close") }, "✕");
  patch(banner, [element("span", {}, text), ...buttons, close]);
  if (!banner.isConnected) document.body.append(banner);
}
