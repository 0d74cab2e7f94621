/** Runs the coach's module for one question at a time, and fetches the files that it asks for. */

/** @import { Outcome, Report, Task } from "../../../wasm/messages.d.ts" */

/**
 * @typedef {object} Exports As in `crates/wasm/src/exports.rs`.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} ask
 * @property {(place: number) => number} supply
 */

const ASSETS = new URL("../", import.meta.url);
const SITE = new URL("../../", import.meta.url);
/** The table outlasts releases, and so has a cache of its own. */
const TABLE_CACHE = `komadai-table ${SITE}`;

/** On a train a request may hang. A parcel of the table has 12 KB, and a network up to 6 MB. */
const PARCEL_MILLISECONDS = 5000;
const NETWORK_MILLISECONDS = 120_000;
/** The wait for any answer to begin. */
const SILENT_MILLISECONDS = 20_000;
/** The wait for a parcel while requests hang. Its own goes on, to learn when the connection is back. */
const IMPATIENT_MILLISECONDS = 400;

/** @type {Exports} */
let coach;
let deadline = 0;
let isHanging = false;

/** @param {number} length */
function buffer(length) {
  // The memory may grow, and so is looked up afterwards.
  const start = coach.buffer(length) >>> 0;
  return new Uint8Array(coach.memory.buffer, start, length);
}

/**
 * @param {object} request
 * @returns {Outcome | { needs: string[] }}
 */
function ask(request) {
  const bytes = new TextEncoder().encode(JSON.stringify(request));
  buffer(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(buffer(coach.ask())));
}

/**
 * @param {number} place
 * @param {Response | undefined} response
 * @returns {Promise<boolean>} Whether the coach found it to be the file that it wants.
 */
async function supply(place, response) {
  if (!response?.ok) return false;
  const bytes = new Uint8Array(await response.arrayBuffer());
  buffer(bytes.length).set(bytes);
  return coach.supply(place) !== 0;
}

/**
 * @param {URL} address
 * @param {boolean} isParcel
 * @returns {Promise<Response | undefined>}
 */
function download(address, isParcel) {
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), SILENT_MILLISECONDS);
  const whole = AbortSignal.timeout(isParcel ? PARCEL_MILLISECONDS : NETWORK_MILLISECONDS);
  const signal = AbortSignal.any([silence.signal, whole]);
  return new Promise((resolve) => {
    if (isParcel && isHanging) setTimeout(resolve, IMPATIENT_MILLISECONDS);
    fetch(address, { signal })
      .catch(() => undefined)
      .then((response) => {
        clearTimeout(timer);
        isHanging = signal.aborted;
        resolve(response);
      });
  });
}

/**
 * Gives the coach one file. A parcel is kept only once it has passed its checksums.
 * @param {string} path
 * @param {number} place
 * @returns {Promise<"kept" | "fetched" | "missing">}
 */
async function obtain(path, place) {
  const isParcel = path.startsWith("table/");
  const address = new URL(path, isParcel ? SITE : ASSETS);
  // A page that is not secure has no caches, and a full or private browser refuses them.
  const ignore = () => undefined;
  if (await supply(place, await globalThis.caches?.match(address).catch(ignore))) return "kept";
  const response = await download(address, isParcel);
  if (!response || !(await supply(place, response.clone()).catch(ignore))) return "missing";
  if (isParcel) {
    const cache = globalThis.caches?.open(TABLE_CACHE);
    cache?.then((cache) => cache.put(address, response)).catch(ignore);
  }
  return "fetched";
}

/** @param {Task} task @returns {Promise<Report>} */
async function work({ module, request, milliseconds }) {
  const host = { should_stop: () => performance.now() > deadline };
  coach ??= /** @type {Exports} */ ((await WebAssembly.instantiate(module, { host })).exports);
  /** @type {boolean | undefined} */
  let isOffline;
  for (;;) {
    deadline = performance.now() + milliseconds;
    const outcome = ask({ ...request, is_offline: isOffline === true });
    if (!("needs" in outcome)) return { outcome, isOffline };
    const files = await Promise.all(outcome.needs.map(obtain));
    if (files.some((file) => file !== "kept")) isOffline = files.includes("missing");
  }
}

// After a trap the module cannot be trusted, so the page hears of an error and replaces this worker.
addEventListener("message", ({ data }) => work(data).then(postMessage, reportError));
