//! What is stored. Databases hold these as JSON, so a variant or a field may be added but never changed.

use komadai_api::TimeControl;
use komadai_coach::{Ending, GameRecord};
use komadai_rules::Color;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Event {
    /// The first event. It comes again if the host changes the terms before anyone joins.
    Arranged {
        game: GameRecord,
        clock: Option<TimeControl>,
        seats: [Option<Seat>; 2],
    },
    Joined {
        color: Color,
        seat: Seat,
        /// In seconds since 1970.
        #[serde(default)]
        time: Option<i64>,
    },
    Moved {
        usi: String,
    },
    Offered(Offer),
    /// Or withdrawn.
    Declined,
    /// The game goes back to when it had this many moves.
    TakenBack {
        plies: usize,
    },
    Ended {
        ending: Ending,
    },
    /// The same players go on to another game.
    Rematched {
        id: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seat {
    pub(super) token_hash: String,
    pub(super) name: Option<String>,
}

/// What one side has asked of the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Offer {
    pub(super) by: Color,
    pub(super) kind: OfferKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum OfferKind {
    Draw,
    Takeback,
    Impasse,
    Rematch,
}
