//! The one thread that writes the database. It commits together whatever has come while it waited for the disk.

use std::sync::mpsc;
use std::time::Duration;

use axum::http::StatusCode;
use rusqlite::{Connection, ErrorCode, params};
use tokio::sync::oneshot;

use super::event::Event;
use super::play::Phase;
use super::rooms::RoomEvent;
use super::uptime::Uptime;
use crate::failure::Failure;

/// Across all clients.
const MOST_UNJOINED: u32 = 20_000;
const MOST_ROOMS: u32 = 20_000;

/// An event, with its place in its log and its uptime.
pub(super) enum Entry {
    /// `phase` is the one that it leaves the game in.
    Game { game: String, sequence: u32, at: u64, event: Event, phase: Phase },
    /// The room is then kept for `life` more.
    Room { room: String, sequence: u32, at: u64, event: RoomEvent, life: Duration },
}

/// Entries that are stored together or not at all, and who waits to hear which.
type Append = (Vec<Entry>, oneshot::Sender<Result<(), Failure>>);

pub(super) enum Job {
    Append(Append),
    /// Work of its own, outside any batch.
    Run(Box<dyn FnOnce(&mut Connection) + Send>),
}

pub(super) fn write(mut connection: Connection, queue: &mpsc::Receiver<Job>, uptime: &Uptime) {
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

fn name(phase: Phase) -> &'static str {
    match phase {
        Phase::Unjoined => "unjoined",
        Phase::Playing => "playing",
        Phase::Timed => "timed",
        Phase::Over => "over",
    }
}
