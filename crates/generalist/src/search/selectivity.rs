//! Pruning, reductions and extensions. Margins are in hundredths of a pawn.

use std::sync::LazyLock;

use super::node::{Candidate, NodeInfo, Task};
use super::{Search, Stopped};
use crate::Score;
use crate::picker::Quiets;
use crate::table::Bound;

const REVERSE_FUTILITY_DEPTH: i32 = 8;
const REVERSE_FUTILITY_MARGIN: i32 = 140;

const NULL_MOVE_DEPTH: i32 = 2;
const NULL_MOVE_REDUCTION: i32 = 3;
/// Each such lead over beta reduces the search after a null move by another ply.
const NULL_MOVE_EVAL_DIVISOR: i32 = 300;
/// With no drops and fewer pieces than this, zugzwang is likely.
const NULL_MOVE_PIECES: usize = 4;

/// Late move pruning: quiet moves end after this many moves and the square of the depth; twice that when improving.
const LATE_MOVES: i32 = 3;

const FUTILITY_DEPTH: i32 = 7;
const FUTILITY_MARGIN: i32 = 150;
const FUTILITY_MARGIN_PER_PLY: i32 = 150;

/// SEE pruning: what a quiet move may lose, by the square of its depth; and a capture or check, by its depth.
const QUIET_SEE_MARGIN: i32 = 40;
const FORCING_SEE_MARGIN: i32 = 300;

/// Reductions are summed in these fractions of a ply.
const PLY: i32 = 1024;
const HISTORY_PER_PLY: i32 = 10_000;

/// From this depth, the hash move is singular if no other comes within the margin for each ply of its score.
const SINGULAR_DEPTH: i32 = 6;
const SINGULAR_MARGIN: i32 = 6;
/// The hash move's score must come from a search at most this much shallower.
const SINGULAR_TT_DEPTH_MARGIN: i32 = 3;

impl Search<'_, '_> {
    /// A score at or above beta, if the side to move stands so well that no move need be tried.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, task: &Task, info: &NodeInfo) -> Result<Option<Score>, Stopped> {
        let &Task { depth, beta, .. } = task;
        let Some(eval) = info.eval.filter(|_| task.excluded.is_none() && self.may_prune_by_eval(task)) else {
            return Ok(None);
        };
        let eval = info.entry.filter(|entry| entry.decides(eval)).map_or(eval, |entry| entry.score);
        if let Some(score) = self.reverse_futility(task, eval, info.improving) {
            return Ok(Some(score));
        }
        let has_moves_to_spare = || {
            self.nature.has_drops
                || self.board().squares(self.board().turn()).nth(NULL_MOVE_PIECES - 1).is_some()
        };
        if eval < beta || depth < NULL_MOVE_DEPTH || self.path.last_move().is_none() || !has_moves_to_spare()
        {
            return Ok(None);
        }
        let lead = (eval.centipawns() - beta.centipawns()) / NULL_MOVE_EVAL_DIVISOR;
        let reduced = depth - NULL_MOVE_REDUCTION - depth / 3 - lead.min(3);
        self.play(None);
        let score = -self.node::<false>(Task::null_window(reduced, -task.alpha, !task.is_cut_node))?;
        self.path.undo();
        // A win that rests on a null move is not proven.
        Ok((score >= beta).then_some(if score.is_decided() { beta } else { score }))
    }

    /// Where a try wins, standing well promises nothing.
    #[inline(always)]
    fn may_prune_by_eval(&self, task: &Task) -> bool {
        !self.nature.has_try && !task.beta.is_decided()
    }

    #[inline(always)]
    pub(super) fn reverse_futility(&self, task: &Task, eval: Score, improving: bool) -> Option<Score> {
        let margin =
            REVERSE_FUTILITY_MARGIN * task.depth - if improving { REVERSE_FUTILITY_MARGIN / 2 } else { 0 };
        let holds = task.depth <= REVERSE_FUTILITY_DEPTH && eval - margin >= task.beta && !eval.is_decided();
        (holds && self.may_prune_by_eval(task)).then_some(eval - margin / 2)
    }

    /// After `tried` moves, of which one does not lose outright.
    #[inline(always)]
    pub(super) fn quiets_worth_trying(task: &Task, info: &NodeInfo, tried: i32) -> Quiets {
        let enough = (LATE_MOVES + task.depth * task.depth) * if info.improving { 2 } else { 1 };
        match () {
            _ if tried >= enough => Quiets::None,
            _ if is_futile(task, info, 0, task.depth - 1) => Quiets::Checks,
            _ => Quiets::All,
        }
    }

    /// Futility and SEE pruning, given that some other move is known not to lose outright.
    #[inline(always)]
    pub(super) fn prunes_move(
        &mut self,
        task: &Task,
        info: &NodeInfo,
        candidate: &Candidate,
        reduction: i32,
    ) -> bool {
        let reduced = (task.depth - 1 - reduction).max(0);
        if !candidate.gives_check && is_futile(task, info, candidate.gain, reduced) {
            return true;
        }
        let is_forcing = candidate.is_capture || candidate.gives_check;
        let affordable =
            if is_forcing { FORCING_SEE_MARGIN * task.depth } else { QUIET_SEE_MARGIN * reduced * reduced };
        !self.frame().picker.gave_good_capture()
            && !self.values.see(self.board(), candidate.mv, candidate.gain, -affordable)
    }

    /// It grows with the logarithms of the depth and of the move's place in the order.
    #[inline(always)]
    pub(super) fn late_move_reduction<const PV: bool>(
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
        let plies = |condition: bool| PLY * i32::from(condition);
        let reduction = logarithm(task.depth) * logarithm(candidate.index + 1)
            + PLY / 2
            + plies(task.is_cut_node)
            + plies(!info.improving) / 2
            - plies(PV)
            - plies(candidate.is_capture)
            - plies(candidate.gives_check)
            - candidate.history * PLY / HISTORY_PER_PLY;
        (reduction / PLY).max(0)
    }

    /// For a check that loses nothing. With drops there are too many of those, and they are only reduced less.
    #[inline(always)]
    pub(super) fn check_extension(&self, candidate: &Candidate) -> i32 {
        let is_safe = || self.values.see(self.board(), candidate.mv, candidate.gain, 0);
        i32::from(candidate.gives_check && !self.nature.has_drops && self.may_extend() && is_safe())
    }

    /// The extension of the hash move, by a search without it. The error is a multi-cut: a score at or above beta,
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
        let threshold = entry.score.shifted(-SINGULAR_MARGIN * task.depth);
        let without = Task {
            excluded: entry.best,
            ..Task::null_window((task.depth - 1) / 2, threshold, task.is_cut_node)
        };
        Ok(match self.node::<false>(without)? {
            others if others < threshold => Ok(1),
            _ if !PV && threshold >= task.beta => Err(threshold),
            _ => Ok(0),
        })
    }

    /// Without a bound, runs of forced moves would never end.
    fn may_extend(&self) -> bool {
        (self.path.ply() as i32) < 2 * self.iteration
    }
}

/// Whether a move that gains this much, and has `depth` plies to follow, cannot hope to reach alpha.
#[inline(always)]
fn is_futile(task: &Task, info: &NodeInfo, gain: i32, depth: i32) -> bool {
    let hope = gain + FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * depth;
    depth <= FUTILITY_DEPTH
        && !task.alpha.is_decided()
        && info.eval.is_some_and(|eval| eval + hope <= task.alpha)
}
