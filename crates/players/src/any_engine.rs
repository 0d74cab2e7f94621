//! One engine for every game, whichever of the two searches plays it.

use std::collections::TryReserveError;
use std::sync::Arc;
use std::time::Duration;

use komadai_engine::{Clock, Engine, Host, Network, Options, Report, TimeManager};
use komadai_family::{Game, Move, Rules};
use komadai_generalist as generalist;
use komadai_rules::{Variant, with_variant};

/// A searcher at full strength. It plays one game, and keeps what it learns from one search to the next.
pub struct AnyEngine(Box<dyn Search + Send>);

impl AnyEngine {
    /// An engine whose hash table takes `megabytes`. Only the games on bitboards use a `network`.
    pub fn new(
        rules: Rules,
        megabytes: usize,
        network: Option<Arc<Network>>,
    ) -> Result<AnyEngine, TryReserveError> {
        Ok(AnyEngine(match rules.bitboard_variant() {
            Some(id) => with_variant!(id, V => Box::new(Engine::<V>::with_network(megabytes, network)?)),
            None => Box::new(generalist::Engine::try_new(rules, megabytes)?),
        }))
    }

    /// `None` is the hand-written evaluation.
    pub fn set_network(&mut self, network: Option<Arc<Network>>) {
        self.0.set_network(network);
    }

    /// Forgets everything, so that the next search is that of a new engine.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Finds the best action within the limits, or `None` if the game is over.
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

    /// As [`AnyEngine::search`]. If any of `only_moves` are legal, only they are tried as first moves.
    pub fn search_among(
        &mut self,
        game: &Game,
        only_moves: &[Move],
        options: &Options,
        host: &mut dyn Host<Move>,
    ) -> Option<Report<Move>> {
        self.0.search(game, only_moves, options, host)
    }
}

/// Plans the next move of `game`. `delay` is what the way to the referee's clock may add to each move.
pub fn time_manager(game: &Game, clock: Clock, delay: Duration) -> TimeManager<Move> {
    let Some(id) = game.rules().bitboard_variant() else {
        return generalist::time_manager(game, clock, delay);
    };
    with_variant!(id, V => TimeManager::new(&narrow::<V>(game), clock, delay)).map(Into::into)
}

trait Search {
    fn set_network(&mut self, _network: Option<Arc<Network>>) {}

    fn clear(&mut self);

    fn search(
        &mut self,
        game: &Game,
        only_moves: &[Move],
        options: &Options,
        host: &mut dyn Host<Move>,
    ) -> Option<Report<Move>>;
}

impl<V: Variant> Search for Engine<V> {
    fn set_network(&mut self, network: Option<Arc<Network>>) {
        self.set_network(network);
    }

    fn clear(&mut self) {
        self.clear();
    }

    fn search(
        &mut self,
        game: &Game,
        only_moves: &[Move],
        options: &Options,
        host: &mut dyn Host<Move>,
    ) -> Option<Report<Move>> {
        let (game, mut options) = (narrow::<V>(game), options.clone());
        options.only_moves.extend(game.legal_moves().iter().filter(|&&mv| only_moves.contains(&mv.into())));
        Some(self.search(&game, &options, &mut Widening(host))?.map(Into::into))
    }
}

impl Search for generalist::Engine {
    fn clear(&mut self) {
        self.clear();
    }

    fn search(
        &mut self,
        game: &Game,
        only_moves: &[Move],
        options: &Options,
        host: &mut dyn Host<Move>,
    ) -> Option<Report<Move>> {
        self.search_among(game, only_moves, options, host)
    }
}

fn narrow<V: Variant>(game: &Game) -> komadai_rules::Game<V> {
    game.on_bitboards().expect("an engine plays one game")
}

/// Passes on the progress of a search on bitboards.
struct Widening<'a>(&'a mut dyn Host<Move>);

impl Host for Widening<'_> {
    fn should_stop(&mut self) -> bool {
        self.0.should_stop()
    }

    fn progress(&mut self, report: &Report) {
        self.0.progress(&report.clone().map(Into::into));
    }
}
