//! Games between friends.
//!
//! A game is a log of [`event::Event`]s in the database. Each is committed before anyone is told of it, and memory
//! is only a cache: a [`room::Room`] for each game that is in use or has a clock running.

mod clock;
mod database;
#[cfg(test)]
mod declarations;
mod event;
mod history;
mod live;
mod pages;
mod play;
mod referee;
mod room;
mod routes;
mod secrets;
mod snapshot;
#[cfg(test)]
mod tests;
mod uptime;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use database::{Database, Entry, OpenError};
use event::Event;
pub(crate) use pages::pages;
use play::Play;
use room::Room;
pub(crate) use routes::routes;
use uptime::Uptime;

use crate::failure::Failure;

/// How late a flag may be seen to fall. A move that comes after it has is refused at once.
const TICK: Duration = Duration::from_millis(100);
/// How often the uptime is stored while a clock runs, and so the most that a crash gives back to a player.
const TICKS_A_PULSE: u64 = 10;
const TICKS_A_SWEEP: u64 = 300;
/// How long a game waits for its second player.
const UNJOINED_LIFE: Duration = Duration::from_secs(24 * 3600);

pub(crate) struct Games {
    database: Database,
    uptime: Arc<Uptime>,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
}

impl Games {
    /// Opens or creates the database in `folder`, and takes up the games whose clocks run.
    pub(crate) async fn open(folder: &Path) -> Result<Arc<Games>, OpenError> {
        let (database, uptime) = Database::open(folder)?;
        let games = Arc::new(Games { database, uptime, rooms: Default::default() });
        for id in games.database.timed_games()? {
            // One that cannot be read is logged, and must not stop the rest.
            _ = games.room(&id).await;
        }
        games.uptime.start();
        Ok(games)
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Arc<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn room(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Failure> {
        if let Some(room) = self.rooms().get(id) {
            return Ok(room.clone());
        }
        let play = self.load(id).await?;
        Ok(self.rooms().entry(id.to_owned()).or_insert_with(|| Room::new(id, play)).clone())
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
        Ok(Entry { game: id.to_owned(), sequence: 0, at, event, phase: play.phase() })
    }

    /// Lets flags fall, stores the uptime, and clears away what is not wanted. It never ends.
    pub(crate) async fn keep_time(self: &Arc<Self>) {
        let mut was_healthy = true;
        for tick in 0_u64.. {
            let now = self.uptime.now();
            let timed: Vec<_> =
                self.rooms().values().filter_map(|room| Some((room.deadline()?, room.clone()))).collect();
            let is_healthy = self.is_healthy();
            if std::mem::replace(&mut was_healthy, is_healthy) != is_healthy {
                // The clocks have stopped or gone on, and no page must show otherwise.
                self.rooms().values().for_each(|room| room.state.send_modify(|_| {}));
                if is_healthy {
                    tracing::info!("the database can be written again, so the clocks go on");
                }
            }
            for (_, room) in timed.iter().filter(|&&(deadline, _)| deadline <= now && is_healthy) {
                tokio::spawn(room.clone().act(self.clone(), |_| Ok(None)));
            }
            if tick % TICKS_A_PULSE == 0 && (tick == 0 || !timed.is_empty() || !is_healthy) {
                self.database.pulse();
            }
            if tick % TICKS_A_SWEEP == 0 {
                self.sweep(UNJOINED_LIFE).await;
            }
            tokio::time::sleep(TICK).await;
        }
    }

    async fn sweep(&self, unjoined_life: Duration) {
        let expired = self.database.expire(unjoined_life).await;
        let mut rooms = self.rooms();
        expired.iter().filter_map(|id| rooms.remove(id)).for_each(|room| room.close());
        rooms.retain(|_, room| {
            Arc::strong_count(room) > 1 || room.deadline().is_some() || room.take_was_used()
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
