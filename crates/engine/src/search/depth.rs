//! How much deeper or shallower than its siblings a move is searched.

use std::sync::LazyLock;

use komadai_rules::Variant;

use super::node::{Candidate, NodeInfo, Task};
use super::{Search, Stopped};
use crate::Score;
use crate::table::Bound;

/// Reductions are summed in these fractions of a ply.
const PLY: i32 = 1024;

/// This much history is worth a ply.
const HISTORY_PER_PLY: i32 = 10_000;

/// Once more of a node's moves than this have been refuted, the rest are reduced further.
const MANY_CUTOFFS: i32 = 3;

const HINDSIGHT_MARGIN: i32 = 300;

/// From this depth, the hash move is singular if no other comes within the margin for each ply of its score.
const SINGULAR_DEPTH: i32 = 6;
const SINGULAR_MARGIN: i32 = 6;
/// The hash move's score must come from a search at most this much shallower.
const SINGULAR_TT_DEPTH_MARGIN: i32 = 3;

impl<V: Variant> Search<'_, '_, V> {
    /// It grows with the logarithms of the depth and of the move's place in the order.
    #[inline(always)]
    pub(super) fn late_move_reduction<const PV: bool>(
        &self,
        task: &Task,
        outlook: &NodeInfo,
        candidate: &Candidate,
    ) -> i32 {
        static LOGARITHMS: LazyLock<[i32; 256]> =
            LazyLock::new(|| std::array::from_fn(|n| (22.0 * (n.max(1) as f64).ln()) as i32));
        if candidate.index == 0 || task.depth < 2 {
            return 0;
        }
        let logarithm = |n: i32| LOGARITHMS[n.min(255) as usize];
        let plies = |condition: bool| PLY * i32::from(condition);
        let reduction = logarithm(task.depth) * logarithm(candidate.index + 1)
            + PLY / 2
            + plies(task.is_cut_node)
            + plies(!outlook.improving) / 2
            - plies(PV)
            - plies(candidate.gain > 0)
            - plies(candidate.gives_check)
            - candidate.history * PLY / HISTORY_PER_PLY;
        let ply = self.path.ply();
        if !self.is_neural || ply == 0 {
            return (reduction / PLY).max(0);
        }
        let hash_move = outlook.entry.and_then(|entry| entry.best);
        let hash_move_captures = hash_move.is_some_and(|mv| self.position().piece_at(mv.to()).is_some());
        (reduction / PLY).max(0)
            + i32::from(self.frames[ply + 1].cutoffs > MANY_CUTOFFS)
            + i32::from(hash_move_captures && !candidate.is_capture)
    }

    /// A ply more for a move that was much reduced and yet has gained, or a ply less for a reduced one that has lost.
    #[inline(always)]
    pub(super) fn hindsight(&self, task: &Task, outlook: &NodeInfo) -> i32 {
        let gain =
            outlook.eval.filter(|_| task.excluded.is_none()).and_then(|eval| self.gain_of_last_move(eval));
        match (self.frames[self.path.ply()].reduction, gain) {
            (3.., Some(1..)) => 1,
            (2.., Some(gain)) if task.depth >= 2 && gain < -HINDSIGHT_MARGIN => -1,
            _ => 0,
        }
    }

    /// The extension of the hash move, by a search without it. The error is a score at or above beta,
    /// where that search finds a second move that reaches it.
    #[inline(always)]
    pub(super) fn singular_extension<const PV: bool>(
        &mut self,
        task: &Task,
        outlook: &NodeInfo,
    ) -> Result<Result<i32, Score>, Stopped> {
        let Some(entry) = outlook.entry.filter(|entry| {
            task.depth >= SINGULAR_DEPTH
                && entry.best.is_some()
                && entry.bound != Bound::Upper
                && entry.depth >= task.depth - SINGULAR_TT_DEPTH_MARGIN
                && !entry.score.is_decided()
                && self.may_extend()
        }) else {
            return Ok(Ok(0));
        };
        let threshold = entry.score.shifted(-SINGULAR_MARGIN * task.depth);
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
