//! What a review can say of a move.

use serde::{Deserialize, Serialize};

use super::Practice;
use crate::PlayedMove;

/// Something true of a move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fact {
    /// What sort of thing it is.
    pub kind: FactKind,
    /// It, in words.
    pub text: String,
    /// Whether it is what the mover could have done, and not what the other side can now do.
    pub is_missed: bool,
    /// The moves from the position before the fault to the one that shows it, if any does.
    pub moves: Vec<PlayedMove>,
    /// The attacks that matter there, each from one square to another.
    pub arrows: Vec<[String; 2]>,
    /// Shogi's term for it and what that means, if it has one.
    pub term: Option<[String; 2]>,
    /// Where to practise it.
    pub practice: Option<Practice>,
}

impl Fact {
    /// Where the move that shows it goes.
    pub(super) fn square(&self) -> Option<&str> {
        self.moves.last().map(|mv| mv.played.to.as_str())
    }
}

/// The sorts of [`Fact`]. From `Pin` to `LosingExchange`, each can be allowed or missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FactKind {
    /// The mover had a mate, or in Animal Shogi a short win.
    MissedMate,
    /// The move ends the game, by repetition or perpetual check.
    Ending,
    /// The mover could have declared.
    MissedDeclaration,
    /// Mate was threatened, and still is there.
    IgnoredThreat,
    /// The move lets the other side mate, or force a win.
    AllowedMate,
    /// The answer takes a piece at a profit.
    HangingPiece,
    /// The answer attacks two pieces at once.
    Fork,
    /// The best move took a piece at a profit.
    MissedCapture,
    /// The best move attacked two pieces at once.
    MissedFork,
    /// A piece cannot move without exposing a more valuable one.
    Pin,
    /// A piece must move, and exposes the one behind it.
    Skewer,
    /// A move uncovers another piece's attack.
    DiscoveredAttack,
    /// An attacked piece has no safe square.
    TrappedPiece,
    /// A piece's defender is taken.
    RemovedDefender,
    /// A piece with two duties is drawn away from one.
    OverloadedDefender,
    /// A king and its rook stand so close that one piece attacks both.
    KingAndRook,
    /// A pawn is dropped a step short of promoting.
    DanglingPawn,
    /// A pawn is given up, and another is dropped in front of the pawn that took it.
    JoiningPawn,
    /// A pawn is dropped in front of a piece, to move it.
    StrikingPawn,
    /// A pawn is dropped where several defenders' lines cross.
    FocalPawn,
    /// A gold or a silver is taken from beside the king.
    BrokenCastle,
    /// A rook gets through on a file.
    OpenFile,
    /// The edge beside the king gives way.
    EdgeAttack,
    /// The pawn in front of a rook is exchanged, which opens its file.
    PawnExchange,
    /// A piece is attacked by a cheaper one, and loses a move in getting away.
    Tempo,
    /// Captures on one square leave one side with less.
    LosingExchange,
    /// The move leaves a square in the mover's camp for a piece to be dropped on.
    DropHole,
    /// A cheaper piece dropped on the same square was better.
    WrongPiece,
    /// The move checks, and the king steps to where it has more room.
    NeedlessCheck,
    /// A threat of mate that no reply lifts is allowed or missed.
    Hisshi,
    /// The move goes for mate, but the other side gets there first.
    MatingRace,
    /// The line after the move ends with less material than the best one does.
    Material,
    /// The other side soon threatens mate.
    MateThreat,
    /// A rook, a bishop or a pawn promotes, and is not taken at once.
    Promotion,
    /// The best line soon threatens mate.
    MissedThreat,
    /// The line after the move ends with more squares attacked beside the mover's king.
    ExposedKing,
    /// It ends with fewer attacked beside the other king.
    SlackenedAttack,
    /// None of these holds, and only the search prefers another move.
    Positional,
}

impl FactKind {
    pub(super) fn wins_a_piece(self) -> bool {
        use FactKind::*;
        matches!(
            self,
            Fork | KingAndRook
                | Pin
                | Skewer
                | DiscoveredAttack
                | TrappedPiece
                | RemovedDefender
                | OverloadedDefender
        )
    }

    /// The end of the keys of its term's messages.
    pub(super) fn term(self) -> Option<&'static str> {
        use FactKind::*;
        Some(match self {
            Fork | MissedFork | KingAndRook => "fork",
            Pin => "pin",
            Skewer => "skewer",
            DiscoveredAttack => "discovery",
            OverloadedDefender => "overload",
            DanglingPawn => "dangling",
            JoiningPawn => "joining",
            StrikingPawn => "striking",
            FocalPawn => "focal",
            BrokenCastle => "castle",
            EdgeAttack => "edge",
            PawnExchange => "pawn-exchange",
            Tempo => "tempo",
            MatingRace => "race",
            NeedlessCheck => "chase",
            Hisshi => "hisshi",
            IgnoredThreat | MateThreat | MissedThreat => "threat",
            _ => return None,
        })
    }
}
