//! The mate solver, as one question uses it.

use std::ops::ControlFlow;

use komadai_engine::Host;
use komadai_family::Move;
use komadai_tsume::{FamilySolver, Progress, Solved, Watch, nodes};

const SOLVER_MEGABYTES: usize = 16;
/// For making a mate that has been found the shortest.
const SHORTENING_NODES: u64 = 150_000;

/// A solver with the memory that one question needs.
pub fn solver() -> FamilySolver {
    FamilySolver::new(SOLVER_MEGABYTES)
}

/// A watch that ends a question when `host` says so, or after `most` nodes.
pub fn until_stopped(host: &mut dyn Host, most: u64) -> impl FnMut(Progress) -> ControlFlow<()> {
    move |progress| {
        if progress.nodes >= most || host.should_stop() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// The longest defence to the mate that `question` finds within `most` nodes. Shortening it has nodes of its own.
pub(crate) fn found(most: u64, question: impl FnOnce(&mut Watch) -> Solved) -> Option<Vec<Move>> {
    let solved = question(&mut |progress: Progress| {
        nodes(most + progress.mate_within.map_or(0, |_| SHORTENING_NODES))(progress)
    });
    Some(solved.mate()?.longest().to_vec())
}
