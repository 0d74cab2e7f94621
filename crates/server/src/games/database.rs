//! The SQLite file: its tables, what is read from it, and what is asked of its writer.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use rusqlite::{Connection, ToSql};
use rusqlite_migration::{M, Migrations};
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

use super::event::Event;
use super::failed;
use super::rooms::RoomEvent;
use super::uptime::Uptime;
use super::writer::{Entry, Job, write};
use crate::failure::Failure;

pub(super) const FILE: &str = "games.sqlite";

/// Each is applied once, in order. A released one is never changed.
const MIGRATIONS: &[M] = &[M::up(
    "CREATE TABLE games (id TEXT PRIMARY KEY, created INTEGER NOT NULL, phase TEXT NOT NULL) STRICT, WITHOUT ROWID;
     CREATE INDEX games_by_phase ON games (phase, created);
     CREATE TABLE events (
         game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
         sequence INTEGER NOT NULL,
         uptime INTEGER NOT NULL,
         event TEXT NOT NULL,
         PRIMARY KEY (game, sequence)
     ) STRICT, WITHOUT ROWID;
     CREATE TABLE server (uptime INTEGER NOT NULL) STRICT;
     INSERT INTO server VALUES (0);",
), M::up(
    "CREATE TABLE rooms (id TEXT PRIMARY KEY, expires INTEGER NOT NULL) STRICT, WITHOUT ROWID;
     CREATE TABLE room_events (
         room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
         sequence INTEGER NOT NULL,
         uptime INTEGER NOT NULL,
         event TEXT NOT NULL,
         PRIMARY KEY (room, sequence)
     ) STRICT, WITHOUT ROWID;",
)];

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("cannot make the data folder: {0}")]
    Folder(#[from] std::io::Error),
    #[error("cannot open {FILE}: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("cannot bring {FILE} to this version (is it from a later one?): {0}")]
    Migration(#[from] rusqlite_migration::Error),
}

pub(super) struct Database {
    jobs: mpsc::Sender<Job>,
    reader: Mutex<Connection>,
}

impl Database {
    /// With the uptime, standing where it was last stored.
    pub(super) fn open(folder: &Path) -> Result<(Database, Arc<Uptime>), OpenError> {
        std::fs::create_dir_all(folder)?;
        let mut writer = Connection::open(folder.join(FILE))?;
        // `fullfsync` is what makes a commit durable on macOS.
        writer.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut writer)?;
        let stored: i64 = writer.query_row("SELECT uptime FROM server", [], |row| row.get(0))?;
        let (uptime, (jobs, queue)) = (Arc::new(Uptime::new(stored as u64)), mpsc::channel());
        let reader = Mutex::new(Connection::open(folder.join(FILE))?);
        let shared = uptime.clone();
        std::thread::Builder::new().name("database".into()).spawn(move || write(writer, &queue, &shared))?;
        Ok((Database { jobs, reader }, uptime))
    }

    fn reader(&self) -> MutexGuard<'_, Connection> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn timed_games(&self) -> rusqlite::Result<Vec<String>> {
        self.reader()
            .prepare("SELECT id FROM games WHERE phase = 'timed'")?
            .query_map([], |row| row.get(0))?
            .collect()
    }

    /// When a game was made, in seconds since 1970. This blocks.
    pub(super) fn created(&self, game: &str) -> Result<i64, Failure> {
        let created =
            self.reader().query_row("SELECT created FROM games WHERE id = ?", [game], |row| row.get(0));
        created.inspect_err(|error| tracing::error!(%error, "a game cannot be read")).map_err(|_| failed())
    }

    /// A game's log, with the uptime of each event. This blocks.
    pub(super) fn events(&self, game: &str) -> Result<Vec<(u64, Event)>, Failure> {
        self.log("SELECT uptime, event FROM events WHERE game = ? ORDER BY sequence", game)
    }

    /// The same for a room.
    pub(super) fn room_events(&self, room: &str) -> Result<Vec<(u64, RoomEvent)>, Failure> {
        self.log("SELECT uptime, event FROM room_events WHERE room = ? ORDER BY sequence", room)
    }

    fn log<E: DeserializeOwned>(&self, select: &str, id: &str) -> Result<Vec<(u64, E)>, Failure> {
        let read = || -> Result<_, Box<dyn std::error::Error>> {
            let reader = self.reader();
            let mut query = reader.prepare_cached(select)?;
            let event = |row: &rusqlite::Row| {
                Ok((row.get::<_, i64>(0)? as u64, serde_json::from_str(row.get_ref(1)?.as_str()?)?))
            };
            query.query_and_then([id], event)?.collect()
        };
        read().inspect_err(|error| tracing::error!(%error, "a log cannot be read")).map_err(|_| failed())
    }

    /// Returns once the entries are on the disk.
    pub(super) async fn append(&self, entries: Vec<Entry>) -> Result<(), Failure> {
        let (reply, replied) = oneshot::channel();
        _ = self.jobs.send(Job::Append((entries, reply)));
        replied.await.map_err(|_| failed())?
    }

    /// Stores the uptime, as every commit does.
    pub(super) fn pulse(&self) {
        _ = self.jobs.send(Job::Append((Vec::new(), oneshot::channel().0)));
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Option<T> {
        let (reply, replied) = oneshot::channel();
        _ = self.jobs.send(Job::Run(Box::new(|connection| _ = reply.send(work(connection)))));
        replied.await.ok()?.inspect_err(|error| tracing::error!(%error, "the database failed")).ok()
    }

    /// Deletes the games that nobody has joined for so long, and names them.
    pub(super) async fn expire_games(&self, life: Duration) -> Vec<String> {
        let delete = "DELETE FROM games WHERE phase = 'unjoined' AND created <= unixepoch() - ? RETURNING id";
        self.delete(delete, life.as_secs() as i64).await.unwrap_or_default()
    }

    /// The same for the rooms whose time is up, or will be `within` so long.
    pub(super) async fn expire_rooms(&self, within: Duration) -> Vec<String> {
        let delete = "DELETE FROM rooms WHERE expires <= unixepoch() + ? RETURNING id";
        self.delete(delete, within.as_secs() as i64).await.unwrap_or_default()
    }

    /// Deletes a game unless someone has joined it, and says whether it did.
    pub(super) async fn cancel_game(&self, id: &str) -> Result<bool, Failure> {
        let delete = "DELETE FROM games WHERE phase = 'unjoined' AND id = ? RETURNING id";
        Ok(!self.delete(delete, id.to_owned()).await.ok_or_else(failed)?.is_empty())
    }

    pub(super) async fn delete_room(&self, id: &str) -> Result<(), Failure> {
        self.delete("DELETE FROM rooms WHERE id = ? RETURNING id", id.to_owned())
            .await
            .map(drop)
            .ok_or_else(failed)
    }

    async fn delete(&self, delete: &'static str, value: impl ToSql + Send + 'static) -> Option<Vec<String>> {
        self.run(move |connection| {
            connection.prepare(delete)?.query_map([value], |row| row.get(0))?.collect()
        })
        .await
    }

    /// The last connection to close folds the write-ahead log into the file.
    pub(super) async fn close(&self) {
        _ = self.append(Vec::new()).await;
        _ = Connection::open_in_memory().map(|nothing| *self.reader() = nothing);
        self.run(|connection| Connection::open_in_memory().map(|nothing| *connection = nothing)).await;
    }
}
