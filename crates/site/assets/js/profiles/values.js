/** What a profile keeps in `localStorage`, and how a backup's values join it. A merge never lowers progress. */

import { finished } from "../learn/progress.js";
import { keptStanding } from "../play/ladder.js";
import { MOST_RESULTS, Results } from "../play/results.js";
import { Collection } from "../puzzles/collection.js";
import { Progress } from "../puzzles/progress.js";
import { keptRun } from "../puzzles/run.js";
import { load, namesAfter, PREFIX, save, setAside, withStorage } from "../storage.js";
import { Schedule } from "../train/schedule.js";
import { VARIANTS } from "../variants.js";
import { looksFrom } from "./profiles.js";

/** @import { Finished as Lessons } from "../learn/progress.js" */
/** @import { Standing } from "../play/ladder.js" */
/** @import { Stored as Played } from "../play/results.js" */
/** @import { Stored as Training } from "../train/schedule.js" */
/** @import { Stored as Chosen } from "../puzzles/collection.js" */
/** @import { Stored as Puzzles } from "../puzzles/progress.js" */

/** @typedef {{ isWhole: (value: any) => boolean, merge: (ours: any, theirs: any) => object }} Rule */

const VERSION = 1;

/** These mean something only to a page of this browser. Drafts are exported as games. */
const WORKING_STATE = /^(board|draft|pending|arrangement|attempt)\.(?!.*unreadable\.)/;

/**
 * @template T
 * @param {T[]} first
 * @param {T[]} last It keeps its order, and stays at the end.
 */
function union(first, last) {
  const later = new Set(last);
  return [...first.filter((item) => !later.has(item)), ...last];
}

/**
 * The path goes on from the last lesson listed, which should be that of whoever has come further.
 * @param {Lessons | null} stored
 * @param {Lessons} theirs
 */
function mergeLessons(stored, theirs) {
  const ours = stored ?? { done: [] };
  const [less, more] = theirs.done.length > ours.done.length ? [ours, theirs] : [theirs, ours];
  const steps = new Map(Object.entries(ours.steps ?? {}));
  for (const [lesson, done] of Object.entries(theirs.steps ?? {}))
    steps.set(lesson, union(done, steps.get(lesson) ?? []));
  const done = union(less.done, more.done);
  for (const lesson of done) steps.delete(lesson);
  return {
    done,
    ...(steps.size > 0 && { steps: Object.fromEntries(steps) }),
  };
}

/**
 * `last` is how to take back the latest result. It goes if that would also take back what the backup had beaten.
 * @param {Standing | null} ours
 * @param {Standing} theirs
 */
function mergeLadder(ours, theirs) {
  if (!ours || theirs.beaten > ours.beaten) return { ...theirs, last: undefined };
  return theirs.beaten > (ours.last?.before?.beaten ?? Infinity) ? { ...ours, last: undefined } : ours;
}

/**
 * A puzzle is solved if it has been seen, and is not waiting to come round again.
 * @param {Puzzles | null} ours
 * @param {Puzzles} theirs
 */
function mergePuzzles(ours, theirs) {
  if (!ours) return theirs;
  const solved = new Set([ours, theirs].flatMap(({ seen, missed }) => seen.filter((id) => !(id in missed))));
  const days = new Map([...(theirs.history ?? []), ...(ours.history ?? [])]);
  const missed = Object.entries({ ...theirs.missed, ...ours.missed }).filter(([id]) => !solved.has(id));
  return {
    ...(theirs.rating > ours.rating ? theirs : ours),
    ...(days.size > 0 && { history: [...days].sort(([a], [b]) => a - b) }),
    played: Math.max(ours.played, theirs.played),
    seen: union(theirs.seen, ours.seen),
    missed: Object.fromEntries(missed),
  };
}

/**
 * @param {Chosen | null} ours
 * @param {Chosen} theirs
 */
function mergeCollections(ours, theirs) {
  return { ids: (ours ?? theirs).ids, solved: union(theirs.solved, ours?.solved ?? []) };
}

/**
 * @param {Played | null} ours
 * @param {Played} theirs
 */
function mergeResults(ours, theirs) {
  const games = new Map([...(ours?.games ?? []), ...theirs.games].map((game) => [game.id, game]));
  return { games: [...games.values()].sort((a, b) => a.day - b.day).slice(-MOST_RESULTS) };
}

/**
 * Each drill keeps the schedule of whichever did it last.
 * @param {Training | null} ours
 * @param {Training} theirs
 */
function mergeTraining(ours, theirs) {
  if (!ours) return theirs;
  const later = Object.entries(theirs.memories).filter(
    ([key, { last }]) => last > (ours.memories[key]?.last ?? -1),
  );
  return {
    ...ours,
    memories: { ...ours.memories, ...Object.fromEntries(later) },
    pending: [...ours.pending, ...theirs.pending],
    days: union(theirs.days, ours.days),
  };
}

/** A value with no rule is taken only where the profile has none of that name. @type {Map<string, Rule>} */
const RULES = new Map([
  ["lessons", { isWhole: finished.isWhole, merge: mergeLessons }],
  ["settings", { isWhole: () => true, merge: (ours, theirs) => ({ ...theirs, ...ours }) }],
  ["profile", { isWhole: () => true, merge: (ours, theirs) => ours ?? looksFrom(Object(theirs)) }],
]);
for (const variant of VARIANTS) {
  RULES.set(`ladder.${variant}`, { isWhole: keptStanding(variant).isWhole, merge: mergeLadder });
  RULES.set(`puzzles.${variant}`, { isWhole: new Progress(variant).kept.isWhole, merge: mergePuzzles });
  RULES.set(`results.${variant}`, { isWhole: new Results(variant).kept.isWhole, merge: mergeResults });
  RULES.set(`training.${variant}`, { isWhole: new Schedule(variant).kept.isWhole, merge: mergeTraining });
  RULES.set(`run.${variant}`, {
    isWhole: keptRun(variant).isWhole,
    merge: (ours, theirs) => ({ best: Math.max(ours?.best ?? 0, theirs.best) }),
  });
  RULES.set(`collection.${variant}`, {
    isWhole: new Collection(variant).kept.isWhole,
    merge: mergeCollections,
  });
}

/** This profile's values by name, each as the text that is stored. */
export function storedTexts() {
  const names = namesAfter("").filter((name) => !WORKING_STATE.test(name));
  return Object.fromEntries(
    names.sort().map((name) => [name, withStorage((storage) => storage.getItem(PREFIX + name))]),
  );
}

/**
 * @param {string} name
 * @param {unknown} text
 */
export function isSound(name, text) {
  if (typeof text !== "string") return false;
  const rule = RULES.get(name);
  try {
    return !rule || (JSON.parse(text).version === VERSION && rule.isWhole(JSON.parse(text)));
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {string} text It must be sound.
 * @param {string} prefix This page's profile, or a new one.
 * @returns {boolean} Whether the browser stored it.
 */
export function mergeValue(name, text, prefix) {
  if (WORKING_STATE.test(name)) return true;
  const [rule, stored] = [RULES.get(name), load(name, VERSION, prefix)];
  if (!rule)
    return stored !== null || withStorage((storage) => storage.setItem(prefix + name, text)) !== null;
  const ours = stored instanceof Object && rule.isWhole(stored) ? stored : null;
  if (stored && !ours && !setAside(name)) return false;
  return save(name, VERSION, rule.merge(ours, JSON.parse(text)), prefix);
}
