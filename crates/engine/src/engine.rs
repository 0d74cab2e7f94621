//! What lasts from one search to the next, and the threads that share it.

use std::collections::TryReserveError;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use komadai_rules::{Game, Variant};

use crate::search::{Memory, Search, Shared};
use crate::table::Table;
use crate::{Host, Network, Options, Report, Tuning};

/// A searcher for one of the games. It keeps what it learns from one search to the next.
pub struct Engine<V: Variant> {
    table: Table,
    /// One for each thread that has searched.
    memories: Vec<Memory>,
    network: Option<Arc<Network>>,
    tuning: Tuning,
    variant: PhantomData<V>,
}

impl<V: Variant> Engine<V> {
    /// An engine whose hash table takes `megabytes`, and at least one. Each thread takes up to 11 more.
    /// It evaluates by [the game's built-in network](Network::built_in).
    ///
    /// # Panics
    /// If there is not that much memory: see [`Engine::try_new`].
    pub fn new(megabytes: usize) -> Self {
        Engine::try_new(megabytes).expect("there is memory for the hash table")
    }

    /// As [`Engine::new`], for a size that may be too large.
    pub fn try_new(megabytes: usize) -> Result<Self, TryReserveError> {
        Engine::with_network(megabytes, Network::built_in(V::ID))
    }

    /// As [`Engine::try_new`] and [`Engine::set_network`]. A program that makes its engines only in this way does
    /// not carry the built-in networks.
    pub fn with_network(megabytes: usize, network: Option<Arc<Network>>) -> Result<Self, TryReserveError> {
        let (table, tuning) = (Table::new(megabytes)?, Tuning::BY_NETWORK);
        Ok(Engine { table, memories: Vec::new(), network, tuning, variant: PhantomData })
    }

    /// Evaluates by `network` from now on. The hand-written evaluation serves if there is none, if it is for another
    /// game, or where a king is missing.
    pub fn set_network(&mut self, network: Option<Arc<Network>>) {
        let is_same = self.network.as_ref().map(Arc::as_ptr) == network.as_ref().map(Arc::as_ptr);
        // The table holds evaluations.
        if !is_same && !self.memories.is_empty() {
            self.clear();
        }
        self.network = network;
    }

    /// Searches with other numbers than [`Tuning::BY_NETWORK`] whenever a network evaluates.
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Forgets everything, so that the next search is that of a new engine.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memories.clear();
    }

    /// Finds the best action within the limits, or `None` if the game is over.
    ///
    /// Further threads search the same position, and help only through the hash table (Lazy SMP).
    // Not inlined, so that a program compiles it once for each game, and not again in each crate that calls it.
    #[inline(never)]
    pub fn search(&mut self, game: &Game<V>, options: &Options, host: &mut dyn Host) -> Option<Report> {
        if game.outcome().is_some() {
            return None;
        }
        self.table.begin_search();
        self.memories.resize_with(options.threads.max(1), Memory::new);
        let shared = &Shared::new(&self.table, self.network.as_deref(), self.tuning, options);
        let (main, helpers) = self.memories.split_first_mut()?;
        let mut report = if helpers.is_empty() {
            Search::new(game, shared, main, Some(host)).iterative_deepening()
        } else {
            std::thread::scope(|scope| {
                let start = |memory| {
                    let help = move || Search::new(game, shared, memory, None).iterative_deepening();
                    // If the system has no more threads to give, the others do the work.
                    std::thread::Builder::new().spawn_scoped(scope, help).ok()
                };
                let running: Vec<_> = helpers.iter_mut().filter_map(start).collect();
                let report = Search::new(game, shared, main, Some(host)).iterative_deepening();
                shared.stop.store(true, Relaxed);
                running.into_iter().filter_map(|helper| helper.join().ok()).fold(report, better)
            })
        };
        report.nodes = shared.nodes.load(Relaxed);
        Some(report)
    }
}

/// A helper is believed if it saw further, and found no less.
fn better(report: Report, helpers: Report) -> Report {
    if helpers.depth > report.depth && helpers.score >= report.score { helpers } else { report }
}
