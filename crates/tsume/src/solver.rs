//! What lasts from one question to the next.

use crate::loops::Loops;
use crate::node::Child;
use crate::table::Table;

/// The share of memory, one part in this many, for disproofs that hold on one line alone.
const LOOPS_SHARE: usize = 64;

/// A table of bounded size, and the search that uses it. Lengths count both sides' moves.
///
/// Animal Shogi has no check, and so no mate. Nor is there one where the defender has no king.
pub struct Solver {
    pub(crate) table: Table,
    pub(crate) loops: Loops,
    /// The moves of each position on the line being searched.
    pub(crate) children: Vec<Child>,
}

impl Solver {
    /// A solver that takes memory as it needs it, up to this many megabytes or as much as there is.
    pub fn new(megabytes: usize) -> Solver {
        Solver::with_bytes(megabytes.saturating_mul(1 << 20))
    }

    pub(crate) fn with_bytes(bytes: usize) -> Solver {
        let (table, loops) = (Table::new(bytes - bytes / LOOPS_SHARE), Loops::new(bytes / LOOPS_SHARE));
        Solver { table, loops, children: Vec::new() }
    }
}
