/** Draws the buttons and the record of a match. */

import { element, find } from "../dom.js";
import { drawButtons } from "../table/buttons.js";
import { drawRecord } from "../table/record.js";
import { say } from "../words.js";
import { handicapAt } from "./choices.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Suggestion } from "./ladder.js" */
/** @import { Match } from "./match.js" */

/**
 * @param {HTMLElement} page
 * @param {Match} match
 * @param {Record<Color, string>} sideNames
 * @param {Suggestion | null} suggestion What to offer once the game is over.
 */
export function drawPanel(page, match, sideNames, suggestion) {
  const { game, isStudy, isLookingBack, mayMove } = match;
  drawRecord(page, game, sideNames);
  const handicap = handicapAt(page, game.start)?.textContent;
  find(page, ".handicap", HTMLElement).textContent = handicap ? say("handicap-named", { handicap }) : "";
  find(page, ".afterwards", HTMLElement).hidden = !game.outcome;

  const isAtTheEnd = !isLookingBack && game.outcome !== null;
  const scene = mayMove && !isStudy ? game.current.scene : undefined;
  const declare = scene?.declarations.some(({ verdict }) => verdict !== "fail") ?? false;
  const offered = {
    again: isAtTheEnd && !suggestion,
    suggested: isAtTheEnd && suggestion !== null,
    resume: isStudy || isLookingBack,
    redo: !isStudy && !isLookingBack && !declare && match.redoing !== undefined,
    declare,
    impasse: Boolean(scene?.impasse),
  };
  const enabled = {
    hint: mayMove,
    undo: !isLookingBack && Boolean(match.undoing),
    resign: !isStudy && !game.outcome,
  };
  drawButtons(page, offered, enabled);
  const face = suggestion?.face ? [element("span", { class: "portrait" }, suggestion.face), " "] : [];
  find(page, '[data-action="suggested"]', HTMLElement).replaceChildren(...face, suggestion?.label ?? "");
}
