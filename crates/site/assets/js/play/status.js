/** How a match stands, in words. */

import { describeLookingBack } from "../table/record.js";
import { andThen, isForChild, say } from "../words.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Status } from "../table/table.js" */
/** @import { Match } from "./match.js" */

/**
 * @param {Match} match
 * @param {Record<Color, string>} sideNames
 * @returns {Status}
 */
export function describeStatus(match, sideNames) {
  const { game, terms } = match;
  if (match.isWaiting)
    return { state: "waiting", headline: say("waiting-headline"), detail: say("waiting-detail") };
  const { outcome, ending, turn, check, last } = match.shown;
  if (match.isStudy) {
    const place = last && say("after-move", { ply: game.current.entry.depth, total: game.head.entry.depth });
    return {
      state: "earlier",
      headline: say("explorer-headline"),
      detail: outcome ? `${ending}` : andThen(place, say("to-move-sentence", { side: sideNames[turn] })),
    };
  }
  if (match.isLookingBack) return describeLookingBack(game);
  if (outcome) return describeEnding(match, sideNames);
  const spoken = last && isForChild() ? "" : last?.spoken;
  if (match.isComputersTurn)
    return { state: "thinking", headline: say("thinking-headline"), detail: spoken ?? "" };
  const detail = spoken ?? say("tap-a-piece");
  const headline = terms.computer ? say("your-move") : say("to-move", { side: sideNames[turn] });
  if (check) return { state: "check", headline: say("check-headline", { headline }), detail };
  return { state: "playing", headline, detail };
}

/**
 * @param {Match} match One that is over.
 * @param {Record<Color, string>} sideNames
 * @returns {Status}
 */
export function describeEnding({ latest: { outcome, ending }, terms: { computer } }, sideNames) {
  const [winner, detail] = [outcome?.winner, ending ?? ""];
  if (!winner) return { state: "over", headline: say("drawn-headline"), detail };
  if (winner === computer) return { state: "lost", headline: say("computer-wins"), detail };
  return {
    state: "won",
    headline: computer ? say("you-win") : say("side-wins-cheer", { side: sideNames[winner] }),
    detail,
  };
}

/**
 * Why a piece that was touched cannot be moved.
 * @param {Match} match
 * @param {Record<Color, string>} sideNames
 */
export function whyBlocked({ shown, isBusy, isLookingBack, isComputersTurn, isStudy, terms }, sideNames) {
  if (isLookingBack && !isStudy) return say("blocked-earlier");
  if (shown.outcome) return isStudy ? say("blocked-over-study") : say("blocked-over-again");
  if (isComputersTurn) return say("blocked-computer");
  if (isBusy) return "";
  const side = sideNames[shown.turn];
  return terms.computer ? say("blocked-computers-piece", { side }) : say("blocked-turn", { side });
}
