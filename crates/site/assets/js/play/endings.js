/** Ending a game other than by a move, each after a question. The computer may move while that is open. */

import { opponent } from "../game/position.js";
import { say } from "../words.js";

/** @import { Table } from "../table/table.js" */
/** @import { Match } from "./match.js" */

/**
 * @param {Table} table
 * @param {Match} match
 */
export async function resign(table, match) {
  const [{ computer }, { sideNames }] = [match.terms, table];
  const loser = computer ? opponent(computer) : match.latest.turn;
  const title = computer ? say("resign-title") : say("resign-side", { side: sideNames[loser] });
  const detail = say("will-win", { who: computer ? say("the-computer") : sideNames[opponent(loser)] });
  if ((await table.confirm({ title, detail, yes: say("resign-yes") })) && !match.game.outcome)
    match.end({ kind: "resignation", loser });
}

/**
 * @param {Table} table
 * @param {Match} match
 */
export async function declare(table, match) {
  const draw = match.game.head.scene?.declarations.find(({ verdict }) => verdict === "draw");
  const words = { title: say("declare-draw"), detail: draw?.summary ?? "", yes: say("declare-yes") };
  if ((!draw || (await table.confirm(words))) && match.mayMove) match.end({ kind: "declaration" });
}

/**
 * @param {Table} table
 * @param {Match} match
 */
export async function offerImpasse(table, match) {
  const [{ computer }, impasse] = [match.terms, match.game.head.scene?.impasse];
  if (!impasse) return;
  if (computer && impasse.winner === opponent(computer))
    return table.messages.notify(say("impasse-declined"));
  const words = { title: say("offer-impasse"), detail: impasse.summary, yes: say("agree-yes") };
  if ((await table.confirm(words)) && match.mayMove) match.end({ kind: "impasse" });
}
