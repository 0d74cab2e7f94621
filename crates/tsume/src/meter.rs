//! One count of nodes, and one watch, over the many searches that a larger question makes.

use std::ops::ControlFlow;

use crate::watch::NODES_BETWEEN_WATCHES;
use crate::{Progress, Watch};

/// What is allowed after a stop, so that a mate once proved can be shown.
const NODES_OF_GRACE: u64 = 60_000;

pub(crate) struct Meter<'a, 'w> {
    watch: &'a mut Watch<'w>,
    pub(crate) progress: Progress,
    watched_at: u64,
    stopped_at: Option<u64>,
}

impl<'a, 'w> Meter<'a, 'w> {
    pub(crate) fn new(watch: &'a mut Watch<'w>) -> Self {
        Meter { watch, progress: Progress::default(), watched_at: 0, stopped_at: None }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stopped_at.is_some()
    }

    /// The nodes that may still be searched.
    pub(crate) fn left(&self) -> u64 {
        self.stopped_at.map_or(u64::MAX, |at| (at + NODES_OF_GRACE).saturating_sub(self.progress.nodes))
    }

    /// Runs a search, with a watch that ends it after about `budget` nodes or at the moment of a stop.
    pub(crate) fn run<T>(&mut self, budget: u64, search: impl FnOnce(&mut Watch) -> T) -> T {
        // A search that the table answers counts as a node too.
        let (before, was_stopped) = (self.progress.nodes + 1, self.is_stopped());
        search(&mut |progress: Progress| {
            self.progress.nodes = before + progress.nodes;
            if !self.is_stopped() && self.progress.nodes >= self.watched_at + NODES_BETWEEN_WATCHES {
                self.watched_at = self.progress.nodes;
                self.stopped_at = (self.watch)(self.progress).is_break().then_some(self.progress.nodes);
            }
            let goes_on = progress.nodes < budget && self.is_stopped() == was_stopped;
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }
}

/// The watch is told the final count too.
impl Drop for Meter<'_, '_> {
    fn drop(&mut self) {
        _ = (self.watch)(self.progress);
    }
}
