/** The library's page: the list, its selection, and what can be done with them. */

import { ask, closest, find } from "../../dom.js";
import { BackupSection } from "../../profiles/backup-section.js";
import { language, say } from "../../words.js";
import { allCards, erase, latestCards, relabel } from "../cards.js";
import { parkedDrafts } from "../drafts.js";
import { followLibrary } from "../following.js";
import { failureOf } from "../keeper.js";
import { inGames } from "../telling.js";
import { ExportDialog } from "./export-dialog.js";
import { Filters, tagsOf } from "./filters.js";
import { ImportDialog } from "./import-dialog.js";
import { askLabels } from "./labels.js";
import { isProblem, mayBeProblem, solve } from "./problems.js";
import { keysOf, matching } from "./query.js";
import { Rows } from "./rows.js";

/** @import { Card } from "../card.js" */
/** @import { Labels } from "../cards.js" */

const PAGE = 24;
/** Few enough that a key which is pressed meanwhile does not wait. */
const PREPARED_AT_A_TIME = 500;

const page = find(document, ".library", HTMLElement);
/** @param {string} selector */
const part = (selector) => find(page, selector, HTMLElement);
/** @param {string} action */
const control = (action) => part(`[data-action="${action}"]:not(.game *)`);

/** The latest first. Until all are read it has only enough for the first page. @type {Card[]} */
let cards = [];
let isWhole = false;
let isReadable = true;
let isWriting = false;
/** @type {Card[]} */
let found = [];
/** Only ever among those found, so nothing that a filter hides is acted on. @type {Set<string>} */
let selected = new Set();
/** What would take back the last change. @type {Map<string, Labels> | null} */
let undoing = null;

const rows = new Rows(part(".games"));
const filters = new Filters(find(page, "form.filters", HTMLFormElement), search);
const reread = followLibrary(read);
const backup = new BackupSection(reread);
const exporter = new ExportDialog();
const importer = new ImportDialog(backup, () => {
  filters.clear({ bin: "", sort: "" });
  reread();
});

async function read() {
  try {
    if (!isWhole && filters.query.size === 0) {
      cards = await latestCards(PAGE);
      search();
    }
    cards = await allCards();
    isReadable = true;
  } catch {
    cards = [];
    isReadable = false;
  }
  const hasParked = addParked();
  warn(!isReadable ? say("library-unreadable") : hasParked ? say("library-parked") : "");
  const isFirst = !isWhole;
  isWhole = true;
  page.ariaBusy = "false";
  filters.offer(cards);
  search();
  // The list has just pushed down whatever the address pointed at.
  if (isFirst) document.querySelector(":target")?.scrollIntoView();
  prepare(cards);
}

/**
 * Lists the versions that a full or refused library would not take, as those are what a game opens with.
 * @returns {boolean} Whether there are any.
 */
function addParked() {
  const parked = parkedDrafts().map(({ card }) => card);
  const isLater = (/** @type {Card} */ card) =>
    !cards.some((it) => it.id === card.id && it.changed >= card.changed);
  const later = parked.filter(isLater).sort((a, b) => a.changed - b.changed);
  for (const card of later) {
    const { title, tags, deleted } = cards.find(({ id }) => id === card.id) ?? card;
    cards = [{ ...card, title, tags, deleted }, ...cards.filter(({ id }) => id !== card.id)];
  }
  return later.length > 0;
}

/** Does ahead of time what the first search would have to. @param {Card[]} some */
async function prepare(some) {
  for (let done = 0; done < some.length && some === cards; done += PREPARED_AT_A_TIME) {
    await new Promise((resolve) => setTimeout(resolve));
    some.slice(done, done + PREPARED_AT_A_TIME).forEach(keysOf);
  }
}

function search() {
  found = matching(cards, filters.query);
  if (selected.size > 0) selected = new Set(selection().map(({ id }) => id));
  draw();
}

function selection() {
  return found.filter(({ id }) => selected.has(id));
}

function paging() {
  const last = Math.max(1, Math.ceil(found.length / PAGE));
  return { last, number: Math.min(Math.max(1, Math.trunc(Number(filters.query.get("page"))) || 1), last) };
}

function draw() {
  const { number, last } = paging();
  rows.draw(found.slice((number - 1) * PAGE, number * PAGE), selected);
  if (!isWhole) return;
  const isBin = filters.query.has("bin");
  const binned = cards.filter(({ deleted }) => deleted !== null).length;
  const total = isBin ? binned : cards.length - binned;
  page.classList.toggle("in-bin", isBin);
  const count = { count: found.length.toLocaleString(language), games: inGames(total) };
  const counted = filters.isNarrowed ? say("library-matching", count) : count.games;
  if (part(".count").textContent !== counted) part(".count").textContent = counted;
  part(".filters").hidden = total === 0;
  part(".empty").hidden = isBin || total > 0 || !isReadable;
  part(".no-match").hidden = total === 0 || found.length > 0;
  part(".summary").hidden = !isBin && cards.length === 0;
  control("clear").hidden = !filters.isNarrowed;
  control("bin").hidden = isBin || binned === 0;
  control("bin").textContent = say("library-bin", { count: binned.toLocaleString(language) });
  control("empty").hidden = binned === 0;

  part(".pages").hidden = last === 1;
  part(".pages span").textContent = say("library-page", { number, last });
  for (const action of ["first", "previous"]) control(action).ariaDisabled = String(number === 1);
  for (const action of ["next", "last"]) control(action).ariaDisabled = String(number === last);

  const all = find(page, ".summary input", HTMLInputElement);
  all.checked = found.length > 0 && selected.size === found.length;
  all.indeterminate = selected.size > 0 && !all.checked;
  part(".summary label").hidden = found.length === 0;
  part(".summary label span").textContent = filters.isNarrowed
    ? say("library-all-matching")
    : say("library-all");
  part(".selection").hidden = selected.size === 0;
  control("solve").hidden =
    selected.size === 0 ||
    !selection().some((card) => isProblem(card) || (mayBeProblem(card) && card.plies === 0));
  part(".selection b").textContent = say("library-selected", { games: inGames(selected.size) });
}

