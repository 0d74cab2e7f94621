/**
 * An instant in local time, as records write it: `2025/01/31 18:05:00`.
 * @param {number} milliseconds Since 1970.
 */
export function recordDate(milliseconds) {
  // Swedish has the year first and a clock of 24 hours.
  return new Date(milliseconds).toLocaleString("sv").replaceAll("-", "/");
}
