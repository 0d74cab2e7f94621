//! What is stored. Databases hold these as JSON, so a variant or a field may be added but never changed.

use komadai_api::TimeControl;
use komadai_family::{Color, Rules};
use serde::{Deserialize, Serialize};

use super::grade::Grade;
use super::problem::Problem;
use crate::games::event::{Seat, Verdict};

/// Players are numbered from 0 in the order in which they joined.
pub(super) type PlayerId = usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(in crate::games) enum RoomEvent {
    Opened {
        token_hash: String,
        terms: RoomTerms,
    },
    Arranged {
        terms: RoomTerms,
    },
    Joined {
        seat: Seat,
    },
    /// A player has another name or token.
    Reseated {
        player: PlayerId,
        seat: Seat,
    },
    Graded {
        player: PlayerId,
        grade: Option<Grade>,
    },
    /// A player sits the coming rounds out, or is back.
    Rested {
        player: PlayerId,
        is_resting: bool,
    },
    Removed {
        player: PlayerId,
    },
    Paired(Round),
    /// The host's result, which counts in place of the game's.
    Ruled {
        game: String,
        result: Verdict,
    },
    /// With nobody, the challenge is off.
    Challenged {
        player: PlayerId,
        opponent: Option<PlayerId>,
    },
    /// A challenge is taken up.
    Accepted(Pairing),
    Assigned {
        problems: Vec<Problem>,
        /// Whether they join the task that is open, and do not replace it.
        is_added: bool,
    },
    /// A player has solved a problem, or gone wrong in it.
    Tried {
        player: PlayerId,
        problem: usize,
        is_solved: bool,
    },
    /// No more answers are taken.
    Collected,
}

/// What the host chooses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub(in crate::games) struct RoomTerms {
    /// It is fixed when the room is made.
    pub(super) variant: Rules,
    /// The room's.
    pub(super) name: String,
    pub(super) system: System,
    #[cfg_attr(test, ts(type = "TimeControl | null"))]
    pub(super) clock: Option<TimeControl>,
    /// Whether a difference in grade brings a handicap.
    pub(super) has_handicaps: bool,
    /// Whether only the host may add players.
    pub(super) is_locked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum System {
    #[default]
    Swiss,
    RoundRobin,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::games) struct Round {
    pub(super) pairings: Vec<Pairing>,
    /// It is worth a point.
    pub(super) bye: Option<PlayerId>,
    /// Those for whom a round robin has no opponent just now. They score nothing, as they will play everyone in the end.
    pub(super) waiting: Vec<PlayerId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::games) struct Pairing {
    /// Black and White.
    pub(super) players: [PlayerId; 2],
    pub(super) game: String,
    /// Its English name.
    pub(super) handicap: Option<String>,
    /// Whether the grades chose the sides, which then count for neither player's balance.
    pub(super) is_graded: bool,
}

impl Pairing {
    pub(super) fn side_of(&self, player: PlayerId) -> Option<Color> {
        Color::ALL.into_iter().find(|color| self.players[color.index()] == player)
    }
}
