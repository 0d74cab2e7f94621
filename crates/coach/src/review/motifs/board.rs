//! What recognisers ask of squares and pieces.

use komadai_family::{Color, Move, Position, Square};
use komadai_rules::Kind as Standard;

/// The piece on `square`, if it is one of shogi's and the game has check.
pub(super) fn standard(position: &Position, square: Square) -> Option<Standard> {
    position.piece_at(square)?.kind.on_bitboards().filter(|_| position.rules().has_check())
}

/// The squares of the pieces of `color` that attack or protect `square`.
pub(in crate::review) fn attackers(position: &Position, square: Square, color: Color) -> Vec<Square> {
    let own = position.pieces().filter(|(_, piece)| piece.color == color).map(|(at, _)| at);
    own.filter(|&at| position.attacks_from(at).contains(&square)).collect()
}

/// The square that is so many files and ranks away, if it is on the board.
pub(super) fn offset(position: &Position, square: Square, (files, ranks): (i8, i8)) -> Option<Square> {
    let moved =
        Square::new(square.file().checked_add_signed(files)?, square.rank().checked_add_signed(ranks)?)?;
    position.rules().has_square(moved).then_some(moved)
}

pub(super) fn forward(color: Color) -> (i8, i8) {
    (0, if color == Color::Black { -1 } else { 1 })
}

/// How far `square` is from the back rank of `color`, from 1.
pub(in crate::review) fn depth(position: &Position, square: Square, color: Color) -> u8 {
    if color == Color::White { square.rank() } else { position.rules().ranks() + 1 - square.rank() }
}

/// The moves that the piece on `square` makes along `line`, and whether it is then taken.
pub(in crate::review) fn moves_of_piece(mut square: Square, line: &[Move]) -> (Vec<Move>, bool) {
    let mut moves = Vec::new();
    for &mv in line {
        if mv.from() == Some(square) {
            square = mv.to();
            moves.push(mv);
        } else if mv.to() == square {
            return (moves, true);
        }
    }
    (moves, false)
}
