//! What the policy sees from a square, and the row of weights that each thing has.

use komadai_rules::{Color, Coverage, Move, Position, Square, Variant};

use crate::inputs::{AttackedBoard, CONTROLS, EMPTY, HELD, PIECE_TYPES, State, View, piece_type};

/// The board is laid out by files, with one cell of edge between them and a margin that no ray can cross.
const CELLS: usize = 96;
const MARGIN: usize = 64;
const EDGE: State = State::MAX;
const FIRST_EMPTY: State = (EMPTY * CONTROLS) as State;
const STATES: usize = 1 << State::BITS;

/// As steps between cells.
const RAYS: [isize; 8] = [-11, -10, -9, -1, 1, 9, 10, 11];
/// From the far rank these cross the edge to the near rank. The weights have learnt with that, so it is part of the format.
const JUMPS: [isize; 2] = [-12, 8];

/// A square's place from a king is cut off at this many files and ranks, and from the last move at this many.
const KING_REACH: [usize; 2] = [3, 4];
const LAST_MOVE_REACH: [usize; 2] = [2, 2];
/// More pieces of a kind in a hand count as this many.
const MOST_HELD: usize = 3;

const FIRST_JUMP: usize = RAYS.len() * 2 * STATES;
const FIRST_STATE: usize = FIRST_JUMP + JUMPS.len() * STATES;
const FIRST_SQUARE: usize = FIRST_STATE + STATES;
const FIRST_BY_KING: usize = FIRST_SQUARE + Square::COUNT;
const FIRST_BY_LAST_MOVE: usize = FIRST_BY_KING + 2 * places(KING_REACH) * CONTROLS;
const FIRST_HELD: usize = FIRST_BY_LAST_MOVE + places(LAST_MOVE_REACH);
const FIRST_KING: usize = FIRST_HELD + 2 * HELD.len() * (MOST_HELD + 1);
const FIRST_CHECK: usize = FIRST_KING + 2 * Square::COUNT;

/// How many rows of input weights a policy has.
pub const ROWS: usize = FIRST_CHECK + 2;

/// A move goes one of eight ways, with or without promoting, or is a drop.
const MOVE_TYPES: usize = 2 * 9;
const DROP: usize = 4;

/// How many rows of output weights it has: for the square that a move reaches, and then for the one that it leaves.
pub const OUTPUT_ROWS: usize = 2 * PIECE_TYPES * MOVE_TYPES;

const fn places([files, ranks]: [usize; 2]) -> usize {
    (2 * files + 1) * (2 * ranks + 1)
}

/// A position as the side to move sees it.
pub struct Features<'a, V: Variant> {
    position: &'a Position<V>,
    view: View<V>,
    states: [State; MARGIN + CELLS + MARGIN],
    /// By ray and cell, the first piece or edge along it.
    blockers: [[State; CELLS]; RAYS.len()],
    /// The mover's king's index and the other's.
    kings: [usize; 2],
    /// By index, each square's place from those two, and from where the last move went.
    places: [&'static [u8; Square::COUNT]; 3],
}

impl<'a, V: Variant> Features<'a, V> {
    /// `coverage` is by colour. `None` if a king is missing.
    #[inline(always)]
    pub fn new(position: &'a Position<V>, coverage: &[Coverage; 2], last: Option<Move>) -> Option<Self> {
        let us = position.turn();
        let (view, board) = (View::new(us, position)?, AttackedBoard::new(position, coverage));
        let mut states = [EDGE; _];
        for square in V::SQUARES {
            states[MARGIN + cell(view.index(square))] = view.state(board.state(square));
        }
        let mut blockers = [[EDGE; CELLS]; RAYS.len()];
        for (blockers, step) in blockers.iter_mut().zip(RAYS) {
            find_blockers(&states, step, blockers);
        }
        let kings = [view.index(position.king(us)?), view.index(position.king(!us)?)];
        let last = last.map_or(kings[1], |mv| view.index(mv.to()));
        let places = [&FROM_KING[kings[0]], &FROM_KING[kings[1]], &FROM_LAST_MOVE[last]];
        Some(Features { position, view, states, blockers, kings, places })
    }

    /// Tells `each` the rows that all squares share: the hands, the kings, and whether the mover is in check.
    #[inline(always)]
    pub fn everywhere(&self, mut each: impl FnMut(usize)) {
        let us = self.position.turn();
        for (side, color) in [us, !us].into_iter().enumerate() {
            for (index, (kind, _)) in HELD.into_iter().enumerate() {
                let count = usize::from(self.position.hand(color).count(kind)).min(MOST_HELD);
                each(FIRST_HELD + (side * HELD.len() + index) * (MOST_HELD + 1) + count);
            }
            each(FIRST_KING + side * Square::COUNT + self.kings[side]);
        }
        each(FIRST_CHECK + usize::from(self.position.in_check()));
    }

