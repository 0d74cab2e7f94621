//! The solver's questions, about a position of any game.

use komadai_family::{Color, Move, Position, Rules};
use komadai_rules::with_variant;

use crate::book::Lengths;
use crate::deepening::{DEEPEST, Deepening};
use crate::questions::{Lead, Reply};
use crate::{Answer, LONGEST, Proof, Solver, Watch};

/// The share of memory, one part in this many, for lengths as books count them.
const LENGTHS_SHARE: usize = 16;

/// A [`Solver`] for the games on bitboards, and a plainer search, which suits short mates, for the others. One serves a
/// single game and a single attacker.
pub struct FamilySolver {
    solver: Solver,
    deepening: Deepening,
    pub(crate) lengths: Lengths,
}

/// Evaluates the first expression with a position on bitboards, or else the second with a mailbox.
macro_rules! by_generator {
    ($position:expr, $narrow:ident => $on_bitboards:expr, $board:ident => $on_mailbox:expr) => {
        match $position.rules().bitboard_variant() {
            Some(id) => with_variant!(id, V => {
                let $narrow = $position.on_bitboards::<V>().expect("it is of that game");
                $on_bitboards
            }),
            None => {
                let $board = $position.to_mailbox();
                $on_mailbox
            }
        }
    };
}

impl FamilySolver {
    /// It takes memory as it needs it, up to this many megabytes.
    pub fn new(megabytes: usize) -> FamilySolver {
        let bytes = megabytes.saturating_mul(1 << 20);
        let (for_lengths, for_search) = (bytes / LENGTHS_SHARE, bytes - bytes / LENGTHS_SHARE);
        FamilySolver {
            solver: Solver::with_bytes(for_search),
            deepening: Deepening::new(for_search),
            lengths: Lengths::new(for_lengths),
        }
    }

    /// The most moves that a mate may take in this game.
    pub fn longest(rules: Rules) -> u16 {
        if rules.bitboard_variant().is_some() { LONGEST } else { DEEPEST }
    }

    /// As [`Solver::solve`].
    pub fn solve(&mut self, position: &Position, watch: &mut Watch) -> Answer<Move> {
        by_generator!(position, it => self.solver.solve(it, watch).widen(), it => self.deepening.shortest(it, LONGEST, watch))
    }

    /// As [`Solver::shortest`].
    pub fn shortest(&mut self, position: &Position, within: u16, watch: &mut Watch) -> Answer<Move> {
        by_generator!(position, it => self.solver.shortest(it, within, watch).widen(), it => self.deepening.shortest(it, within, watch))
    }

    /// As [`Solver::prove`].
    pub fn prove(&mut self, position: &Position, within: u16, watch: &mut Watch) -> Proof<Move> {
        by_generator!(position, it => self.solver.prove(it, within, watch).widen(), it => self.deepening.prove(it, within, watch))
    }

    /// As [`Solver::first_moves`].
    pub fn first_moves(
        &mut self,
        position: &Position,
        within: u16,
        watch: &mut Watch,
    ) -> Vec<(Move, Proof<Move>)> {
        let widen = |(mv, proof): (komadai_rules::Move, Proof)| (mv.into(), proof.widen());
        by_generator!(
            position,
            it => self.solver.first_moves(it, within, watch).into_iter().map(widen).collect(),
            it => self.deepening.first_moves(it, within, watch)
        )
    }

    /// As [`Solver::ask`]. The plainer search leaves the budget to the watch.
    pub(crate) fn ask(
        &mut self,
        position: &Position,
        attacker: Color,
        within: u16,
        budget: u64,
        watch: &mut Watch,
    ) -> Reply<Move> {
        by_generator!(
            position,
            it => self.solver.ask(it, attacker, within, budget, watch).widen(),
            it => self.deepening.ask(it, attacker, within, watch)
        )
    }
}

impl Reply<komadai_rules::Move> {
    fn widen(self) -> Reply<Move> {
        match self {
            Reply::Mate(Lead { check, length, surely }) => {
                Reply::Mate(Lead { check: check.map(Into::into), length, surely })
            }
            Reply::NoMate => Reply::NoMate,
            Reply::Unknown => Reply::Unknown,
        }
    }
}

impl Answer {
    fn widen(self) -> Answer<Move> {
        match self {
            Answer::Mate(line) => Answer::Mate(line.into_iter().map(Into::into).collect()),
            Answer::NoMate => Answer::NoMate,
            Answer::Unknown => Answer::Unknown,
        }
    }
}

impl Proof {
    fn widen(self) -> Proof<Move> {
        match self {
            Proof::Mate(first, length) => Proof::Mate(first.into(), length),
            Proof::NoMate => Proof::NoMate,
            Proof::Unknown => Proof::Unknown,
        }
    }
}
