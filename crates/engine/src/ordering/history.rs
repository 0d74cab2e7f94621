//! Which moves have lately refuted others: on their own (main history), and in answer to each of the last two moves
//! (continuation history). Captures have a history of their own.

use komadai_rules::{Color, Kind, Move, Position, Square, Variant};

use crate::alpha_beta::apply_gravity;
use crate::role::Role;

/// No entry strays further than this from zero.
const LIMIT: i32 = 16_000;

const LANDINGS: usize = Role::COUNT * Square::COUNT;

/// A drop is told apart from a move of the same piece to the same square.
const ARRIVALS: usize = (Role::COUNT + Role::DROPPED) * Square::COUNT;

/// A move as the moves after it see it: a role and a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Landing(u16);

impl Landing {
    /// Stands for a pass, and for what came before the root.
    pub(crate) const NONE: Landing = Landing(LANDINGS as u16);

    pub(crate) fn new(kind: Kind, to: Square) -> Landing {
        Landing((Role::of(kind) as usize * Square::COUNT + to.index()) as u16)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The last move, and the one before it.
pub(crate) type Context = [Landing; 2];

pub(crate) struct History {
    /// By side, then by the bits of the move.
    main: Vec<i16>,
    /// For each place in the context: by side, landing and arrival.
    continuations: [Vec<i16>; 2],
    /// By side, arrival and the role captured.
    captures: Vec<i16>,
}

/// The parts of the history that bear on the quiet moves of one position.
pub(crate) struct QuietHistory<'a> {
    main: &'a [i16],
    continuations: [&'a [i16]; 2],
}

impl QuietHistory<'_> {
    /// `kind` is the piece that `mv` moves or drops.
    #[inline(always)]
    pub(crate) fn of(&self, mv: Move, kind: Kind) -> i32 {
        let arrival = arrival(mv, kind);
        i32::from(self.main[usize::from(mv.to_bits())])
            + i32::from(self.continuations[0][arrival])
            + i32::from(self.continuations[1][arrival])
    }
}

impl History {
    pub(crate) fn new() -> History {
        let continuations = || vec![0; 2 * (LANDINGS + 1) * ARRIVALS];
        History {
            main: vec![0; 2 << u16::BITS],
            continuations: [continuations(), continuations()],
            captures: vec![0; 2 * ARRIVALS * Role::COUNT],
        }
    }

    #[inline(always)]
    pub(crate) fn quiets(&self, side: Color, context: Context) -> QuietHistory<'_> {
        QuietHistory {
            main: &self.main[side.index() << u16::BITS..][..1 << u16::BITS],
            continuations: [
                &self.continuations[0][continuations_of(side, context[0])..][..ARRIVALS],
                &self.continuations[1][continuations_of(side, context[1])..][..ARRIVALS],
            ],
        }
    }

    #[inline(always)]
    pub(crate) fn of_capture<V: Variant>(&self, position: &Position<V>, mv: Move) -> i32 {
        capture_index(position, mv).map_or(0, |index| self.captures[index].into())
    }

    /// Credits `mv` with `bonus`, which is negative for a move that failed.
    pub(crate) fn update<V: Variant>(
        &mut self,
        position: &Position<V>,
        context: Context,
        mv: Move,
        bonus: i32,
    ) {
        if let Some(index) = capture_index(position, mv) {
            apply_gravity(&mut self.captures[index], bonus, LIMIT);
        } else if let Some(kind) = position.moved_kind(mv) {
            self.update_quiet(position.turn(), context, mv, kind, bonus);
        }
    }

    /// The same for a move of a `kind` of piece that captures nothing.
    pub(crate) fn update_quiet(&mut self, side: Color, context: Context, mv: Move, kind: Kind, bonus: i32) {
        self.update_main(side, mv, bonus);
        for (continuations, landing) in self.continuations.iter_mut().zip(context) {
            if landing != Landing::NONE {
                apply_gravity(
                    &mut continuations[continuations_of(side, landing) + arrival(mv, kind)],
                    bonus,
                    LIMIT,
                );
            }
        }
    }

    /// The same, whatever came before it.
    pub(crate) fn update_main(&mut self, side: Color, mv: Move, bonus: i32) {
        apply_gravity(&mut self.main[side.index() << u16::BITS | usize::from(mv.to_bits())], bonus, LIMIT);
    }
}

#[inline(always)]
fn continuations_of(side: Color, landing: Landing) -> usize {
    (side.index() * (LANDINGS + 1) + landing.index()) * ARRIVALS
}

#[inline(always)]
fn arrival(mv: Move, kind: Kind) -> usize {
    (Role::of(kind) as usize + if mv.from().is_none() { Role::COUNT } else { 0 }) * Square::COUNT
        + mv.to().index()
}

#[inline(always)]
fn capture_index<V: Variant>(position: &Position<V>, mv: Move) -> Option<usize> {
    let captured = Role::of(position.piece_at(mv.to())?.kind);
    let arrival = position.turn().index() * ARRIVALS + arrival(mv, position.moved_kind(mv)?);
    Some(arrival * Role::COUNT + captured as usize)
}
