//! Moves that are handed out from the highest rank. Most nodes take only a few, so nothing is sorted.

use komadai_rules::{Move, MoveList, Position, Selection, Variant};
use multiversion::multiversion;

/// A key is a rank above this many bits for the move's place in the list.
const PLACE_BITS: u32 = 10;
pub(super) const MOST_MOVES: usize = 1 << PLACE_BITS;
const TAKEN: i32 = i32::MIN;

/// Lists up to this long are not worth a call to the vector code.
const SHORT: usize = 8;

#[derive(Clone)]
pub(super) struct Ranked {
    moves: MoveList,
    keys: [i32; MOST_MOVES],
}

impl Ranked {
    pub(super) fn new() -> Ranked {
        Ranked { moves: MoveList::new(), keys: [TAKEN; _] }
    }

    /// Begins a new list, which must then be ranked.
    #[inline(always)]
    pub(super) fn list<V: Variant>(&mut self, position: &Position<V>, selection: Selection) -> &[Move] {
        position.generate(selection, &mut self.moves);
        &self.moves
    }

    /// `rank` is given each move and its place in the list. One with no rank is left out. Ranks must lie within a
    /// million of zero.
    #[inline(always)]
    pub(super) fn rank(&mut self, rank: impl Fn(Move, usize) -> Option<i32>) {
        for (place, (key, &mv)) in self.keys.iter_mut().zip(&self.moves).enumerate() {
            *key = rank(mv, place).map_or(TAKEN, |rank| rank << PLACE_BITS | place as i32);
        }
    }

    /// The best of the moves that are left, and its place in the list.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<(Move, usize)> {
        let keys = &self.keys[..self.moves.len()];
        let key = if keys.len() <= SHORT { highest(keys) } else { highest_by_vector(keys) };
        let place = (key != TAKEN).then_some(key)? as usize % MOST_MOVES;
        self.keys[place] = TAKEN;
        Some((self.moves[place], place))
    }
}

#[inline(always)]
fn highest(keys: &[i32]) -> i32 {
    keys.iter().copied().fold(TAKEN, i32::max)
}

#[multiversion(targets("x86_64+avx2"))]
fn highest_by_vector(keys: &[i32]) -> i32 {
    highest(keys)
}
