/** The questions that the page asks: how to start a game, and whether really to end one. */

import { ask, find } from "../dom.js";
import { opponent } from "../game/position.js";
import { handicapAt, handicapsOf, levelOf } from "./choices.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Saved } from "./saved.js" */

/**
 * @param {HTMLDialogElement} dialog
 * @param {Saved} current Its choices are offered again.
 * @param {boolean} inProgress
 * @returns {Promise<Saved | null>} Null if the person cancels.
 */
export async function askForNewGame(dialog, current, inProgress) {
  const form = find(dialog, "form", HTMLFormElement);
  const offered = {
    opponent: current.computer ? "computer" : current.isAcross ? "across" : "friend",
    level: String(current.level),
    side: opponent(current.computer ?? "white"),
    handicap: handicapAt(form, current.game.start)?.value ?? "",
    rule: current.game.declaration_rule,
  };
  for (const [name, value] of Object.entries(offered)) {
    const control = form.elements.namedItem(name);
    if (control && "value" in control) control.value = value;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
  }
  const introduce = () => {
    const level = levelOf(form, Number(new FormData(form).get("level")));
    find(form, ".chosen-level", HTMLElement).textContent = level
      ? [`${level.face} ${level.name}`, level.note].filter(Boolean).join(" · ")
      : "";
  };
  form.onchange = introduce;
  introduce();
  find(dialog, ".replaces", HTMLElement).hidden = !inProgress;
  if (!(await ask(dialog))) return null;

  const chosen = new FormData(form);
  const isFriend = chosen.get("opponent") !== "computer";
  const takesWhite = chosen.get("side") === "random" ? Math.random() < 0.5 : chosen.get("side") === "white";
  /** @type {Color} */
  const bottom = takesWhite && !isFriend ? "white" : "black";
  return {
    game: {
      variant: current.game.variant,
      start: handicapsOf(form).find(({ selected }) => selected)?.dataset.start ?? null,
      moves: [],
      declaration_rule: chosen.get("rule") === "24" ? "24" : "27",
      ending: null,
    },
    computer: isFriend ? null : opponent(bottom),
    level: Number(chosen.get("level") ?? 1),
    bottom,
    isAcross: chosen.get("opponent") === "across",
  };
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {{ title: string, detail: string, yes: string }} words
 */
export async function confirm(dialog, { title, detail, yes }) {
  find(dialog, "h2", HTMLElement).textContent = title;
  find(dialog, "p", HTMLElement).textContent = detail;
  find(dialog, '[value="yes"]', HTMLElement).textContent = yes;
  return (await ask(dialog)) === "yes";
}
