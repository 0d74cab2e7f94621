/** An attempt on the board, for the puzzles and for training. */

import { turnOf } from "../game/position.js";
import { playSound } from "../sound.js";
import { drawButtons } from "../table/buttons.js";
import { say } from "../words.js";
import { Attempt } from "./attempt.js";

/** @import { Controls, Table } from "../table/table.js" */
/** @import { Choice, Marker } from "./attempt.js" */

/**
 * An attempt whose verdicts are heard at `table`. It is yet to be opened.
 * @param {Choice} choice
 * @param {Marker} marker
 * @param {Table} table
 * @param {() => void} changed
 */
export function attemptAt(choice, marker, { messages }, changed) {
  const attempt = new Attempt(choice, marker, {
    changed,
    told: () => {
      if (attempt.state === "solved") playSound("win");
      messages.announce(attempt.message);
    },
    refused: (reason) => {
      playSound("refusal");
      messages.notify(reason);
    },
  });
  return attempt;
}

/**
 * The controls of a page that shows one attempt at a time.
 * @param {() => Attempt | null} attempt
 * @param {Table} table
 * @param {Controls["actions"]} actions The page's own.
 * @returns {Controls}
 */
export function attemptControls(attempt, table, actions) {
  return {
    game: () => attempt()?.game,
    played: (usi) => attempt()?.play(usi),
    whyBlocked: () => whyBlocked(attempt(), table),
    actions: {
      retry: () => attempt()?.retry(),
      first: () => attempt()?.restart(),
      hint: () => attempt()?.giveHint(),
      ...actions,
    },
  };
}

/**
 * Draws the board, and the buttons that are about the attempt.
 * @param {HTMLElement} page
 * @param {Table} table
 * @param {Attempt} attempt
 * @param {boolean} isBusy
 */
export function drawAttempt(page, table, attempt, isBusy) {
  const { game, state, hintSteps } = attempt;
  const player = turnOf(attempt.choice.puzzle.sfen);
  const isOpen = !isBusy && state === "playing" && game.current === game.head;
  const hint = isOpen ? attempt.hint : null;
  const offered = { retry: state === "refuted", onward: state === "solved" || state === "unfit" };
  const other = attempt.choice.brief ? say("puzzle-opponent") : say("puzzle-defender");
  drawButtons(page, offered, { hint: isOpen, first: game.head !== game.root });
  table.show({
    view: game.view,
    bottom: player,
    nameplate: (color) => ({
      name: color === player ? say("you-name") : other,
      note: table.sideNames[color],
    }),
    locked: !isOpen,
    hinted: hint ? [hint.move.from, hint.move.to].slice(0, hintSteps) : [],
    suggestion: hint && hintSteps === hint.steps.length ? hint.move : undefined,
  });
}

/**
 * Why a piece that was touched cannot be moved.
 * @param {Attempt | null} attempt
 * @param {Table} table
 */
export function whyBlocked(attempt, { sideNames }) {
  if (!attempt || attempt.isBusy) return "";
  const { game, state, message } = attempt;
  if (game.current !== game.head) return say("puzzle-earlier");
  const playing = say("puzzle-their-piece", { side: sideNames[turnOf(game.start)] });
  return { playing, refuted: say("puzzle-take-back"), solved: say("puzzle-is-solved"), unfit: message }[
    state
  ];
}
