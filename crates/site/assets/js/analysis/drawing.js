/** Draws the analysis page's board and buttons. */

import { playerOf } from "../library/names.js";
import { drawButtons } from "../table/buttons.js";
import { sideName } from "../words.js";
import { Problem } from "./problem.js";

/** @import { Analysis, Fact, PlayedMove } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Keeper } from "../library/keeper.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Retry } from "./retry.js" */

/** @typedef {{ mode: string, keeper: Keeper, retry: Retry | Problem | null, editor: Editor, solution: PlayedMove[] }} State */

/**
 * @param {HTMLElement} page
 * @param {State} state
 * @param {{ isRunning: boolean, isComplete: boolean, hasFaults: boolean }} review
 */
export function drawTools(
  page,
  { mode, keeper, retry, editor, solution },
  { isRunning, isComplete, hasFaults },
) {
  const { current, mainLine, variant } = keeper.game;
  const { can_analyse = false, can_play = false } = editor.inspection ?? {};
  const [isFree, isEditing] = [mode === "analysis", mode === "editor"];
  const [canGoBack, canGoOn] = [isFree && current.parent !== null, isFree && current.children.length > 0];
  const offered = {
    review: !isRunning && !isComplete,
    stop: isRunning,
    deepen: !isRunning && isComplete && mainLine.length > 0 && variant !== "animal",
    fault: isFree && hasFaults,
    annotate: !isRunning && isComplete && hasFaults,
    again: retry?.state === "wrong",
    hint: retry?.state === "open",
    resume: !isFree && !(retry instanceof Problem),
    answer: retry instanceof Problem,
  };
  drawButtons(page, offered, {
    ...{ first: canGoBack, previous: canGoBack, next: canGoOn || solution.length > 0, last: canGoOn },
    ...{
      analyse: can_analyse,
      solve: can_analyse,
      play: !isEditing || can_play,
      invite: !isEditing || can_play,
    },
    share: !isEditing || can_analyse,
    undo: isFree && Boolean(keeper.about.cuttings?.length),
    promote: current.fork !== undefined,
    cut: canGoBack,
  });
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {Analysis["lines"]} lines The engine's.
 * @param {{ fact: Fact, node: Branch } | null} shown
 */
export function drawBoard(table, { mode, keeper: { game, about }, retry, editor, solution }, lines, shown) {
  const isOpen = mode === "analysis" || retry?.state === "open";
  const [best, ...alternatives] =
    solution.length > 0 ? solution.slice(0, 1) : lines.flatMap(({ moves }) => moves[0] ?? []);
  const [threat, ...threats] = mode === "analysis" ? arrowsOf(game.current, shown) : [];
  table.show({
    view: editor.view ?? (retry?.game ?? game).view,
    bottom: retry?.color ?? about.bottom ?? "black",
    nameplate: (color) =>
      editor.view
        ? { name: sideName(game.variant, color), note: "" }
        : { name: table.sideNames[color], note: playerOf(game, color) },
    locked: !isOpen,
    hinted: [editor.lifted],
    suggestion: retry ? (isOpen ? retry.hinted : undefined) : threat ? undefined : best,
    threat,
    alternatives: threat ? threats : alternatives,
  });
}

/**
 * The attacks of the fact that is being shown, or else the answer that punishes the move.
 * @param {Branch} node
 * @param {{ fact: Fact, node: Branch } | null} shown
 */
function arrowsOf(node, shown) {
  const last = shown?.node === node && shown.fact.moves.at(-1);
  if (last) return shown.fact.arrows.map(([from, to]) => ({ ...last, from, via: null, to }));
  const punishment = node.review?.facts.find(({ moves, is_missed }) => !is_missed && moves?.length === 2);
  return punishment?.moves.slice(1) ?? [];
}
