/** Shows the clocks. They only count down from what the server last said: it alone decides. */

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { ClockReading, TimeControl } from "../../../../server/api.d.ts" */

const URGENT_MILLISECONDS = 10_000;

/**
 * @param {HTMLElement} page
 * @param {ClockReading | null} reading
 * @param {number} elapsed The milliseconds since it was taken.
 * @param {Record<Color, string>} sideNames
 */
export function drawClocks(page, reading, elapsed, sideNames) {
  for (const clock of page.querySelectorAll(".clock")) {
    const color = /** @type {Color | undefined} */ (clock.parentElement?.dataset.color);
    clock.toggleAttribute("hidden", !reading);
    if (!reading || !color) continue;
    const isRunning = reading.running === color;
    const left = Math.max(0, reading[color] - (isRunning ? Math.max(0, elapsed - reading.delay) : 0));
    const byoyomi = reading.control.kind === "byoyomi" ? 1000 * reading.control.extra : 0;
    const isInByoyomi = byoyomi > 0 && left <= byoyomi;
    const text = isInByoyomi ? `${Math.ceil(left / 1000)} s` : minutesAndSeconds(left - byoyomi);
    if (clock.textContent !== text) clock.textContent = text;
    clock.ariaLabel = `${sideNames[color]}'s ${isInByoyomi ? "byoyomi" : "time"}`;
    clock.classList.toggle("running", isRunning);
    clock.classList.toggle("urgent", left < URGENT_MILLISECONDS);
  }
}

/** @param {number} milliseconds */
function minutesAndSeconds(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {TimeControl | undefined} control */
export function describeControl(control) {
  if (!control) return "No clock";
  const main = control.main % 60 ? `${control.main} s` : `${control.main / 60} min`;
  return control.kind === "increment"
    ? `${main} + ${control.extra} s a move`
    : `${main}, then ${control.extra} s byoyomi`;
}