    /// Tells `each` the rows of one square: what stands on it, at the end of each ray from it and a knight's jump
    /// ahead, how each of those is attacked, and where it is.
    #[inline(always)]
    pub fn at(&self, square: Square, mut each: impl FnMut(usize)) {
        let index = self.view.index(square).min(Square::COUNT - 1);
        let (cell, place) = (cell(index), |from: usize| usize::from(self.places[from][index]));
        let beside = |step: isize| self.states[(MARGIN + cell).wrapping_add_signed(step)];
        for (ray, step) in RAYS.into_iter().enumerate() {
            let is_far = usize::from(is_empty(beside(step)));
            each((2 * ray + is_far) * STATES + usize::from(self.blockers[ray][cell]));
        }
        for (jump, step) in JUMPS.into_iter().enumerate() {
            each(FIRST_JUMP + jump * STATES + usize::from(beside(step)));
        }
        let state = usize::from(beside(0));
        each(FIRST_STATE + state);
        each(FIRST_SQUARE + index);
        for side in 0..Color::ALL.len() {
            each(FIRST_BY_KING + (side * places(KING_REACH) + place(side)) * CONTROLS + state % CONTROLS);
        }
        each(FIRST_BY_LAST_MOVE + place(2));
    }

    /// The output rows of the legal move `mv`: for the square that it reaches, and for any that it leaves.
    #[inline(always)]
    pub fn outputs(&self, mv: Move) -> [usize; 2] {
        let move_type = mv.from().map_or(DROP, |from| {
            let way = WAYS[self.view.index(from)][self.view.index(mv.to())];
            usize::from(way) + MOVE_TYPES / 2 * usize::from(mv.is_promotion())
        });
        let row = self.position.moved_kind(mv).map_or(0, piece_type) * MOVE_TYPES + move_type;
        [row, OUTPUT_ROWS / 2 + row]
    }
}

#[inline(always)]
fn cell(index: usize) -> usize {
    index + index / 9
}

#[inline(always)]
fn is_empty(state: State) -> bool {
    state.wrapping_sub(FIRST_EMPTY) < CONTROLS as State
}

/// Each round lets an empty cell see twice as far, for all cells at once, which vectorises.
#[inline(always)]
fn find_blockers(states: &[State; MARGIN + CELLS + MARGIN], step: isize, blockers: &mut [State; CELLS]) {
    let mut seen = *states;
    for distance in [1, 2, 4] {
        blockers.copy_from_slice(&seen[MARGIN.wrapping_add_signed(distance * step)..][..CELLS]);
        for (seen, &further) in seen[MARGIN..].iter_mut().zip(&*blockers) {
            *seen = if is_empty(*seen) { further } else { *seen };
        }
    }
    for (blocker, &seen) in blockers.iter_mut().zip(&seen[MARGIN.wrapping_add_signed(step)..]) {
        // Eight empty squares in a row end at the edge.
        *blocker = if is_empty(seen) { EDGE } else { seen };
    }
}

static FROM_KING: [[u8; Square::COUNT]; Square::COUNT] = nearest_places(KING_REACH);
static FROM_LAST_MOVE: [[u8; Square::COUNT]; Square::COUNT] = nearest_places(LAST_MOVE_REACH);
static WAYS: [[u8; Square::COUNT]; Square::COUNT] = nearest_places([1, 1]);

/// By two squares' indices, which of the [`places`] within reach of the first is nearest to the second.
const fn nearest_places([files, ranks]: [usize; 2]) -> [[u8; Square::COUNT]; Square::COUNT] {
    const fn along(origin: usize, other: usize, reach: usize) -> usize {
        if other > origin + reach { 2 * reach } else { (other + reach).saturating_sub(origin) }
    }
    let (mut places, mut pair) = ([[0; _]; _], 0);
    while pair < Square::COUNT * Square::COUNT {
        let (origin, other) = (pair / Square::COUNT, pair % Square::COUNT);
        let (file, rank) = (along(origin / 9, other / 9, files), along(origin % 9, other % 9, ranks));
        places[origin][other] = (file * (2 * ranks + 1) + rank) as u8;
        pair += 1;
    }
    places
}

#[cfg(test)]
mod tests {
    use komadai_rules::{Minishogi, Shogi};
    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;

    use super::*;

    fn walk<V: Variant>() {
        let (rng, mut position) = (&mut SmallRng::seed_from_u64(1), Position::<V>::new());
        for _ in 0..400 {
            let coverage = Color::ALL.map(|color| position.coverage(color));
            let features = Features::new(&position, &coverage, None).unwrap();
            for square in V::SQUARES {
                let cell = cell(features.view.index(square));
                for (blockers, step) in features.blockers.iter().zip(RAYS) {
                    let mut along =
                        (1..).map(|n| features.states[(MARGIN + cell).wrapping_add_signed(n * step)]);
                    assert_eq!(along.find(|&state| !is_empty(state)), Some(blockers[cell]), "{position}");
                }
                features.at(square, |row| assert!(row < FIRST_HELD));
            }
            features.everywhere(|row| assert!((FIRST_HELD..ROWS).contains(&row)));
            match position.legal_moves().choose(rng) {
                Some(&mv) => _ = position.play_unchecked(mv),
                None => position = Position::new(),
            }
        }
    }

    #[test]
    fn each_ray_ends_where_a_walk_along_it_would() {
        walk::<Shogi>();
        walk::<Minishogi>();
    }
}
