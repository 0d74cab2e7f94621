/**
 * Keeps a whole release for playing offline. `service-worker.js` names the release, and then imports this.
 *
 * A release takes over only once every file of it is kept. The one before stays for the pages that are still open.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ name: string, paths: string[] }} */
const { name: RELEASE, paths: PATHS } = Reflect.get(globalThis, "release");

const { scope: SCOPE } = worker.registration;
/** Several sites may share an origin, and with it the caches. */
const PREFIX = `komadai-release ${SCOPE} `;
/** An entry that is added last. */
const COMPLETE = "complete";

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function keep(cache, path) {
  if (await cache.match(path)) return;
  const response = await fetch(path, { cache: path.startsWith("./assets-") ? "default" : "reload" });
  // A host that is halfway through an upload may still give the last release's page.
  const isStale = path.endsWith("/") && !(await response.clone().text()).includes(RELEASE);
  if (!response.ok || isStale) throw new Error(`${path} is not yet that of release ${RELEASE}`);
  // A copy forgets any redirect, with which it could not answer a navigation.
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  await cache.put(path, new Response(await response.blob(), { headers }));
}

async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(PATHS.map((path) => keep(cache, path)));
  await cache.put(COMPLETE, new Response());
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  const marks = await Promise.all(others.map((cacheName) => caches.match(COMPLETE, { cacheName })));
  const previous = others.findLast((_, place) => marks[place]);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = new URL(request.url);
  if (address.href.startsWith(`${SCOPE}assets-`)) return (await caches.match(address)) ?? fetch(request);
  /** @param {string} path */
  const kept = (path) => caches.match(path, { cacheName: PREFIX + RELEASE });
  const file = await kept(address.pathname.replace(/index\.html$/, ""));
  if (file) return file;
  address.pathname += "/";
  return (await kept(address.pathname)) ? Response.redirect(address) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE) && !url.startsWith(`${SCOPE}table/`))
    event.respondWith(respond(event.request));
});
