/** The home page. A newcomer is shown the ways in, and anyone else their unfinished games and today's training. */

import { find } from "../dom.js";
import { finished } from "../learn/progress.js";
import { leftOn } from "../library/loading.js";
import { suggest } from "../settings.js";
import { namesAfter } from "../storage.js";
import { Schedule } from "../train/schedule.js";
import { rulesOf, VARIANTS } from "../variants.js";
import { pageIn, say } from "../words.js";
import { offerGames } from "./under-way.js";

/** @import { Card } from "../library/card.js" */

const training = find(document, ".to-training", HTMLAnchorElement);
const usualWords = find(training, "span", HTMLElement).textContent;
const trainable = VARIANTS.filter((variant) => rulesOf(variant).puzzles);

/**
 * The game to train in: one whose sitting was begun today, or else the one last played or learnt.
 * @param {Card[]} cards The latest first.
 */
function variantToTrain(cards) {
  const begun = trainable.filter((variant) => new Schedule(variant).sitting?.at);
  const played = cards.filter(({ you }) => you).map(({ variant }) => variant);
  const learnt = finished.value.done.map((lesson) => lesson.split("/")[0] ?? "").reverse();
  return [...begun, ...played, ...learnt].find((variant) => trainable.includes(variant)) ?? "shogi";
}

/** @param {Card[]} latest */
function draw(latest) {
  const cards = latest.filter(({ deleted }) => deleted === null);
  // These are known before the library answers, so that the page does not change under a finger.
  const hasTraces =
    VARIANTS.some((variant) => leftOn(variant).game) ||
    ["lessons", "puzzles.", "attempt.puzzle."].some((name) => namesAfter(name).length > 0);
  const variant = variantToTrain(cards);
  const { at = 0, exercises = [] } = new Schedule(variant).sitting ?? {};
  document.documentElement.toggleAttribute("data-returning", hasTraces || at > 0 || cards.length > 0);
  training.href = pageIn("train", variant);
  const progress =
    at < exercises.length ? say("train-so-far", { at, count: exercises.length }) : say("train-done");
  find(training, "span", HTMLElement).textContent = at > 0 ? progress : usualWords;
}

// Someone who plays shogi expects the pieces that this door shows.
for (const door of document.querySelectorAll('.door[href$="?new"]'))
  door.addEventListener("click", () => suggest("pieces", "kanji"));
draw([]);
offerGames(draw);
