// Generated: run `UPDATE_DECLARATIONS=1 cargo test -p komadai-server`.

import type { Color, DeclarationRule, Ending, Notebook, Outcome, OwnPuzzle, Scene, TimeControl, VariantId } from "../coach/api.d.ts";

export type OfferKind = "draw" | "takeback" | "impasse" | "pause" | "resume" | "rematch";

export type Offer = { by: Color, kind: OfferKind, };

export type Verdict = "black" | "white" | "draw" | "void";

export type Phrase = "onegaishimasu" | "makemashita" | "arigato";

export type Greeting = { by: Color, phrase: Phrase, };

export type Claim = "win" | "draw";

export type SharedBoard = { 
/**
 * From the game's start, in USI.
 */
moves: Array<string>, 
/**
 * It grows with each change.
 */
serial: number, };

export type BoardLine = { 
/**
 * In SFEN, if it is not the usual one.
 */
start: string | null, 
/**
 * In USI.
 */
moves: Array<string>, };

export type Side = "black" | "white" | "random";

export type Terms = { variant?: VariantId | null, 
/**
 * The host's side.
 */
side?: Side | null, 
/**
 * Its name, in English or Japanese.
 */
handicap?: string | null, 
/**
 * A position in SFEN, in place of a handicap.
 */
start?: string | null, declaration_rule?: DeclarationRule | null, clock?: TimeControl | null, 
/**
 * If it is not the same as the host's.
 */
guest_clock?: TimeControl | null, 
/**
 * The host's name.
 */
name?: string | null, };

export type MoveRequest = { 
/**
 * From 1.
 */
ply: number, move: string, 
/**
 * The game's when the move was chosen.
 */
revision?: number | null, };

export type Action = { "action": "resign" } | { "action": "declare" } | { "action": "offer", kind: OfferKind, } | { "action": "accept", kind: OfferKind, } | { "action": "decline" } | { "action": "claim" } | { "action": "free" } | { "action": "hold" } | { "action": "greet", phrase: Phrase, };

export type JoinRequest = { name?: string | null, 
/**
 * A random one of the client's own, so that it keeps the seat even if the answer is lost.
 */
token?: string | null, 
/**
 * That of the snapshot whose terms the guest has seen. If they have changed since, the seat is not given.
 */
sequence?: number | null, };

export type Ticket = { id: string, token: string, };

export type Player = { name: string | null, 
/**
 * Whether a page of theirs is connected.
 */
present: boolean, 
/**
 * Whether one of those follows the shared board.
 */
is_sharing: boolean, 
/**
 * If so, the game is played on a wooden board, and its room's host gives the result.
 */
has_no_device: boolean, };

export type ClockReading = { 
/**
 * Black's.
 */
control: TimeControl, white_control: TimeControl, black: number, white: number, running: Color | null, 
/**
 * How long it will be before the running side's time counts down, as after a restart.
 */
delay: number, };

export type Snapshot = { id: string, 
/**
 * It grows with everything that is stored, and so says which of two snapshots is the later.
 */
sequence: number, variant: VariantId, 
/**
 * In SFEN, if it is not the usual one.
 */
start: string | null, declaration_rule: DeclarationRule, 
/**
 * In USI.
 */
moves: Array<string>, turn: Color, 
/**
 * How many takebacks there have been.
 */
revision: number, outcome: Outcome | null, 
/**
 * How the players or the clock ended it, if they did.
 */
ending: Ending | null, 
/**
 * The result that counts in its room, if the host has given one.
 */
ruling: Verdict | null, black: Player | null, white: Player | null, 
/**
 * The seat of whoever asked.
 */
you: Color | null, 
/**
 * The side of whoever invited the other.
 */
host: Color | null, 
/**
 * The id of its room. Only the players are told, as that lets anyone in.
 */
room: string | null, 
/**
 * Whether the host is changing the terms, so that nobody can join just now.
 */
is_held: boolean, is_paused: boolean, 
/**
 * What whoever asked may end the game with, as the other has left.
 */
claim: Claim | null, greetings: Array<Greeting>, shared: SharedBoard | null, clock: ClockReading | null, offer: Offer | null, has_draws: boolean, 
/**
 * Whether the server cannot write just now, and so takes no move.
 */
is_halted: boolean, 
/**
 * The id of the game that followed.
 */
rematch: string | null, 
/**
 * Only if it was asked for.
 */
scene?: Scene, };

export type History = { 
/**
 * It has no date, as only the reader knows its time zone. Time for which the server was down is left out.
 */
notebook: Notebook, 
/**
 * When the guest joined, or else when the game was made, in seconds since 1970.
 */
started: number, };

export type Audience = "others" | "network" | "nobody";

