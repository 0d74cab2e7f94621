/** Writes a review into its record, as the coach's `review/annotating.rs` does. */

/** @import { Game } from "../game/game.js" */
/** @import { Branch } from "../game/tree.js" */

/** What a review wrote in a line of a comment. Records also hold verdicts from before they were signed, in either language. */
const SIGNED =
  /\[Komadai: [^\]]*\]|^(Inaccuracy|Mistake|Blunder)[:.] .*Better was [^.]*\.|^(緩手|疑問手|悪手)。.*代えて.*?がまさりました。/;

/** The first move of a better line has its length so, which shows whether it has been added to. @param {string | number} text */
const signed = (text) => `[Komadai: ${text}]`;

/** A comment without what a review wrote in it. What someone has typed on the same line stays. @param {string} comment */
function unsigned(comment) {
  const lines = comment
    .split("\n")
    .flatMap((line) => (SIGNED.test(line) ? line.replace(SIGNED, "").trim() || [] : line));
  return lines.join("\n");
}

/** @param {Branch} variation */
function isUntouched({ all, line, entry }) {
  const isPlain = all.length === line.length && line.every((node) => !node.entry.bookmarks?.length);
  return (
    isPlain && entry.comment === signed(line.length) && line.slice(1).every((node) => !node.entry.comment)
  );
}

/**
 * Adds a comment to each faulted move, and the better line as a variation, in place of those of any earlier review.
 * All else stays, and so does a better line that someone has added to.
 * @param {Game} game
 */
export function annotate(game) {
  for (const node of game.root.line.flatMap(({ children }) => children.slice(1)).filter(isUntouched)) {
    if (game.current.path.includes(node)) game.current = node.parent ?? game.root;
    node.remove();
  }
  for (const { entry } of game.root.all)
    if (entry.comment) entry.comment = unsigned(entry.comment) || undefined;
  for (const { entry, review, parent } of game.mainLine) {
    if (!review?.weight || !parent) continue;
    entry.comment = [entry.comment, signed(review.comment)].filter(Boolean).join("\n");
    const { moves } = review.best;
    const isNew = !parent.childLike({ usi: moves[0]?.usi });
    const [first] = parent.grow(moves);
    if (first && isNew) first.entry.comment = signed(moves.length);
  }
  game.edited();
}
