//! Principal variation search: the first move gets the whole window, and the rest must prove themselves.

use komadai_family::Move;

use super::{Search, Stopped};
use crate::Score;
use crate::table::{Bound, Entry};

/// History learns more from deeper searches: this much a ply, up to the limit.
const BONUS_PER_DEPTH: i32 = 300;
const MAX_BONUS: i32 = 2400;
/// Internal iterative reduction: from this depth, a node with no hash move is searched a ply less.
const IIR_DEPTH: i32 = 4;

pub(super) type Task = komadai_engine::alpha_beta::Task<Move>;

/// What a node knows before it tries any move.
pub(super) struct NodeInfo {
    pub(super) entry: Option<Entry>,
    /// The corrected static evaluation. There is none in check.
    pub(super) eval: Option<Score>,
    /// Whether that is higher than at this side's last turn.
    pub(super) improving: bool,
}

/// A move about to be searched.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// How many came before it.
    pub(super) index: i32,
    /// What it captures, and gains by promotion.
    pub(super) gain: i32,
    pub(super) is_capture: bool,
    /// Directly: a discovered check is seen only once it is played.
    pub(super) gives_check: bool,
    pub(super) history: i32,
}

impl Search<'_, '_> {
    pub(super) fn node<const PV: bool>(&mut self, mut task: Task) -> Result<Score, Stopped> {
        if task.depth <= 0 {
            return self.qsearch::<PV>(0, task.alpha, task.beta);
        }
        self.count_node()?;
        if let Some(score) = self.settled::<PV>(task.alpha, task.beta) {
            return Ok(score);
        }
        let (key, ply) = (self.path.key(), self.path.ply());
        let entry = self.table.probe(key, ply);
        if !PV && task.excluded.is_none() {
            let known = entry.filter(|entry| entry.depth >= task.depth && entry.decides(task.beta));
            let lazily = || self.reverse_futility(&task, self.lazy_bound()?, false);
            if let Some(score) = known.map(|entry| entry.score).or_else(lazily) {
                return Ok(score);
            }
        }

        let raw_eval = match self.static_eval_or_win(entry) {
            Ok(eval) => eval,
            Err(win) => return Ok(win),
        };
        let (eval, earlier) = (self.frames[ply].eval, ply.checked_sub(2).and_then(|it| self.frames[it].eval));
        let info =
            NodeInfo { entry: entry.filter(|_| task.excluded.is_none()), eval, improving: eval > earlier };
        self.frames[ply + 1].killer = None;
        if !PV && let Some(score) = self.prune_node(&task, &info)? {
            return Ok(score);
        }
        if (PV || task.is_cut_node)
            && task.depth >= IIR_DEPTH
            && entry.is_none_or(|entry| entry.best.is_none())
        {
            task.depth -= 1;
        }

        let (score, best) = self.try_moves::<PV>(task, &info)?;
        if task.excluded.is_none() {
            let bound = Bound::of(score, task.alpha, task.beta);
            let entry = Entry { best, score, eval: raw_eval, depth: task.depth, bound };
            self.table.store(key, ply, entry);
            let is_quiet = !score.is_decided() && best.is_none_or(|mv| !self.board().is_capture(mv));
            if let Some(eval) = eval.filter(|&eval| is_quiet && entry.decides(eval)) {
                self.history.update_correction(
                    self.path.board(),
                    score.centipawns() - eval.centipawns(),
                    task.depth,
                );
            }
        }
        Ok(score)
    }

