import { recordDate } from "./dates.js";
import { element } from "./dom.js";

/** Some browsers fetch a download only after the click has returned. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {BlobPart} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/**
 * Such as `shogi-2025-01-31-180500.svg`, for a file that has nothing but the time to tell it from the last.
 * @param {string} stem
 * @param {string} extension
 */
export function timedName(stem, extension) {
  return `${stem}-${recordDate(Date.now()).replaceAll(":", "").replace(/\D/g, "-")}.${extension}`;
}
