/** A game on paper: its headers, and then its moves with their comments, variations and diagrams. */

import { headerInWords } from "../analysis/headers.js";
import { labelOf } from "../analysis/tree-view.js";
import { element } from "../dom.js";
import { Game } from "../game/game.js";
import { COLORS } from "../game/position.js";
import { headerOf } from "../library/card.js";
import { playerOf, valueInWords } from "../library/names.js";
import { askCoach } from "../transport.js";
import { rulesOf } from "../variants.js";
import { handicapInWords, say } from "../words.js";
import { drawDiagram } from "./diagram.js";

/** @import { Branch } from "../game/tree.js" */
/** @import { Subject } from "../share/dialog.js" */

/** Of commented moves. An engine's record has a comment on every one. */
const MOST_DIAGRAMS = 30;
/** A wider board needs the width of the page. */
const MOST_FILES_IN_COLUMN = 12;

/**
 * @param {Subject} subject
 * @param {AbortSignal} signal
 */
export async function drawGame({ notebook, flipped }, signal) {
  const game = new Game(notebook, { changed() {}, refused() {}, isLenient: true });
  const { root } = game;
  const described = await askCoach("describe", { notebook }, signal);
  for (const [index, node] of root.all.entries())
    Object.assign(node, { move: described[index]?.last ?? undefined, label: described[index]?.label ?? "" });

  /** @type {Map<Branch, Element>} */
  const figures = new Map();
  for (const node of illustrated(game)) {
    const caption = node === root ? say("start-headline") : say("print-after", { ply: node.moves.length });
    const diagram = await drawDiagram(game.recordTo(node), flipped, signal);
    figures.set(node, element("figure", {}, diagram, element("figcaption", {}, caption)));
  }
  const isWide = rulesOf(game.variant).files > MOST_FILES_IN_COLUMN;
  const text = element("div", { class: isWide ? "score" : "score columns" });
  text.append(figures.get(root) ?? "", commentOn(root));
  if (root.children[0]) addLine(text, root.children[0], figures);
  return element("article", { class: "printout" }, drawHeaders(game), text);
}

/** The positions that get a diagram. @param {Game} game */
function illustrated({ root, head, mainLine, start, variant }) {
  const commented = mainLine.filter(({ entry }) => entry.comment);
  const every = Math.ceil(commented.length / MOST_DIAGRAMS);
  const first = start === rulesOf(variant).start ? [] : [root];
  const nodes = [...first, ...commented.filter((_, index) => index % every === 0)];
  return nodes.includes(head) ? nodes : [...nodes, root.end];
}

/** @param {Game} game */
function drawHeaders(game) {
  const result = game.root.end.entry.ending && game.root.end.label;
  const rows = game.headers.map(([name, value]) => [headerInWords(name, game), valueInWords(name, value)]);
  if (handicapInWords(game)) rows.push([say("print-handicap"), handicapInWords(game)]);
  if (result) rows.push([say("print-result"), result]);
  const players = COLORS.map((color) => playerOf(game, color));
  const title = players.every(Boolean)
    ? players.join(" – ")
    : headerOf(game, "作品名") || rulesOf(game.variant).name;
  const list = rows.map(([name = "", value = ""]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value)),
  );
  return element("header", {}, element("h1", {}, title), element("dl", {}, ...list));
}

/** @param {Branch} node */
function commentOn({ entry: { comment } }) {
  return comment ? element("p", { class: "said" }, comment) : "";
}

/**
 * Moves run on in a paragraph, until one has something to follow it.
 * @param {HTMLElement} parent
 * @param {Branch} first
 * @param {Map<Branch, Element>} figures
 */
function addLine(parent, first, figures) {
  /** @type {HTMLElement | null} */
  let run = null;
  for (const node of first.line) {
    run ??= parent.appendChild(element("p", { class: "run" }));
    run.append(element("span", { class: node.entry.usi ? "move" : "" }, ...labelOf(node)), " ");
    const [main, ...others] = node.parent?.children ?? [];
    const variations = (main === node ? others : []).map((other) => {
      const aside = element("div", { class: "variation" });
      addLine(aside, other, figures);
      return aside;
    });
    const after = [figures.get(node) ?? "", commentOn(node), ...variations].filter(Boolean);
    parent.append(...after);
    if (after.length > 0) run = null;
  }
}
