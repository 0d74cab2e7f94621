/** What the analysis board does to a record's tree, with no DOM. */

import { Branch, plant } from "../game/tree.js";
import { winnerOf } from "../library/card.js";

/** @import { Fact, PlayedMove, TreeEntry } from "../../../../coach/api.d.ts" */
/** @import { Game } from "../game/game.js" */
/** @import { Keeper } from "../library/keeper.js" */

/** The faulted moves of the main line, the weightiest first. @param {Game} game */
export function faultsOf({ mainLine }) {
  const faults = mainLine.filter(({ review }) => review?.weight);
  return faults.sort((a, b) => (b.review?.weight ?? 0) - (a.review?.weight ?? 0));
}

/** Who won its main line. A list of moves may end in mate without saying so. @param {Game} game */
export function resultOf({ root, head }) {
  const outcome = head.scene?.outcome;
  return winnerOf(root.end.entry.ending ?? (outcome ? { result: outcome } : undefined));
}

/** Whether its main line is a game that was played here or by link. @param {Keeper} keeper */
export function isPlayed({ card, about }) {
  return Boolean(about.terms || card.link);
}

/**
 * Adds moves by `grow`. A game that is still being played stays where it stands, and they become a variation.
 * @param {Keeper} keeper
 * @param {() => unknown} grow
 */
export function explore(keeper, grow) {
  const { game } = keeper;
  const { head } = game;
  grow();
  if (game.head === head || !isPlayed(keeper)) return;
  head.endMainLine();
  game.edited();
}

/**
 * Adds a line after `from`, and goes to its first move that is not `shared` with another.
 * @param {Keeper} keeper
 * @param {PlayedMove[]} moves
 * @param {Branch} from
 */
export function follow(keeper, moves, from = keeper.game.current, shared = 0) {
  const { game } = keeper;
  explore(keeper, () => {
    const [size, nodes] = [from.position.all.length, from.grow(moves)];
    if (from.position.all.length > size) game.edited();
    game.go(nodes[shared]);
  });
}

/**
 * Adds a solution's tree after `from`. Moves and comments that are there already stay.
 * @param {Keeper} keeper
 * @param {TreeEntry[]} tree
 * @param {Branch} from
 * @param {boolean} isMain Whether the solution is to come before the lines that are there.
 */
export function graft(keeper, tree, from, isMain) {
  explore(keeper, () => {
    const line = [from];
    for (const [index, { depth, usi, comment }] of tree.entries()) {
      line.length = depth;
      const node = (line.at(-1) ?? from).child({ usi });
      const own = node.entry.comment ?? "";
      if (!own.includes(comment)) node.entry.comment = own ? `${own}\n${comment}` : comment;
      if (isMain && depth === index + 1) node.promote();
      line.push(node);
    }
    keeper.game.edited();
  });
}

/**
 * As `follow`, but a line that would lengthen the game becomes a variation of its last move.
 * @param {Keeper} keeper
 * @param {PlayedMove[]} moves
 * @param {Branch} from
 */
export function followAside(keeper, moves, from, shared = 0) {
  const { parent, children, entry, move } = from;
  if (!parent || children.length > 0) return follow(keeper, moves, from, shared);
  const twin = parent.children.find((other) => other !== from && other.isLike(entry));
  follow(
    keeper,
    moves,
    twin ?? Object.assign(new Branch({ depth: entry.depth, usi: entry.usi }, parent), { move }),
    shared,
  );
}

/**
 * Adds the line that shows a fact about the move of `node`, and goes to its end.
 * @param {Keeper} keeper
 * @param {Fact} fact
 * @param {Branch} node
 */
export function followFact(keeper, { moves, is_missed }, node) {
  if (is_missed) follow(keeper, moves, node.parent ?? node, moves.length - 1);
  else if (moves.length > 1) followAside(keeper, moves.slice(1), node, moves.length - 2);
  else keeper.game.go(node);
}

/** Deletes the move that is shown and all that follows it, and keeps them for `restore`. @param {Keeper} keeper */
export function cut({ game, about }) {
  const node = game.current;
  if (!node.parent) return;
  const cutting = {
    moves: node.parent.moves,
    entries: node.entries,
    isMain: node.parent.children[0] === node,
  };
  about.cuttings = [...(about.cuttings ?? []), cutting];
  node.remove();
  game.current = node.parent;
  game.edited();
}

/** Puts back the line that was last deleted. What has been done since stays. @param {Keeper} keeper */
export function restore({ game, about }) {
  const cutting = about.cuttings?.pop();
  if (!cutting) return;
  const stem = game.root.reach(cutting.moves);
  // An ending may have stood after a foul, which is no move.
  const isAfterFoul = cutting.entries[0]?.depth !== stem.entry.depth + 1;
  const parent = isAfterFoul ? stem.children.find(({ entry }) => entry.foul) : stem;
  game.current = parent ? plant(cutting.entries, parent) : stem;
  if (parent && cutting.isMain) game.current.promote();
  game.edited();
}
