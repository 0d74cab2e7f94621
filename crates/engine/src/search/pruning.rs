//! Nodes and moves that are not worth searching. Margins are in hundredths of a pawn.

use komadai_rules::{Color, Kind, Move, Position, Variant, Verdict};

use super::node::{Candidate, NodeInfo, Task};
use super::{Search, Stopped};
use crate::Score;
use crate::exchange::gains_at_least;
use crate::ordering::{Landing, Quiets};

/// Reverse futility: a node this shallow is trusted to hold beta if its evaluation clears it by the margin for each ply.
const REVERSE_FUTILITY_DEPTH: i32 = 8;
const REVERSE_FUTILITY_MARGIN: i32 = 140;

const NULL_MOVE_DEPTH: i32 = 2;
const NULL_MOVE_REDUCTION: i32 = 3;
/// Each such lead over beta reduces the search after a pass by another ply.
const NULL_MOVE_EVAL_DIVISOR: i32 = 300;

/// Late move pruning: quiet moves are given up after this many and the square of the depth; twice that when improving.
const LATE_MOVE_BASE: i32 = 3;

/// A move this shallow is skipped if it would fall short of alpha even with the margins to spare.
const FUTILITY_DEPTH: i32 = 7;
const FUTILITY_MARGIN: i32 = 150;
const FUTILITY_MARGIN_PER_PLY: i32 = 150;

/// What a quiet move may lose in an exchange, by the square of its depth; and a capture or check, by its depth.
const QUIET_SEE_MARGIN: i32 = 40;
const FORCING_SEE_MARGIN: i32 = 300;

impl<V: Variant> Search<'_, '_, V> {
    /// A score at or above beta, if the side to move stands so well that no move need be tried.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, task: &Task, outlook: &NodeInfo) -> Result<Option<Score>, Stopped> {
        let &Task { depth, beta, .. } = task;
        // Animal Shogi is full of zugzwangs and sudden tries, so standing well there promises nothing.
        let Some(eval) =
            outlook.eval.filter(|_| V::HAS_CHECK && task.excluded.is_none() && !beta.is_decided())
        else {
            return Ok(None);
        };
        let eval = outlook.entry.filter(|entry| entry.decides(eval)).map_or(eval, |entry| entry.score);
        // No evaluation knows that the opponent is about to declare.
        if eval < beta || self.is_neural && self.declaration_by(!self.position().turn()) == Verdict::Win {
            return Ok(None);
        }
        let margin =
            REVERSE_FUTILITY_MARGIN * depth - if outlook.improving { REVERSE_FUTILITY_MARGIN / 2 } else { 0 };
        if depth <= REVERSE_FUTILITY_DEPTH && eval - margin >= beta && !eval.is_decided() {
            return Ok(Some(eval - margin / 2));
        }
        if depth >= NULL_MOVE_DEPTH && self.frames[self.path.ply()].last_move.is_some() {
            let lead = (eval.centipawns() - beta.centipawns()) / NULL_MOVE_EVAL_DIVISOR;
            let score = self.null_move_search(task, NULL_MOVE_REDUCTION + depth / 3 + lead.min(3))?;
            // A win that rests on a pass is not proven.
            return Ok((score >= beta).then_some(if score.is_decided() { beta } else { score }));
        }
        Ok(None)
    }

    fn null_move_search(&mut self, task: &Task, reduction: i32) -> Result<Score, Stopped> {
        self.prepare_next_frame(None, Landing::NONE);
        let pass = self.path.pass();
        let score =
            -self.node::<false>(Task::null_window(task.depth - reduction, -task.alpha, !task.is_cut_node))?;
        self.path.undo_pass(pass);
        Ok(score)
    }

    /// After `tried` moves, of which one does not lose outright.
    #[inline(always)]
    pub(super) fn quiets_worth_trying(task: &Task, outlook: &NodeInfo, tried: i32) -> Quiets {
        let enough = (LATE_MOVE_BASE + task.depth * task.depth) * if outlook.improving { 2 } else { 1 };
        match () {
            () if !V::HAS_CHECK => Quiets::All,
            () if tried >= enough => Quiets::None,
            () if is_futile(task, outlook, 0, task.depth - 1) => Quiets::Checks,
            () => Quiets::All,
        }
    }

    /// Whether to skip a move, given that some other move is known not to lose outright.
    #[inline(always)]
    pub(super) fn prunes_move(
        &mut self,
        task: &Task,
        outlook: &NodeInfo,
        candidate: &Candidate,
        reduction: i32,
    ) -> bool {
        if !V::HAS_CHECK {
            return false;
        }
        let reduced = (task.depth - 1 - reduction).max(0);
        if !candidate.gives_check && is_futile(task, outlook, candidate.gain, reduced) {
            // Later quiet moves would be reduced at least as much.
            if candidate.gain == 0 {
                self.frames[self.path.ply()].picker.want_only(Quiets::None);
            }
            return true;
        }
        let is_forcing = candidate.is_capture || candidate.gives_check;
        let affordable =
            if is_forcing { FORCING_SEE_MARGIN * task.depth } else { QUIET_SEE_MARGIN * reduced * reduced };
        !self.frames[self.path.ply()].picker.is_safe(candidate.mv)
            && !gains_at_least(self.position(), candidate.mv, -affordable)
    }

    /// Declining such a promotion helps only to avoid a mate by a dropped pawn, in a run of checks.
    #[inline(always)]
    pub(super) fn declines_in_vain(&self, mv: Move) -> bool {
        let position = self.position();
        declines_pure_gain(position, mv)
            && !(position.hand(position.turn()).count(Kind::Pawn) > 0 && position.gives_check(mv))
    }
}

/// Whether a move that gains this much, and has `depth` plies to follow, cannot hope to reach alpha.
#[inline(always)]
fn is_futile(task: &Task, outlook: &NodeInfo, gain: i32, depth: i32) -> bool {
    let hope = gain + FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * depth;
    depth <= FUTILITY_DEPTH
        && !task.alpha.is_decided()
        && outlook.eval.is_some_and(|eval| eval + hope <= task.alpha)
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
