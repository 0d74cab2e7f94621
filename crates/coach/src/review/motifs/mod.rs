//! The ideas that a teacher has names for. Each is recognised from one move of a line, and is checked on the board
//! and against what the rest of the line does.

pub(super) mod king;
pub(super) mod pawns;
pub(super) mod tactics;
#[cfg(test)]
mod tests;

use komadai_family::{Color, Move, Piece, Position, Square};
use komadai_rules::Kind as Standard;
use komadai_words::{Arguments, say};

use super::FactKind;
use super::material::balance;
use crate::tactics::captured_value;
use crate::wording::Voice;

/// In pawns. Less than this explains nothing.
pub(super) const SIGNIFICANT_LOSS: i32 = 2;

/// An idea, and the words for it.
#[derive(Debug)]
pub(super) struct Motif {
    pub(super) kind: FactKind,
    /// A noun phrase, such as "a fork of the king on 5i and the rook on 3i".
    pub(super) phrase: String,
    /// In the position after the move.
    pub(super) arrows: Vec<(Square, Square)>,
}

/// One move of a line, as a candidate for a motif.
pub(super) struct Shot<'a> {
    pub(super) before: Position,
    pub(super) mv: Move,
    pub(super) after: Position,
    /// The move and all that follows it.
    pub(super) line: &'a [Move],
    /// Whether it takes the piece that has just captured.
    pub(super) is_recapture: bool,
    pub(super) voice: Voice,
}

pub(super) type Recogniser = fn(&Shot) -> Option<Motif>;

/// Those that win a piece.
pub(super) const TACTICS: [Recogniser; 6] = [
    tactics::fork,
    tactics::pin_or_skewer,
    tactics::discovered_attack,
    tactics::removed_defender,
    tactics::overloaded_defender,
    tactics::trapped_piece,
];
/// Those that gain ground.
pub(super) const TESUJI: [Recogniser; 7] = [
    pawns::joining,
    pawns::focal,
    pawns::striking,
    pawns::dangling,
    king::broken_castle,
    king::edge_attack,
    pawns::breakthrough,
];

/// The motifs that the first move of `line` has, and that the rest of it bears out.
pub fn motifs_of(position: &Position, line: &[Move]) -> Vec<FactKind> {
    let shot = Shot::of(position.clone(), line, Voice::new(Default::default(), position.rules()));
    TACTICS.iter().chain(&TESUJI).filter_map(|recognise| Some(recognise(shot.as_ref()?)?.kind)).collect()
}

impl<'a> Shot<'a> {
    /// The first move of `line`, if it has one.
    pub(super) fn of(before: Position, line: &'a [Move], voice: Voice) -> Option<Shot<'a>> {
        let mv = *line.first()?;
        Some(Shot { after: before.after(mv), before, mv, line, is_recapture: false, voice })
    }

    /// The move of `line` at `index`, if it has one.
    pub(super) fn within(start: &Position, line: &'a [Move], index: usize, voice: Voice) -> Option<Shot<'a>> {
        let shot = Shot::of(start.after_line(&line[..index]), &line[index..], voice)?;
        let is_recapture = line[..index].split_last().is_some_and(|(&last, earlier)| {
            last.to() == shot.mv.to() && captured_value(&start.after_line(earlier), last) > 0
        });
        Some(Shot { is_recapture, ..shot })
    }

    fn mover(&self) -> Color {
        self.before.turn()
    }

    /// What follows the move, beginning with the other side's answer.
    fn rest(&self) -> &'a [Move] {
        &self.line[1..]
    }

    fn wins_material(&self) -> bool {
        balance(&self.before, self.line) >= SIGNIFICANT_LOSS
    }

    /// The other side's pieces that the piece on `from` attacks after the move.
    fn targets(&self, from: Square) -> impl Iterator<Item = (Square, Piece)> {
        let pieces =
            self.after.attacks_from(from).into_iter().filter_map(|at| Some((at, self.after.piece_at(at)?)));
        pieces.filter(|(_, piece)| piece.color != self.mover())
    }

    /// "The silver on 5e".
    pub(super) fn name(&self, position: &Position, square: Square) -> String {
        let kind = position.piece_at(square).map(|piece| self.voice.kind(piece.kind)).unwrap_or_default();
        say!(self.voice, "piece-on", kind = kind, square = self.voice.square(square))
    }

    /// The message `key` can also say all that [`Voice::about`] can of the move.
    pub(super) fn motif(
        &self,
        kind: FactKind,
        key: &str,
        more: Arguments,
        arrows: Vec<(Square, Square)>,
    ) -> Motif {
        Motif { kind, phrase: self.voice.about(key, &self.before, self.mv, more), arrows }
    }
}

/// The piece on `square`, if it is one of shogi's and the game has check.
fn standard(position: &Position, square: Square) -> Option<Standard> {
    position.piece_at(square)?.kind.on_ladder().filter(|_| position.rules().has_check())
}

/// The squares of the pieces of `color` that attack or protect `square`.
pub(super) fn attackers(position: &Position, square: Square, color: Color) -> Vec<Square> {
    let own = position.pieces().filter(|(_, piece)| piece.color == color).map(|(at, _)| at);
    own.filter(|&at| position.attacks_from(at).contains(&square)).collect()
}

/// The square that is so many files and ranks away, if it is on the board.
fn offset(position: &Position, square: Square, (files, ranks): (i8, i8)) -> Option<Square> {
    let moved =
        Square::new(square.file().checked_add_signed(files)?, square.rank().checked_add_signed(ranks)?)?;
    position.rules().has_square(moved).then_some(moved)
}

fn forward(color: Color) -> (i8, i8) {
    (0, if color == Color::Black { -1 } else { 1 })
}

/// How far `square` is from the back rank of `color`, from 1.
pub(super) fn depth(position: &Position, square: Square, color: Color) -> u8 {
    if color == Color::White { square.rank() } else { position.rules().ranks() + 1 - square.rank() }
}

/// The moves that the piece on `square` makes along `line`, and whether it is then taken.
pub(super) fn moves_of_piece(mut square: Square, line: &[Move]) -> (Vec<Move>, bool) {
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
