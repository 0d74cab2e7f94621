/** The dialog that starts a game. */

import { ask, find } from "../dom.js";
import { opponent } from "../game/position.js";
import { handicapAt, handicapsOf, levelOf, nameSides } from "./choices.js";

/** @import { Terms } from "../library/card.js" */

/**
 * @param {HTMLDialogElement} dialog
 * @param {Terms} terms They are offered again.
 * @param {string} start
 * @param {string} remark On what becomes of the game on the board.
 * @returns {Promise<{ terms: Terms, start: string | undefined } | null>} Null if the person cancels.
 */
export async function askForNewGame(dialog, terms, start, remark) {
  const form = find(dialog, "form", HTMLFormElement);
  const offered = {
    opponent: terms.computer ? "computer" : terms.isAcross ? "across" : "friend",
    level: String(terms.level),
    side: opponent(terms.computer ?? "white"),
    handicap: handicapAt(form, start)?.value ?? "",
    rule: terms.rule,
    opening: terms.opening ?? "",
  };
  for (const [name, value] of Object.entries(offered)) {
    const control = form.elements.namedItem(name);
    if (control && "value" in control) control.value = value;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
  }
  const introduce = () => {
    nameSides(form);
    const level = levelOf(form, Number(new FormData(form).get("level")));
    find(form, ".chosen-level", HTMLElement).textContent = level
      ? [`${level.face} ${level.name}`, level.note].filter(Boolean).join(" · ")
      : "";
  };
  form.onchange = introduce;
  introduce();
  Object.assign(find(dialog, ".stays", HTMLElement), { textContent: remark, hidden: !remark });
  if (!(await ask(dialog))) return null;

  const chosen = new FormData(form);
  const takesWhite = chosen.get("side") === "random" ? Math.random() < 0.5 : chosen.get("side") === "white";
  return {
    terms: {
      computer: chosen.get("opponent") !== "computer" ? null : takesWhite ? "black" : "white",
      level: Number(chosen.get("level") ?? 1),
      rule: chosen.get("rule") === "24" ? "24" : "27",
      opening: String(chosen.get("opening") ?? "") || undefined,
      isAcross: chosen.get("opponent") === "across",
    },
    start: handicapsOf(form).find(({ selected }) => selected)?.dataset.start,
  };
}
