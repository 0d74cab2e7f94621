//! What is known of a position before any move is searched: its hash entry, its evaluation, and a mate in one.

use komadai_rules::{Move, Variant};

use super::Search;
use crate::eval::royal_in_danger;
use crate::mate::win_in_one;
use crate::table::{Bound, Entry};
use crate::{MAX_PLY, Score};

/// A mate that is proved is stored as if searched this deep, which nothing could better.
pub(super) const PROVEN: i32 = MAX_PLY as i32;

impl<V: Variant> Search<'_, '_, V> {
    /// What the hash table knows of the position, unless that is a mate that would now come after the move limit.
    #[inline(always)]
    pub(super) fn probe(&self) -> Option<Entry> {
        let entry = self.table.probe(self.position().hash(), self.path.ply());
        entry.filter(|entry| {
            entry.score.plies_to_end().is_none_or(|plies| plies.unsigned_abs() <= self.plies_left)
        })
    }

    /// As [`Search::assess`], but both raw and corrected, and taken from the position's `entry` if that has it.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, entry: Option<Entry>) -> Result<Option<(Score, Score)>, Score> {
        let raw = match entry.and_then(|entry| entry.eval) {
            Some(known) if !self.position().in_check() => Some(known),
            _ => self.assess()?,
        };
        let context = self.frames[self.path.ply()].context;
        let corrected =
            |raw| self.corrections.apply(self.position(), context, raw, self.tuning.most_correction);
        Ok(raw.map(|raw| (raw, if self.is_neural { corrected(raw) } else { raw })))
    }

    /// The static evaluation, unless the king or lion is attacked; or, as an error, the score of a win in one.
    #[inline(always)]
    fn assess(&mut self) -> Result<Option<Score>, Score> {
        if self.position().in_check() {
            return Ok(None);
        }
        let (eval, control) = self.path.evaluate();
        match win_in_one(&mut self.path, &control) {
            Some(mv) => Err(self.record_win(mv)),
            None => Ok(Some(eval).filter(|_| !royal_in_danger(self.position()))),
        }
    }

    fn record_win(&mut self, mv: Move) -> Score {
        let ply = self.path.ply();
        let score = Score::win_at(ply + 1);
        let entry = Entry { best: Some(mv), score, eval: None, depth: PROVEN, bound: Bound::Exact };
        self.table.store(self.position().hash(), ply, entry);
        self.frames[ply].line.clear();
        self.frames[ply].line.push(mv);
        score
    }
}
