//! One room in memory: it takes one request at a time, and tells whoever is watching.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, watch};

use super::event::{PlayerId, RoomEvent};
use super::meeting::Meeting;
use super::referee::Ruling;
use super::shape::Shape;
use crate::failure::Failure;
use crate::games::line::Line;
use crate::games::table::Table;
use crate::games::writer::Entry;
use crate::games::{Games, failed};

const DAY: Duration = Duration::from_secs(24 * 3600);
/// How long a room is kept after its last event: longer than a school's summer holiday.
const LIFE: Duration = DAY.saturating_mul(90);
pub(super) const UNUSED_LIFE: Duration = DAY.saturating_mul(7);

/// The board that the host shows to everyone.
#[derive(Clone)]
pub(super) enum Show {
    /// One of the room's games, as it goes on, and how many moves it had when the host chose or drew on it.
    Game(Arc<Table>, usize),
    Line(Arc<Line>),
}

/// What watchers see. Only the latest is kept.
#[derive(Clone)]
pub(super) struct State {
    pub(super) meeting: Arc<Meeting>,
    /// With the uptime at which the host began to show anything.
    pub(super) show: Option<(u64, Show)>,
    /// Whether that has White at the bottom.
    pub(super) is_flipped: bool,
    /// What is drawn on it.
    pub(super) shapes: Arc<[Shape]>,
    pub(super) is_gone: bool,
}

pub(in crate::games) struct Room {
    pub(super) id: String,
    pub(super) state: watch::Sender<State>,
    /// How many connections each player has. It is also sent at each move, for those who watch every board.
    pub(super) bustle: watch::Sender<HashMap<PlayerId, u32>>,
    /// Held from a ruling until it is stored. It says whether a write failed, and so may or may not have landed.
    is_in_doubt: Mutex<bool>,
    was_used: AtomicBool,
}

impl Room {
    pub(super) fn new(id: &str, meeting: Meeting) -> Arc<Room> {
        let room = Arc::new(Room {
            id: id.to_owned(),
            state: watch::Sender::new(State {
                meeting: meeting.into(),
                show: None,
                is_flipped: false,
                shapes: Arc::default(),
                is_gone: false,
            }),
            bustle: Default::default(),
            is_in_doubt: Mutex::new(false),
            was_used: true.into(),
        });
        room.meeting().tables.values().for_each(|table| table.report_to(&room));
        room
    }

    pub(super) fn meeting(&self) -> Arc<Meeting> {
        self.state.borrow().meeting.clone()
    }

    /// Whether anyone has acted since this was last asked.
    pub(super) fn take_was_used(&self) -> bool {
        self.was_used.swap(false, Ordering::Relaxed)
    }

    pub(super) fn close(&self) {
        self.state.send_modify(|state| state.is_gone = true);
    }

    /// One of its games has changed. Everyone is told only of `news`, such as a result, or of the game that is shown.
    pub(in crate::games) fn hear_of(&self, game: &str, is_news: bool) {
        self.state.send_if_modified(|state| {
            is_news || matches!(&state.show, Some((_, Show::Game(table, _))) if table.id == game)
        });
        self.bustle.send_modify(|_| {});
    }

    pub(super) fn show(&self, show: Option<Show>, is_flipped: bool, shapes: Vec<Shape>, now: u64) {
        self.state.send_modify(|state| {
            let since = state.show.as_ref().map_or(now, |&(since, _)| since);
            (state.show, state.is_flipped) = (show.map(|show| (since, show)), is_flipped);
            state.shapes = shapes.into();
        });
    }

    /// Stores and tells whatever `rule` makes of the room, and gives the room as that left it. It runs to its end
    /// even if the request is dropped, so that memory never lags behind the database.
    pub(super) async fn act(
        self: Arc<Self>,
        games: Arc<Games>,
        rule: impl FnOnce(&Meeting) -> Ruling + Send + 'static,
    ) -> Result<Arc<Meeting>, Failure> {
        let acting = tokio::spawn(async move {
            let mut is_in_doubt = self.is_in_doubt.lock().await;
            self.was_used.store(true, Ordering::Relaxed);
            if *is_in_doubt {
                self.tell(Meeting::load(&games, &self.id).await?, false);
                *is_in_doubt = false;
            }
            let events = rule(&self.meeting())?;
            let is_round = events.iter().any(|event| matches!(event, RoomEvent::Paired(_)));
            if !events.is_empty() {
                let ends_show =
                    is_round || events.iter().any(|event| matches!(event, RoomEvent::Assigned { .. }));
                self.tell(self.store(&games, events).await.inspect_err(|_| *is_in_doubt = true)?, ends_show);
            }
            let meeting = self.meeting();
            if is_round {
                meeting.adjourn_friendlies(&games).await?;
            }
            meeting.correct_games(&games).await.map(|()| meeting)
        });
        acting.await.map_err(|_| failed())?
    }

    async fn store(&self, games: &Arc<Games>, events: Vec<RoomEvent>) -> Result<Meeting, Failure> {
        let (mut next, at, mut entries) = (Meeting::clone(&self.meeting()), games.uptime.now(), Vec::new());
        for event in events {
            let begun = match &event {
                RoomEvent::Paired(round) => &round.pairings[..],
                RoomEvent::Accepted(pairing) => std::slice::from_ref(pairing),
                _ => &[],
            };
            for pairing in begun {
                entries.push(games.first_entry(&pairing.game, next.first_event(pairing, &self.id))?);
            }
            let (room, sequence) = (self.id.clone(), next.club.sequence);
            entries.push(Entry::Room { room, sequence, at, event: event.clone(), life: LIFE });
            next.club.note(event);
        }
        games.database.append(entries).await?;
        next.lay_tables(games).await.map(|()| next)
    }

    fn tell(self: &Arc<Self>, meeting: Meeting, ends_show: bool) {
        meeting.tables.values().for_each(|table| table.report_to(self));
        self.state.send_modify(|state| {
            state.meeting = meeting.into();
            state.show.take_if(|_| ends_show);
        });
    }
}

/// A connection of a player, counted until it is dropped.
pub(super) struct Presence(Arc<Room>, pub(super) PlayerId);

impl Presence {
    pub(super) fn new(room: Arc<Room>, player: PlayerId) -> Presence {
        room.bustle.send_modify(|present| *present.entry(player).or_default() += 1);
        Presence(room, player)
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.0.bustle.send_modify(|present| *present.entry(self.1).or_default() -= 1);
    }
}
