/** Zip files, written and read without the program under test. */

import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";

/** Little-endian fields, each as its size in bytes and its value. */
function fields(...pairs) {
  const field = ([size, value]) => {
    const bytes = Buffer.alloc(size);
    bytes.writeUIntLE(value, 0, size);
    return bytes;
  };
  return Buffer.concat(pairs.map(field));
}

const signature = (kind) => Buffer.from([0x50, 0x4b, kind, kind + 1]);

/** @param {[string, string | Buffer][]} files Each name, with its content. */
export function zip(files) {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of files) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    // Version 2.0, a name in UTF-8, deflated, on 1 January 1980.
    const kind = fields([2, 20], [2, 0x800], [2, 8], [2, 0], [2, 0x21]);
    const sizes = fields([4, crc32(bytes)], [4, packed.length], [4, bytes.length], [4, name.length]);
    const place = fields([6, 0], [4, 0], [4, offset]);
    directory.push(signature(1), fields([2, 20]), kind, sizes, place, name);
    entries.push(Buffer.concat([signature(3), kind, sizes, name, packed]));
    offset += entries.at(-1).length;
  }
  const listed = Buffer.concat(directory);
  const end = fields([4, 0], [2, files.length], [2, files.length], [4, listed.length], [4, offset], [2, 0]);
  return Buffer.concat([...entries, listed, signature(5), end]);
}

/** The content of each file. @param {Buffer} bytes */
export function unzip(bytes) {
  const end = bytes.lastIndexOf(signature(5));
  let at = bytes.readUInt32LE(end + 16);
  return Array.from({ length: bytes.readUInt16LE(end + 10) }, () => {
    const [method, size, local] = [bytes[at + 10], bytes.readUInt32LE(at + 20), bytes.readUInt32LE(at + 42)];
    at += 46 + bytes.readUInt16LE(at + 28) + bytes.readUInt16LE(at + 30) + bytes.readUInt16LE(at + 32);
    const start = local + 30 + bytes.readUInt16LE(local + 26) + bytes.readUInt16LE(local + 28);
    const packed = bytes.subarray(start, start + size);
    return method ? inflateRawSync(packed) : packed;
  });
}
