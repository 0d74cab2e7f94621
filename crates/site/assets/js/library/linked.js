/** Games by link in the library. The server has the game, so its line is laid over whatever the library has. */

import { recordDate } from "../dates.js";
import { callInTitle, isOnWood, ring, wantOf } from "../friend/attention.js";
import { keepSeat, seatAt, seatedGames } from "../friend/seats.js";
import { blankNotebook } from "../game/game.js";
import { COLORS } from "../game/position.js";
import { plant } from "../game/tree.js";
import { forget, load } from "../storage.js";
import { Refused, request } from "../transport.js";
import { say } from "../words.js";
import { HEADERS, headerOf, newCard, openingsOf, playAddress, summarise } from "./card.js";
import { askToPersist, read, resultOf, transact, write } from "./store.js";
import { isAwaited, standingInWords, titleOf } from "./wording.js";

/** @import { Notebook } from "../../../../coach/api.d.ts" */
/** @import { History, Snapshot } from "../../../../server/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Card, LinkState } from "./card.js" */

/** Well within what the server allows one person at once. */
const AT_A_TIME = 5;
/** So many of the latest finished games are watched for a rematch. */
const LATELY_FINISHED = 5;

/** @param {string} link */
const idOf = (link) => `link-${link}`;

/**
 * The record of a game by link, with the date and the times that only the server knows.
 * @param {string} link
 * @param {AbortSignal} [signal]
 * @returns {Promise<Notebook>}
 */
export async function fetchRecord(link, signal) {
  /** @type {History} */
  const { notebook, started } = await request(`games/${link}/history`, { signal });
  /** @type {Notebook["headers"]} */
  const standIns = COLORS.map((color, index) => [
    HEADERS[color],
    say("player-numbered", { number: index + 1 }),
  ]);
  const unnamed = standIns.filter(([name]) => !headerOf(notebook, name));
  return {
    ...notebook,
    headers: [[HEADERS.date, recordDate(1000 * started)], ...notebook.headers, ...unnamed],
  };
}

/**
 * Makes the server's moves and result the main line of a tree.
 * @param {Branch} root
 * @param {Snapshot} snapshot
 */
export function layOver(root, { moves, outcome }) {
  const last = root.reach(moves);
  (outcome ? last.child({ ending: { result: outcome } }) : last).endMainLine();
}

/**
 * Comments, variations, reviews and edited headers stay. So does the stamp, as this never conflicts with an edit.
 * @param {Snapshot} snapshot With its scene.
 * @param {Notebook} [record] What `fetchRecord` gave. Only the game's own page can do without it.
 * @returns {Promise<Card>}
 */
export function keepLinked(snapshot, record) {
  const { id: link, variant, start, scene, you } = snapshot;
  const findings = { sfen: scene?.sfen ?? "", openings: scene ? openingsOf(scene.strategy) : [] };
  const blank = blankNotebook(variant, start ?? record?.start);
  askToPersist();
  return transact("readwrite", async (shelves) => {
    const stored = await read(shelves, idOf(link));
    // The host may change the handicap until someone joins.
    const before = stored?.body.notebook.start === blank.start ? stored.body.notebook : blank;
    const root = plant(before.entries);
    layOver(root, snapshot);
    for (const [node, twin] of root.pairedWith(plant((record ?? blank).entries)))
      node.entry.milliseconds ??= twin?.entry.milliseconds;
    const names = [
      [HEADERS.black, snapshot.black?.name],
      [HEADERS.white, snapshot.white?.name],
    ];
    // Until the first move, the guest may change.
    const isOpen =
      ["waiting", "held"].includes(stored?.card.link?.state ?? "") || (record && stored?.card.plies === 0);
    const known = isOpen ? [] : before.headers;
    const added = /** @type {Notebook["headers"]} */ (record?.headers ?? names).filter(
      ([name, value]) => value && !known.some(([other]) => other === name),
    );
    const notebook = { ...before, headers: [...known, ...added], entries: root.entries };
    const body = { ...stored?.body, notebook, bottom: you ?? stored?.body.bottom };
    const isChanged = JSON.stringify(notebook) !== JSON.stringify(stored?.body.notebook);
    /** @type {Card} */
    const card = {
      ...(stored?.card ?? { ...newCard("link", body, findings), id: idOf(link) }),
      ...summarise(notebook, findings),
      ...(isChanged && { changed: Date.now() }),
      ...(stored?.card.link?.state === "gone" && { deleted: null }),
      you: you ?? stored?.card.you ?? null,
      link: { id: link, state: stateOf(snapshot) },
    };
    write(shelves, { card, body });
    return card;
  });
}

