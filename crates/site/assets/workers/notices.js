/** Shows notifications, which a page on a phone cannot do itself, and opens the game when one is tapped. */

const notifier = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} address */
async function bringUp(address) {
  const { href } = new URL(address, notifier.location.href);
  const tabs = await notifier.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find(({ url }) => url === href)?.focus() ?? notifier.clients.openWindow(href));
}

notifier.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});
