//! One game in memory: it takes one request at a time, and tells whoever is watching.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use komadai_coach::Ending;
use komadai_rules::Color;
use serde::Serialize;
use tokio::sync::{Mutex, watch};

use super::absence::Absence;
use super::event::Event;
use super::play::Play;
use super::referee::Ruling;
use super::rooms::Room;
use super::uptime::Uptime;
use super::writer::Entry;
use super::{Games, failed, secrets, terms};
use crate::failure::Failure;

/// What watchers see. Only the latest is kept, so a slow one holds nothing up and nothing piles up for it.
#[derive(Clone)]
pub(super) struct State {
    pub(super) play: Arc<Play>,
    /// How many connections each seat has.
    pub(super) present: [u32; 2],
    /// How many of those follow the shared board.
    pub(super) sharing: [u32; 2],
    /// The uptime at which each seat last lost a connection, or else at which the game was read.
    left_at: [u64; 2],
    pub(super) shared: Option<Arc<SharedBoard>>,
    /// The room that shows it, while that is in memory.
    room: Weak<Room>,
    /// Whether the game has expired or been cancelled.
    pub(super) is_gone: bool,
}

/// Where the players have got to in going over a finished game.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SharedBoard {
    /// From the game's start, in USI.
    moves: Vec<String>,
    /// It grows with each change.
    #[cfg_attr(test, ts(type = "number"))]
    serial: u64,
}

impl State {
    pub(super) fn absence(&self, now: u64) -> Absence {
        Absence { now, since: [0, 1].map(|seat| (self.present[seat] == 0).then_some(self.left_at[seat])) }
    }
}

pub(super) struct Table {
    pub(super) id: String,
    pub(super) state: watch::Sender<State>,
    /// Held from a ruling until it is stored. It says whether a write failed, and so may or may not have landed.
    is_in_doubt: Mutex<bool>,
    was_used: AtomicBool,
}

impl Table {
    pub(super) fn new(id: &str, play: Play, now: u64) -> Arc<Table> {
        let state = watch::Sender::new(State {
            play: play.into(),
            present: [0; 2],
            sharing: [0; 2],
            left_at: [now; 2],
            shared: None,
            room: Weak::new(),
            is_gone: false,
        });
        Arc::new(Table { id: id.to_owned(), state, is_in_doubt: Mutex::new(false), was_used: true.into() })
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        self.state.borrow().play.deadline()
    }

    /// Has `room` told of every change.
    pub(super) fn report_to(&self, room: &Arc<Room>) {
        self.state.send_if_modified(|state| {
            state.room = Arc::downgrade(room);
            false
        });
    }

    pub(super) fn share(&self, moves: Vec<String>, now: u64) {
        self.state.send_modify(|state| {
            // The uptime keeps it growing across a restart.
            let serial = state.shared.as_ref().map_or(now, |last| now.max(last.serial + 1));
            state.shared = Some(SharedBoard { moves, serial }.into());
        });
    }

    /// Whether anyone has acted since this was last asked.
    pub(super) fn take_was_used(&self) -> bool {
        self.was_used.swap(false, Ordering::Relaxed)
    }

    pub(super) fn close(&self) {
        self.state.send_modify(|state| state.is_gone = true);
    }

    /// Lets a flag fall if it is due, and then stores and tells whatever `rule` makes of the game. It runs to
    /// its end even if the request is dropped, so that memory never lags behind the database.
    pub(super) async fn act(
        self: Arc<Self>,
        games: Arc<Games>,
        rule: impl FnOnce(&Play) -> Ruling + Send + 'static,
    ) -> Result<(), Failure> {
        let acting = tokio::spawn(async move {
            let mut is_in_doubt = self.is_in_doubt.lock().await;
            self.was_used.store(true, Ordering::Relaxed);
            if *is_in_doubt {
                self.show(games.load(&self.id).await?);
                *is_in_doubt = false;
            }
            let (now, play) = (games.uptime.now(), self.play());
            if play.deadline().is_some_and(|deadline| deadline <= now) {
                self.store(
                    &games,
                    now,
                    Event::Ended { ending: Ending::Timeout { loser: play.turn() } },
                    &mut is_in_doubt,
                )
                .await?;
            }
            match rule(&self.play())? {
                Some(event) => self.store(&games, now, event, &mut is_in_doubt).await,
                None => Ok(()),
            }
        });
        acting.await.map_err(|_| failed())?
    }

    async fn store(
        &self,
        games: &Games,
        at: u64,
        event: Event,
        is_in_doubt: &mut bool,
    ) -> Result<(), Failure> {
        let play = self.play();
        let next = play.after(at, event.clone())?;
        let mut entries = Vec::new();
        if let Event::Rematched { id } = &event {
            entries.push(games.first_entry(id, terms::rematch(&play))?);
        }
        entries.push(Entry::Game {
            game: self.id.clone(),
            sequence: play.sequence,
            at,
            event,
            phase: next.phase(),
        });
        games.database.append(entries).await.inspect_err(|_| *is_in_doubt = true)?;
        if let (None, Some(outcome)) = (play.outcome(), next.outcome()) {
            tracing::info!(game = secrets::short(&self.id), plies = next.game.moves().len(), reason = ?outcome.reason, "a game ended");
        }
        self.show(next);
        Ok(())
    }

    pub(super) fn play(&self) -> Arc<Play> {
        self.state.borrow().play.clone()
    }

    fn show(&self, play: Play) {
        let standing = |play: &Play| (play.outcome(), play.paused);
        let (is_news, mut room) = (standing(&play) != standing(&self.play()), None);
        self.state.send_modify(|state| (state.play, room) = (play.into(), state.room.upgrade()));
        room.inspect(|room| room.hear_of(&self.id, is_news));
    }
}

/// A connection of a seat's holder, counted until it is dropped.
pub(super) struct Presence {
    table: Arc<Table>,
    pub(super) color: Color,
    is_sharing: bool,
    uptime: Arc<Uptime>,
}

impl Presence {
    pub(super) fn new(table: Arc<Table>, color: Color, is_sharing: bool, uptime: Arc<Uptime>) -> Presence {
        table.state.send_modify(|state| {
            state.present[color.index()] += 1;
            state.sharing[color.index()] += u32::from(is_sharing);
        });
        Presence { table, color, is_sharing, uptime }
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let (seat, now) = (self.color.index(), self.uptime.now());
        self.table.state.send_modify(|state| {
            state.present[seat] -= 1;
            state.sharing[seat] -= u32::from(self.is_sharing);
            state.left_at[seat] = now;
        });
    }
}
