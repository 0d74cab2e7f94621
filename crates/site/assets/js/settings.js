/**
 * The preferences that hold on every page. They appear as data attributes on the root element, for
 * the style sheets, and are changed by `[data-toggle]` buttons and `[data-setting]` radio buttons.
 * The document hears of each change as a `settings` event.
 */

import { closest } from "./dom.js";
import { load, save, watch } from "./storage.js";
import { language, translation } from "./words.js";

const NAME = "settings";
const VERSION = 1;

const readsKanji = language === "ja" || /^(ja|zh)\b/.test(navigator.language);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The values of each setting; the first applies until the person chooses. */
function choices() {
  /** @type {(swap: boolean, a: string, b: string) => string[]} */
  const ordered = (swap, a, b) => (swap ? [b, a] : [a, b]);
  return {
    pieces: ordered(readsKanji, "international", "kanji").concat("two-kanji", "moves"),
    surface: ["kaya", "walnut", "paper", "slate"],
    notation: ordered(readsKanji, "western", "japanese"),
    sound: ["on", "off"],
    animation: ordered(matchMedia("(prefers-reduced-motion: reduce)").matches, "on", "off"),
    attacks: ["off", "on"],
    threats: ["off", "on"],
    guard: ["on", "off"],
    grownups: ["off", "on"],
    notices: ["off", "on"],
    engine: ["on", "off"],
    lines: ["3", "2", "1"],
    dark: ordered(prefersDark.matches, "off", "on"),
  };
}

/** @type {Record<string, unknown>} */
let chosen = {};

/** @param {"sound" | "animation" | "attacks" | "threats" | "guard" | "notices"} name */
export function isOn(name) {
  return document.documentElement.dataset[name] === "on";
}

function apply() {
  for (const [name, values] of Object.entries(choices())) {
    const value = values.find((known) => known === chosen[name]) ?? values[0];
    document.documentElement.dataset[name] = value;
    for (const button of document.querySelectorAll(`[data-toggle="${name}"]`)) {
      button.ariaPressed = String(value === "on");
    }
    for (const radio of document.querySelectorAll(`[data-setting][name="${name}"]`)) {
      if (radio instanceof HTMLInputElement) radio.checked = radio.value === value;
    }
  }
  document.dispatchEvent(new Event("settings"));
}

function restore() {
  const stored = load(NAME, VERSION);
  chosen = stored === null || stored === "unreadable" ? {} : stored;
  apply();
}

/**
 * @param {string} name
 * @param {string} value
 */
export function choose(name, value) {
  chosen[name] = value;
  save(NAME, VERSION, chosen);
  apply();
}

/**
 * Chooses for a person who has not.
 * @param {string} name
 * @param {string} value
 */
export function suggest(name, value) {
  if (!(name in chosen)) choose(name, value);
}

document.addEventListener("click", ({ target }) => {
  const button = closest(target, "[data-toggle]");
  if (button?.dataset.toggle) choose(button.dataset.toggle, button.ariaPressed === "true" ? "off" : "on");
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && "setting" in target.dataset) choose(target.name, target.value);
});
for (const type of ["pointerdown", "click"]) {
  document.addEventListener(type, ({ target }) => {
    const link = closest(target, "a.language");
    link?.setAttribute("href", translation(link.dataset.folder ?? ""));
  });
}
for (const offer of document.querySelectorAll(".language-offer"))
  offer.toggleAttribute("hidden", offer.getAttribute("lang") !== navigator.language.split("-")[0]);
prefersDark.addEventListener("change", apply);
watch(NAME, restore);
restore();
