//! Which squares a piece attacks, from tables built at compile time.
//!
//! The tables describe the 9 by 9 board. A line that leaves a smaller board never comes back to it,
//! so masking with that board's squares is all that the small games need.

/// A `for` loop over `0..$end`, which constant evaluation lacks.
macro_rules! const_for {
    ($index:ident < $end:expr => $body:block) => {{
        let mut $index = 0;
        while $index < $end {
            $body
            $index += 1;
        }
    }};
}

mod rays;
mod sliders;
mod steps;

pub(crate) use rays::{between, empty_board_slides, ray_through};
pub(crate) use steps::{approaches, reach, steps};

use crate::movement::Movement;
use crate::{Bitboard, Color, Square};

/// The squares attacked from `from`, up to and including the first occupied square of each slide.
#[inline(always)]
pub(crate) fn attacks(color: Color, movement: Movement, from: Square, occupied: Bitboard) -> Bitboard {
    match movement {
        Movement::Lance => {
            sliders::along_file(from, occupied) & empty_board_slides(from).lance[color.index()]
        }
        Movement::Bishop => sliders::bishop(from, occupied),
        Movement::Rook => sliders::rook(from, occupied),
        Movement::Horse => sliders::bishop(from, occupied) | steps(color, movement, from),
        Movement::Dragon => sliders::rook(from, occupied) | steps(color, movement, from),
        _ => steps(color, movement, from),
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn walked(color: Color, movement: Movement, from: Square, occupied: Bitboard) -> Bitboard {
        let mut reached = Vec::new();
        for (files, ranks) in movement.steps().iter().map(|step| step.on_board(color)) {
            reached.extend(from.shifted(files, ranks));
        }
        for (files, ranks) in movement.slides().iter().map(|slide| slide.on_board(color)) {
            let mut at = from;
            while let Some(next) = at.shifted(files, ranks) {
                reached.push(next);
                if occupied.contains(next) {
                    break;
                }
                at = next;
            }
        }
        reached.into_iter().collect()
    }

    #[test]
    fn tables_agree_with_walking_the_board() {
        let board = Bitboard::rectangle(9, 1, 9);
        let mut rng = SmallRng::seed_from_u64(1);
        for round in 0..300 {
            let occupied = (0..=round % 3).fold(board, |set, _| set & Bitboard(rng.random()));
            for from in board {
                for (color, movement) in Color::ALL.into_iter().flat_map(|c| Movement::ALL.map(|m| (c, m))) {
                    assert_eq!(
                        attacks(color, movement, from, occupied),
                        walked(color, movement, from, occupied)
                    );
                }
            }
        }
    }
}
