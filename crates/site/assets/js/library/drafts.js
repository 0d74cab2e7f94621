/**
 * Writing a game that another tab may have changed, or that the page may not stay to see written.
 *
 * IndexedDB is asynchronous, and a page that closes drops its transactions. So a draft that is not yet committed when
 * the page is hidden goes to `localStorage`, from which the next page takes it.
 */

import { plant } from "../game/tree.js";
import { forget, load, namesAfter, save } from "../storage.js";
import { mainLineOf, summarise } from "./card.js";
import { read, transact, write } from "./store.js";

/** @import { Body } from "./card.js" */
/** @import { Stored } from "./store.js" */

const VERSION = 1;
/** One is added for each visit in which the game is edited. */
const ANCESTORS_KEPT = 100;

/**
 * @typedef {object} Versions
 * @property {string} base The stamp of the version that it was made from. If that is its own, only notes have changed.
 * @property {string} spare The id that it takes if another tab has changed the game since.
 */
/** @typedef {Stored & Versions} Draft */

/**
 * @param {Draft} draft
 * @returns {Promise<string>} Its id, which is the spare one if there are now two versions.
 */
export function commit({ card, body, base, spare }) {
  const [writer, count] = card.stamp.split(":");
  const isEdit = card.stamp !== base;
  return transact("readwrite", async (shelves) => {
    const stored = (await read(shelves, spare)) ?? (await read(shelves, card.id));
    if (!stored) {
      if (isEdit) write(shelves, { card, body });
      return card.id;
    }
    const [lastWriter, lastCount] = stored.card.stamp.split(":");
    const isOwn = lastWriter === writer;
    const isLatest = isOwn ? Number(lastCount) <= Number(count) : stored.card.stamp === base;
    if (isEdit && !isLatest && !isOwn) {
      const { title, tags } = stored.card;
      write(shelves, { card: { ...card, id: spare, title, tags, isCopy: true, link: undefined }, body });
      return spare;
    }
    const [kept, other] = isLatest ? [{ card, body }, stored] : [stored, { card, body }];
    const { link, source, identity, ancestors = [] } = stored.card;
    // The server's line may have grown since the draft was made, and is always the main one.
    const merged = withReviewsOf(link ? withMainLineOf(kept.body, stored.body) : kept.body, other.body);
    const earlier = isOwn ? ancestors : [...ancestors, stored.card.stamp].slice(-ANCESTORS_KEPT);
    const news = isEdit &&
      isLatest && { stamp: card.stamp, ancestors: earlier, changed: card.changed, deleted: null };
    const summary = summarise(merged.notebook, link ? stored.card : kept.card);
    // Whatever is done to an imported game, its file is still known when it comes again.
    write(shelves, {
      card: { ...stored.card, ...summary, ...news, ...(source === "import" && { identity }) },
      body: merged,
    });
    return stored.card.id;
  });
}

/**
 * A review is true of its move in any version, so it is never a reason for two, and the deeper one stays.
 * @param {Body} body
 * @param {Body} other
 * @returns {Body}
 */
export function withReviewsOf(body, other) {
  const root = plant(body.notebook.entries);
  for (const [node, twin] of root.pairedWith(plant(other.notebook.entries)))
    if (!node.review || (twin?.review?.nodes ?? 0) > (node.review.nodes ?? 0)) node.review = twin?.review;
  return { ...body, notebook: { ...body.notebook, entries: root.entries } };
}

/**
 * @param {Body} body
 * @param {Body} other
 * @returns {Body}
 */
function withMainLineOf(body, other) {
  const root = plant(body.notebook.entries);
  const line = mainLineOf(other.notebook);
  line
    .reduce((node, { usi, ending, milliseconds }) => node.child({ usi, ending, milliseconds }), root)
    .endMainLine();
  return { ...body, notebook: { ...body.notebook, entries: root.entries } };
}

/**
 * @param {Draft} draft
 * @returns {boolean} Whether it was stored.
 */
export function park(draft) {
  return save(`draft.${draft.spare}`, VERSION, draft);
}

/** @param {string} spare */
export function unpark(spare) {
  forget(`draft.${spare}`);
}

/** @returns {Draft[]} */
export function parkedDrafts() {
  const drafts = namesAfter("draft.").map((spare) => load(`draft.${spare}`, VERSION));
  return drafts.flatMap((draft) => (draft instanceof Object ? /** @type {Draft} */ (draft) : []));
}
