/** The player's two ratings with their graphs, and the opponent to play next. */

import { dayInWords } from "../dates.js";
import { element, find, svgElement } from "../dom.js";
import { keptStanding } from "../play/ladder.js";
import { Results } from "../play/results.js";
import { Progress } from "../puzzles/progress.js";
import { askCoach } from "../transport.js";
import { pageAt, say } from "../words.js";

/** A graph spans at least this many points, so that a small change looks small. */
const LEAST_SPAN = 200;

/**
 * @param {HTMLElement} figure
 * @param {[number, number][]} history Each rating, with its day.
 * @param {string} words On how it stands now.
 */
function drawRating(figure, history, words) {
  find(figure, ".now", HTMLElement).textContent = words;
  const [first, last] = [history[0], history.at(-1)];
  const plot = find(figure, ".plot", HTMLElement);
  plot.hidden = history.length < 2;
  if (!first || !last || plot.hidden) return;
  const ratings = history.map(([, rating]) => rating);
  const low = 50 * Math.floor(Math.min(...ratings) / 50);
  const high = Math.max(low + LEAST_SPAN, 50 * Math.ceil(Math.max(...ratings) / 50));
  const points = ratings.map(
    (rating, index) => `${index / (ratings.length - 1)},${(high - rating) / (high - low)}`,
  );
  const [from, to] = [first, last].map(([day]) => dayInWords(day));
  const label = say("rating-graph", { from: Math.round(first[1]), to: Math.round(last[1]) });
  const graph = svgElement("svg", {
    viewBox: "0 0 1 1",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  });
  graph.append(svgElement("polyline", { points: points.join(" ") }));
  const marks = Object.entries({ high, low, from, to });
  plot.replaceChildren(graph, ...marks.map(([name, text]) => element("span", { class: name }, String(text))));
}

/**
 * @param {HTMLElement} page
 * @param {string} variant
 * @param {AbortSignal} signal
 */
export async function drawRatings(page, variant, signal) {
  const { rating, history = [], seen } = new Progress(variant).current;
  const inPuzzles = seen.length > 0 ? String(rating) : say("rating-no-puzzles");
  drawRating(find(page, ".in-puzzles", HTMLElement), history, inPuzzles);

  const [results, { beaten }] = [new Results(variant).games, keptStanding(variant).value];
  const strength = await askCoach("strength", { variant, results, beaten: Math.min(beaten, 255) }, signal);
  const now = strength.history.at(-1);
  drawRating(
    find(page, ".in-games", HTMLElement),
    strength.history.map(({ rating }, index) => [results[index]?.day ?? 0, rating]),
    now ? `${Math.round(now.rating)} ± ${Math.round(2 * now.deviation)}` : say("rating-no-games"),
  );
  const grade = find(page, ".grade", HTMLElement);
  grade.hidden = !strength.grade;
  find(grade, "b", HTMLElement).textContent = strength.grade;

  const link = find(page, ".next-opponent", HTMLAnchorElement);
  const level = JSON.parse(link.dataset.levels ?? "[]")[strength.opponent - 1];
  link.href = `${pageAt(variant)}?level=${strength.opponent}`;
  link.textContent = say("train-opponent", { name: level, number: strength.opponent });
}
