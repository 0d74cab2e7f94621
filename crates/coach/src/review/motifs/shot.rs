//! A move with the line that follows it, which is what a recogniser is shown.

use komadai_family::{Color, Move, Piece, Position, Square};
use komadai_words::{Arguments, say};

use super::{Motif, SIGNIFICANT_LOSS};
use crate::review::FactKind;
use crate::review::material::balance;
use crate::tactics::captured_value;
use crate::wording::Voice;

/// One move of a line, as a candidate for a motif.
pub(in crate::review) struct Shot<'a> {
    pub(in crate::review) before: Position,
    pub(in crate::review) mv: Move,
    pub(in crate::review) after: Position,
    /// The move and all that follows it.
    pub(in crate::review) line: &'a [Move],
    /// Whether it takes the piece that has just captured.
    pub(in crate::review) is_recapture: bool,
    pub(in crate::review) voice: Voice,
}

impl<'a> Shot<'a> {
    /// The first move of `line`, if it has one.
    pub(in crate::review) fn of(before: Position, line: &'a [Move], voice: Voice) -> Option<Shot<'a>> {
        let mv = *line.first()?;
        Some(Shot { after: before.after(mv), before, mv, line, is_recapture: false, voice })
    }

    /// The move of `line` at `index`, if it has one.
    pub(in crate::review) fn within(
        start: &Position,
        line: &'a [Move],
        index: usize,
        voice: Voice,
    ) -> Option<Shot<'a>> {
        let shot = Shot::of(start.after_line(&line[..index]), &line[index..], voice)?;
        let is_recapture = line[..index].split_last().is_some_and(|(&last, earlier)| {
            last.to() == shot.mv.to() && captured_value(&start.after_line(earlier), last) > 0
        });
        Some(Shot { is_recapture, ..shot })
    }

    pub(super) fn mover(&self) -> Color {
        self.before.turn()
    }

    /// What follows the move, beginning with the other side's answer.
    pub(super) fn rest(&self) -> &'a [Move] {
        &self.line[1..]
    }

    pub(super) fn wins_material(&self) -> bool {
        balance(&self.before, self.line) >= SIGNIFICANT_LOSS
    }

    /// The other side's pieces that the piece on `from` attacks after the move.
    pub(super) fn targets(&self, from: Square) -> impl Iterator<Item = (Square, Piece)> {
        let pieces =
            self.after.attacks_from(from).into_iter().filter_map(|at| Some((at, self.after.piece_at(at)?)));
        pieces.filter(|(_, piece)| piece.color != self.mover())
    }

    /// "The silver on 5e".
    pub(in crate::review) fn name(&self, position: &Position, square: Square) -> String {
        let kind = position.piece_at(square).map(|piece| self.voice.kind(piece.kind)).unwrap_or_default();
        say!(self.voice, "piece-on", kind = kind, square = self.voice.square(square))
    }

    /// The message `key` can also say all that [`Voice::about`] can of the move.
    pub(in crate::review) fn motif(
        &self,
        kind: FactKind,
        key: &str,
        more: Arguments,
        arrows: Vec<(Square, Square)>,
    ) -> Motif {
        Motif { kind, phrase: self.voice.about(key, &self.before, self.mv, more), arrows }
    }
}
