//! The solution as a tree: each defence with its mate, and each other check with what comes of it.

use std::collections::VecDeque;

use komadai_family::{Move, Position};

use super::{Excuse, Rivals};
use crate::meter::Meter;
use crate::{FamilySolver, LONGEST, Solution};

/// Variations within variations are added, the nearest to the solution first, until the tree has this many moves.
const MOST_MOVES: usize = 1500;
/// For the mate after each defence.
const VARIATION_NODES: u64 = 30_000;

/// A line beside the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Its moves, from the start of the problem.
    pub moves: Vec<Move>,
    /// How many of them it shares with the line that it branches from.
    pub shared: usize,
    /// What its first move of its own is.
    pub remark: Remark,
    /// The lines that leave it, in order.
    pub branches: Vec<Branch>,
}

impl Branch {
    fn new(moves: Vec<Move>, shared: usize, remark: Remark) -> Branch {
        Branch { moves, shared, remark, branches: Vec::new() }
    }
}

/// What a move beside the solution is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Another defence, and its mate follows.
    Defence {
        /// Whether that mate is proved the shortest.
        is_certain: bool,
    },
    /// A futile drop. It stands for every piece on its square.
    Futile,
    /// A check that also mates, which is a cook unless there is an excuse.
    Mates(Option<Excuse>),
    /// A check that fails, and the evasion that refutes it follows.
    Fails,
    /// A check that was not settled.
    Unsettled,
}

impl FamilySolver {
    pub(super) fn variations(
        &mut self,
        start: &Position,
        solution: &Solution,
        meter: &mut Meter,
    ) -> Vec<Branch> {
        let (mut branches, mut size) = (Vec::new(), 0);
        let mut lines = VecDeque::from([(solution.line.clone(), 0)]);
        while let Some((line, shared)) = lines.pop_front().filter(|_| size < MOST_MOVES) {
            for shared in (1..=line.len()).step_by(2).filter(|&turn| turn > shared) {
                let position = start.after_line(&line[..shared]);
                let Some(defences) = (!meter.is_stopped()).then(|| self.defences(&position, meter)).flatten()
                else {
                    break;
                };
                let mut futile = Vec::new();
                for evasion in
                    position.legal_moves().into_iter().filter(|evasion| Some(evasion) != line.get(shared))
                {
                    let mut moves = [&line[..shared], &[evasion]].concat();
                    if !defences.contains(&evasion) {
                        if !futile.contains(&evasion.to()) {
                            futile.push(evasion.to());
                            branches.push(Branch::new(moves, shared, Remark::Futile));
                        }
                    } else if !meter.is_stopped()
                        && let Some(mate) = meter
                            .run(VARIATION_NODES, |watch| self.book(&position.after(evasion), LONGEST, watch))
                            .mate()
                    {
                        moves.extend(mate.longest());
                        size += moves.len() - shared;
                        lines.push_back((moves.clone(), shared));
                        branches.push(Branch::new(
                            moves,
                            shared,
                            Remark::Defence { is_certain: mate.is_certain },
                        ));
                    }
                }
            }
        }
        branches
    }
}

pub(super) fn of_rivals(line: &[Move], rivals: &Rivals) -> Vec<Branch> {
    let branch =
        |ply: usize, own: &[Move], remark| Branch::new([&line[..ply - 1], own].concat(), ply - 1, remark);
    let mating = rivals.alternatives.iter().map(|it| branch(it.ply, &it.line, Remark::Mates(it.excuse)));
    let failing = rivals.failures.iter().map(|&(ply, check, evasion)| {
        branch(ply, &Vec::from_iter([check].into_iter().chain(evasion)), Remark::Fails)
    });
    // A detour that was not searched to its end is in the tree already.
    let is_new = |&&(ply, check): &&(usize, Move)| {
        rivals.alternatives.iter().all(|it| (it.ply, it.line[0]) != (ply, check))
    };
    let unsettled =
        rivals.unsettled.iter().filter(is_new).map(|&(ply, check)| branch(ply, &[check], Remark::Unsettled));
    mating.chain(failing).chain(unsettled).collect()
}

/// Takes from `loose` the branches that leave `line` after its first `shared` moves, each with its own.
pub(super) fn gather(line: &[Move], shared: Option<usize>, loose: &mut Vec<Branch>) -> Vec<Branch> {
    let is_own = |branch: &mut Branch| {
        Some(branch.shared) > shared && line.starts_with(&branch.moves[..branch.shared])
    };
    let mut own = Vec::from_iter(loose.extract_if(.., is_own));
    own.sort_by_key(|branch| branch.shared);
    own.iter_mut().for_each(|branch| branch.branches = gather(&branch.moves, Some(branch.shared), loose));
    own
}
