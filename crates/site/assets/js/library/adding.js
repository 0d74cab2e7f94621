/** Adding games that may be in the library already. */

import { covers, headerOf, summarise } from "./card.js";
import { withReviewsOf } from "./drafts.js";
import { askToPersist, read, resultOf, transact, write } from "./store.js";

/** @import { Stored } from "./store.js" */

/**
 * A game is a duplicate if one with the same players, date and last position has all its moves and comments. If that
 * one is in the bin, it is taken out, and it gains any headers and reviews that it lacks.
 * @param {Stored[]} games
 * @returns {Promise<{ id: string, isNew: boolean }[]>} Where each is now.
 */
export function addGames(games) {
  askToPersist();
  return transact("readwrite", async (shelves) => {
    const index = shelves.cards.index("identity");
    /** @param {string} identity @returns {Promise<[string, Stored[]]>} */
    const withIdentity = async (identity) => {
      const ids = await resultOf(index.getAllKeys(identity));
      const found = await Promise.all(ids.map((id) => read(shelves, String(id))));
      return [identity, found.flatMap((stored) => stored ?? [])];
    };
    const identities = [...new Set(games.map(({ card }) => card.identity))];
    const known = new Map(await Promise.all(identities.map(withIdentity)));
    return games.map((game) => {
      const alike = known.get(game.card.identity) ?? [];
      const same = alike.find(({ body }) => covers(body, game.body));
      if (!same) {
        alike.push(game);
        write(shelves, game);
        return { id: game.card.id, isNew: true };
      }
      const wasDeleted = same.card.deleted !== null && game.card.deleted === null;
      const { headers, entries } = game.body.notebook;
      const extra = headers.filter(([name]) => !headerOf(same.body.notebook, name));
      if (wasDeleted || extra.length > 0 || entries.some(({ review }) => review)) {
        same.body = withReviewsOf(same.body, game.body);
        same.body.notebook.headers = [...same.body.notebook.headers, ...extra];
        const { event, accuracy } = summarise(same.body.notebook, same.card);
        same.card = { ...same.card, event, accuracy, ...(wasDeleted && { deleted: null }) };
        write(shelves, same);
      }
      return { id: same.card.id, isNew: wasDeleted };
    });
  });
}
