//! The questions that can be asked.

use komadai_rules::{Color, Move, Position, Selection, Variant};

use crate::Solver;
use crate::node::{Counting, Node};
use crate::search::Search;
use crate::value::{NEVER, Value};
use crate::watch::Watch;

/// The most moves that a mate may take. The longest problem known takes 1,525.
pub const LONGEST: u16 = 1999;

/// What each first move is given in the first round. Each later round doubles it.
const FIRST_ROUND_NODES: u64 = 4096;

/// Whether the side to move can mate by checking on every move, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<M = Move> {
    /// Both sides' moves, to checkmate.
    Mate(Vec<M>),
    /// It is proved that there is none within the moves allowed.
    NoMate,
    /// The search was stopped first.
    Unknown,
}

/// Whether there is a mate, without its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof<M = Move> {
    /// One that begins with this move takes at most this many.
    Mate(M, u16),
    /// It is proved that there is none within the moves allowed.
    NoMate,
    /// The search was stopped first.
    Unknown,
}

/// What a search by the lenient count says.
#[derive(Clone, Copy)]
pub(crate) enum Reply<M> {
    Mate(Lead<M>),
    NoMate,
    Unknown,
}

/// A mate by the lenient count.
#[derive(Clone, Copy)]
pub(crate) struct Lead<M> {
    /// Its first move, if the attacker is to move.
    pub(crate) check: Option<M>,
    pub(crate) length: u16,
    /// The most that a book could count it as.
    pub(crate) surely: u16,
}

// The searches are not inlined, so that a program compiles each once for each game, and not in every crate that calls it.
impl Solver {
    /// Finds a mate of any length. The attacker plays the quickest mate that is proved, and the defender
    /// holds out as long as possible against those; a quicker one may exist.
    #[inline(never)]
    pub fn solve<V: Variant>(&mut self, position: &Position<V>, watch: &mut Watch) -> Answer {
        let mut search = Search::new(self, position, watch);
        let value = search.settle(search.node(LONGEST), u64::MAX);
        if !value.is_mate() {
            return if is_disproof(value, LONGEST) { Answer::NoMate } else { Answer::Unknown };
        }
        let length = search.shorten(value.length);
        search.play_out(length, false).map_or(Answer::Unknown, Answer::Mate)
    }

    /// Finds the shortest mate of at most `within` moves, against the longest defence. Every interposition
    /// counts, futile or not.
    #[inline(never)]
    pub fn shortest<V: Variant>(&mut self, position: &Position<V>, within: u16, watch: &mut Watch) -> Answer {
        let mut search = Search::new(self, position, watch);
        let (mut remaining, mut length) = (within.min(LONGEST), None);
        let last = loop {
            let value = search.settle(search.node(remaining), u64::MAX);
            if !value.is_mate() {
                break value;
            }
            (remaining, length) = (value.length.saturating_sub(2), Some(value.length));
            search.progress.mate_within = length;
        };
        match length {
            None if is_disproof(last, within) => Answer::NoMate,
            Some(length) if last.is_settled() => {
                search.play_out(length, true).map_or(Answer::Unknown, Answer::Mate)
            }
            _ => Answer::Unknown,
        }
    }

    /// Says whether there is a mate of at most `within` moves. This is quicker than finding its line.
    #[inline(never)]
    pub fn prove<V: Variant>(&mut self, position: &Position<V>, within: u16, watch: &mut Watch) -> Proof {
        let mut search = Search::new(self, position, watch);
        let value = search.settle(search.node(within.min(LONGEST)), u64::MAX);
        proof(search.decisive, value, within)
    }

    /// Each check that can be given, and whether a mate of at most `within` moves begins with it. They share
    /// the effort, so one that cannot be settled does not hide the others.
    #[inline(never)]
    pub fn first_moves<V: Variant>(
        &mut self,
        position: &Position<V>,
        within: u16,
        watch: &mut Watch,
    ) -> Vec<(Move, Proof)> {
        let mut search = Search::new(self, position, watch);
        position.generate(Selection::Checks, &mut search.moves);
        let unsettled = if within == 0 { Proof::NoMate } else { Proof::Unknown };
        let mut proofs: Vec<_> = search.moves.iter().map(|&mv| (mv, unsettled)).collect();
        let (root, mut budget) = (search.node(within.min(LONGEST)), FIRST_ROUND_NODES);
        let mut open: Vec<usize> = (0..proofs.len()).filter(|_| within > 0).collect();
        while !search.is_stopped && !open.is_empty() {
            open.retain(|&index| {
                let (mv, known) = &mut proofs[index];
                let value = search.after(root, *mv, |search, child| search.settle(child, budget));
                *known = proof(Some(*mv), Value { length: value.length.saturating_add(1), ..value }, within);
                !value.is_settled()
            });
            budget = budget.saturating_mul(2);
        }
        proofs
    }
}

impl Solver {
    /// Whether `attacker` mates within `within` by the lenient count, whoever is to move, as far as `budget` nodes show.
    #[inline(never)]
    pub(crate) fn ask<V: Variant>(
        &mut self,
        position: &Position<V>,
        attacker: Color,
        within: u16,
        budget: u64,
        watch: &mut Watch,
    ) -> Reply<Move> {
        let mut search = Search::new(self, position, watch);
        (search.defender, search.counting, search.waives) = (!attacker, Counting::Lenient, within < LONGEST);
        let root = search.node(within.min(LONGEST));
        let known = search.solver.table.find(root.key, root.remaining, 0).value;
        let value = match known {
            _ if !known.is_settled() => search.settle(root, budget),
            // The table has no moves, but finds this one again at once.
            _ if known.is_mate() && root.is_attack => {
                search.waives = true;
                search.settle(Node { remaining: known.length, ..root }, budget)
            }
            _ => known,
        };
        match value {
            _ if value.is_mate() => {
                let surely =
                    if known.is_mate() { known.surely().min(value.surely()) } else { value.surely() };
                Reply::Mate(Lead {
                    check: search.decisive.filter(|_| root.is_attack),
                    length: value.length,
                    surely,
                })
            }
            _ if is_disproof(value, within) => Reply::NoMate,
            _ => Reply::Unknown,
        }
    }
}

/// A search that only ran into [`LONGEST`] says nothing of longer mates.
fn is_disproof(value: Value, within: u16) -> bool {
    value.disproof == 0 && (value.length == NEVER || within < LONGEST)
}

fn proof(first: Option<Move>, value: Value, within: u16) -> Proof {
    match first {
        Some(first) if value.is_mate() => Proof::Mate(first, value.length),
        _ if is_disproof(value, within) => Proof::NoMate,
        _ => Proof::Unknown,
    }
}
