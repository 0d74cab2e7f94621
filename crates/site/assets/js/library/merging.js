/** Joining the games of a backup to a library. Nothing that the library has is lost, and doing it twice adds nothing. */

import { covers, summarise } from "./card.js";
import { withReviewsOf } from "./drafts.js";
import { askToPersist, read, resultOf, transact, write } from "./store.js";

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
  const isOursWhole = isLaterStamp(ours.card.stamp, theirs.card.stamp) || covers(ours.body, theirs.body);
  if (!isOursWhole && !covers(theirs.body, ours.body)) return null;
  const [further, other] = isOursWhole ? [ours, theirs] : [theirs, ours];
  const body = withReviewsOf(further.body, other.body);
  if (!isOursWhole) {
    // Headers and deleted lines are no part of how far a game has gone, and ours are not to be lost.
    const [earlier, later] = ours.card.changed > theirs.card.changed ? [theirs, ours] : [ours, theirs];
    const { headers } = later.body.notebook;
    const extra = earlier.body.notebook.headers.filter(([name]) => !headers.some(([it]) => it === name));
    body.notebook.headers = [...headers, ...extra];
    const cuttings = [ours, theirs].flatMap(({ body }) => body.cuttings ?? []);
    if (cuttings.length)
      body.cuttings = [...new Map(cuttings.map((it) => [JSON.stringify(it), it])).values()];
    Object.assign(card, { stamp: theirs.card.stamp, changed: later.card.changed });
    if (card.link && theirs.card.link) card.link = theirs.card.link;
  }
  return { card: { ...card, ...summarise(body.notebook, further.card) }, body };
}

/**
 * Whether one page wrote both, and `stamp` after `other`, so that whatever it lacks was deleted on purpose.
 * @param {string} stamp
 * @param {string} other
 */
function isLaterStamp(stamp, other) {
  const [[writer, count], [otherWriter, otherCount]] = [stamp.split(":"), other.split(":")];
  return writer === otherWriter && Number(count) > Number(otherCount);
}
