/** What the library keeps of a game, and how its card follows from its record. */

import { COLORS } from "../game/position.js";
import { plant } from "../game/tree.js";
import { randomId } from "../storage.js";
import { pageAt, pageIn } from "../words.js";

/** @import { Color, DeclarationRule, Notebook, Strategy } from "../../../../coach/api.d.ts" */
/** @import { StoredNotebook } from "../game/game.js" */
/** @import { Branch, StoredEntry } from "../game/tree.js" */

/**
 * `held` is an invitation whose terms were left unfinished, and `asked` has an offer to answer, even of a rematch.
 * `wooden` is a room's game on a real board.
 * @typedef {"waiting" | "held" | "yours" | "asked" | "theirs" | "paused" | "wooden" | "over" | "gone"} LinkState
 */

/**
 * How a game on this screen is played.
 * @typedef {object} Terms
 * @property {Color | null} computer The computer's side; null when two people play.
 * @property {number} level Remembered also when two people play.
 * @property {DeclarationRule} rule
 * @property {string} [opening] The id of the one that the computer is asked to play.
 * @property {boolean} [isAcross] Whether two people sit face to face, with the screen between them.
 * @property {number} [undone] How many of the person's actions have been taken back, and can be redone.
 * @property {boolean} [isCounted] Whether the ladder has its result, or is to take none.
 */

/**
 * @typedef {object} Body
 * @property {StoredNotebook} notebook
 * @property {Terms} [terms]
 * @property {Color} [bottom] The side nearest the person.
 * @property {number} [at] The entry at which analysis opens.
 * @property {{ moves: string[], entries: StoredEntry[], isMain: boolean }[]} [cuttings] The lines that were deleted,
 *   each with the moves that led to it.
 */

/** @typedef {"computer" | "screen" | "link" | "import" | "analysis"} Source */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} stamp Names this version of the record: its writer and a count, as `WRITER:N`.
 * @property {string[]} [ancestors] The last stamp of each earlier writer, by which a backup's version is known to be older.
 * @property {number} changed When the record last changed, in milliseconds since 1970.
 * @property {number} created
 * @property {number | null} deleted When it was put in the bin.
 * @property {Source} source
 * @property {string} title Empty until the person gives one.
 * @property {string} [file] The name of the one that it was imported from, without its folder or extension.
 * @property {string[]} tags
 * @property {boolean} [isCopy] Whether it is the second version of a game that two tabs changed.
 * @property {Color | null} you The person's side, where that is known.
 * @property {{ id: string, state: LinkState }} [link] Its game on the server.
 * @property {string} variant
 * @property {string} black
 * @property {string} white
 * @property {string} event
 * @property {string} date As the record has it, such as `2025/01/31 18:05:00`; or empty.
 * @property {string} [start] In SFEN. It decides what the sides are called.
 * @property {string} sfen The end of the main line.
 * @property {number} plies
 * @property {Color | "draw" | null} result The winner; null if it has no result.
 * @property {string[]} openings Their ids. The message `strategy-ID` names each.
 * @property {Record<Color, number | null> | null} accuracy In percent, once every move is reviewed.
 * @property {string} identity Two records can be of the same game only if this is the same.
 */

/** What only the coach can say of a record. @typedef {Pick<Card, "sfen" | "openings">} Findings */

/** Records of every format have KIF's names for the headers that they share. */
export const HEADERS = { black: "先手", white: "後手", event: "棋戦", date: "開始日時", clock: "持ち時間" };

/** A move that loses this much of the winning chances is a blunder, and scores nothing. */
const BLUNDER = 0.25;

/**
 * @param {Pick<Notebook, "headers">} notebook
 * @param {string} name
 */
export function headerOf({ headers }, name) {
  return headers.find(([other]) => other === name)?.[1] ?? "";
}

/** Its entries after the start, without any mark of where it was taken back to. @param {StoredNotebook} notebook */
export function mainLineOf({ entries }) {
  const aside = entries.findIndex(({ depth, ending }, index) => depth !== index || ending === "interrupted");
  return entries.slice(1, aside < 0 ? undefined : aside);
}

