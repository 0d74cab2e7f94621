//! The SQLite file. One thread writes, and commits together whatever has come while it waited for the disk.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use axum::http::StatusCode;
use rusqlite::{Connection, ErrorCode, ToSql, params};
use rusqlite_migration::{M, Migrations};
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

use super::event::Event;
use super::failed;
use super::play::Phase;
use super::rooms::RoomEvent;
use super::uptime::Uptime;
use crate::failure::Failure;

pub(super) const FILE: &str = "games.sqlite";
/// Across all clients.
const MOST_UNJOINED: u32 = 20_000;
const MOST_ROOMS: u32 = 20_000;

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

/// An event, with its place in its log and its uptime.
pub(super) enum Entry {
    /// `phase` is the one that it leaves the game in.
    Game { game: String, sequence: u32, at: u64, event: Event, phase: Phase },
    /// The room is then kept for `life` more.
    Room { room: String, sequence: u32, at: u64, event: RoomEvent, life: Duration },
}

/// Entries that are stored together or not at all, and who waits to hear which.
type Append = (Vec<Entry>, oneshot::Sender<Result<(), Failure>>);

enum Job {
    Append(Append),
    /// Work of its own, outside any batch.
    Run(Box<dyn FnOnce(&mut Connection) + Send>),
}

pub(super) struct Database {
    jobs: mpsc::Sender<Job>,
    reader: Mutex<Connection>,
}

fn name(phase: Phase) -> &'static str {
    match phase {
        Phase::Unjoined => "unjoined",
        Phase::Playing => "playing",
        Phase::Timed => "timed",
        Phase::Over => "over",
    }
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

fn write(mut connection: Connection, queue: &mpsc::Receiver<Job>, uptime: &Uptime) {
    while let Ok(first) = queue.recv() {
        let mut appends = Vec::new();
        for job in [first].into_iter().chain(queue.try_iter()) {
            match job {
                Job::Append(append) => appends.push(append),
                Job::Run(work) => work(&mut connection),
            }
        }
        // Whatever spoils a batch must not spoil the others in it.
        let is_stored = appends.len() > 1 && commit(&mut connection, &appends, uptime).is_ok();
        for append in appends {
            let result = if is_stored {
                Ok(())
            } else {
                commit(&mut connection, std::slice::from_ref(&append), uptime)
            };
            _ = append.1.send(result);
        }
    }
}

fn commit(connection: &mut Connection, appends: &[Append], uptime: &Uptime) -> Result<(), Failure> {
    let entries = || appends.iter().flat_map(|append| &append.0);
    let mut store = || {
        let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        entries().try_for_each(|entry| insert(&transaction, entry))?;
        for entry in entries() {
            let (count, most, refusal) = match entry {
                Entry::Game { sequence: 0, phase: Phase::Unjoined, .. } => (
                    "SELECT count(*) FROM games WHERE phase = 'unjoined'",
                    MOST_UNJOINED,
                    "refused-waiting-games",
                ),
                Entry::Room { sequence: 0, .. } => {
                    ("SELECT count(*) FROM rooms", MOST_ROOMS, "refused-rooms")
                }
                _ => continue,
            };
            if transaction.query_row(count, [], |row| row.get::<_, u32>(0))? > most {
                return Ok(Some(refusal));
            }
        }
        transaction
            .prepare_cached("UPDATE server SET uptime = max(uptime, ?)")?
            .execute([uptime.now() as i64])?;
        transaction.commit().map(|()| None)
    };
    match store() {
        Ok(None) => {
            uptime.start();
            Ok(())
        }
        Ok(Some(refusal)) => Err(Failure::say(StatusCode::SERVICE_UNAVAILABLE, refusal)),
        // The game or the room is gone, or another server on this file was first.
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
            Err(Failure::say(StatusCode::CONFLICT, "refused-changed"))
        }
        Err(error) => {
            if !uptime.is_halted() {
                tracing::error!(%error, "the database cannot be written, so the clocks are stopped");
            }
            uptime.halt();
            let cause = if error.sqlite_error_code() == Some(ErrorCode::DiskFull) {
                "refused-disk-full"
            } else {
                "refused-disk"
            };
            Err(Failure::say(StatusCode::INSUFFICIENT_STORAGE, cause))
        }
    }
}

fn insert(connection: &Connection, entry: &Entry) -> rusqlite::Result<()> {
    let (statement, id, sequence, at, event) = match entry {
        Entry::Game { game, sequence, at, event, phase } => {
            let statement = match (sequence, event) {
                (0, _) => "INSERT INTO games VALUES (?1, unixepoch(), ?2)",
                // The invitation is open again for its whole time.
                (_, Event::Left { .. }) => "UPDATE games SET phase = ?2, created = unixepoch() WHERE id = ?1",
                _ => "UPDATE games SET phase = ?2 WHERE id = ?1 AND phase != ?2",
            };
            connection.prepare_cached(statement)?.execute([game, name(*phase)])?;
            ("INSERT INTO events VALUES (?, ?, ?, ?)", game, sequence, at, serde_json::to_string(event))
        }
        Entry::Room { room, sequence, at, event, life } => {
            let statement = match sequence {
                0 => "INSERT INTO rooms VALUES (?1, unixepoch() + ?2)",
                _ => "UPDATE rooms SET expires = unixepoch() + ?2 WHERE id = ?1",
            };
            connection.prepare_cached(statement)?.execute(params![room, life.as_secs() as i64])?;
            ("INSERT INTO room_events VALUES (?, ?, ?, ?)", room, sequence, at, serde_json::to_string(event))
        }
    };
    let event = event.expect("every key is a string");
    connection.prepare_cached(statement)?.execute(params![id, sequence, *at as i64, event]).map(drop)
}
