//! What lasts from one search to the next.

use std::collections::TryReserveError;

use komadai_family::{Game, Move, Rules};

use crate::eval::Evaluator;
use crate::history::History;
use crate::search::Search;
use crate::table::Table;
use crate::{Host, Options, Report, Values, Weights, nodes_per_second};

/// A searcher for one game. It keeps what it learns from one search to the next.
pub struct Engine {
    pub(crate) rules: Rules,
    pub(crate) values: Values,
    pub(crate) evaluator: Evaluator,
    pub(crate) table: Table,
    pub(crate) history: History,
    /// About a millisecond's worth.
    pub(crate) moves_between_polls: u64,
}

impl Engine {
    /// An engine whose hash table takes `megabytes`, and at least one. Its other tables take about two more.
    ///
    /// # Panics
    /// If there is not that much memory: see [`Engine::try_new`].
    pub fn new(rules: Rules, megabytes: usize) -> Engine {
        Engine::try_new(rules, megabytes).expect("there is memory for the hash table")
    }

    /// As [`Engine::new`], for a size that may be too large.
    pub fn try_new(rules: Rules, megabytes: usize) -> Result<Engine, TryReserveError> {
        Ok(Engine {
            rules,
            values: Values::of(rules),
            evaluator: Evaluator::new(rules, Weights::of(rules)),
            table: Table::new(megabytes)?,
            history: History::new(rules),
            moves_between_polls: nodes_per_second(rules).div_ceil(1000),
        })
    }

    /// The game that it plays.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Evaluates by `weights` from now on.
    pub fn set_weights(&mut self, weights: Weights) {
        self.evaluator = Evaluator::new(self.rules, weights);
        self.clear();
    }

    /// Forgets everything, so that the next search is that of a new engine.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::new(self.rules);
    }

    /// Finds the best action within the limits, or `None` if the game is over.
    ///
    /// It searches on one thread, whatever `options` say. Their `only_moves` are moves on bitboards, and are not read
    /// either: see [`Engine::search_among`].
    ///
    /// # Panics
    /// If `game` has other rules than the engine.
    pub fn search(
        &mut self,
        game: &Game,
        options: &Options,
        host: &mut dyn Host<Move>,
    ) -> Option<Report<Move>> {
        self.search_among(game, &[], options, host)
    }

    /// As [`Engine::search`]. If any of `only_moves` are legal, only they are tried as first moves.
    pub fn search_among(
        &mut self,
        game: &Game,
        only_moves: &[Move],
        options: &Options,
        host: &mut dyn Host<Move>,
    ) -> Option<Report<Move>> {
        assert_eq!(game.rules(), self.rules, "an engine plays one game");
        game.outcome().is_none().then(|| {
            self.table.begin_search();
            Search::new(self, game, options, host).iterative_deepening(only_moves)
        })
    }
}
