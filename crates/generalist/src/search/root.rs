//! Iterative deepening at the root.

use std::cmp::Reverse;

use komadai_engine::alpha_beta::aspiration_search;
use komadai_family::{Move, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::node::{NodeInfo, Task};
use super::{Search, Stopped};
use crate::picker::declines_pure_gain;
use crate::{Action, Line, MAX_PLY, Report, Score};

/// Leaves room below the last iteration for extensions and quiescence.
const MAX_DEPTH: u8 = MAX_PLY as u8 - 28;

/// An iteration expects its score within this margin of the last one's.
const ASPIRATION_MARGIN: i32 = 40;

/// Declining a promotion that costs nothing is right only where it forces the end, which no bonus affects.
const DECLINING_PENALTY: i32 = 5000;

/// Reductions can hide a quicker end, so deepening goes on to twice its distance and this much more.
const DEPTH_TO_CONFIRM: i32 = 8;

struct RootMove {
    mv: Move,
    /// See [`Options::noise`](crate::Options::noise).
    bonus: i32,
    /// From the last search in which it was among the best.
    line: Option<Line<Move>>,
}

impl Search<'_, '_> {
    /// The game must not be over.
    pub(crate) fn iterative_deepening(mut self, only_moves: &[Move]) -> Report<Move> {
        let declaration = self.declaration();
        if declaration == Verdict::Win {
            return Report::of(Action::Declare, Score::win_at(1), Vec::new());
        }
        let mut moves = self.root_moves(only_moves);
        let eval = self.evaluate();
        self.frames[0].eval = Some(eval).filter(|_| !self.path.in_check());
        moves[0].line = Some(Line::new(eval, vec![moves[0].mv]));
        let wanted = self.options.lines.clamp(1, moves.len());

        let mut completed = 0;
        for depth in 1..=self.options.max_depth.clamp(1, MAX_DEPTH) {
            self.iteration = depth.into();
            if (0..wanted).try_for_each(|rank| self.find_best(&mut moves[rank..])).is_err() {
                // The best move stays: a score from the last iteration cannot outrank one from this.
                moves[1..wanted].sort_by_key(|root| Reverse(root.adjusted_score()));
                break;
            }
            moves[..wanted].sort_by_key(|root| Reverse(root.adjusted_score()));
            completed = depth;
            let report = self.report(&moves[..wanted], depth, declaration);
            self.host.progress(&report);
            let is_final = |line: &Line<Move>| {
                line.score
                    .plies_to_end()
                    .is_some_and(|plies| plies == 1 || 2 * plies.abs() + DEPTH_TO_CONFIRM <= depth.into())
            };
            if report.lines.iter().all(is_final) || self.poll().is_err() {
                break;
            }
        }
        self.report(&moves[..wanted], completed, declaration)
    }

    fn root_moves(&self, only_moves: &[Move]) -> Vec<RootMove> {
        let (board, values) = (self.board(), self.values);
        let (mut rng, mut previous) = (Xoshiro256PlusPlus::seed_from_u64(self.options.seed), None);
        let with_bonus = |mv| {
            let noise = rng.random_range(0..=self.options.noise).into();
            let declines = declines_pure_gain(board, values, previous.replace(mv), mv);
            RootMove { mv, bonus: if declines { -DECLINING_PENALTY } else { noise }, line: None }
        };
        let mut moves = Vec::from_iter(board.legal_moves().into_iter().map(with_bonus));
        if moves.iter().any(|first| only_moves.contains(&first.mv)) {
            moves.retain(|first| only_moves.contains(&first.mv));
        }
        // On a large board a small search ends before it has tried them all, so the order must be fit to play by.
        let remembered = self.table.probe(self.path.key(), 0).and_then(|entry| entry.best);
        moves.sort_by_cached_key(|&RootMove { mv, bonus, .. }| {
            let gain = values.gain(board, mv);
            let is_sound = gain <= 0 || values.see(board, mv, gain, 0);
            Reverse((Some(mv) == remembered, is_sound, gain + bonus))
        });
        moves
    }

    /// Brings the best of `moves` to the front.
    fn find_best(&mut self, moves: &mut [RootMove]) -> Result<(), Stopped> {
        let expected = moves[0].adjusted_score().filter(|_| self.iteration > 1);
        aspiration_search(expected, ASPIRATION_MARGIN, |alpha, beta| self.search_root(moves, alpha, beta))
    }

    /// Each better move goes to the front at once, so that an unfinished iteration is not wasted.
    /// The window and the result include the moves' bonuses.
    fn search_root(
        &mut self,
        moves: &mut [RootMove],
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let (mut best, info) = (-Score::INFINITE, NodeInfo { entry: None, eval: None, improving: true });
        // That a move loses says nothing of the position until every other has been tried.
        let mut longest_defence = None;
        for index in 0..moves.len() {
            let RootMove { mv, bonus, .. } = moves[index];
            let floor = alpha.shifted(-bonus);
            let task = Task::window(self.iteration, floor, beta.shifted(-bonus).max(floor + 1));
            let candidate = self.describe(mv, index as i32);
            let reduction = Self::late_move_reduction::<true>(&task, &info, &candidate);
            let score = self.search_move::<true>(&task, &candidate, 0, reduction)?;
            let adjusted_score = score.shifted(bonus);
            best = best.max(adjusted_score);
            if adjusted_score > alpha {
                self.extend_line(mv);
                let line = Line::new(score, self.frames[0].line.clone());
                if score.is_lost() {
                    longest_defence = Some((index, line));
                } else {
                    longest_defence = None;
                    bring_forward(&mut moves[..=index], line);
                }
                alpha = adjusted_score;
            }
            if adjusted_score >= beta {
                return Ok(adjusted_score);
            }
        }
        if let Some((index, line)) = longest_defence {
            bring_forward(&mut moves[..=index], line);
        }
        Ok(best)
    }

    fn report(&self, best: &[RootMove], depth: u8, declaration: Verdict) -> Report<Move> {
        let lines: Vec<_> = best.iter().filter_map(|root| root.line.clone()).collect();
        let (action, score) = match lines[0].score {
            score if declaration == Verdict::Draw && score <= Score::DRAW => (Action::Declare, Score::DRAW),
            score => (Action::Play(best[0].mv), score),
        };
        let mut report = Report::of(action, score, lines);
        (report.depth, report.longest_line) = (depth, (self.longest_line as u8).max(depth));
        (report.nodes, report.table_use) = (self.nodes, self.table.usage());
        report
    }
}

impl RootMove {
    fn adjusted_score(&self) -> Option<Score> {
        self.line.as_ref().map(|line| line.score.shifted(self.bonus))
    }
}

/// Puts the last of `moves` first, with its new line.
fn bring_forward(moves: &mut [RootMove], line: Line<Move>) {
    moves.rotate_right(1);
    moves[0].line = Some(line);
}
