/** Joining the games of a backup to a library. Nothing that the library has is lost, and doing it twice adds nothing. */

import { covers, mainLineOf, summarise } from "./card.js";
import { withReviewsOf } from "./drafts.js";
import { askToPersist, read, resultOf, transact, write } from "./store.js";

/** @import { Card } from "./card.js" */
/** @import { Shelves, Stored } from "./store.js" */

/** @typedef {"added" | "updated" | "known"} Fate */

export class Merger {
  /** @type {Record<Fate, number>} */
  counts = { added: 0, updated: 0, known: 0 };
  #prefix;
  /** The games that came with this backup. It had them side by side, so none is a duplicate of another. */
  #arrived = new Set();

  /** @param {string} prefix The profile's. */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** @param {Stored[]} games They are stored whole or not at all. */
  async add(games) {
    askToPersist();
    /** @param {Shelves} shelves */
    const addAll = async (shelves) => {
      // A parked draft follows the game that it is a version of, and must find it written.
      /** @type {Map<string, Promise<Fate>>} */
      const latest = new Map();
      const fates = games.map((game) => {
        const add = () => this.#addOne(shelves, game);
        const fate = latest.get(game.card.id)?.then(add) ?? add();
        latest.set(game.card.id, fate);
        return fate;
      });
      return Promise.all(fates);
    };
    for (const fate of await transact("readwrite", addAll, this.#prefix)) this.counts[fate]++;
  }

  /**
   * @param {Shelves} shelves
   * @param {Stored} theirs
   * @returns {Promise<Fate>}
   */
  async #addOne(shelves, theirs) {
    const ours = await read(shelves, theirs.card.id);
    const joined = ours && join(ours, theirs);
    if (joined) return replace(shelves, ours, joined);
    // The second version's id follows from the file, so the next import finds it whatever has become of it.
    const id = `${theirs.card.id.split("~")[0]}~${theirs.card.stamp.replace(":", ".")}`;
    if (ours && (await resultOf(shelves.cards.getKey(id)))) return "known";
    for (const other of await resultOf(shelves.cards.index("identity").getAllKeys(theirs.card.identity))) {
      const twin = this.#arrived.has(other) ? null : await read(shelves, String(other));
      const same = twin && covers(twin.body, theirs.body) && join(twin, theirs);
      if (same) return replace(shelves, twin, same);
    }
    const card = ours ? { ...theirs.card, id, isCopy: true, link: undefined } : theirs.card;
    this.#arrived.add(card.id);
    write(shelves, { card, body: theirs.body });
    return "added";
  }
}

/**
 * @param {Shelves} shelves
 * @param {Stored} before
 * @param {Stored} after
 * @returns {Fate}
 */
function replace(shelves, before, after) {
  if (JSON.stringify(before) === JSON.stringify(after)) return "known";
  write(shelves, after);
  return "updated";
}

/**
 * Two versions of a game as one.
 * @param {Stored} ours
 * @param {Stored} theirs
 * @returns {Stored | null} Null if each has something that the other lacks.
 */
function join(ours, theirs) {
  const card = {
    ...ours.card,
    title: ours.card.title || theirs.card.title,
    tags: [...new Set([...ours.card.tags, ...theirs.card.tags])],
    deleted: theirs.card.deleted === null ? null : ours.card.deleted,
  };
  if (JSON.stringify(ours.body) === JSON.stringify(theirs.body)) return { card, body: ours.body };
  const isOursWhole =
    descends(ours.card, theirs.card) || (!descends(theirs.card, ours.card) && includes(ours, theirs));
  if (!isOursWhole && !descends(theirs.card, ours.card) && !includes(theirs, ours)) return null;
  const [further, other] = isOursWhole ? [ours, theirs] : [theirs, ours];
  const body = withReviewsOf(further.body, other.body);
  if (!isOursWhole) {
    // Deleted lines are no part of how far a game has gone, and ours are not to be lost.
    const cuttings = [ours, theirs].flatMap(({ body }) => body.cuttings ?? []);
    if (cuttings.length)
      body.cuttings = [...new Map(cuttings.map((it) => [JSON.stringify(it), it])).values()];
    const { stamp, ancestors, changed } = theirs.card;
    Object.assign(card, { stamp, ancestors, changed: Math.max(changed, card.changed) });
    if (card.link && theirs.card.link) card.link = theirs.card.link;
  }
  const { identity } = card;
  return {
    card: {
      ...card,
      ...summarise(body.notebook, further.card),
      ...(card.source === "import" && { identity }),
    },
    body,
  };
}

/**
 * Whether `card`'s version was made from `other`'s, so that whatever differs was changed on purpose.
 * @param {Card} card
 * @param {Card} other
 */
function descends({ stamp, ancestors = [] }, other) {
  const [otherWriter, otherCount] = other.stamp.split(":");
  const isAsLate = (/** @type {string} */ known) => {
    const [writer, count] = known.split(":");
    return writer === otherWriter && Number(count) >= Number(otherCount);
  };
  return stamp !== other.stamp && [stamp, ...ancestors].some(isAsLate);
}

/**
 * Whether `game` has all of `other`: its moves and comments, its headers, and its main line as the main one.
 * @param {Stored} game
 * @param {Stored} other
 */
function includes({ body }, { body: other }) {
  const [line, otherLine] = [mainLineOf(body.notebook), mainLineOf(other.notebook)];
  const hasHeader = (/** @type {string[]} */ header) =>
    body.notebook.headers.some((it) => it.join() === header.join());
  const isMain = otherLine.every(
    ({ usi, ending }, index) =>
      index in line &&
      JSON.stringify([usi, ending]) === JSON.stringify([line[index]?.usi, line[index]?.ending]),
  );
  return isMain && other.notebook.headers.every(hasHeader) && covers(body, other);
}
