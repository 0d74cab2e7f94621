// Generated: run `UPDATE_DECLARATIONS=1 cargo test -p komadai-server`.

import type { Color, DeclarationRule, Ending, Notebook, Outcome, Scene, TimeControl, VariantId } from "../coach/api.d.ts";

export type OfferKind = "draw" | "takeback" | "impasse" | "rematch";

export type Offer = { by: Color, kind: OfferKind, };

export type Side = "black" | "white" | "random";

export type Terms = { variant?: VariantId | null, 
/**
 * The host's side.
 */
side?: Side | null, 
/**
 * Its name, in English or Japanese.
 */
handicap?: string | null, declaration_rule?: DeclarationRule | null, clock?: TimeControl | null, 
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

export type Action = { "action": "resign" } | { "action": "declare" } | { "action": "offer", kind: OfferKind, } | { "action": "accept", kind: OfferKind, } | { "action": "decline" };

export type JoinRequest = { name?: string | null, 
/**
 * A random one of the client's own, so that it keeps the seat even if the answer is lost.
 */
token?: string | null, };

export type Ticket = { id: string, token: string, };

export type Player = { name: string | null, 
/**
 * Whether a page of theirs is connected.
 */
present: boolean, };

export type ClockReading = { control: TimeControl, black: number, white: number, running: Color | null, 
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
ending: Ending | null, black: Player | null, white: Player | null, 
/**
 * The seat of whoever asked.
 */
you: Color | null, clock: ClockReading | null, offer: Offer | null, has_draws: boolean, 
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
