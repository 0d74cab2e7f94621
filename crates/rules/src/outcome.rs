use std::fmt;

use crate::{Color, Variant};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// What ended it.
    pub reason: Reason,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Reason {
    /// The loser is in check and has no legal move.
    Checkmate,
    /// The loser is not in check, and has no legal move.
    NoMoves,
    /// One position occurred too often.
    Repetition,
    /// The loser repeated a position by checking on every move.
    PerpetualCheck,
    /// The loser's lion was captured.
    LionCaptured,
    /// The winner's lion stands unattacked on its far row.
    Try,
    /// The loser gave up.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// A player declared an impasse, rightly or wrongly.
    Declaration,
    /// The players agreed to an impasse, and counted their pieces.
    Impasse,
    /// The players agreed to a draw.
    Agreement,
    /// The loser made an illegal move.
    Foul,
    /// The game reached the greatest length allowed.
    MoveLimit,
    /// The loser's last royal piece was captured, in a game with no check.
    KingCaptured,
    /// The winner gave check, in a game where that is enough.
    Check,
    /// The loser has nothing left but a king; in a draw, neither side has.
    BareKing,
    /// The loser repeated a position by attacking on every move.
    PerpetualAttack,
    /// The loser left the game for good; in a draw, either side did.
    Abandonment,
    /// Whoever runs the event gave the result.
    Adjudication,
}

impl Outcome {
    /// A win for `winner`.
    pub const fn win(winner: Color, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    /// A draw.
    pub const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }

    /// How a repetition ends a game of `V`. `turn` is to move in the repeated position, and `checks`
    /// says of each move since its first occurrence whether it gave check.
    ///
    /// [`Game`](crate::Game) applies this by itself; a search that keeps its own history can too.
    pub fn of_repetition<V: Variant>(turn: Color, checks: impl IntoIterator<Item = bool>) -> Outcome {
        let mut always_checked = [true; 2];
        for (ply, gave_check) in checks.into_iter().enumerate() {
            always_checked[ply % 2] &= gave_check;
        }
        match always_checked {
            [true, false] => Outcome::win(!turn, Reason::PerpetualCheck),
            [false, true] => Outcome::win(turn, Reason::PerpetualCheck),
            _ => Outcome { winner: V::REPETITION_WINNER, reason: Reason::Repetition },
        }
    }
}

/// Such as "Black wins by checkmate".
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins ")?,
            None => f.write_str("Drawn ")?,
        }
        f.write_str(match self.reason {
            Reason::Checkmate => "by checkmate",
            Reason::NoMoves => "as the opponent has no legal move",
            Reason::Repetition => "by repetition",
            Reason::PerpetualCheck => "as the opponent gave perpetual check",
            Reason::LionCaptured => "by capturing the lion",
            Reason::Try => "by a try",
            Reason::Resignation => "by resignation",
            Reason::Timeout => "on time",
            Reason::Declaration => "on a declaration of impasse",
            Reason::Impasse => "on the count at an agreed impasse",
            Reason::Agreement => "by agreement",
            Reason::Foul => "as the opponent made an illegal move",
            Reason::MoveLimit => "at the move limit",
            Reason::KingCaptured => "by capturing the king",
            Reason::Check => "by giving check",
            Reason::BareKing if self.winner.is_none() => "as only the kings are left",
            Reason::BareKing => "as the opponent has only a king left",
            Reason::PerpetualAttack => "as the opponent attacked with every move of a repetition",
            Reason::Abandonment => "as a player left",
            Reason::Adjudication => "by adjudication",
        })
    }
}
