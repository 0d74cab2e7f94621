//! Long mates by checks, which reductions hide from alpha-beta. Between iterations df-pn looks for one at the root and
//! along the best line. What it proves goes into the hash table, where the next iteration finds it.

use std::ops::ControlFlow;

use komadai_rules::{Color, Move, Position, Variant};
use komadai_tsume::{Answer, Progress, Solver};

use super::leaf::PROVEN;
use super::{Search, Stopped};
use crate::table::{Bound, Entry};
use crate::{Line, Score};

const SOLVER_MEGABYTES: usize = 16;
/// The solver gets one node in so many, half of them at the root. Most positions need none, as they have few checks.
const SHARE: u64 = 6;
/// With such a lead a mate is likely, and alpha-beta has little left to decide.
const CRUSHING: i32 = 5000;
const SHARE_WHEN_CRUSHING: u64 = 2;
/// The solver is stopped only every thousand nodes or so, so it waits for this many.
const FEWEST_NODES: u64 = 4096;
/// How far along the best line it looks.
const PLIES: usize = 3;
/// A longer mate would not fit below the last iteration.
const LONGEST: usize = 99;

/// The most that it may take to prove again a mate that is under way.
const MOST_TO_RESUME: u64 = 200_000;

/// What is kept from search to search.
#[derive(Default)]
pub(super) struct Prover {
    /// Made when it is first needed.
    solver: Option<Solver>,
    /// The side for which it last proved a mate.
    attacker: Option<Color>,
}

impl<V: Variant> Search<'_, '_, V> {
    /// The hash table has only one line of a proof, which the defender may have left. So a mate that is under way is
    /// proved again at once.
    pub(super) fn resume_mate(&mut self) -> Result<(), Stopped> {
        let position = self.position().clone();
        if self.shared.options.solves_mates
            && self.prover.attacker.take_if(|&mut side| side == position.turn()).is_some()
            && let Some(mate) =
                self.solve(&position, MOST_TO_RESUME.min(self.shared.options.max_nodes / 3))?
        {
            self.store_proof(position, &mate);
        }
        Ok(())
    }

    /// Spends what is due to the solver on the positions of the `best` line, until it proves a mate.
    pub(super) fn solve_along(&mut self, best: &Line) -> Result<(), Stopped> {
        let line = &best.moves;
        let share = if best.score.centipawns() >= CRUSHING { SHARE_WHEN_CRUSHING } else { SHARE };
        let due = (self.report_nodes() / share).saturating_sub(self.solver_nodes);
        if !V::HAS_CHECK || !self.shared.options.solves_mates || self.host.is_none() || due < FEWEST_NODES {
            return Ok(());
        }
        let mut position = self.position().clone();
        for ply in 0..=line.len().min(PLIES) {
            if let Some(mate) =
                self.solve(&position, if ply == 0 { due / 2 } else { due / 2 / PLIES as u64 })?
                && self.store_proof(position.clone(), &mate)
            {
                break;
            }
            line.get(ply).into_iter().for_each(|&mv| _ = position.play_unchecked(mv));
        }
        Ok(())
    }

    fn solve(&mut self, position: &Position<V>, nodes: u64) -> Result<Option<Vec<Move>>, Stopped> {
        let mut solver = self.prover.solver.take().unwrap_or_else(|| Solver::new(SOLVER_MEGABYTES));
        let (mut counted, mut polled) = (0, Ok(()));
        let mut watch = |progress: Progress| {
            self.unreported += progress.nodes - std::mem::replace(&mut counted, progress.nodes);
            polled = polled.and_then(|()| self.poll());
            // A mate is worth more nodes, to shorten it and to find its line.
            let allowed = if progress.mate_within.is_some() { 2 * nodes } else { nodes };
            if polled.is_ok() && counted < allowed {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let answer = solver.solve(position, &mut watch);
        self.solver_nodes += counted;
        self.prover.solver = Some(solver);
        polled.map(|()| if let Answer::Mate(line) = answer { Some(line) } else { None })
    }

    /// The solver knows nothing of the game so far, nor of its limit, so a mate that runs into either is left out.
    fn store_proof(&mut self, mut position: Position<V>, mate: &[Move]) -> bool {
        let limit = self.shared.options.move_limit.unwrap_or(u32::MAX);
        if mate.len() > LONGEST || position.move_number().saturating_add(mate.len() as u32 - 1) > limit {
            return false;
        }
        let (attacker, mut entries) = (position.turn(), Vec::new());
        for (index, &mv) in mate.iter().enumerate() {
            let win = Score::win_at(mate.len() - index);
            let score = if index % 2 == 0 { win } else { -win };
            entries.push((
                position.hash(),
                Entry { best: Some(mv), score, eval: None, depth: PROVEN, bound: Bound::Exact },
            ));
            position.play_unchecked(mv);
            if self.path.has_visited(&position) {
                return false;
            }
        }
        entries.into_iter().for_each(|(hash, entry)| self.table.store(hash, 0, entry));
        self.prover.attacker = Some(attacker);
        true
    }

    /// Makes the line from here that of a proof, as far as the hash table has it.
    #[cold]
    pub(super) fn follow_proof(&mut self) {
        let (mut position, line) = (self.path.position().clone(), &mut self.frames[self.path.ply()].line);
        line.clear();
        while line.len() < LONGEST
            && let Some(Entry { best: Some(mv), depth: PROVEN, .. }) = self.table.probe(position.hash(), 0)
            && position.play(mv).is_ok()
        {
            line.push(mv);
        }
    }
}