export type Invitation = { link: string, audience: Audience, 
/**
 * Its QR code, a row to a string, with `#` for each dark module.
 */
code: Array<string>, };

export type System = "swiss" | "round_robin";

export type RoomTerms = { 
/**
 * It is fixed when the room is made.
 */
variant: VariantId, 
/**
 * The room's.
 */
name: string, system: System, clock: TimeControl | null, 
/**
 * Whether a difference in grade brings a handicap.
 */
has_handicaps: boolean, 
/**
 * Whether only the host may add players.
 */
is_locked: boolean, };

export type Problem = { "kind": "puzzle", id: string, } | { "kind": "mate", puzzle: OwnPuzzle, } | { "kind": "move", sfen: string, answer: string, };

export type ProblemMark = "missed" | "corrected" | "solved";

export type Posed = { sfen: string, task: string, 
/**
 * What counts as a solution, where that needs saying.
 */
brief: string, };

export type RoomAction = { "action": "arrange", terms: Partial<RoomTerms>, } | { "action": "rename", player: number, name: string, } | { "action": "grade", player: number, grade: string | null, } | { "action": "relink", player: number, token: string, } | { "action": "remove", player: number, } | { "action": "result", game: string, result: Verdict, } | { "action": "assign", problems: Array<Problem>, } | { "action": "collect" } | { "action": "rest", player: number, is_resting: boolean, } | { "action": "challenge", player: number, } | { "action": "decline", player: number, };

export type BoardShape = { 
/**
 * A square, or a piece in hand such as `black-P`.
 */
from: string, 
/**
 * A square for an arrow, or the same as `from` for a circle.
 */
to: string, ink: string, };

export type RoomPlayer = { id: number, 
/**
 * From 1. Those whom no tie-break parts share one.
 */
rank: number, name: string, points: number, 
/**
 * The first tie-break: the points of all their opponents.
 */
solkoff: number, 
/**
 * The second: the points of those whom they beat, and half of those with whom they drew.
 */
sonneborn_berger: number, wins: number, draws: number, losses: number, byes: number, grade: string | null, is_resting: boolean, has_no_device: boolean, 
/**
 * Whom they have challenged.
 */
challenge: number | null, };

export type Call = { 
/**
 * The game that they are to play.
 */
game: string | null, 
/**
 * It names the board that the host is showing or the task that is open, and is new with each.
 */
lesson: string | null, 
/**
 * The name of someone who has challenged them.
 */
challenger: string | null, };

export type PairingView = { black: string, white: string, game: string, 
/**
 * Its English name.
 */
handicap: string | null, result: Verdict | null, 
/**
 * The side of whoever asked.
 */
you: Color | null, };

export type RoundView = { pairings: Array<PairingView>, bye: string | null, 
/**
 * Those for whom a round robin had no opponent, which scores nothing. If there is just one, `bye` names them too.
 */
waiting: Array<string>, };

export type Solver = { name: string, marks: Array<ProblemMark | null>, };

export type TaskView = { id: number, is_open: boolean, problems: Array<Posed | null>, 
/**
 * For the host, the marks of everyone with a device; and a player's own for that player.
 */
solvers: Array<Solver>, };

export type LiveBoard = { sfen: string, 
/**
 * In USI.
 */
last: string | null, plies: number, black: string, white: string, game: string, 
/**
 * Its English name.
 */
handicap: string | null, result: Verdict | null, 
/**
 * The side of whoever asked.
 */
you: Color | null, };

export type RoomView = { id: string, 
/**
 * It grows with everything that is stored in the room's own log.
 */
sequence: number, is_host: boolean, 
/**
 * The player who asked.
 */
you: number | null, call: Call, 
/**
 * The leader first.
 */
players: Array<RoomPlayer>, 
/**
 * Those who have a page connected.
 */
present: Array<number>, 
/**
 * Those who are in a game.
 */
playing: Array<number>, rounds: Array<RoundView>, 
/**
 * The games that came of challenges.
 */
friendlies: Array<PairingView>, 
/**
 * The board that the host is showing.
 */
show: BoardLine | null, 
/**
 * Its game, if it follows one.
 */
shown_game: string | null, 
/**
 * Whether it has White at the bottom.
 */
is_flipped: boolean, 
/**
 * What the host has drawn on its position.
 */
shapes: Array<BoardShape>, task: TaskView | null, 
/**
 * The latest round's, and any friendly that is on. Only if they were asked for.
 */
boards: Array<LiveBoard>, 
/**
 * It is fixed when the room is made.
 */
variant: VariantId, 
/**
 * The room's.
 */
name: string, system: System, clock: TimeControl | null, 
/**
 * Whether a difference in grade brings a handicap.
 */
has_handicaps: boolean, 
/**
 * Whether only the host may add players.
 */
is_locked: boolean, };
