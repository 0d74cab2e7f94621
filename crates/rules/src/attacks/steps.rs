//! Single steps and jumps, and the places from which a king's surroundings can be attacked.

use super::rays::{empty_board_slides, ray};
use crate::movement::Movement;
use crate::{Bitboard, Color, Square};

static STEPS: [[[Bitboard; Square::SLOTS]; Movement::COUNT]; 2] = {
    let mut table = [[[Bitboard::EMPTY; Square::SLOTS]; Movement::COUNT]; 2];
    const_for!(color < 2 => {
        const_for!(movement < Movement::COUNT => {
            let offsets = Movement::ALL[movement].steps();
            const_for!(from < Square::COUNT => {
                const_for!(offset < offsets.len() => {
                    let (files, ranks) = offsets[offset].on_board(Color::ALL[color]);
                    if let Some(to) = Square::from_index(from).shifted(files, ranks) {
                        table[color][movement][from].0 |= 1 << to.index();
                    }
                });
            });
        });
    });
    table
};

/// The squares reached without sliding.
#[inline(always)]
pub(crate) const fn steps(color: Color, movement: Movement, from: Square) -> Bitboard {
    STEPS[color.index()][movement as usize][from.index()]
}

static REACH: [[[Bitboard; Square::SLOTS]; Movement::COUNT]; 2] = {
    let mut table = STEPS;
    const_for!(color < 2 => {
        const_for!(movement < Movement::COUNT => {
            let slides = Movement::ALL[movement].slides();
            const_for!(from < Square::COUNT => {
                const_for!(slide < slides.len() => {
                    table[color][movement][from].0 |= ray(Square::from_index(from), slides[slide].on_board(Color::ALL[color]));
                });
            });
        });
    });
    table
};

/// The squares reached on an empty board. One look-up serves every piece, with no branch to predict.
#[inline(always)]
pub(crate) fn reach(color: Color, movement: Movement, from: Square) -> Bitboard {
    REACH[color.index()][movement as usize][from.index()]
}

/// Where an enemy piece must stand to attack any square beside a king. Most stand elsewhere, and
/// need not be looked at when the king's moves are generated.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Approaches {
    pub(crate) step: Bitboard,
    pub(crate) lance: Bitboard,
    pub(crate) bishop: Bitboard,
    pub(crate) rook: Bitboard,
}

static APPROACHES: [[Approaches; Square::SLOTS]; 2] = {
    const NONE: Bitboard = Bitboard::EMPTY;
    let mut table = [[Approaches { step: NONE, lance: NONE, bishop: NONE, rook: NONE }; Square::SLOTS]; 2];
    const_for!(side < 2 => {
        let color = Color::ALL[side];
        const_for!(king < Square::COUNT => {
            let entry = &mut table[side][king];
            let mut neighbours = steps(color, Movement::King, Square::from_index(king)).0;
            while neighbours != 0 {
                // An enemy attacks a square from wherever our own piece would reach from that square.
                let neighbour = Square::from_index(neighbours.trailing_zeros() as usize);
                let slides = empty_board_slides(neighbour);
                entry.step.0 |= steps(color, Movement::King, neighbour).0;
                entry.step.0 |= steps(color, Movement::Knight, neighbour).0;
                entry.lance.0 |= slides.lance[side].0;
                entry.bishop.0 |= slides.bishop.0;
                entry.rook.0 |= slides.rook.0;
                neighbours &= neighbours - 1;
            }
        });
    });
    table
};

/// The approaches to the king of `color` on `king`.
#[inline(always)]
pub(crate) fn approaches(color: Color, king: Square) -> &'static Approaches {
    &APPROACHES[color.index()][king.index()]
}
