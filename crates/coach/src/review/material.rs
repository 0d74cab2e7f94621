//! What a line of play wins and loses.

use crate::tactics::{captured_value, exchange, worth};
use komadai_family::{Color, Move, Piece, Position, Square};

/// What the legal move `mv` nets if it captures, after any recaptures on its square.
pub(super) fn winnings(position: &Position, mv: Move) -> i32 {
    if captured_value(position, mv) > 0 { exchange(position, mv) } else { 0 }
}

/// The material that the side to move nets along `line`, whose last capture may still be answered.
pub fn balance(position: &Position, line: &[Move]) -> i32 {
    match *line {
        [] => 0,
        [last] => winnings(position, last),
        [first, ref rest @ ..] => captured_value(position, first) - balance(&position.after(first), rest),
    }
}

/// Whether `line` takes the piece on `square` while it is still there.
pub(super) fn takes_on(position: &Position, line: &[Move], square: Square) -> bool {
    let first = line.iter().find(|mv| mv.to() == square || mv.from() == Some(square));
    position.piece_at(square).is_some() && first.is_some_and(|mv| mv.to() == square)
}

/// As [`takes_on`], and at a profit: a piece that is only exchanged is not won.
pub(super) fn wins_on(position: &Position, line: &[Move], square: Square) -> bool {
    let index = line.iter().take_while(|mv| mv.to() != square).count();
    takes_on(position, line, square) && winnings(&position.after_line(&line[..index]), line[index]) > 0
}

/// A run of captures on one square.
pub(super) struct Exchange {
    pub(super) square: Square,
    /// Each piece that is taken, with the index in the line of the move that takes it.
    pub(super) taken: Vec<(usize, Piece)>,
}

impl Exchange {
    /// Those that `line` plays out. A last one that could be carried on at a profit is left out.
    pub(super) fn along(position: &Position, line: &[Move]) -> Vec<Exchange> {
        let (mut position, mut exchanges) = (position.clone(), Vec::<Exchange>::new());
        for (index, &mv) in line.iter().enumerate() {
            if let [(square, piece)] = position.captures(mv)[..] {
                let goes_on =
                    |it: &&mut Exchange| it.square == square && it.taken[it.taken.len() - 1].0 + 1 == index;
                match exchanges.last_mut().filter(goes_on) {
                    Some(exchange) => exchange.taken.push((index, piece)),
                    None => exchanges.push(Exchange { square, taken: vec![(index, piece)] }),
                }
                if index + 1 == line.len() && winnings(&position, mv) < captured_value(&position, mv) {
                    exchanges.pop();
                }
            }
            position.play_unchecked(mv);
        }
        exchanges
    }

    /// What `color` comes out of it with.
    pub(super) fn net(&self, color: Color) -> i32 {
        self.taken
            .iter()
            .map(|(_, piece)| worth(piece.kind) * if piece.color == color { -1 } else { 1 })
            .sum()
    }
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
