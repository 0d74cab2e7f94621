/** Shows the clocks. They only count down from what the server last said: it alone decides. */

import { say } from "../words.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { TimeControl } from "../../../../coach/api.d.ts" */
/** @import { ClockReading } from "../../../../server/api.d.ts" */
/** @import { FriendGame } from "./game.js" */

const URGENT_MILLISECONDS = 10_000;
const TICK_MILLISECONDS = 100;

/**
 * @param {HTMLElement} page
 * @param {FriendGame} game
 * @param {Record<Color, string>} sideNames
 * @returns {() => void} Draws them at once.
 */
export function runClocks(page, game, sideNames) {
  // How long they had run since the server spoke, when last drawn in touch with it.
  let elapsed = 0;
  const draw = () => {
    const { snapshot, heardAt, isConnected } = game;
    const reading = snapshot?.clock ? { ...snapshot.clock } : null;
    if (isConnected) elapsed = performance.now() - heardAt;
    // Away from the server nobody knows whether the clocks run, so they are shown as last heard, and dimmed.
    if (reading?.running && !isConnected) {
      reading[reading.running] -= elapsed;
      reading.running = null;
    }
    drawClocks(page, reading, elapsed, sideNames);
  };
  setInterval(draw, TICK_MILLISECONDS);
  return draw;
}

/**
 * @param {HTMLElement} page
 * @param {ClockReading | null} reading
 * @param {number} elapsed The milliseconds since it was taken.
 * @param {Record<Color, string>} sideNames
 */
function drawClocks(page, reading, elapsed, sideNames) {
  for (const clock of page.querySelectorAll(".clock")) {
    const color = /** @type {Color | undefined} */ (clock.parentElement?.dataset.color);
    clock.toggleAttribute("hidden", !reading);
    if (!reading || !color) continue;
    const isRunning = reading.running === color;
    const left = Math.max(0, reading[color] - (isRunning ? Math.max(0, elapsed - reading.delay) : 0));
    const byoyomi = reading.control.kind === "byoyomi" ? 1000 * reading.control.extra : 0;
    const isInByoyomi = byoyomi > 0 && left <= byoyomi;
    const text = isInByoyomi
      ? say("clock-in-seconds", { count: Math.ceil(left / 1000) })
      : minutesAndSeconds(left - byoyomi);
    if (clock.textContent !== text) clock.textContent = text;
    clock.ariaLabel = isInByoyomi
      ? say("byoyomi-of", { side: sideNames[color] })
      : say("time-of", { side: sideNames[color] });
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
  if (!control) return say("no-clock");
  const main =
    control.main % 60
      ? say("clock-in-seconds", { count: control.main })
      : say("clock-in-minutes", { count: control.main / 60 });
  return control.kind === "increment"
    ? say("control-increment", { main, extra: control.extra })
    : say("control-byoyomi", { main, extra: control.extra });
}
