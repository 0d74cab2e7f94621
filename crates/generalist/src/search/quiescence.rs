//! Plays out captures at the end of a line, so that no position is judged in mid-exchange.

use komadai_family::Move;

use super::{Search, Stopped};
use crate::Score;
use crate::picker::Quiets;
use crate::table::{Bound, Entry};

/// Beyond this many plies, or this many captures in one position, only recaptures are followed. On a large board
/// there would otherwise be no end to them.
const WIDE_PLIES: u8 = 5;
const WIDE_CAPTURES: u32 = 3;
/// Delta pruning: a capture is skipped if it would fall short of alpha even with this much to spare.
const DELTA_MARGIN: i32 = 200;

impl Search<'_, '_> {
    pub(super) fn qsearch<const PV: bool>(
        &mut self,
        plies: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        if let Some(score) =
            self.settled::<PV>(alpha, beta).or_else(|| self.lazy_bound().filter(|&it| it >= beta))
        {
            return Ok(score);
        }
        let (key, ply) = (self.path.key(), self.path.ply());
        self.longest_line = self.longest_line.max(ply);
        let entry = self.table.probe(key, ply);
        if let Some(entry) = entry.filter(|entry| !PV && entry.decides(beta)) {
            return Ok(entry.score);
        }
        let eval = match self.static_eval_or_win(entry) {
            Ok(eval) => eval,
            Err(win) => return Ok(win),
        };
        let stand_pat = self.frames[ply]
            .eval
            .map_or(self.score_without_moves(), |eval| eval.max(self.score_without_moves()));
        let (score, best) = match stand_pat >= beta {
            true => (stand_pat, None),
            false => self.try_captures::<PV>(plies, stand_pat, alpha.max(stand_pat), beta)?,
        };
        self.table.store(
            key,
            ply,
            Entry { best, score, eval, depth: 0, bound: Bound::of(score, alpha, beta) },
        );
        Ok(score)
    }

    /// A side in check also tries its other evasions, until one does not lose.
    #[inline(always)]
    fn try_captures<const PV: bool>(
        &mut self,
        plies: u8,
        stand_pat: Score,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let (ply, last_square) = (self.path.ply(), self.path.last_move().map(Move::to));
        let frame = &mut self.frames[ply];
        frame.picker.start(None, None, frame.context);
        let (mut best_score, mut best_move, mut tried) = (stand_pat, None, 0);
        while best_score < beta {
            let picker = &mut self.frames[ply].picker;
            let next = if best_score.is_lost() {
                picker.next(self.path.board(), self.values, self.history)
            } else {
                picker.limit_quiets(Quiets::None);
                picker.next_good_capture(self.path.board(), self.values, self.history)
            };
            let Some(mv) = next else { break };
            if !self.path.in_check() && Some(mv.to()) != last_square {
                let hope = stand_pat.shifted(self.values.gain(self.board(), mv) + DELTA_MARGIN);
                if plies >= WIDE_PLIES || tried >= WIDE_CAPTURES {
                    self.frames[ply].picker.keep_captures_on(last_square);
                    continue;
                } else if hope <= alpha && !alpha.is_decided() && !self.gives_check(mv) {
                    best_score = best_score.max(hope);
                    self.tick()?;
                    continue;
                }
            }
            tried += 1;
            self.play(Some(mv));
            let score = -self.qsearch::<PV>(plies + 1, -beta, -alpha)?;
            self.path.undo();
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if PV {
                    self.extend_line(mv);
                }
            }
        }
        Ok((best_score, best_move))
    }
}