/**
 * @param {Snapshot} snapshot
 * @returns {LinkState}
 */
function stateOf(snapshot) {
  const want = wantOf(snapshot);
  if (!snapshot.black || !snapshot.white) return snapshot.is_held ? "held" : "waiting";
  if (want) return want === "move" ? "yours" : "asked";
  if (snapshot.outcome) return "over";
  return isOnWood(snapshot) ? "wooden" : snapshot.is_paused ? "paused" : "theirs";
}

/** The sequence at which each game was last stored by this page. @type {Map<string, number>} */
const refreshed = new Map();

/** The games in which this profile has a seat, the latest first, each with its card if it has one yet. */
async function seatedCards() {
  const links = seatedGames();
  /** @type {(Card | undefined)[]} */
  const found = await transact("readonly", ({ cards }) =>
    Promise.all(links.map((link) => resultOf(cards.get(idOf(link))))),
  );
  return new Map(links.map((link, index) => [link, found[index]]));
}

/**
 * Brings up to date the games in which something may yet happen, and calls the person to any that has begun to wait
 * for them.
 * @returns {Promise<boolean>} Whether any has changed.
 */
export async function refreshLinked() {
  const [before, isFirstLook] = [await seatedCards(), refreshed.size === 0];
  const stateAt = (/** @type {string} */ link) => before.get(link)?.link?.state;
  const finished = [...before.keys()]
    .filter((link) => stateAt(link) === "over" && !before.get(link)?.deleted)
    .sort((a, b) => (before.get(b)?.changed ?? 0) - (before.get(a)?.changed ?? 0));
  const open = [...before.keys()].filter((link) => stateAt(link) !== "over" && stateAt(link) !== "gone");
  open.push(...finished.slice(0, LATELY_FINISHED));
  while (open.length > 0) await Promise.allSettled(open.splice(0, AT_A_TIME).map(refresh));

  const after = await seatedCards();
  const due = [...after.values()].flatMap((card) => (card && isAwaited(card) && !card.deleted ? card : []));
  for (const card of due)
    if (!isFirstLook && card.link?.state !== stateAt(card.link?.id ?? ""))
      ring(standingInWords(card), titleOf(card), playAddress(card));
  callInTitle(due[0] ? standingInWords(due[0]) : "");
  return JSON.stringify([...before]) !== JSON.stringify([...after]);
}

/** @param {string} link */
async function refresh(link) {
  await sendPending(link);
  const token = seatAt(link)?.token;
  /** @type {Snapshot | null} */
  const snapshot = await request(`games/${link}?scene=true`, { token }).catch((error) => {
    if (error instanceof Refused && error.status === 404) return null;
    throw error;
  });
  if (!snapshot?.you) return loseLinked(link);
  if (refreshed.get(link) !== snapshot.sequence) await keepLinked(snapshot, await fetchRecord(link));
  refreshed.set(link, snapshot.sequence);
  const { rematch } = snapshot;
  if (rematch && token && !seatAt(rematch) && keepSeat(rematch, token)) await refresh(rematch);
}

/** Notes that a game is no more, or that this profile no longer has a seat in it. @param {string} link */
export function loseLinked(link) {
  return transact("readwrite", async ({ cards }) => {
    /** @type {Card | undefined} */
    const card = await resultOf(cards.get(idOf(link)));
    // An invitation that came to nothing is no game.
    if (card)
      cards.put({ ...card, link: { id: link, state: "gone" }, ...(!card.plies && { deleted: Date.now() }) });
  });
}

/** A move that its own page could not send before it was left. @param {string} link */
async function sendPending(link) {
  const { ply, move, revision } = Object(load(`pending.${link}`, 1));
  if (!move) return;
  await request(`games/${link}/moves`, { body: { ply, move, revision }, token: seatAt(link)?.token }).catch(
    (error) => {
      if (!(error instanceof Refused)) throw error;
    },
  );
  forget(`pending.${link}`);
}