    /// The best score, and the move that earned it if that is above alpha.
    fn try_moves<const PV: bool>(
        &mut self,
        mut task: Task,
        info: &NodeInfo,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let (ply, hash_move) = (self.path.ply(), info.entry.and_then(|entry| entry.best));
        // This searches the same position, so it must end before the frame is put to use.
        let singular_extension = match self.singular_extension::<PV>(&task, info)? {
            Ok(extension) => extension,
            Err(score) => return Ok((score, None)),
        };
        let frame = &mut self.frames[ply];
        frame.picker.start(hash_move, frame.killer, frame.context);
        frame.failed.clear();

        let (mut best_score, mut best_move, mut index) = (self.score_without_moves(), None, 0);
        while best_score < task.beta {
            let may_prune = !best_score.is_lost() && !self.nature.has_try;
            let picker = &mut self.frames[ply].picker;
            if may_prune {
                picker.limit_quiets(Self::quiets_worth_trying(&task, info, index));
            }
            let Some(mv) = picker.next(self.path.board(), self.values, self.history) else { break };
            if Some(mv) == task.excluded {
                continue;
            }
            let candidate = self.describe(mv, index);
            index += 1;
            let reduction = Self::late_move_reduction::<PV>(&task, info, &candidate);
            if may_prune && self.prunes_move(&task, info, &candidate, reduction) {
                self.tick()?;
                continue;
            }
            let extension = self.check_extension(&candidate).max(if Some(mv) == hash_move {
                singular_extension
            } else {
                0
            });
            let score = self.search_move::<PV>(&task, &candidate, extension, reduction)?;

            best_score = best_score.max(score);
            if score > task.alpha {
                (task.alpha, best_move) = (score, Some(mv));
                if PV {
                    self.extend_line(mv);
                }
            } else {
                self.frames[ply].failed.push(mv);
            }
        }
        if let Some(mv) = best_move {
            self.update_history(mv, task.depth);
        }
        Ok((best_score, best_move))
    }

    #[inline(always)]
    pub(super) fn describe(&self, mv: Move, index: i32) -> Candidate {
        let board = self.board();
        let is_capture = board.is_capture(mv);
        let history = match is_capture {
            true => self.history.of_capture(board, mv),
            false => self.history.of_quiet(board, self.frames[self.path.ply()].context, mv),
        };
        Candidate {
            mv,
            index,
            gain: self.values.gain(board, mv),
            is_capture,
            gives_check: self.gives_check(mv),
            history,
        }
    }

    #[inline(always)]
    pub(super) fn gives_check(&self, mv: Move) -> bool {
        self.board().king(!self.board().turn()).is_some_and(|king| self.board().aims_at(mv, king))
    }

    /// A later move is expected to be no better than alpha, which is cheap to prove, and cheaper still at a reduced
    /// depth. One that surprises is searched again in full.
    #[inline(always)]
    pub(super) fn search_move<const PV: bool>(
        &mut self,
        task: &Task,
        candidate: &Candidate,
        extension: i32,
        reduction: i32,
    ) -> Result<Score, Stopped> {
        let (&Task { alpha, beta, .. }, depth) = (task, task.depth - 1 + extension);
        self.play(Some(candidate.mv));
        let mut score = Score::INFINITE;
        let reduced = (depth - reduction).max(1);
        if reduced < depth {
            score = -self.node::<false>(Task::null_window(reduced, -alpha, true))?;
        }
        if score > alpha && (!PV || candidate.index > 0) {
            score = -self.node::<false>(Task::null_window(depth, -alpha, !task.is_cut_node))?;
        }
        if PV && score > alpha && (candidate.index == 0 || score < beta) {
            score = -self.node::<true>(Task::window(depth, -beta, -alpha))?;
        }
        self.path.undo();
        Ok(score)
    }

    /// The best move will be tried sooner next time, and those that failed before it later.
    fn update_history(&mut self, best: Move, depth: i32) {
        let (board, bonus) = (self.path.board(), (BONUS_PER_DEPTH * depth - 100).min(MAX_BONUS));
        let (frame, is_quiet) = (&mut self.frames[self.path.ply()], !board.is_capture(best));
        self.history.update(board, frame.context, best, bonus);
        if is_quiet {
            frame.killer = Some(best);
        }
        // A capture is tried early whatever the quiet moves are worth, so it tells nothing about them.
        for &mv in frame.failed.iter().filter(|&&mv| is_quiet || board.is_capture(mv)) {
            self.history.update(board, frame.context, mv, -bonus);
        }
    }
}
