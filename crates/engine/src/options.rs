use komadai_rules::{DeclarationRule, Move};

use crate::Report;

/// How far to search, and by which rules. The default sets no limit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The last iteration, in plies.
    pub max_depth: u8,
    /// The number of positions after which the search stops.
    pub max_nodes: u64,
    /// How many threads search. With more than one, results vary from run to run.
    pub threads: usize,
    /// How many of the best first moves get a [`Line`](crate::Line) with an exact score.
    pub lines: usize,
    /// If any of these are legal, only they are tried as first moves.
    pub only_moves: Vec<Move>,
    /// The rule by which either side may declare.
    pub declaration_rule: DeclarationRule,
    /// Whether a player can declare at all.
    pub allows_declaration: bool,
    /// The game is drawn if the move with this number does not end it.
    pub move_limit: Option<u32>,
    /// Whether a share of the nodes goes to a proof-number search for long mates, at the root and along the best line.
    /// It takes up to 16 more megabytes.
    pub solves_mates: bool,
    /// Each first move gets a random bonus of up to this many hundredths of a pawn, so that play
    /// varies, or errs by a bounded amount. Forced wins and losses are not affected.
    pub noise: u16,
    /// The source of that randomness: the same seed gives the same search.
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            max_depth: u8::MAX,
            max_nodes: u64::MAX,
            threads: 1,
            lines: 1,
            only_moves: Vec::new(),
            declaration_rule: DeclarationRule::default(),
            allows_declaration: true,
            move_limit: None,
            solves_mates: false,
            noise: 0,
            seed: 0,
        }
    }
}

/// Whoever runs a search: it keeps the time and hears of progress. A closure is a host that only stops.
pub trait Host<M = Move> {
    /// Asked after each iteration, and about once a millisecond. A search that is told to stop still returns a legal move.
    fn should_stop(&mut self) -> bool;

    /// Told the result of each completed iteration.
    fn progress(&mut self, _report: &Report<M>) {}
}

impl<M, F: FnMut() -> bool> Host<M> for F {
    fn should_stop(&mut self) -> bool {
        self()
    }
}
