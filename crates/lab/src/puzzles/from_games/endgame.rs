//! Defences, hisshi and long mates, which the solver proves.

use komadai_course::Theme;
use komadai_family::{Move, Position};
use komadai_tsume::{LONGEST, Proof, Solved, Threat, nodes};

use super::{Candidate, Mined, Prospector};
use crate::puzzles::Found;
use crate::puzzles::mates::as_problem;

const GLANCE_NODES: u64 = 300;
const PROOF_NODES: u64 = 40_000;
/// A threat that is to be seen, in plies.
const SHORT_MATE: u16 = 5;
const MOST_DEFENCES: usize = 5;
/// In hundredths of a pawn: a defence must leave a game worth playing, and an attack comes from a won one.
const HOPEFUL: i32 = -1200;
const WINNING: i32 = 1500;

impl Prospector {
    pub(super) fn endgame(&mut self, candidate: &Candidate) -> Option<Mined> {
        let problem = || as_problem(&candidate.position).filter(|_| candidate.score >= WINNING);
        candidate.wanted.iter().find_map(|&theme| {
            let (found, rating) = match theme {
                Theme::Defence if candidate.score >= HOPEFUL => self.defence(&candidate.position)?,
                Theme::Hisshi => self.hisshi(problem()?, candidate.sequel[0])?,
                Theme::LongMate => self.long_mate(problem()?)?,
                _ => return None,
            };
            Some(Mined { found, rating: rating as u32 / 10 * 10, themes: vec![theme] })
        })
    }

    /// Few moves lift the threat, the engine's choice is one of them, and there is no mate to give instead.
    fn defence(&mut self, position: &Position) -> Option<(Found, usize)> {
        let glance = self.other_solver.prove(&position.passed()?, SHORT_MATE, &mut nodes(GLANCE_NODES));
        matches!(glance, Proof::Mate(..)).then_some(())?;
        (self.solver.prove(position, LONGEST, &mut nodes(PROOF_NODES / 8)) == Proof::NoMate).then_some(())?;
        let Threat { mate, defences, unsettled, .. } =
            self.other_solver.threat(position, &mut nodes(PROOF_NODES)).ok()?;
        (unsettled.is_empty() && (1..=MOST_DEFENCES).contains(&defences.len())).then_some(())?;
        let best = self.search(position, 1, PROOF_NODES)?.lines.swap_remove(0);
        let rating = 550 + 130 * mate.line.len() + 75 * (MOST_DEFENCES - defences.len());
        (defences.contains(&best.moves[0]) && best.score.centipawns() >= HOPEFUL)
            .then(|| (Found::new(position.clone(), vec![best.moves[0]]), rating))
    }

    /// There is no mate, and `mv` threatens a short one that nothing lifts.
    fn hisshi(&mut self, problem: Position, mv: Move) -> Option<(Found, usize)> {
        let after = problem.validate(mv).ok().map(|()| problem.after(mv))?;
        matches!(self.solver.prove(&after.passed()?, SHORT_MATE, &mut nodes(GLANCE_NODES)), Proof::Mate(..))
            .then_some(())?;
        (self.solver.prove(&problem, LONGEST, &mut nodes(PROOF_NODES / 8)) == Proof::NoMate).then_some(())?;
        // Most threats can be met, and a glance shows that.
        self.solver.threat(&after, &mut nodes(PROOF_NODES / 20)).ok()?.defences.is_empty().then_some(())?;
        let Threat { mate, defences, unsettled, .. } =
            self.solver.threat(&after, &mut nodes(PROOF_NODES)).ok()?;
        let rating = 750 + 130 * mate.line.len() + 2 * problem.legal_moves().len().min(200);
        (defences.is_empty() && unsettled.is_empty()).then(|| (Found::new(problem, vec![mv]), rating))
    }

    /// Its length is certain, it ends in checkmate, and one first move alone mates so soon.
    fn long_mate(&mut self, problem: Position) -> Option<(Found, usize)> {
        matches!(self.solver.prove(&problem, 15, &mut nodes(4 * GLANCE_NODES)), Proof::Mate(_, 11..))
            .then_some(())?;
        (self.solver.prove(&problem, 9, &mut nodes(PROOF_NODES / 2)) == Proof::NoMate).then_some(())?;
        let Solved::Mate(mate) = self.solver.book(&problem, 15, &mut nodes(4 * PROOF_NODES)) else {
            return None;
        };
        let is_plain = mate.is_certain && mate.longer_variation.is_none() && mate.line.len() >= 11;
        (is_plain && problem.after_line(&mate.line).legal_moves().is_empty()).then_some(())?;
        let first_moves =
            self.solver.first_moves(&problem, mate.line.len() as u16, &mut nodes(4 * PROOF_NODES));
        let is_unique = first_moves.iter().all(|(mv, proof)| *mv == mate.line[0] || *proof == Proof::NoMate);
        let rating = 600 + 110 * mate.line.len() + 15 * first_moves.len();
        is_unique.then(|| (Found::new(problem, mate.line), rating))
    }
}
