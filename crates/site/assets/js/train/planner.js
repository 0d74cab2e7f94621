/** Today's exercises: planning them, and taking in the faults of games that are reviewed later. */

import { today } from "../dates.js";
import { Progress } from "../puzzles/progress.js";
import { askCoach } from "../transport.js";
import { faultsIn } from "./games.js";

/** @import { Exercise } from "../../../../coach/api.d.ts" */
/** @import { OwnGame } from "./games.js" */
/** @import { Schedule } from "./schedule.js" */

/** Of the exercises, at most, as in a plan. */
const FAULTS_SHARE = 1 / 3;

/** @param {Exercise} exercise */
const isFault = (exercise) => "drill" in exercise && exercise.drill.kind === "fault";

/**
 * @param {Schedule} schedule
 * @param {string} variant
 * @param {OwnGame[]} games
 * @param {AbortSignal} signal
 */
export async function planDay(schedule, variant, games, signal) {
  await schedule.settle(signal);
  const [{ memories }, puzzles] = [schedule.kept.value, new Progress(variant).query];
  const request = {
    day: today(),
    faults: games.flatMap(faultsIn),
    memories,
    puzzles,
    has_played: games.length > 0,
  };
  return askCoach("plan", request, signal);
}

/**
 * Puts the new faults of a `fresh` plan in the place of puzzles that have not been reached, so the sitting is no longer.
 * @param {Schedule} schedule
 * @param {Exercise[]} fresh
 */
export function takeInFaults(schedule, fresh) {
  const { sitting } = schedule;
  if (!sitting) return;
  const known = new Set(sitting.exercises.map((exercise) => JSON.stringify(exercise)));
  const room = Math.round(sitting.exercises.length * FAULTS_SHARE) - sitting.exercises.filter(isFault).length;
  const faults = fresh
    .filter((it) => isFault(it) && !known.has(JSON.stringify(it)))
    .slice(0, Math.max(room, 0));
  const replace = (/** @type {Exercise} */ exercise, /** @type {number} */ index) =>
    (index > sitting.at && "puzzle" in exercise && faults.shift()) || exercise;
  schedule.change({ exercises: sitting.exercises.map(replace) });
}