/**
 * The card of a game that is new to the library.
 * @param {Source} source
 * @param {Body} body
 * @param {Findings} findings
 * @returns {Card}
 */
export function newCard(source, body, findings) {
  const [id, now] = [randomId(), Date.now()];
  const computer = body.terms?.computer;
  return {
    ...{ id, stamp: `${id}:0`, changed: now, created: now, deleted: null, source, title: "", tags: [] },
    you: COLORS.find((color) => computer && color !== computer) ?? null,
    ...summarise(body.notebook, findings),
  };
}

/**
 * The part of a card that follows from the record.
 * @param {StoredNotebook} notebook
 * @param {Findings} findings
 */
export function summarise(notebook, { sfen, openings }) {
  const { variant, start } = notebook;
  const line = mainLineOf(notebook);
  const moves = line.filter(({ usi }) => usi);
  const [black, white] = [headerOf(notebook, HEADERS.black), headerOf(notebook, HEADERS.white)];
  const date = headerOf(notebook, HEADERS.date) || headerOf(notebook, "対局日");
  return {
    ...{ variant, black, white, date, start, sfen, openings },
    event: headerOf(notebook, HEADERS.event) || headerOf(notebook, "作品名"),
    plies: moves.length,
    result: winnerOf(line.at(-1)?.ending),
    accuracy: accuracyOf(moves),
    identity: JSON.stringify([variant, start, sfen, black, white, date.replace(/\D/g, "")]),
  };
}

/**
 * @param {StoredEntry["ending"]} ending
 * @returns {Card["result"]}
 */
export function winnerOf(ending) {
  if (!(ending instanceof Object)) return null;
  return "forfeit" in ending ? ending.forfeit : (ending.result.winner ?? "draw");
}

/** The mean of each side's scores, from 1 for a move that lost nothing to 0 for a blunder. @param {Pick<StoredEntry, "review">[]} moves */
export function accuracyOf(moves) {
  const reviews = moves.flatMap(({ review }) => review ?? []);
  if (reviews.length === 0 || reviews.length < moves.length) return null;
  const [black = null, white = null] = COLORS.map((color) => {
    const own = reviews.filter(({ played }) => played.moves[0]?.color === color);
    const sum = own.reduce(
      (sum, { lost, weight }) => sum + Math.max(0, 1 - Math.max(lost, weight) / BLUNDER),
      0,
    );
    return own.length ? Math.round((100 * sum) / own.length) : null;
  });
  return { black, white };
}

/** @param {Strategy} strategy */
export function openingsOf({ matchup, black, white }) {
  const named = [matchup, black.opening, white.opening, ...black.castles, ...white.castles];
  return [...new Set(named.flatMap((it) => it?.id ?? []))];
}

/**
 * Whether `body` has every move, ending and comment that `other` has, and can be played on if that can.
 * @param {Body} body
 * @param {Body} other
 */
export function covers(body, other) {
  if (body.notebook.start !== other.notebook.start || (other.terms && !body.terms)) return false;
  /** @param {[Branch, Branch | undefined]} pair */
  const isThere = ([{ entry }, twin]) =>
    (twin || entry.ending === "interrupted") && (twin?.entry.comment ?? "").includes(entry.comment ?? "");
  return plant(other.notebook.entries).pairedWith(plant(body.notebook.entries)).every(isThere);
}

/** Where a game is played on. @param {Pick<Card, "id" | "variant" | "link">} card */
export function playAddress({ id, variant, link }) {
  if (link && link.state !== "gone") return pageAt(`g/${link.id}`);
  return `${pageAt(variant)}?${new URLSearchParams({ game: id })}`;
}

/**
 * Where a game is analysed.
 * @param {Pick<Card, "id" | "variant">} card
 * @param {boolean} [isToReview] Whether its review is to be shown, and begun if need be.
 */
export function analysisAddress({ id, variant }, isToReview = false) {
  return `${pageIn("analysis", variant)}?${new URLSearchParams({ game: id })}${isToReview ? "#review" : ""}`;
}
