/** How the game stands, in words. */

/** @import { Color, View } from "../../../../coach/api.d.ts" */
/** @import { Match } from "./match.js" */

/**
 * @typedef {object} Status
 * @property {"playing" | "thinking" | "check" | "won" | "over" | "earlier" | "waiting"} state
 * @property {string} headline
 * @property {string} detail
 */

/**
 * @param {Match} match
 * @param {Record<Color, string>} sideNames
 * @returns {Status | null} Null while there is nothing to say yet.
 */
export function describeStatus(match, sideNames) {
  const { latest, earlier, saved } = match;
  if (match.waiting) {
    return {
      state: "waiting",
      headline: "Waiting for the server…",
      detail: "It is busy or away. Your game is safe, and will go on by itself.",
    };
  }
  if (!latest) return null;
  if (match.isStudy) {
    const { outcome, ending, turn, history } = earlier ?? latest;
    const place = history.length ? `After move ${history.length} of ${latest.history.length}. ` : "";
    return {
      state: "earlier",
      headline: "Explorer",
      detail: outcome ? `${ending}` : `${place}${sideNames[turn]} to move.`,
    };
  }
  if (earlier) {
    const ply = earlier.history.length;
    const headline = ply === 0 ? "Starting position" : `Move ${ply} of ${latest.history.length}`;
    return { state: "earlier", headline, detail: "You are looking back." };
  }
  if (latest.outcome) return describeEnding(latest, saved.computer, sideNames);

  const lastMove = latest.history.at(-1)?.spoken ?? "Tap a piece to see where it can go.";
  if (match.isComputersTurn) {
    return {
      state: "thinking",
      headline: "The computer is thinking…",
      detail: latest.history.length ? lastMove : "",
    };
  }
  const headline = saved.computer ? "Your move" : `${sideNames[latest.turn]} to move`;
  if (latest.check) return { state: "check", headline: `Check! ${headline}`, detail: lastMove };
  return { state: "playing", headline, detail: lastMove };
}

/**
 * @param {View} view A finished game.
 * @param {Color | null} computer
 * @param {Record<Color, string>} sideNames
 * @returns {Status}
 */
export function describeEnding({ outcome, ending }, computer, sideNames) {
  const [winner, detail] = [outcome?.winner, ending ?? ""];
  if (!winner) return { state: "over", headline: "A draw", detail };
  if (winner === computer) return { state: "over", headline: "The computer wins", detail };
  return { state: "won", headline: computer ? "You win!" : `${sideNames[winner]} wins!`, detail };
}
