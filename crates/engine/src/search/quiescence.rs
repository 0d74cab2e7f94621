//! Plays out captures at the end of a line, so that no position is judged in mid-exchange.
//! With the hand-written evaluation it leaves the hash table alone: waiting for that costs as much as it saves.

use komadai_rules::{Move, Variant};

use super::leaf::PROVEN;
use super::{Search, Stopped};
use crate::Score;
use crate::exchange::material_gain;
use crate::ordering::Quiets;
use crate::table::{Bound, Entry, Table};

/// Exchanges in shogi branch widely, so beyond this many plies only recaptures are followed.
const WIDE_PLIES: u8 = 5;

impl<V: Variant> Search<'_, '_, V> {
    pub(super) fn qsearch<const PV: bool>(
        &mut self,
        plies: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        if let Some(score) = self.settled::<PV>(alpha, beta) {
            return Ok(score);
        }
        self.longest_line = self.longest_line.max(self.path.ply());

        let (hash, ply) = (self.position().hash(), self.path.ply());
        let entry = if self.is_neural { self.probe() } else { None };
        if let Some(entry) = entry.filter(|entry| !PV && entry.decides(beta)) {
            return Ok(entry.score);
        }
        if PV && let Some(Entry { score, depth: PROVEN, .. }) = entry {
            self.follow_proof();
            return Ok(score);
        }

        // A side may rest on its evaluation only if its king or lion is safe.
        let (raw_eval, eval) = match self.evaluate(entry) {
            Ok(evals) => evals.unzip(),
            Err(win) => return Ok(win),
        };
        let better_known = |eval: Score| {
            entry
                .filter(|entry| entry.decides(eval) && !entry.score.is_decided())
                .map_or(eval, |entry| entry.score)
        };
        let resting = eval
            .map_or(self.score_without_moves(), |eval| better_known(eval).max(self.score_without_moves()));
        let store = |table: &Table, score: Score| {
            let bound = if score >= beta { Bound::Lower } else { Bound::Upper };
            table.store(hash, ply, Entry { best: None, score, eval: raw_eval, depth: 0, bound });
        };
        if resting >= beta {
            if self.is_neural && entry.is_none() {
                store(self.table, resting);
            }
            // A lead that no search has tested is only half believed.
            let is_softened = self.is_neural && !beta.is_decided();
            return Ok(if is_softened {
                beta + (resting.centipawns() - beta.centipawns()) / 2
            } else {
                resting
            });
        }
        let score = self.try_captures::<PV>(plies, resting, eval.is_none(), alpha.max(resting), beta)?;
        if self.is_neural && entry.is_none_or(|entry| entry.depth == 0) {
            store(self.table, score);
        }
        Ok(score)
    }

    /// A side that `must_act` also tries quiet moves, until one does not lose.
    #[inline(always)]
    fn try_captures<const PV: bool>(
        &mut self,
        plies: u8,
        resting: Score,
        must_act: bool,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let ply = self.path.ply();
        let frame = &mut self.frames[ply];
        let last_square = frame.last_move.map(Move::to);
        frame.picker.start(None, None, frame.context);
        let (mut best_score, mut margin) = (resting, self.tuning.quiescence_margin);
        while best_score < beta {
            let (picker, guide) = self.picker();
            let next = if best_score.is_lost() {
                picker.next(&guide)
            } else {
                picker.want_only(Quiets::None);
                picker.next_good(&guide)
            };
            let Some(mv) = next else { break };
            if self.declines_in_vain(mv) {
                continue;
            }
            if !must_act && Some(mv.to()) != last_square {
                let hope = resting + material_gain(self.position(), mv) + margin;
                if plies >= WIDE_PLIES {
                    continue;
                } else if hope <= alpha && !self.position().gives_check(mv) {
                    best_score = best_score.max(Score::estimate(hope.centipawns()));
                    continue;
                }
            }
            margin -= self.tuning.quiescence_margin_per_move;
            let undo = self.play(mv);
            if self.is_neural {
                self.table.prefetch(self.position().hash());
            }
            let score = -self.qsearch::<PV>(plies + 1, -beta, -alpha)?;
            self.path.undo(undo);
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                if PV {
                    self.extend_line(mv);
                }
            }
        }
        Ok(best_score)
    }
}
