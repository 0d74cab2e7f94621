//! What is stored. Databases hold these as JSON, so a variant or a field may be added but never changed.

use komadai_api::TimeControl;
use komadai_coach::{Ending, GameRecord};
use komadai_rules::Color;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Event {
    /// The first event. It comes again if the host changes the terms before anyone joins.
    Arranged(Arrangement),
    /// The host is changing the terms, and nobody may join until they are arranged again.
    Held,
    Joined {
        color: Color,
        seat: Seat,
        /// In seconds since 1970.
        #[serde(default)]
        time: Option<i64>,
    },
    /// The guest's seat is free again.
    Left {
        color: Color,
    },
    /// A player in a room has another name or token.
    Reseated {
        color: Color,
        seat: Seat,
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
    Paused,
    Resumed,
    Greeted(Greeting),
    Ended {
        ending: Ending,
    },
    /// It ends the game, or replaces an earlier ruling. A result on the board stays beside it.
    Ruled {
        result: Verdict,
    },
    /// The same players go on to another game.
    Rematched {
        id: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Arrangement {
    pub(super) game: GameRecord,
    pub(super) clock: Option<TimeControl>,
    /// If it is not the same as Black's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) white_clock: Option<TimeControl>,
    pub(super) seats: [Option<Seat>; 2],
    /// The id of the room that it is played in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) room: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub(super) token_hash: String,
    pub(super) name: Option<String>,
    /// In a room, whether this player's games are on a wooden board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_no_device: bool,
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
    Pause,
    Resume,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Greeting {
    pub(super) by: Color,
    pub(super) phrase: Phrase,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Phrase {
    Onegaishimasu,
    Makemashita,
    Arigato,
}

/// A result that the host of a room gives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Black,
    White,
    Draw,
    /// Neither side scores.
    Void,
}

impl Verdict {
    pub(super) fn for_winner(winner: Option<Color>) -> Verdict {
        winner.map_or(Verdict::Draw, |winner| [Verdict::Black, Verdict::White][winner.index()])
    }

    pub(super) fn winner(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self == Verdict::for_winner(Some(color)))
    }
}
