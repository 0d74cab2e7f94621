/** The words above the analysis board. */

import { describePlace } from "../table/place.js";
import { say } from "../words.js";
import { faultsOf, resultOf } from "./tree-edits.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Problem } from "./problem.js" */
/** @import { Retry } from "./retry.js" */
/** @import { Game } from "../game/game.js" */

/**
 * @param {Game} game
 * @param {Retry | Problem | null} retry
 * @param {string} mode
 * @param {Record<Color, string>} sideNames
 */
export function describeStatus(game, retry, mode, sideNames) {
  const { current, view, root } = game;
  if (mode === "editor") return { headline: say("editor-headline"), detail: say("editor-detail") };
  if (retry) {
    const turn = say("to-move", { side: sideNames[retry.game.view.turn] });
    const headlines = {
      busy: say("retry-busy"),
      open: retry.task ?? turn,
      wrong: say("puzzle-wrong"),
      won: say("puzzle-solved"),
    };
    return { headline: headlines[retry.state], detail: retry.message };
  }
  if (game.isWaiting) return { headline: say("waiting-headline"), detail: say("waiting-detail") };
  if (root.children.length === 0) {
    const advice = say("analysis-advice");
    return {
      headline: say("to-move", { side: sideNames[view.turn] }),
      detail: view.ending ?? advice,
    };
  }
  const ply = current.moves.length;
  const winner = resultOf(game);
  const result =
    winner === "draw" ? say("drawn-headline") : winner && say("side-won", { side: sideNames[winner] });
  const withResult = (/** @type {string} */ place) => (result ? `${result} · ${place}` : place);
  const headline = withResult(describePlace(current));
  const standing = ply === 0 && reviewStanding(game);
  if (standing) return { headline, detail: standing };
  const { review } = current;
  if (!review?.weight)
    return { headline, detail: view.ending ?? (review?.praise || view.last?.spoken) ?? "" };
  const mark = say(`mark-${review.judgement}`);
  return {
    headline: withResult(say("marked-move", { move: ply, mark })),
    detail: review.facts[0]?.text ?? review.verdict,
  };
}

/** How the review stands, for a phone, where the report is out of sight. @param {Game} game */
function reviewStanding(game) {
  const { mainLine } = game;
  const done = mainLine.filter(({ review }) => review).length;
  if (done === 0) return "";
  if (done < mainLine.length) return say("review-partial", { done, moves: mainLine.length });
  return faultsOf(game).length === 0 ? say("review-clean") : "";
}
