//! How a caller follows a question, and stops it.

use std::ops::ControlFlow;

pub(crate) const NODES_BETWEEN_WATCHES: u64 = 1024;

/// How far a question has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// The positions expanded since it was asked.
    pub nodes: u64,
    /// A mate of at most this many moves is proved, and is being shortened or played out.
    pub mate_within: Option<u16>,
}

/// Called every thousand nodes or so, and at the end. Breaking makes the answer unknown, unless a mate is already proved.
pub type Watch<'a> = dyn FnMut(Progress) -> ControlFlow<()> + 'a;

/// A watch that stops a question after about this many nodes.
pub fn nodes(most: u64) -> impl FnMut(Progress) -> ControlFlow<()> {
    move |progress| if progress.nodes < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

/// A watch that stops a question once it has a mate whose length has not changed for about this many nodes. Proving
/// that a long mate is the shortest can take far longer than finding it.
pub fn patience(most: u64) -> impl FnMut(Progress) -> ControlFlow<()> {
    let mut changed = Progress::default();
    move |progress| {
        if progress.mate_within != changed.mate_within {
            changed = progress;
        }
        nodes(progress.mate_within.map_or(u64::MAX, |_| changed.nodes.saturating_add(most)))(progress)
    }
}
