/**
 * A record's file as a link holds it: `1.`, its zlib stream in URL-safe Base64, and `z`. Links are out in the world, so
 * another way of packing must take another number. Chat programs leave a closing `-` or `_` out of a link, hence the `z`.
 */

import { inBase64 } from "../base64.js";
import { Refused } from "../transport.js";
import { say } from "../words.js";

const VERSION = "1";
/** The largest record that the coach opens. */
export const MOST_MEBIBYTES = 4;
/** A browser inflates all that it is given at once, to as much as a thousand times the size. */
const SLICE_BYTES = 1024;

/** @param {string} text */
export async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = await inBase64(await new Response(stream).blob());
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/**
 * @param {string} packed Any punctuation that a sentence has left after it is ignored.
 * @returns {Promise<Blob>} One that is larger than the limit is only the beginning, and is there to be refused.
 * @throws {Refused}
 */
export async function unpack(packed) {
  const [, version = VERSION, letters = ""] = packed.match(/^(\d+)\.([\w-]*)/) ?? [];
  if (version !== VERSION) throw new Refused(say("packed-newer"), 422);
  try {
    return await inflate(fromBase64(letters.slice(0, -1).replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    throw new Refused(say("packed-cut"), 422);
  }
}

/** @param {string} base64 */
export function fromBase64(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  let [fed, size] = [0, 0];
  const slices = new ReadableStream({
    pull(stream) {
      if (fed >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(fed, fed + SLICE_BYTES));
      fed += SLICE_BYTES;
    },
  });
  const [reader, parts] = [
    slices.pipeThrough(new DecompressionStream("deflate")).getReader(),
    /** @type {BlobPart[]} */ ([]),
  ];
  while (size <= MOST_MEBIBYTES * 2 ** 20) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  reader.cancel().catch(() => {});
  return new Blob(parts);
}
