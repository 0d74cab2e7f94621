//! Iterative deepening at the root.

use std::cmp::Reverse;

use komadai_rules::{Move, Variant, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::node::{NodeInfo, Task};
use super::pruning::declines_pure_gain;
use super::{Search, Stopped};
use crate::alpha_beta::aspiration_search;
use crate::exchange::material_gain;
use crate::ordering::Landing;
use crate::{Action, Line, MAX_PLY, Report, Score};

/// Leaves room below the last iteration for extensions and quiescence.
const MAX_DEPTH: u8 = MAX_PLY as u8 - 28;

/// Declining a promotion that costs nothing is right only where it forces the end, which no bonus affects.
const DECLINING_PENALTY: i32 = 5000;

/// Reductions can hide a quicker end, so deepening goes on to twice its distance and this much more.
const DEPTH_TO_CONFIRM: i32 = 8;

struct RootMove {
    mv: Move,
    /// See [`Options::noise`](crate::Options::noise).
    bonus: i32,
    logit_gap: i32,
    /// From the last search in which it was among the best.
    line: Option<Line>,
}

impl<V: Variant> Search<'_, '_, V> {
    /// The game must not be over.
    pub(crate) fn iterative_deepening(mut self) -> Report {
        let declaration = self.declaration();
        if declaration == Verdict::Win {
            return Report::of(Action::Declare, Score::win_at(1), Vec::new());
        }
        let mut moves = self.root_moves();
        let eval = self.path.evaluate().0;
        self.frames[0].eval = Some(eval).filter(|_| !self.position().in_check());
        moves[0].line = Some(Line::new(eval, vec![moves[0].mv]));
        let wanted = self.shared.options.lines.clamp(1, moves.len());

        let mut completed = 0;
        for depth in 1..=self.shared.options.max_depth.clamp(1, MAX_DEPTH) {
            self.iteration = depth.into();
            if (0..wanted).try_for_each(|rank| self.find_best(&mut moves[rank..])).is_err() {
                // The best move stays: a score from the last iteration cannot outrank one from this.
                moves[1..wanted].sort_by_key(|root| Reverse(root.adjusted_score()));
                break;
            }
            moves[..wanted].sort_by_key(|root| Reverse(root.adjusted_score()));
            completed = depth;
            let report = self.report(&moves[..wanted], depth, declaration);
            if let Some(host) = &mut self.host {
                host.progress(&report);
            }
            let is_final = |line: &Line| {
                line.score
                    .plies_to_end()
                    .is_some_and(|plies| plies == 1 || 2 * plies.abs() + DEPTH_TO_CONFIRM <= depth.into())
            };
            if report.lines.iter().all(is_final) || self.poll().is_err() {
                break;
            }
            let undecided = report.lines.first().filter(|line| !line.score.is_decided());
            let solved = match undecided {
                Some(_) if depth == 1 => self.resume_mate(),
                Some(line) => self.solve_along(line),
                None => Ok(()),
            };
            if solved.is_err() {
                break;
            }
        }
        self.report(&moves[..wanted], completed, declaration)
    }

    fn root_moves(&mut self) -> Vec<RootMove> {
        let options = self.shared.options;
        let remembered = self.table.probe(self.position().hash(), 0).and_then(|entry| entry.best);
        let mut legal = Vec::new();
        if self.policy.is_some() {
            let (picker, guide) = self.picker();
            picker.start(None, None, [Landing::NONE; 2]);
            legal.extend(std::iter::from_fn(|| Some((picker.next(&guide)?, picker.logit_gap()))));
        } else {
            legal.extend(self.position().legal_moves().into_iter().map(|mv| (mv, 0)));
            legal.sort_by_key(|&(mv, _)| Reverse(material_gain(self.position(), mv)));
        }
        if legal.iter().any(|(mv, _)| options.only_moves.contains(mv)) {
            legal.retain(|(mv, _)| options.only_moves.contains(mv));
        }
        legal.sort_by_key(|&(mv, _)| Some(mv) != remembered);
        let position = self.position();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
        let with_bonus = |(mv, logit_gap)| {
            let noise = rng.random_range(0..=options.noise).into();
            RootMove {
                mv,
                bonus: if declines_pure_gain(position, mv) { -DECLINING_PENALTY } else { noise },
                logit_gap,
                line: None,
            }
        };
        legal.into_iter().map(with_bonus).collect()
    }

    /// Brings the best of `moves` to the front.
    fn find_best(&mut self, moves: &mut [RootMove]) -> Result<(), Stopped> {
        let expected = moves[0].adjusted_score().filter(|_| self.iteration > 1);
        aspiration_search(expected, self.tuning.aspiration_margin.max(1), |alpha, beta| {
            self.search_root(moves, alpha, beta)
        })
    }

    /// Each better move goes to the front at once, so that an unfinished iteration is not wasted.
    /// The window and the result include the moves' bonuses.
    fn search_root(
        &mut self,
        moves: &mut [RootMove],
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let mut best = -Score::INFINITE;
        // That a move loses says nothing of the position until every other has been tried.
        let mut longest_defence = None;
        // The logit gap says how unlikely a move is to be the best of all, and nothing of its place among the rest.
        let options = self.shared.options;
        let may_skip = options.lines <= 1 && options.only_moves.is_empty() && !self.position().in_check();
        for index in 0..moves.len() {
            let RootMove { mv, bonus, logit_gap, .. } = moves[index];
            let floor = alpha.shifted(-bonus);
            let task = Task::window(self.iteration, floor, beta.shifted(-bonus).max(floor + 1));
            let candidate = self.describe(mv, index as i32, logit_gap);
            // The limit of the gap grows with each iteration. A check may be mate, which even the first must see.
            if may_skip
                && !best.is_lost()
                && !candidate.gives_check
                && self.is_pruned_by_policy(&task, &candidate)
            {
                continue;
            }
            let reduction = self.late_move_reduction::<true>(&task, &NodeInfo::AT_ROOT, &candidate);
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

    fn report(&mut self, best: &[RootMove], depth: u8, declaration: Verdict) -> Report {
        let lines: Vec<_> = best.iter().filter_map(|root| root.line.clone()).collect();
        let (action, score) = match lines[0].score {
            score if declaration == Verdict::Draw && score <= Score::DRAW => (Action::Declare, Score::DRAW),
            score => (Action::Play(best[0].mv), score),
        };
        let (nodes, table_use) = (self.report_nodes(), self.table.usage());
        Report {
            action,
            score,
            lines,
            depth,
            longest_line: (self.longest_line as u8).max(depth),
            nodes,
            table_use,
        }
    }
}

impl RootMove {
    fn adjusted_score(&self) -> Option<Score> {
        self.line.as_ref().map(|line| line.score.shifted(self.bonus))
    }
}

/// Puts the last of `moves` first, with its new line.
fn bring_forward(moves: &mut [RootMove], line: Line) {
    moves.rotate_right(1);
    moves[0].line = Some(line);
}
