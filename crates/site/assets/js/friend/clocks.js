/** Shows the clocks. They only count down from what the server last said: it alone decides. */

import { duration, say } from "../words.js";
import { isOnWood } from "./attention.js";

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
  // They run on when this device loses its network, as the server's do. Only a server that is down stops them.
  const draw = () => {
    const reading = game.snapshot && !isOnWood(game.snapshot) ? game.snapshot.clock : null;
    drawClocks(page, reading, performance.now() - game.heardAt, sideNames);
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
    const control = color === "black" ? reading.control : reading.white_control;
    const byoyomi = control.kind === "byoyomi" ? 1000 * control.extra : 0;
    const isInByoyomi = byoyomi > 0 && left <= byoyomi;
    const isCounted = isInByoyomi && left <= 60_000;
    const text = isCounted
      ? say("in-seconds", { count: Math.ceil(left / 1000) })
      : timeLeft(isInByoyomi ? left : left - byoyomi);
    if (clock.textContent !== text) clock.textContent = text;
    clock.ariaLabel = isInByoyomi
      ? say("byoyomi-of", { side: sideNames[color] })
      : say("time-of", { side: sideNames[color] });
    clock.classList.toggle("running", isRunning);
    clock.classList.toggle("urgent", left < URGENT_MILLISECONDS);
  }
}

/** @param {number} milliseconds */
function timeLeft(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return say("clock-days-left", { days: Math.floor(hours / 24), hours: hours % 24 });
  const parts = hours ? [hours, minutes % 60, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * @param {ClockReading | null} reading
 * @param {Record<Color, string>} sideNames
 */
export function describeClocks(reading, sideNames) {
  const [first, second] = [describeControl(reading?.control), describeControl(reading?.white_control)];
  return first === second ? first : say("control-sides", { ...sideNames, first, second });
}

/** @param {TimeControl | null | undefined} control */
export function describeControl(control) {
  if (!control) return say("no-clock");
  if (control.kind === "days")
    return control.days === 1 ? say("control-day") : say("control-days", { count: control.days });
  return say(`control-${control.kind}`, { main: duration(control.main), extra: duration(control.extra) });
}
