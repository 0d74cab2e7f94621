//! Principal variation search: the first move gets the whole window, and the rest must prove themselves.

use komadai_rules::{Move, Variant};

use super::endings::PROVEN;
use super::{Search, Stopped};
use crate::Score;
use crate::exchange::material_gain;
use crate::ordering::Quiets;
use crate::table::{Bound, Entry};

/// What a node is asked.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) depth: i32,
    pub(super) alpha: Score,
    pub(super) beta: Score,
    /// Whether some move is expected to reach `beta`.
    pub(super) is_cut_node: bool,
    /// A move to leave out, to learn whether any other will do.
    pub(super) excluded: Option<Move>,
}

impl Task {
    pub(super) fn window(depth: i32, alpha: Score, beta: Score) -> Task {
        Task { depth, alpha, beta, is_cut_node: false, excluded: None }
    }

    /// Asks only whether the score reaches `beta`.
    pub(super) fn null_window(depth: i32, beta: Score, is_cut_node: bool) -> Task {
        Task { depth, alpha: beta - 1, beta, is_cut_node, excluded: None }
    }
}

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
    /// See [`Picker::doubt`](crate::ordering::Picker::doubt).
    pub(super) doubt: i32,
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
                self.learn_from_hash_cut(mv, task.depth);
            }
            return Ok(entry.score);
        }
        if PV && let Some(Entry { score, depth: PROVEN, .. }) = entry {
            self.follow_proof();
            return Ok(score);
        }

        let outlook = match self.look(entry) {
            Ok(outlook) => outlook,
            Err(win) => return Ok(win),
        };
        if self.is_neural {
            task.depth += self.hindsight(&task, &outlook);
        }
        if !PV && let Some(score) = self.prune_node(&task, &outlook)? {
            return Ok(score);
        }

        let (score, best) = self.try_moves::<PV>(task, &outlook)?;
        if task.excluded.is_none() {
            if self.is_neural {
                self.learn_from_result(&outlook, score, best, task.depth);
            }
            let bound = match score {
                _ if score >= task.beta => Bound::Lower,
                _ if score > task.alpha => Bound::Exact,
                _ => Bound::Upper,
            };
            self.table.store(
                hash,
                ply,
                Entry { best, score, eval: outlook.raw_eval, depth: task.depth, bound },
            );
        }
        Ok(score)
    }

    /// As [`Search::assess`], but both raw and corrected, and taken from the position's `entry` if that has it.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, entry: Option<Entry>) -> Result<Option<(Score, Score)>, Score> {
        let raw = match entry.and_then(|entry| entry.eval) {
            Some(known) if !self.position().in_check() => Some(known),
            _ => self.assess()?,
        };
        let context = self.frames[self.path.ply()].context;
        let corrected =
            |raw| self.corrections.apply(self.position(), context, raw, self.tuning.most_correction);
        Ok(raw.map(|raw| (raw, if self.is_neural { corrected(raw) } else { raw })))
    }

    /// The error is the score of a win in one.
    fn look(&mut self, mut entry: Option<Entry>) -> Result<NodeInfo, Score> {
        let ply = self.path.ply();
        if let Some(entry) = &mut entry {
            entry.best = entry.best.filter(|&mv| self.position().validate(mv).is_ok());
        }
        let (raw_eval, eval) = self.evaluate(entry)?.unzip();
        if let Some(eval) = eval.filter(|_| self.is_neural) {
            self.learn_from_evaluation(eval);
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
        outlook: &NodeInfo,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let (ply, hash_move) = (self.path.ply(), outlook.entry.and_then(|entry| entry.best));
        // This searches the same position, so it must end before the frame is put to use.
        let hash_move_extension = match self.singular_extension::<PV>(&task, outlook)? {
            Ok(extension) => extension,
            Err(score) => return Ok((score, None)),
        };
        let frame = &mut self.frames[ply];
        frame.picker.start(hash_move, frame.killer, frame.context);
        frame.failed.clear();

        let (mut best_score, mut best_move, mut index) = (self.floor(), None, 0);
        while best_score < task.beta {
            let wanted = if best_score.is_lost() {
                Quiets::All
            } else {
                self.quiets_worth_trying(&task, outlook, index)
            };
            let (picker, guide) = self.picker();
            picker.want_only(wanted);
            let Some(mv) = picker.next(&guide) else { break };
            let doubt = picker.doubt();
            if Some(mv) == task.excluded || self.declines_in_vain(mv) {
                continue;
            }
            let candidate = self.describe(mv, index, doubt);
            index += 1;
            let reduction = self.late_move_reduction::<PV>(&task, outlook, &candidate);
            if !best_score.is_lost() && self.prunes_move(&task, outlook, &candidate, reduction) {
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
            self.learn_from_best(mv, task.depth);
        }
        self.frames[ply].cutoffs += i32::from(best_score >= task.beta);
        Ok((best_score, best_move))
    }

    #[inline(always)]
    pub(super) fn describe(&self, mv: Move, index: i32, doubt: i32) -> Candidate {
        let position = self.position();
        let is_capture = position.piece_at(mv.to()).is_some();
        let history = match position.moved_kind(mv) {
            Some(kind) if !is_capture => {
                self.history.quiets(position.turn(), self.frames[self.path.ply()].context).of(mv, kind)
            }
            _ => self.history.of_capture(position, mv),
        };
        let (gain, gives_check) = (material_gain(position, mv), position.gives_check(mv));
        Candidate { mv, index, gain, is_capture, gives_check, history, doubt }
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