/** @param {string} words Empty if all is well. */
function warn(words) {
  part(".warning").hidden = !words;
  part(".warning p").textContent = words;
}

/**
 * @param {string} words
 * @param {Map<string, Labels> | null} [before]
 */
function tell(words, before = null) {
  undoing = before;
  part(".toast").classList.toggle("unseen", !words);
  part(".toast p").textContent = words;
  control("undo").hidden = !before;
  control("dismiss").hidden = !words;
  // The button that was pressed has often gone with its row.
  const { activeElement } = document;
  if (activeElement !== document.body && activeElement?.getClientRects().length) return;
  (before ? control("undo") : part("h1")).focus({ preventScroll: true });
}

/**
 * Thousands of games take seconds, in which a second press must not begin it again and so spoil the undo.
 * @template T
 * @param {{ id: string }[]} games
 * @param {(ids: string[]) => Promise<T>} work
 * @returns {Promise<T | null>} Null if it was not done.
 */
async function writing(games, work) {
  if (isWriting) return null;
  isWriting = true;
  if (games.length > PAGE) tell(say("library-working"));
  try {
    return await work(games.map(({ id }) => id));
  } catch (error) {
    tell("");
    warn(say(`library-storage-${failureOf(error)}`));
    part(".warning").scrollIntoView({ block: "nearest" });
    return null;
  } finally {
    isWriting = false;
  }
}

/**
 * @param {{ id: string }[]} games
 * @param {(card: Card) => Labels} labelsOf
 * @param {string} key Of the message that says what was done.
 * @param {boolean} [isUndoable]
 */
async function change(games, labelsOf, key, isUndoable = true) {
  const changed = await writing(games, (ids) => relabel(ids, labelsOf));
  if (!changed) return;
  const fresh = new Map(changed.cards.map((card) => [card.id, card]));
  cards = cards.map((card) => fresh.get(card.id) ?? card);
  filters.offer(cards);
  search();
  tell(say(key, { games: inGames(fresh.size) }), isUndoable ? changed.before : null);
}

/** @param {Card[]} games */
async function eraseIfSure(games) {
  const dialog = find(document, ".erasing", HTMLDialogElement);
  find(dialog, "h2", HTMLElement).textContent = say("library-erase-title", { games: inGames(games.length) });
  if (!(await ask(dialog))) return;
  const count = await writing(games, erase);
  if (count === null) return;
  const gone = new Set(games);
  cards = cards.filter((card) => !gone.has(card));
  search();
  tell(say("library-erased", { games: inGames(count) }));
  reread();
}

/** @param {Record<string, string>} values */
function turnTo(values) {
  filters.set(values);
  part("h1").focus();
}

/** @param {Card[]} games */
function select(games) {
  selected = new Set(games.map(({ id }) => id));
  draw();
}

/** Each is given the game of its row, or else the selection. @type {Record<string, (games: Card[], button: HTMLElement) => unknown>} */
const ACTIONS = {
  async edit(games) {
    const labelsOf = await askLabels(games, tagsOf(cards));
    if (labelsOf) await change(games, labelsOf, "library-changed");
  },
  delete: (games) => change(games, () => ({ deleted: Date.now() }), "library-deleted"),
  restore: (games) => change(games, () => ({ deleted: null }), "library-restored"),
  undo() {
    const before = undoing ?? new Map();
    const games = [...before.keys()].map((id) => ({ id }));
    return change(games, ({ id }) => before.get(id), "library-undone", false);
  },
  erase: eraseIfSure,
  empty: () => eraseIfSure(cards.filter(({ deleted }) => deleted !== null)),
  export: (games) => exporter.open(games),
  solve: (games, button) =>
    rows.cardAt(button) ? solve(found.filter(isProblem), games[0]) : solve(games.filter(mayBeProblem)),
  import: () => importer.open(),
  backup: () => backup.export(),
  tagged: (_, { textContent }) => turnTo({ tag: textContent ?? "", page: "" }),
  clear() {
    filters.clear();
    part("h1").focus();
  },
  bin() {
    filters.clear({ bin: "1" });
    part("h1").focus();
  },
  leave() {
    filters.clear({ bin: "" });
    part("h1").focus();
  },
  first: () => turnTo({ page: "" }),
  previous: () => turnTo({ page: String(paging().number - 1) }),
  next: () => turnTo({ page: String(paging().number + 1) }),
  last: () => turnTo({ page: String(paging().last) }),
  unselect: () => select([]),
  dismiss: () => tell(""),
};

page.addEventListener("click", ({ target }) => {
  const button = closest(target, "[data-action]");
  if (!button || button.ariaDisabled === "true") return;
  const card = rows.cardAt(button);
  ACTIONS[button.dataset.action ?? ""]?.(card ? [card] : selection(), button);
});
page.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "checkbox") return;
  const card = rows.cardAt(target);
  if (!card) return select(target.checked ? found : []);
  if (!selected.delete(card.id)) selected.add(card.id);
  draw();
});
