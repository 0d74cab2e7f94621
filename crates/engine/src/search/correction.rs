//! Correction history: how far searches have lately differed from the static evaluation, in positions that have the same
//! hands, the same shape around the kings, or the same last two moves.

use std::array;

use komadai_rules::{Bitboard, Color, Kind, Piece, Position, Variant};

use crate::Score;
use crate::alpha_beta::apply_gravity;
use crate::ordering::Context;

const TABLES: usize = 3;
const KEY_BITS: u32 = 14;
/// No entry strays further than this from zero, nor moves by more than a quarter of it at once.
const LIMIT: i32 = 1024;
/// A search this deep moves an entry by the whole of the error.
const TRUSTED_DEPTH: i32 = 16;

/// By table, side to move and key.
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    pub(super) fn new() -> Corrections {
        Corrections(vec![0; (2 * TABLES) << KEY_BITS])
    }

    /// An entry at its limit adds the `most`.
    #[inline(always)]
    pub(super) fn apply<V: Variant>(
        &self,
        position: &Position<V>,
        context: Context,
        eval: Score,
        most: i32,
    ) -> Score {
        let sum: i32 = indices(position, context).iter().map(|&index| i32::from(self.0[index])).sum();
        eval.shifted(sum * most / LIMIT)
    }

    /// A search of `depth` has scored the position `error` above its corrected evaluation.
    pub(super) fn update<V: Variant>(
        &mut self,
        position: &Position<V>,
        context: Context,
        error: i32,
        depth: i32,
    ) {
        let bonus = (error * depth / TRUSTED_DEPTH).clamp(-LIMIT / 4, LIMIT / 4);
        for index in indices(position, context) {
            apply_gravity(&mut self.0[index], bonus, LIMIT);
        }
    }
}

#[inline(always)]
fn indices<V: Variant>(position: &Position<V>, [last, before]: Context) -> [usize; TABLES] {
    let mix = |key: u64| key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let shelter = |color: Color| {
        let squares = position.king(color).map_or(0, |king| {
            let ring = Piece { color, kind: Kind::King }.attacks(king, Bitboard::EMPTY);
            (ring & position.occupied() | king.into()).to_bits()
        });
        mix(mix(squares as u64).rotate_left(29) ^ (squares >> 64) as u64)
    };
    let us = position.turn();
    let keys = [
        position.hash() ^ position.board_hash(),
        shelter(us) ^ shelter(!us).rotate_left(7),
        mix((last.index() << 16 | before.index()) as u64),
    ];
    array::from_fn(|table| {
        (2 * table + us.index()) << KEY_BITS | (keys[table] >> (u64::BITS - KEY_BITS)) as usize
    })
}
