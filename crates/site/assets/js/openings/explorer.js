/** The moves that were played from each position in the library's games of shogi, and how those games ended. */

import { element } from "../dom.js";
import { after, readSfen, withoutMoveNumber, writeSfen } from "../game/position.js";
import { analysisAddress, mainLineOf } from "../library/card.js";
import { allCards } from "../library/cards.js";
import { read, transact } from "../library/store.js";
import { notations } from "../table/move-list.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";

/** @import { Card } from "../library/card.js" */

const VARIANT = "shogi";
const MOST_GAMES = 2000;
const OPENING_PLIES = 40;
const MOVES_SHOWN = 8;
/** The page is drawn, and can be used, between two batches. */
const BATCH = 50;

export class Explorer {
  /** How many games have been read. */
  count = 0;
  /** By position and then by move, the latest game first. @type {Map<string, Map<string, Card[]>>} */
  #games = new Map();

  /** @param {() => void} changed */
  async read(changed) {
    const cards = (await allCards()).filter(
      ({ variant, deleted }) => variant === VARIANT && deleted === null,
    );
    for (let first = 0; first < Math.min(cards.length, MOST_GAMES); first += BATCH) {
      const batch = cards.slice(first, first + BATCH);
      for (const stored of await transact("readonly", (shelves) =>
        Promise.all(batch.map(({ id }) => read(shelves, id))),
      )) {
        if (!stored) continue;
        const { notebook } = stored.body;
        this.#add(
          stored.card,
          notebook.start,
          mainLineOf(notebook).flatMap(({ usi }) => usi ?? []),
        );
      }
      changed();
    }
  }

  /**
   * @param {Card} card
   * @param {string} start
   * @param {string[]} line
   */
  #add(card, start, line) {
    let position = readSfen(VARIANT, start);
    for (const usi of line.slice(0, OPENING_PLIES)) {
      const key = withoutMoveNumber(writeSfen(VARIANT, position));
      const moves = this.#games.get(key) ?? new Map();
      const cards = moves.get(usi) ?? [];
      // A position that comes again in one game counts once.
      if (cards.at(-1) !== card) cards.push(card);
      this.#games.set(key, moves.set(usi, cards));
      position = after(VARIANT, position, usi);
    }
    this.count++;
  }

  /**
   * A row for each of the commonest moves in a position.
   * @param {string} sfen
   * @param {(usi: string) => void} play
   * @param {AbortSignal} signal
   */
  async rows(sfen, play, signal) {
    const all = [...(this.#games.get(withoutMoveNumber(sfen)) ?? [])];
    const moves = all.sort(([, a], [, b]) => b.length - a.length).slice(0, MOVES_SHOWN);
    if (moves.length === 0) return [];
    const entries = [{ depth: 0 }, ...moves.map(([usi]) => ({ depth: 1, usi }))];
    const described = await askCoach(
      "describe",
      { notebook: { variant: VARIANT, start: sfen, headers: [], entries } },
      signal,
    );
    return moves.map(([usi, cards], index) => {
      const button = element(
        "button",
        { type: "button" },
        ...notations(described[index + 1]?.last ?? undefined),
      );
      button.addEventListener("click", () => play(usi));
      const results = ["black", "draw", "white"].map(
        (winner) => cards.filter(({ result }) => result === winner).length,
      );
      const latest = element(
        "a",
        { href: cards[0] ? analysisAddress(cards[0]) : "", title: say("explorer-latest") },
        String(cards.length),
      );
      const cells = [latest, ...results.map(String)].map((cell) => element("td", {}, cell));
      return element("tr", {}, element("th", { scope: "row" }, button), ...cells);
    });
  }
}
