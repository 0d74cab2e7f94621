/** The player's own games in the library, as the coach takes them for training and insights. */

import { Review } from "../analysis/review.js";
import { Game } from "../game/game.js";
import { after, COLORS, readSfen, writeSfen } from "../game/position.js";
import { mainLineOf } from "../library/card.js";
import { allCards } from "../library/cards.js";
import { Keeper } from "../library/keeper.js";
import { read, transact } from "../library/store.js";
import { load } from "../storage.js";

/** @import { Color, Fault, PlayedGame } from "../../../../coach/api.d.ts" */
/** @import { Card } from "../library/card.js" */
/** @import { Stored } from "../library/store.js" */

/** @typedef {Stored & { side: Color }} OwnGame */

/** Only the latest are looked at: a player's older games are those of someone who played differently. */
const MOST_GAMES = 200;
/** The coach names openings and castles up to this move. */
const NAMED_PLIES = 100;
const FAULTS_A_GAME = 3;
/** In a game shorter than this there is nothing to review. */
const FEWEST_PLIES = 4;

/** Records write a name with a space, a wide space or none. @param {unknown} name */
const plain = (name) =>
  String(name ?? "")
    .replace(/\s/g, "")
    .toLowerCase();

/** In an imported game, it is the side that has the player's name. @param {Card} card */
function sideOf(card) {
  if (card.you) return card.you;
  const names = ["profile", "name"].map((key) => plain(Object(load(key, 1)).name)).filter(Boolean);
  return COLORS.find((color) => names.includes(plain(card[color])));
}

/**
 * @param {string} variant
 * @returns {Promise<OwnGame[]>} Those that are finished, the latest first.
 */
export async function ownGames(variant) {
  const isFinished = (/** @type {Card} */ card) =>
    card.variant === variant && card.deleted === null && card.result;
  const cards = (await allCards()).filter((card) => isFinished(card) && sideOf(card)).slice(0, MOST_GAMES);
  const stored = await transact("readonly", (shelves) =>
    Promise.all(cards.map(({ id }) => read(shelves, id))),
  );
  return stored.flatMap((game) => (game ? { ...game, side: sideOf(game.card) ?? "black" } : []));
}

/** @param {OwnGame} game */
const movesOf = ({ body }) => mainLineOf(body.notebook).filter(({ usi }) => usi);

/** @param {OwnGame} game */
function ownReviews(game) {
  return movesOf(game).flatMap(({ review }) => (review?.played.moves[0]?.color === game.side ? review : []));
}

/** A review from before there were phases is made again. @param {OwnGame} game */
export function needsReview(game) {
  const isOpen = (/** @type {ReturnType<typeof movesOf>[number]} */ { review }) =>
    !review?.phase || (review.weight > 0 && !review.is_confirmed);
  return game.card.plies >= FEWEST_PLIES && movesOf(game).some(isOpen);
}

/**
 * @param {OwnGame} game
 * @returns {PlayedGame}
 */
export function asPlayed(game) {
  const [{ card, body, side }, declaration_rule] = [game, /** @type {const} */ ("27")];
  const moves = movesOf(game).flatMap(({ usi }, index) => (usi && index < NAMED_PLIES ? usi : []));
  return {
    game: {
      variant: card.variant,
      start: body.notebook.start,
      moves,
      declaration_rule,
      ending: null,
      is_lenient: true,
    },
    side,
    score: card.result === side ? "win" : card.result === "draw" ? "draw" : "loss",
    moves: (needsReview(game) ? [] : ownReviews(game)).map(({ phase, lost, weight, facts }) => ({
      phase,
      cost: Math.max(lost, weight),
      fault: facts[0]?.kind ?? null,
    })),
  };
}

/**
 * The player's weightiest faults. One that is about repetition means nothing without the moves before it.
 * @param {OwnGame} game
 * @returns {Fault[]}
 */
export function faultsIn(game) {
  if (needsReview(game)) return [];
  const [{ variant, start }, line] = [game.body.notebook, movesOf(game).map(({ usi }) => usi ?? "")];
  const faults = ownReviews(game).filter(
    ({ weight, facts }) => weight > 0 && facts[0] && facts[0].kind !== "ending",
  );
  const weightiest = faults.sort((a, b) => b.weight - a.weight).slice(0, FAULTS_A_GAME);
  return weightiest.map(({ ply, missed_mate, facts }) => {
    const before = line
      .slice(0, ply - 1)
      .reduce((at, usi) => after(variant, at, usi), readSfen(variant, start));
    const [sfen, played] = [writeSfen(variant, before), line[ply - 1] ?? ""];
    return {
      drill: { kind: "fault", variant, sfen, played, missed_mate },
      kind: facts[0]?.kind ?? "positional",
    };
  });
}

/** Reviews a game that is on no board, and stores that as it goes. @param {OwnGame} game */
export async function reviewInBackground({ card, body: { notebook, ...about } }) {
  const ignore = () => {};
  const game = new Game(notebook, { changed: ignore, refused: ignore, isLenient: true });
  // Nothing is drawn, so the moves need no words.
  game.close();
  for (const node of game.mainLine) if (!node.review?.phase) node.review = undefined;
  const listener = { changed: ignore, forked: ignore, outdated: ignore, isWorthKeeping: () => false };
  const keeper = new Keeper(game, card, about, listener);
  await new Review(ignore, true).start(game);
  await keeper.flush();
  keeper.close();
}
