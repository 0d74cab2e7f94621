/** What a player has practised in one game, when each drill comes again, and how far today's training has got. */

import { today } from "../dates.js";
import { Kept } from "../storage.js";
import { askCoach } from "../transport.js";

/** @import { Exercise, Memory } from "../../../../coach/api.d.ts" */

/**
 * @typedef {object} Stored
 * @property {Record<string, Memory>} memories By each drill's key.
 * @property {{ key: string, day: number, is_clean: boolean }[]} pending Goes at drills that the coach has yet to schedule.
 * @property {number[]} days Those on which the training was finished.
 * @property {Sitting} sitting
 */

/**
 * @typedef {object} Sitting
 * @property {string} id Another tab may have begun another.
 * @property {number} day
 * @property {Exercise[]} exercises
 * @property {number} at How many of them have been left behind.
 * @property {(boolean | null)[]} results Whether each that is decided was clean; null if it was skipped.
 */

/** @type {Stored} */
const FRESH = {
  memories: {},
  pending: [],
  days: [],
  sitting: { id: "", day: 0, exercises: [], at: 0, results: [] },
};

/** @param {number} day */
const isDay = (day) => Number.isInteger(day) && day >= 0 && day < 2 ** 31;

/** @param {Stored} stored */
function isWhole({ memories, pending, days, sitting }) {
  /** @param {Memory} memory */
  const isMemory = ({ stability, difficulty, last, due }) =>
    [stability, difficulty].every(Number.isFinite) && [last, due].every(isDay);
  const { day, exercises, at, results } = Object(sitting);
  return (
    memories instanceof Object &&
    Object.values(memories).every((memory) => isMemory(Object(memory))) &&
    [pending, days, exercises, results].every(Array.isArray) &&
    pending.every((go) => typeof go?.key === "string" && isDay(go.day) && typeof go.is_clean === "boolean") &&
    exercises.every((/** @type {unknown} */ exercise) => exercise instanceof Object) &&
    [day, at, ...days].every(isDay)
  );
}

/** Skipping every exercise earns nothing. @param {Sitting} sitting */
export const wasTried = ({ results }) => results.some((result) => result !== null);

export class Schedule {
  /** @param {string} variant */
  constructor(variant) {
    /** @type {Kept<Stored>} */
    this.kept = new Kept(`training.${variant}`, 1, FRESH, isWhole);
  }

  /** Today's, if it has been planned. */
  get sitting() {
    const { sitting } = this.kept.value;
    return sitting.day === today() ? sitting : null;
  }

  /** @param {Partial<Sitting>} change */
  change(change) {
    const stored = this.kept.value;
    const sitting = { ...stored.sitting, ...change };
    const isFinished = sitting.at >= sitting.exercises.length && wasTried(sitting);
    const days = isFinished ? [...new Set([...stored.days, sitting.day])] : stored.days;
    this.kept.value = { ...stored, sitting, days };
  }

  /**
   * Notes a go at a drill at once, as the page may close before the coach has answered.
   * @param {string} key
   * @param {boolean} is_clean
   */
  note(key, is_clean) {
    const stored = this.kept.value;
    this.kept.value = { ...stored, pending: [...stored.pending, { key, day: today(), is_clean }] };
  }

  /** Has the coach schedule what has been noted. @param {AbortSignal} signal */
  async settle(signal) {
    for (let go = this.kept.value.pending[0]; go; go = this.kept.value.pending[0]) {
      const { key, day, is_clean } = go;
      const memory = await askCoach(
        "remember",
        { memory: this.kept.value.memories[key] ?? null, day, is_clean },
        signal,
      );
      const stored = this.kept.value;
      // Only a day's first go counts.
      const pending = stored.pending.filter((other) => other.key !== key || other.day !== day);
      this.kept.value = { ...stored, pending, memories: { ...stored.memories, [key]: memory } };
    }
  }
}
