//! All that a game's record needs. A snapshot, which is sent at every move, leaves out the date and the times.

use std::sync::Arc;

use komadai_coach::{GameRecord, TimeControl};
use serde::Serialize;

use super::room::Room;
use super::{Games, failed};
use crate::failure::Failure;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct History {
    #[cfg_attr(test, ts(type = "GameRecord"))]
    game: GameRecord,
    black: Option<String>,
    white: Option<String>,
    /// When the guest joined, or else when the game was made, in seconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    started: i64,
    #[cfg_attr(test, ts(type = "TimeControl | null"))]
    clock: Option<TimeControl>,
    /// How long each move took, and then the ending. Time for which the server was down is left out.
    milliseconds: Vec<u32>,
}

impl History {
    pub(super) async fn of(room: &Room, games: Arc<Games>) -> Result<History, Failure> {
        let play = room.play();
        let started = if let Some(joined) = play.joined {
            joined
        } else {
            let id = room.id.clone();
            tokio::task::spawn_blocking(move || games.database.created(&id)).await.map_err(|_| failed())??
        };
        let [black, white] = play.seats.each_ref().map(|seat| seat.as_ref()?.name.clone());
        let (game, milliseconds) = (play.record.clone(), play.times.clone());
        Ok(History { game, black, white, started, clock: play.control, milliseconds })
    }
}
