//! Rooms, in which a club or a class plays rounds.
//!
//! A room is a log of [`RoomEvent`]s beside those of the games, and a round is committed together with its games.
//! Results are read from the games themselves, so the two can never disagree. Only the host's rulings are stored here.
//!
//! The state has three layers. `Club` is what the room's own events give, `Meeting` joins that to its games, and
//! `Room` is the one that requests share, which commits events and tells those who listen.

mod club;
mod event;
mod export;
mod grade;
mod meeting;
mod pairing;
mod problem;
mod referee;
mod room;
mod routes;
mod shape;
mod standings;
mod view;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(super) use event::RoomEvent;
pub(super) use room::Room;
pub(super) use routes::{Visit, routes};

use super::Games;
use crate::failure::Failure;

/// The rooms that are in use.
#[derive(Default)]
pub(super) struct Rooms(Mutex<HashMap<String, Arc<Room>>>);

impl Rooms {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, Arc<Room>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn get(&self, games: &Arc<Games>, id: &str) -> Result<Arc<Room>, Failure> {
        if let Some(room) = self.lock().get(id) {
            return Ok(room.clone());
        }
        let meeting = meeting::Meeting::load(games, id).await?;
        Ok(self.lock().entry(id.to_owned()).or_insert_with(|| Room::new(id, meeting)).clone())
    }

    /// Refuses to let a paused game go on while its room has other use for a player.
    pub(super) async fn allow_resuming(
        &self,
        games: &Arc<Games>,
        room: &str,
        game: &str,
    ) -> Result<(), Failure> {
        // A game outlasts its room.
        let Ok(room) = self.get(games, room).await else { return Ok(()) };
        referee::require_free_to_resume(&room.meeting(), game)
    }

    /// Closes those that are `deleted`, and lets go of those that are idle.
    pub(super) fn sweep(&self, deleted: Vec<String>) {
        deleted.iter().for_each(|id| self.close(id));
        self.lock().retain(|_, room| Arc::strong_count(room) > 1 || room.take_was_used());
    }

    fn close(&self, id: &str) {
        self.lock().remove(id).inspect(|room| room.close());
    }
}

#[cfg(test)]
pub(super) const DECLARATIONS: &[fn(&ts_rs::Config) -> String] = {
    use ts_rs::TS;
    &[
        event::System::decl,
        event::RoomTerms::decl,
        problem::Problem::decl,
        problem::Mark::decl,
        problem::Posed::decl,
        referee::RoomAction::decl,
        shape::Shape::decl,
        standings::Standing::decl,
        view::Call::decl,
        view::PairingView::decl,
        view::RoundView::decl,
        view::Solver::decl,
        view::TaskView::decl,
        view::LiveBoard::decl,
        view::RoomView::decl,
    ]
};
