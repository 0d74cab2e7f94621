/**
 * An instant in local time, as records write it: `2025/01/31 18:05:00`.
 * @param {number} milliseconds Since 1970.
 */
export function recordDate(milliseconds) {
  // Swedish has the year first and a clock of 24 hours.
  return new Date(milliseconds).toLocaleString("sv").replaceAll("-", "/");
}

const DAY_MILLISECONDS = 86_400_000;

/** The date on the person's own calendar, in days since 1970. Summer time does not shift it. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLISECONDS;
}

/** @param {number} day As `today` gives it. */
export function dayInWords(day) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeZone: "UTC" });
  return new Date(day * DAY_MILLISECONDS).toLocaleDateString(document.documentElement.lang, style);
}
