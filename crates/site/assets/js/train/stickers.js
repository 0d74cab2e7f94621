/** A child's map: a sticker for each lesson, opponent and day of training. Days need not be in a row, and none is lost. */

import { element, find } from "../dom.js";
import { tick, tickLessons } from "../learn/progress.js";
import { keptStanding } from "../play/ladder.js";

const PRIZES = [..."🌻🍎🚂🎈🐳🌈🍓🦋🚀🍀🎁🐞🍉🎨🦕🍰"];

/**
 * @param {HTMLElement} map
 * @param {string} variant
 * @param {number} days On how many the training was finished.
 */
export function drawStickers(map, variant, days) {
  tickLessons();
  const { beaten } = keptStanding(variant).value;
  for (const [index, link] of [...map.querySelectorAll("[data-level]")].entries()) tick(link, index < beaten);
  const stops = [...map.querySelectorAll("a")];
  const next = stops.find((link) => !link.classList.contains("done"));
  for (const link of stops) link.ariaCurrent = link === next ? "step" : null;
  const prizes = Array.from({ length: days }, (_, day) =>
    element("span", {}, PRIZES[day % PRIZES.length] ?? ""),
  );
  find(map, ".prizes", HTMLElement).replaceChildren(...prizes, element("span", { class: "to-come" }, "❔"));
}
