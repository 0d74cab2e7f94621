//! Principal variation search: the first move gets the whole window, and the rest must prove themselves.

use komadai_rules::{Move, Variant};

use super::leaf::PROVEN;
use super::{Search, Stopped};
use crate::Score;
use crate::exchange::material_gain;
use crate::ordering::Quiets;
use crate::table::{Bound, Entry};

pub(super) type Task = crate::alpha_beta::Task<Move>;

/// What a node knows before it tries any move.
pub(super) struct NodeInfo {
    /// Its move, if it has one, is legal.
    pub(super) entry: Option<Entry>,
    /// The static evaluation. There is none when the king or the lion is attacked.
    raw_eval: Option<Score>,
    /// The same with its correction history.
    pub(super) eval: Option<Score>,
    /// Whether that is higher than at this side's last turn.
    pub(super) improving: bool,
}

impl NodeInfo {
    pub(super) const AT_ROOT: NodeInfo =
        NodeInfo { entry: None, raw_eval: None, eval: None, improving: true };
}

/// A move about to be searched.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// How many came before it.
    pub(super) index: i32,
    /// What it captures, and gains by promotion.
    pub(super) gain: i32,
    pub(super) is_capture: bool,
    pub(super) gives_check: bool,
    pub(super) history: i32,
    /// See [`Picker::logit_gap`](crate::ordering::Picker::logit_gap).
    pub(super) logit_gap: i32,
}

impl<V: Variant> Search<'_, '_, V> {
    pub(super) fn node<const PV: bool>(&mut self, mut task: Task) -> Result<Score, Stopped> {
        if task.depth <= 0 {
            return self.qsearch::<PV>(0, task.alpha, task.beta);
        }
        self.count_node()?;
        if let Some(score) = self.settled::<PV>(task.alpha, task.beta) {
            return Ok(score);
        }

        let (hash, ply) = (self.position().hash(), self.path.ply());
        let entry = self.probe().filter(|_| task.excluded.is_none());
        if let Some(entry) =
            entry.filter(|entry| !PV && entry.depth >= task.depth && entry.decides(task.beta))
        {
            if let Some(mv) = entry.best.filter(|_| self.is_neural && entry.score >= task.beta) {
                self.update_for_hash_cut(mv, task.depth);
            }
            return Ok(entry.score);
        }
        if PV && let Some(Entry { score, depth: PROVEN, .. }) = entry {
            self.follow_proof();
            return Ok(score);
        }

        let info = match self.node_info(entry) {
            Ok(info) => info,
            Err(win) => return Ok(win),
        };
        if self.is_neural {
            task.depth += self.hindsight(&task, &info);
        }
        if !PV && let Some(score) = self.prune_node(&task, &info)? {
            return Ok(score);
        }

        let (score, best) = self.try_moves::<PV>(task, &info)?;
        if task.excluded.is_none() {
            if self.is_neural {
                self.update_for_result(&info, score, best, task.depth);
            }
            let bound = Bound::of(score, task.alpha, task.beta);
            self.table.store(hash, ply, Entry { best, score, eval: info.raw_eval, depth: task.depth, bound });
        }
        Ok(score)
    }

    /// The error is the score of a win in one.
    fn node_info(&mut self, mut entry: Option<Entry>) -> Result<NodeInfo, Score> {
        let ply = self.path.ply();
        if let Some(entry) = &mut entry {
            entry.best = entry.best.filter(|&mv| self.position().validate(mv).is_ok());
        }
        let (raw_eval, eval) = self.evaluate(entry)?.unzip();
        if let Some(eval) = eval.filter(|_| self.is_neural) {
            self.update_for_evaluation(eval);
        }
        let earlier = ply.checked_sub(2).and_then(|earlier| self.frames[earlier].eval);
        self.frames[ply].eval = eval;
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cutoffs = 0;
        Ok(NodeInfo { entry, raw_eval, eval, improving: eval > earlier })
    }

    /// The best score, and the move that earned it if that is above alpha.
    fn try_moves<const PV: bool>(
        &mut self,
        mut task: Task,
        info: &NodeInfo,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let (ply, hash_move) = (self.path.ply(), info.entry.and_then(|entry| entry.best));
        // This searches the same position, so it must end before the frame is put to use.
        let hash_move_extension = match self.singular_extension::<PV>(&task, info)? {
            Ok(extension) => extension,
            Err(score) => return Ok((score, None)),
        };
        let frame = &mut self.frames[ply];
        frame.picker.start(hash_move, frame.killer, frame.context);
        frame.failed.clear();

        let (mut best_score, mut best_move, mut index) = (self.score_without_moves(), None, 0);
        while best_score < task.beta {
            let wanted =
                if best_score.is_lost() { Quiets::All } else { self.quiets_worth_trying(&task, info, index) };
            let (picker, guide) = self.picker();
            picker.want_only(wanted);
            let Some(mv) = picker.next(&guide) else { break };
            let logit_gap = picker.logit_gap();
            if Some(mv) == task.excluded || self.declines_in_vain(mv) {
                continue;
            }
            let candidate = self.describe(mv, index, logit_gap);
            index += 1;
            let reduction = self.late_move_reduction::<PV>(&task, info, &candidate);
            if !best_score.is_lost() && self.prunes_move(&task, info, &candidate, reduction) {
                continue;
            }
            let extension = if Some(mv) == hash_move { hash_move_extension } else { 0 };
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
            self.update_for_best(mv, task.depth);
        }
        self.frames[ply].cutoffs += i32::from(best_score >= task.beta);
        Ok((best_score, best_move))
    }

    #[inline(always)]
    pub(super) fn describe(&self, mv: Move, index: i32, logit_gap: i32) -> Candidate {
        let position = self.position();
        let is_capture = position.piece_at(mv.to()).is_some();
        let history = match position.moved_kind(mv) {
            Some(kind) if !is_capture => {
                self.history.quiets(position.turn(), self.frames[self.path.ply()].context).of(mv, kind)
            }
            _ => self.history.of_capture(position, mv),
        };
        let (gain, gives_check) = (material_gain(position, mv), position.gives_check(mv));
        Candidate { mv, index, gain, is_capture, gives_check, history, logit_gap }
    }

    /// A later move is expected to be no better than alpha, which is cheap to prove, and cheaper still
    /// at a reduced depth. One that surprises is searched again in full.
    #[inline(always)]
    pub(super) fn search_move<const PV: bool>(
        &mut self,
        task: &Task,
        candidate: &Candidate,
        extension: i32,
        reduction: i32,
    ) -> Result<Score, Stopped> {
        let (&Task { alpha, beta, .. }, depth) = (task, task.depth - 1 + extension);
        let undo = self.play(candidate.mv);
        if depth > 0 || self.is_neural {
            self.table.prefetch(self.position().hash());
        }
        let mut score = Score::INFINITE;
        let reduced = (depth - reduction).max(1);
        if reduced < depth {
            let ply = self.path.ply();
            self.frames[ply].reduction = depth - reduced;
            score = -self.node::<false>(Task::null_window(reduced, -alpha, true))?;
            self.frames[ply].reduction = 0;
        }
        if score > alpha && (!PV || candidate.index > 0) {
            score = -self.node::<false>(Task::null_window(depth, -alpha, !task.is_cut_node))?;
        }
        if PV && score > alpha && (candidate.index == 0 || score < beta) {
            score = -self.node::<true>(Task::window(depth, -beta, -alpha))?;
        }
        self.path.undo(undo);
        Ok(score)
    }
}
