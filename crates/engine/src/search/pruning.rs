//! Nodes and moves that are not worth searching.

use komadai_rules::{Color, Kind, Move, Position, Variant, Verdict};

use super::depth::PLY;
use super::node::{Candidate, NodeInfo, Task};
use super::{Search, Stopped};
use crate::Score;
use crate::exchange::gains_at_least;
use crate::ordering::{Landing, Quiets};

/// No deeper node is pruned by reverse futility, and no deeper move by futility.
const REVERSE_FUTILITY_DEPTH: i32 = 8;
const FUTILITY_DEPTH: i32 = 7;
const NULL_MOVE_DEPTH: i32 = 2;

impl<V: Variant> Search<'_, '_, V> {
    /// A score at or above beta, if the side to move stands so well that no move need be tried.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, task: &Task, info: &NodeInfo) -> Result<Option<Score>, Stopped> {
        let &Task { depth, beta, .. } = task;
        // Animal Shogi is full of zugzwangs and sudden tries, so standing well there promises nothing.
        let Some(eval) = info.eval.filter(|_| V::HAS_CHECK && task.excluded.is_none() && !beta.is_decided())
        else {
            return Ok(None);
        };
        let eval = info.entry.filter(|entry| entry.decides(eval)).map_or(eval, |entry| entry.score);
        // No evaluation knows that the opponent is about to declare.
        if eval < beta || self.is_neural && self.declaration_by(!self.position().turn()) == Verdict::Win {
            return Ok(None);
        }
        let tuning = &self.tuning;
        let allowance = if info.improving { tuning.reverse_futility_improving } else { 0 };
        let margin = (tuning.reverse_futility_margin * depth - allowance).max(0);
        if depth <= REVERSE_FUTILITY_DEPTH && eval - margin >= beta && !eval.is_decided() {
            return Ok(Some(eval - margin / 2));
        }
        let lead = eval.centipawns() - beta.centipawns();
        let may_pass = self.frames[self.path.ply()].last_move.is_some();
        if depth >= NULL_MOVE_DEPTH && lead >= tuning.null_move_margin && may_pass {
            let reduction = (tuning.null_move_reduction + tuning.null_move_reduction_per_ply * depth) / PLY;
            let score =
                self.null_move_search(task, reduction + (lead / tuning.null_move_lead.max(1)).min(3))?;
            // A win that rests on a pass is not proven.
            return Ok((score >= beta).then_some(if score.is_decided() { beta } else { score }));
        }
        Ok(None)
    }

    fn null_move_search(&mut self, task: &Task, reduction: i32) -> Result<Score, Stopped> {
        self.prepare_next_frame(None, Landing::NONE);
        let pass = self.path.pass();
        self.table.prefetch(self.position().hash());
        let score =
            -self.node::<false>(Task::null_window(task.depth - reduction, -task.alpha, !task.is_cut_node))?;
        self.path.undo_pass(pass);
        Ok(score)
    }

    /// After `tried` moves, of which one does not lose outright.
    #[inline(always)]
    pub(super) fn quiets_worth_trying(&self, task: &Task, info: &NodeInfo, tried: i32) -> Quiets {
        let tuning = &self.tuning;
        let sixteenths = tuning.late_moves + tuning.late_moves_by_depth * task.depth * task.depth;
        let enough = sixteenths * if info.improving { tuning.late_moves_improving } else { 16 } / 256;
        match () {
            () if !V::HAS_CHECK => Quiets::All,
            () if tried >= enough => Quiets::None,
            () if self.is_futile(task, info, 0, task.depth - 1) => Quiets::Checks,
            () => Quiets::All,
        }
    }

    /// Whether to skip a move, given that some other move is known not to lose outright.
    #[inline(always)]
    pub(super) fn prunes_move(
        &mut self,
        task: &Task,
        info: &NodeInfo,
        candidate: &Candidate,
        reduction: i32,
    ) -> bool {
        if !V::HAS_CHECK {
            return false;
        }
        let reduced = (task.depth - 1 - reduction).max(0);
        if !candidate.gives_check && self.is_futile(task, info, candidate.gain, reduced) {
            // Later quiet moves would be reduced at least as much.
            if candidate.gain == 0 {
                self.frames[self.path.ply()].picker.want_only(Quiets::None);
            }
            return true;
        }
        if info.eval.is_some() && self.is_pruned_by_policy(task, candidate) {
            return true;
        }
        let tuning = &self.tuning;
        let affordable = match candidate.is_capture || candidate.gives_check {
            true => tuning.forcing_see_margin * task.depth,
            false => tuning.quiet_see_margin * reduced * reduced,
        };
        !self.frames[self.path.ply()].picker.is_safe(candidate.mv)
            && !gains_at_least(self.position(), candidate.mv, -affordable)
    }

    /// Policy pruning.
    #[inline(always)]
    pub(super) fn is_pruned_by_policy(&self, task: &Task, candidate: &Candidate) -> bool {
        let tuning = &self.tuning;
        let gap_limit = tuning.gap_limit
            + tuning.gap_limit_per_ply * task.depth
            + tuning.gap_limit_for_check * i32::from(candidate.gives_check)
            + tuning.gap_limit_for_history * candidate.history / 16_384;
        candidate.logit_gap > gap_limit.max(0)
    }

    /// Whether a move that gains this much, and has `depth` plies to follow, cannot hope to reach alpha.
    #[inline(always)]
    fn is_futile(&self, task: &Task, info: &NodeInfo, gain: i32, depth: i32) -> bool {
        let hope = gain + self.tuning.futility_margin + self.tuning.futility_margin_per_ply * depth;
        depth <= FUTILITY_DEPTH
            && !task.alpha.is_decided()
            && info.eval.is_some_and(|eval| eval + hope <= task.alpha)
    }

    /// Declining such a promotion helps only to avoid a mate by a dropped pawn, in a run of checks.
    #[inline(always)]
    pub(super) fn declines_in_vain(&self, mv: Move) -> bool {
        let position = self.position();
        declines_pure_gain(position, mv)
            && !(position.hand(position.turn()).count(Kind::Pawn) > 0 && position.gives_check(mv))
    }
}

/// Whether `mv` passes up a promotion that would keep every move that the piece has.
#[inline(always)]
pub(super) fn declines_pure_gain<V: Variant>(position: &Position<V>, mv: Move) -> bool {
    let Some(from) = mv.from().filter(|_| !mv.is_promotion()) else { return false };
    let (us, to) = (position.turn(), mv.to());
    let second_last_rank = if us == Color::Black { 2 } else { V::RANKS - 1 };
    (V::zone(us).contains(to) || V::zone(us).contains(from))
        && match position.moved_kind(mv) {
            Some(Kind::Pawn | Kind::Bishop | Kind::Rook) => true,
            Some(Kind::Lance) => to.rank() == second_last_rank,
            _ => false,
        }
}
