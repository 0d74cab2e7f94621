//! The engine, thinking until its time is up or the server says something.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use komadai_engine::{Action, Host, Network, Options, Report, TimeManager};
use komadai_family::{Game, Move, Rules};
use komadai_players::{AnyEngine, Book, time_manager};
use komadai_rules::VariantId;

use super::connection::Connection;
use super::summary::{Summary, Timing};

pub(super) struct Player {
    engine: AnyEngine,
    options: Options,
    margin: Duration,
    ponders: bool,
    book: Option<Arc<Book>>,
    /// The reply that the last search foresaw.
    expected: Option<Move>,
}

impl Player {
    pub(super) fn new(
        megabytes: usize,
        threads: usize,
        margin: Duration,
        ponders: bool,
        book: Option<Arc<Book>>,
    ) -> Result<Player> {
        let engine = AnyEngine::new(Rules::default(), megabytes, Network::built_in(VariantId::Shogi));
        let engine = engine.with_context(|| format!("there is no memory for {megabytes} MB of hash"))?;
        let mut options = Options::default();
        (options.threads, options.solves_mates) = (threads, true);
        Ok(Player { engine, options, margin, ponders, book, expected: None })
    }

    pub(super) fn begin_game(&mut self, summary: &Summary) {
        // A server draws the game with its last move, even if that mates.
        self.options.move_limit = summary.move_limit.map(|most| most - 1);
        (self.options.allows_declaration, self.expected) = (summary.allows_declaration, None);
    }

    /// This takes a moment, so it is done while no clock runs.
    pub(super) fn forget(&mut self) {
        self.engine.clear();
    }

    /// What to do in a turn that began at `since`. `None` if there is no move to make.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        timing: Timing,
        since: Instant,
        connection: &mut Connection,
    ) -> Option<Action<Move>> {
        self.expected = None;
        if let Some(found) = self.book.as_ref().and_then(|book| book.choose(game, &mut rand::rng())) {
            return Some(Action::Play(found.mv));
        }
        let manager = time_manager(game, timing.clock, self.margin + timing.surcharge);
        let host = &mut Timekeeper { connection, manager, since, is_between_iterations: false };
        let report = self.engine.search(game, &self.options, host)?;
        self.expected = report.lines.first().and_then(|line| line.moves.get(1).copied());
        Some(report.action)
    }

    /// Searches the position after the reply that is expected, until the server speaks. If that reply comes, the hash
    /// table takes the next search to the same depth at once.
    pub(super) fn ponder(&mut self, game: &Game, connection: &mut Connection) {
        if self.ponders {
            let mut game = game.clone();
            self.expected.into_iter().for_each(|reply| _ = game.play(reply));
            self.engine.search(&game, &self.options, &mut || connection.has_news(Duration::ZERO));
        }
    }
}

struct Timekeeper<'a> {
    connection: &'a mut Connection,
    manager: TimeManager<Move>,
    since: Instant,
    is_between_iterations: bool,
}

impl Host<Move> for Timekeeper<'_> {
    fn should_stop(&mut self) -> bool {
        let is_between_iterations = std::mem::take(&mut self.is_between_iterations);
        let allowed = if is_between_iterations { self.manager.last_start() } else { self.manager.limit() };
        self.since.elapsed() >= allowed || self.connection.has_news(Duration::ZERO)
    }

    fn progress(&mut self, report: &Report<Move>) {
        self.is_between_iterations = true;
        self.manager.observe(report);
    }
}
