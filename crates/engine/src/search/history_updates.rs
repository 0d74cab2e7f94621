//! What the histories learn from a node.

use komadai_rules::{Move, Variant};

use super::Search;
use super::node::NodeInfo;
use crate::Score;

/// The most for a move that is credited without being compared with others.
const MAX_LESSER_BONUS: i32 = 1500;
/// What the turn is worth, which any move gives up.
const TEMPO: i32 = 100;

impl<V: Variant> Search<'_, '_, V> {
    /// The best move will be tried sooner next time, and those that failed before it later.
    pub(super) fn update_for_best(&mut self, best: Move, depth: i32) {
        let (position, tuning) = (self.path.position(), &self.tuning);
        let bonus = (tuning.bonus_per_ply * depth - 100).min(tuning.most_bonus);
        let frame = &mut self.frames[self.path.ply()];
        let is_capture = |mv: Move| position.piece_at(mv.to()).is_some();
        self.history.update(position, frame.context, best, bonus);
        if !is_capture(best) {
            frame.killer = Some(best);
        }
        // A capture is tried early whatever the quiet moves are worth, so it tells nothing about them.
        for &mv in frame.failed.iter().filter(|&&mv| is_capture(mv) || !is_capture(best)) {
            self.history.update(position, frame.context, mv, -bonus * tuning.malus / 16);
        }
    }

    /// The hash table has said that `mv` reaches beta.
    pub(super) fn update_for_hash_cut(&mut self, mv: Move, depth: i32) {
        let position = self.path.position();
        if position.piece_at(mv.to()).is_none() && position.validate(mv).is_ok() {
            self.history.update(position, self.frames[self.path.ply()].context, mv, self.lesser_bonus(depth));
        }
    }

    /// By how much it raised its player's static evaluation, if that of the side to move is now `eval`.
    #[inline(always)]
    pub(super) fn gain_of_last_move(&self, eval: Score) -> Option<i32> {
        Some(TEMPO - eval.centipawns() - self.frames[self.path.ply() - 1].eval?.centipawns())
    }

    /// Credits a quiet move that led here with how it changed the static evaluation, which is now `eval`.
    #[inline(always)]
    pub(super) fn update_for_evaluation(&mut self, eval: Score) {
        if let Some((mv, _)) = self.frames[self.path.ply()].last_quiet
            && let Some(gain) = self.gain_of_last_move(eval)
        {
            let bonus = (self.tuning.bonus_for_gain * gain / 16).clamp(-MAX_LESSER_BONUS, MAX_LESSER_BONUS);
            self.history.update_main(!self.path.position().turn(), mv, bonus);
        }
    }

    /// A search of `depth` has given `score`, with a `best` move unless it failed low.
    #[inline(always)]
    pub(super) fn update_for_result(
        &mut self,
        info: &NodeInfo,
        score: Score,
        best: Option<Move>,
        depth: i32,
    ) {
        let (position, ply) = (self.path.position(), self.path.ply());
        if best.is_none()
            && let Some((mv, kind)) = self.frames[ply].last_quiet
        {
            let context = self.frames[ply - 1].context;
            self.history.update_quiet(!position.turn(), context, mv, kind, self.lesser_bonus(depth));
        }
        // A bound says how the evaluation errs only if it points away from it. A capture is no error.
        if let Some(eval) = info.eval
            && !score.is_decided()
            && (score > eval) == best.is_some()
            && best.is_none_or(|mv| position.piece_at(mv.to()).is_none())
        {
            let error = score.centipawns() - eval.centipawns();
            self.corrections.update(position, self.frames[ply].context, error, depth);
        }
    }

    fn lesser_bonus(&self, depth: i32) -> i32 {
        (self.tuning.lesser_bonus_per_ply * depth).min(MAX_LESSER_BONUS)
    }
}
