/** Where a game stands, as a heading. */

import { say } from "../words.js";

/** @import { Branch } from "../game/tree.js" */

/** A variation's length would be taken for the game's, and so is left out. @param {Branch} node */
export function describePlace({ moves, end, fork }) {
  const ply = moves.length;
  if (ply === 0) return say("start-headline");
  return fork ? say("move-in-variation", { ply }) : say("move-of", { ply, total: end.moves.length });
}
