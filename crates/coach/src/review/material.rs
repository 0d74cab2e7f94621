//! What a line of play wins and loses.

use crate::tactics::{booty, exchange};
use komadai_family::{Move, Position, Square};

/// What the legal move `mv` nets if it captures, after any recaptures on its square.
pub(super) fn winnings(position: &Position, mv: Move) -> i32 {
    if booty(position, mv) > 0 { exchange(position, mv) } else { 0 }
}

/// The material that the side to move nets along `line`, whose last capture may still be answered.
pub(super) fn balance(position: &Position, line: &[Move]) -> i32 {
    match *line {
        [] => 0,
        [last] => winnings(position, last),
        [first, ref rest @ ..] => booty(position, first) - balance(&position.after(first), rest),
    }
}

/// Whether `line` takes the piece on `square` while it is still there.
pub(super) fn takes_on(position: &Position, line: &[Move], square: Square) -> bool {
    let first = line.iter().find(|mv| mv.to() == square || mv.from() == Some(square));
    position.piece_at(square).is_some() && first.is_some_and(|mv| mv.to() == square)
}

/// As [`takes_on`], and at a profit: a piece that is only exchanged is not won.
pub(super) fn wins_on(position: &Position, line: &[Move], square: Square) -> bool {
    let before = line.iter().take_while(|mv| mv.to() != square);
    let then = before.clone().fold(position.clone(), |position, &mv| position.after(mv));
    takes_on(position, line, square) && winnings(&then, line[before.count()]) > 0
}

#[cfg(test)]
mod tests {
    use komadai_family::{Game, Rules};

    use super::*;

    #[test]
    fn a_piece_that_is_exchanged_is_taken_but_not_won() {
        for (line, is_won) in [("7g7f 3c3d 2g2f 2b8h+", false), ("7g7f 3c3d 7i6h 2b8h+", true)] {
            let mut game = Game::new(Rules::default());
            line.split(' ').for_each(|usi| game.play(game.parse_move(usi).unwrap()).unwrap());
            let (moves, square) = (Vec::from_iter(game.moves()), "8h".parse().unwrap());
            assert!(takes_on(game.start(), &moves, square));
            assert_eq!(wins_on(game.start(), &moves, square), is_won, "{line}");
        }
    }
}
