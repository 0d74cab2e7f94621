//! When a player has been gone for so long that the other may end the game.

use komadai_family::Color;
use serde::Serialize;

use super::play::Play;

/// A phone that locks while its owner thinks drops the connection, so a few minutes prove nothing.
const GONE_FROM_A_SITTING: u64 = 10 * 60_000;
const GONE_FOR_GOOD: u64 = 7 * 24 * 3_600_000;

/// What the player who stayed may end the game with.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Claim {
    Win,
    Draw,
}

/// Who is away at the uptime `now`, and since when.
#[derive(Clone, Copy)]
pub(super) struct Absence {
    pub(super) now: u64,
    pub(super) since: [Option<u64>; 2],
}

impl Absence {
    pub(super) fn claim(self, play: &Play, by: Color) -> Option<Claim> {
        let away = self.now.saturating_sub(self.since[(!by).index()]?);
        let idle = self.now.saturating_sub(play.paused.unwrap_or(play.changed_at));
        let is_on_wood = play.seats.iter().flatten().any(|seat| seat.has_no_device);
        if play.free_seat().is_some() || play.outcome().is_some() || is_on_wood {
            return None;
        }
        if play.paused.is_some() {
            return (idle >= GONE_FOR_GOOD).then_some(Claim::Draw);
        }
        let has_left_the_sitting = away.min(idle) >= GONE_FROM_A_SITTING && !play.is_in_days();
        match play.deadline() {
            _ if play.turn() == by => None,
            // Someone with hours on the clock may go to lunch.
            Some(flag) => {
                let has_lost_half = away.min(idle) >= flag.saturating_sub(self.now);
                (has_left_the_sitting && has_lost_half).then_some(Claim::Win)
            }
            None if idle >= GONE_FOR_GOOD => Some(Claim::Win),
            // Later on, whoever is losing could claim this while the other sleeps. In a room, it is for the host.
            None if play.game.moves().len() < 2 && play.room.is_none() => {
                has_left_the_sitting.then_some(Claim::Draw)
            }
            None => None,
        }
    }
}
