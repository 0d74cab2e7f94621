/** Draws everything around the board: the status, the buttons, the count of points and the moves. */

import { element, find } from "../dom.js";
import { drawMoveList } from "../table/move-list.js";
import { drawStrategy } from "../table/strategy.js";
import { say } from "../words.js";
import { handicapAt } from "./choices.js";
import { describeStatus } from "./status.js";

/** @import { Color, View } from "../../../../coach/api.d.ts" */
/** @import { Suggestion } from "./ladder.js" */
/** @import { Match } from "./match.js" */

/**
 * @param {HTMLElement} page
 * @param {Match} match
 * @param {Record<Color, string>} sideNames
 * @param {Suggestion | null} suggestion What to offer once the game is over.
 * @param {string | null | undefined} warning Takes the place of the words on the last move.
 */
export function drawPanel(page, match, sideNames, suggestion, warning) {
  const status = describeStatus(match, sideNames);
  const isAtTheEnd = !match.isStudy && !match.earlier && !!match.latest?.outcome;
  if (status) {
    page.dataset.state = status.state;
    find(page, ".headline", HTMLElement).textContent = status.headline;
    find(page, ".detail", HTMLElement).textContent =
      (isAtTheEnd && suggestion?.words) || warning || status.detail;
  }
  const { latest, earlier } = match;
  if (!latest) return;
  const shown = earlier ?? latest;
  drawMoveList(find(page, ".move-list", HTMLElement), latest.history, shown.history.length);

  const handicap = handicapAt(page, match.saved.game.start)?.textContent;
  find(page, ".handicap", HTMLElement).textContent = handicap ? say("handicap-named", { handicap }) : "";

  drawCounts(page, shown);
  drawStrategy(page, shown.strategy, sideNames);
  find(page, ".afterwards", HTMLElement).hidden = match.isStudy || !latest.outcome;

  const mayAct = !earlier && !latest.outcome && !match.isComputersTurn;
  const inGame = !match.isStudy;
  const offered = {
    again: isAtTheEnd && !suggestion,
    suggested: isAtTheEnd && suggestion !== null,
    resume: !inGame || earlier !== null,
    declare: mayAct && latest.declarations.some(({ verdict }) => verdict !== "fail"),
    impasse: mayAct && latest.impasse !== null,
  };
  const enabled = {
    hint: match.mayMove,
    undo: match.canUndo && !earlier,
    resign: inGame && !latest.outcome,
    first: shown.history.length > 0,
    previous: shown.history.length > 0,
    next: earlier !== null,
    last: earlier !== null,
  };
  drawButtons(page, offered, enabled);
  const face = suggestion?.face ? [element("span", { class: "portrait" }, suggestion.face), " "] : [];
  find(page, '[data-action="suggested"]', HTMLElement).replaceChildren(...face, suggestion?.label ?? "");
}

/**
 * The count of points, once a king has entered.
 * @param {HTMLElement} page
 * @param {View} shown
 */
export function drawCounts(page, shown) {
  const counts = [...shown.declarations, ...(shown.impasse ? [shown.impasse] : [])];
  find(page, ".impasse", HTMLElement).hidden = counts.length === 0;
  find(page, ".counts", HTMLElement).replaceChildren(
    ...counts.map(({ summary }) => element("p", {}, summary)),
  );
}

/**
 * @param {HTMLElement} page
 * @param {Record<string, boolean>} offered Whether each action is shown.
 * @param {Record<string, boolean>} enabled
 */
export function drawButtons(page, offered, enabled) {
  /** @param {string} action */
  const buttons = (action) => page.querySelectorAll(`[data-action="${action}"]`);
  for (const [action, isOffered] of Object.entries(offered))
    for (const button of buttons(action)) button.toggleAttribute("hidden", !isOffered);
  // A button that is really disabled would drop the keyboard's focus.
  for (const [action, isEnabled] of Object.entries(enabled))
    for (const button of buttons(action)) button.ariaDisabled = String(!isEnabled);
}
