/** Fetching a large file over a connection that may be slow, or may hang. */

const SILENCE_MILLISECONDS = 10_000;

/** A second try passes by the browser's cache, which may hold a damaged copy or wait for a request that hangs. */
const tried = new Set();

/**
 * It may take any time, but fails once nothing more arrives.
 * @param {URL} address
 */
export async function fetchBytes(address) {
  const silence = new AbortController();
  let timer = 0;
  const listen = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MILLISECONDS);
  };
  const listening = new TransformStream({
    transform(chunk, onward) {
      listen();
      onward.enqueue(chunk);
    },
  });
  listen();
  const cache = tried.has(address.href) ? "reload" : "default";
  tried.add(address.href);
  const { body } = await fetch(address, { cache, signal: silence.signal });
  return new Response(body?.pipeThrough(listening)).arrayBuffer();
}
