//! Games between friends, and the [`rooms`] in which a club plays them.
//!
//! A game is a log of [`event::Event`]s in the database. Each is committed before anyone is told of it, and memory
//! is only a cache: a [`table::Table`] for each game that is in use or has a clock running.

mod absence;
mod clock;
mod database;
#[cfg(test)]
mod declarations;
mod event;
mod history;
mod line;
mod live;
mod names;
mod pages;
mod play;
mod referee;
mod requests;
mod rooms;
mod routes;
mod secrets;
mod snapshot;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod uptime;
mod writer;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use database::{Database, OpenError};
use event::Event;
pub(crate) use pages::pages;
use play::Play;
use rooms::Rooms;
pub(crate) use routes::routes;
use table::Table;
use uptime::Uptime;
use writer::Entry;

use crate::failure::Failure;

/// How late a flag may be seen to fall. A move that comes after it has is refused at once.
const TICK: Duration = Duration::from_millis(100);
/// How often the uptime is stored while a clock runs in a sitting, and so the most that a crash gives back to a player.
const TICKS_A_PULSE: u64 = 10;
/// The same for clocks in days and for absences, which need not keep a disk awake.
const TICKS_A_SLOW_PULSE: u64 = 6000;
const TICKS_A_SWEEP: u64 = 300;
/// How long a game waits for its second player.
const UNJOINED_LIFE: Duration = Duration::from_secs(7 * 24 * 3600);

pub(crate) struct Games {
    database: Database,
    uptime: Arc<Uptime>,
    tables: Mutex<HashMap<String, Arc<Table>>>,
    rooms: Rooms,
}

impl Games {
    /// Opens or creates the database in `folder`, and takes up the games whose clocks run.
    pub(crate) async fn open(folder: &Path) -> Result<Arc<Games>, OpenError> {
        let (database, uptime) = Database::open(folder)?;
        let games =
            Arc::new(Games { database, uptime, tables: Default::default(), rooms: Default::default() });
        for id in games.database.timed_games()? {
            // One that cannot be read is logged, and must not stop the rest.
            _ = games.table(&id).await;
        }
        games.uptime.start();
        Ok(games)
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<String, Arc<Table>>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn table(self: &Arc<Self>, id: &str) -> Result<Arc<Table>, Failure> {
        if let Some(table) = self.tables().get(id) {
            return Ok(table.clone());
        }
        let play = self.load(id).await?;
        Ok(self
            .tables()
            .entry(id.to_owned())
            .or_insert_with(|| Table::new(id, play, self.uptime.now()))
            .clone())
    }

    async fn load(self: &Arc<Self>, id: &str) -> Result<Play, Failure> {
        let (games, id) = (self.clone(), id.to_owned());
        let loading = tokio::task::spawn_blocking(move || {
            let play = Play::of(games.database.events(&id)?)
                .inspect_err(|_| tracing::error!(game = secrets::short(&id), "a game is damaged"))?;
            play.ok_or_else(|| Failure::say(StatusCode::NOT_FOUND, "refused-no-game"))
        });
        loading.await.map_err(|_| failed())?
    }

    /// The first entry of a new game.
    fn first_entry(&self, id: &str, event: Event) -> Result<Entry, Failure> {
        let at = self.uptime.now();
        let play = Play::of(vec![(at, event.clone())])?.ok_or_else(failed)?;
        Ok(Entry::Game { game: id.to_owned(), sequence: 0, at, event, phase: play.phase() })
    }

    /// Deletes a game unless someone has joined it, and says whether it did.
    async fn cancel(&self, id: &str) -> Result<bool, Failure> {
        let is_cancelled = self.database.cancel_game(id).await?;
        if is_cancelled && let Some(table) = self.tables().remove(id) {
            table.close();
        }
        Ok(is_cancelled)
    }

    /// Lets flags fall, stores the uptime, and clears away what is not wanted. It never ends.
    pub(crate) async fn keep_time(self: &Arc<Self>) {
        let mut was_healthy = true;
        for tick in 0_u64.. {
            let now = self.uptime.now();
            let timed: Vec<_> =
                self.tables().values().filter_map(|table| Some((table.deadline()?, table.clone()))).collect();
            let is_healthy = self.is_healthy();
            if std::mem::replace(&mut was_healthy, is_healthy) != is_healthy {
                // The clocks have stopped or gone on, and no page must show otherwise.
                self.tables().values().for_each(|table| table.state.send_modify(|_| {}));
                if is_healthy {
                    tracing::info!("the database can be written again, so the clocks go on");
                }
            }
            for (_, table) in timed.iter().filter(|&&(deadline, _)| deadline <= now && is_healthy) {
                tokio::spawn(table.clone().act(self.clone(), |_| Ok(None)));
            }
            let is_pressing = || !is_healthy || timed.iter().any(|(_, table)| !table.play().is_in_days());
            if tick % TICKS_A_SLOW_PULSE == 0 || tick % TICKS_A_PULSE == 0 && is_pressing() {
                self.database.pulse();
            }
            if tick % TICKS_A_SWEEP == 0 {
                self.sweep(UNJOINED_LIFE).await;
            }
            tokio::time::sleep(TICK).await;
        }
    }

    async fn sweep(&self, unjoined_life: Duration) {
        self.rooms.sweep(self.database.expire_rooms(Duration::ZERO).await);
        let expired = self.database.expire_games(unjoined_life).await;
        let mut tables = self.tables();
        expired.iter().filter_map(|id| tables.remove(id)).for_each(|table| table.close());
        tables.retain(|_, table| {
            Arc::strong_count(table) > 1 || table.deadline().is_some() || table.take_was_used()
        });
    }

    /// Whether the last write succeeded.
    pub(crate) fn is_healthy(&self) -> bool {
        !self.uptime.is_halted()
    }

    /// Finishes what is being written, and leaves the database in one file.
    pub(crate) async fn close(&self) {
        self.database.close().await;
    }
}

fn failed() -> Failure {
    Failure::say(StatusCode::INTERNAL_SERVER_ERROR, "refused-failed")
}
