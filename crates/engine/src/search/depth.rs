//! How much deeper or shallower than its siblings a move is searched.

use std::sync::LazyLock;

use komadai_network::policy::NAT;
use komadai_rules::Variant;

use super::node::{Candidate, NodeInfo, Task};
use super::{Search, Stopped};
use crate::Score;
use crate::table::Bound;

/// Reductions are summed in these fractions of a ply.
pub(super) const PLY: i32 = 1024;

/// Once more of a node's moves than this have been refuted, the rest are reduced further.
const MANY_CUTOFFS: i32 = 3;

/// From this depth, the hash move is tested for being the only good one.
const SINGULAR_DEPTH: i32 = 6;
/// The hash move's score must come from a search at most this much shallower.
const SINGULAR_TT_DEPTH_MARGIN: i32 = 3;

impl<V: Variant> Search<'_, '_, V> {
    /// It grows with the logarithms of the depth and of the move's place in the order, and with the logit gap.
    #[inline(always)]
    pub(super) fn late_move_reduction<const PV: bool>(
        &self,
        task: &Task,
        info: &NodeInfo,
        candidate: &Candidate,
    ) -> i32 {
        static LOGARITHMS: LazyLock<[i32; 256]> =
            LazyLock::new(|| std::array::from_fn(|n| (22.0 * (n.max(1) as f64).ln()) as i32));
        if candidate.index == 0 || task.depth < 2 {
            return 0;
        }
        let logarithm = |n: i32| LOGARITHMS[n.min(255) as usize];
        let (tuning, position, ply) = (&self.tuning, self.position(), self.path.ply());
        let hash_move = info.entry.and_then(|entry| entry.best);
        let hash_move_captures = hash_move.is_some_and(|mv| position.piece_at(mv.to()).is_some());
        let terms = [
            (tuning.reduction_at_cut_node, task.is_cut_node),
            (tuning.reduction_unless_improving, !info.improving),
            (tuning.reduction_on_pv, PV),
            (tuning.reduction_for_gain, candidate.gain > 0),
            (tuning.reduction_for_check, candidate.gives_check),
            (tuning.reduction_in_check, position.in_check()),
            (tuning.reduction_after_cutoffs, ply > 0 && self.frames[ply + 1].cutoffs > MANY_CUTOFFS),
            (tuning.reduction_after_hash_capture, hash_move_captures && !candidate.is_capture),
            (tuning.reduction_without_hash_move, ply > 0 && hash_move.is_none()),
        ];
        let reduction = tuning.reduction
            + tuning.reduction_by_lateness * logarithm(task.depth) * logarithm(candidate.index + 1) / 128
            + tuning.reduction_for_gap * candidate.logit_gap / NAT
            + tuning.reduction_for_history * candidate.history / 10_000
            + terms.iter().map(|&(amount, applies)| amount * i32::from(applies)).sum::<i32>();
        (reduction / PLY).max(0)
    }

    /// A ply more for a move that was much reduced and yet has gained, or a ply less for a reduced one that has lost.
    #[inline(always)]
    pub(super) fn hindsight(&self, task: &Task, info: &NodeInfo) -> i32 {
        let gain =
            info.eval.filter(|_| task.excluded.is_none()).and_then(|eval| self.gain_of_last_move(eval));
        match (self.frames[self.path.ply()].reduction, gain) {
            (3.., Some(1..)) => 1,
            (2.., Some(gain)) if task.depth >= 2 && gain < -self.tuning.hindsight_margin => -1,
            _ => 0,
        }
    }

    /// The extension of the hash move, by a search without it. The error is a score at or above beta,
    /// where that search finds a second move that reaches it.
    #[inline(always)]
    pub(super) fn singular_extension<const PV: bool>(
        &mut self,
        task: &Task,
        info: &NodeInfo,
    ) -> Result<Result<i32, Score>, Stopped> {
        let Some(entry) = info.entry.filter(|entry| {
            task.depth >= SINGULAR_DEPTH
                && entry.best.is_some()
                && entry.bound != Bound::Upper
                && entry.depth >= task.depth - SINGULAR_TT_DEPTH_MARGIN
                && !entry.score.is_decided()
                && self.may_extend()
        }) else {
            return Ok(Ok(0));
        };
        let threshold = entry.score.shifted(-self.tuning.singular_margin.max(0) * task.depth);
        let without = Task {
            excluded: entry.best,
            ..Task::null_window((task.depth - 1) / 2, threshold, task.is_cut_node)
        };
        let others = self.node::<false>(without)?;
        Ok(match others {
            _ if others < threshold => Ok(1),
            _ if !PV && threshold >= task.beta => Err(threshold),
            _ => Ok(0),
        })
    }

    /// Without a bound, runs of forced moves would never end.
    fn may_extend(&self) -> bool {
        (self.path.ply() as i32) < 2 * self.iteration
    }
}
