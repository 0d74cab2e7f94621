/** How a backup is known from any other file. */

export const FORMAT = "komadai-profile";
/** Progress alone, as one JSON object. Earlier releases wrote it. */
export const PROGRESS_FORMAT = "komadai-progress";

/**
 * @param {Blob} file
 * @returns {Promise<string | undefined>} One of the two, if the file begins by naming it.
 */
export async function formatOf(file) {
  const head = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  const named = head.match(/^\s*\{\s*"format"\s*:\s*"(.*?)"/)?.[1];
  return [FORMAT, PROGRESS_FORMAT].find((format) => format === named);
}
