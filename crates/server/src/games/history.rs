//! All that a game's record needs. A snapshot, which is sent at every move, leaves out the date and the times.

use komadai_api::{Notebook, Scoresheet};

use serde::Serialize;

use super::table::Table;
use super::{Games, failed};
use crate::failure::Failure;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct History {
    /// It has no date, as only the reader knows its time zone. Time for which the server was down is left out.
    #[cfg_attr(test, ts(type = "Notebook"))]
    pub(super) notebook: Notebook,
    /// When the guest joined, or else when the game was made, in seconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    pub(super) started: i64,
}

impl History {
    /// This blocks.
    pub(super) fn of(table: &Table, games: &Games) -> Result<History, Failure> {
        let play = table.play();
        let started = play.joined.map_or_else(|| games.database.created(&table.id), Ok)?;
        let sheet = Scoresheet {
            players: play.seats.each_ref().map(|seat| seat.as_ref()?.name.as_deref()),
            started: None,
            clocks: Some(play.clock.as_ref().map(|clock| clock.controls)),
            milliseconds: &Vec::from_iter(play.times.iter().copied().map(Some)),
        };
        let record = sheet.record(&play.game).map_err(|_| failed())?;
        Ok(History { notebook: Notebook::of(&record), started })
    }
}
