/** A move that is chosen during the other side's turn. It is made if it is legal once that is over. */

import { spotOf } from "../game/position.js";
import { say } from "../words.js";

/** @import { Table } from "../table/table.js" */
/** @import { FriendGame } from "./game.js" */

export class Premove {
  /** Its spot and its square, or nothing. @type {string[]} */
  spots = [];
  /** The number of takebacks when it was chosen. */
  #revision = 0;
  #link;
  #table;

  /**
   * @param {FriendGame} link
   * @param {Table} table
   */
  constructor(link, table) {
    this.#link = link;
    this.#table = table;
  }

  /** The player's side, while they can choose one. */
  get side() {
    const { snapshot, game, isAtTheBoard } = this.#link;
    return isAtTheBoard && snapshot?.you && game?.view.turn !== snapshot.you ? snapshot.you : undefined;
  }

  /** @param {string[]} spots */
  choose(...spots) {
    [this.spots, this.#revision] = [spots, this.#link.snapshot?.revision ?? 0];
    this.#table.messages.announce(spots.length ? say("premove-set") : "");
  }

  /** Makes it or drops it, if its time has come. Any choice of promotion is asked for then. */
  settle() {
    const [{ snapshot, game, isAtTheBoard, mayMove }, { board, messages, variant }] = [
      this.#link,
      this.#table,
    ];
    if (!isAtTheBoard || snapshot?.revision !== this.#revision) this.spots = [];
    const [[from, to], legalMoves] = [this.spots, game?.view.legalMoves];
    if (!from || !to || !mayMove || !legalMoves) return;
    this.spots = [];
    if (!legalMoves.some((move) => spotOf(variant, move) === from && (move.via ?? move.to) === to))
      return messages.notify(say("premove-dropped"));
    // The page is in the middle of drawing.
    queueMicrotask(() => {
      board.select(from);
      board.moveTo(to);
    });
  }
}
