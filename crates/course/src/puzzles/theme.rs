use komadai_coach::FactKind;
use komadai_words::Language;
use serde::{Deserialize, Serialize};

macro_rules! themes {
    ($($(#[$meaning:meta])* $Theme:ident $name:literal)*) => {
        /// Something that a puzzle's main line shows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        pub enum Theme {
            $($(#[$meaning])* $Theme,)*
        }

        impl Theme {
            /// Every theme.
            pub const ALL: &'static [Theme] = &[$(Theme::$Theme),*];

            /// The word for it in JSON and in the files of puzzles.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Theme::$Theme => $name,)*
                }
            }

            /// What a page calls it.
            pub fn label(self, language: Language) -> String {
                language.say(&format!("theme-{}", self.as_str()), &[])
            }
        }
    };
}

themes! {
    /// A gold mates from directly in front of the king.
    GoldOnHead "gold_on_head"
    /// A gold and a silver both have a part in the mate.
    GoldSilverNet "gold_silver_net"
    /// A rook is dropped.
    RookDrop "rook_drop"
    /// A bishop is dropped.
    BishopDrop "bishop_drop"
    /// A knight gives the mate.
    KnightMate "knight_mate"
    /// A dragon gives the mate.
    DragonMate "dragon_mate"
    /// A horse gives the mate.
    HorseMate "horse_mate"
    /// A piece is given away.
    Sacrifice "sacrifice"
    /// A pawn is dropped to be taken.
    PawnDropSacrifice "pawn_drop_sacrifice"
    /// A rook or a bishop is given away.
    MajorSacrifice "major_sacrifice"
    /// A move uncovers a check.
    DiscoveredCheck "discovered_check"
    /// Two pieces check at once.
    DoubleCheck "double_check"
    /// A piece promotes.
    Promotion "promotion"
    /// A piece must stay unpromoted.
    DeclinedPromotion "declined_promotion"
    /// A pinned piece cannot take the piece that mates.
    Pin "pin"
    /// The king is mated on the edge of the board.
    EdgeMate "edge_mate"
    /// The king is mated away from every edge.
    OpenMate "open_mate"
    /// The lion is caught.
    Catch "catch"
    /// The lion reaches the far row.
    Try "try"
    /// An animal is dropped.
    Drop "drop"
    /// A chick becomes a hen.
    Hen "hen"
    /// The first move neither takes nor attacks the lion.
    QuietMove "quiet_move"
    /// Any position from a game in which material or ground is won.
    Tactics "tactics"
    /// A piece can be taken for nothing.
    HangingPiece "hanging_piece"
    /// A guarded piece can be taken at a profit.
    Exchange "exchange"
    /// Two pieces are attacked at once.
    Fork "fork"
    /// A piece is won because it shields another.
    PinnedPiece "pinned_piece"
    /// A piece is won behind one that must move.
    Skewer "skewer"
    /// A move uncovers another piece's attack.
    DiscoveredAttack "discovered_attack"
    /// An attacked piece has no safe square.
    TrappedPiece "trapped_piece"
    /// A piece's defender is taken.
    RemovedDefender "removed_defender"
    /// A piece is drawn away from one of its two duties.
    OverloadedDefender "overloaded_defender"
    /// A piece is dropped into the other camp, and goes on to promote or capture.
    DropHole "drop_hole"
    /// A pawn is dropped a step short of promoting.
    DanglingPawn "dangling_pawn"
    /// A pawn is dropped in front of a piece.
    StrikingPawn "striking_pawn"
    /// A pawn is dropped where defenders' lines cross.
    FocalPawn "focal_pawn"
    /// A rook, a bishop or a pawn gets in and promotes.
    Breakthrough "breakthrough"
    /// The edge beside the king gives way.
    EdgeAttack "edge_attack"
    /// A Mino castle loses a guard.
    Mino "mino"
    /// A Yagura castle does.
    Yagura "yagura"
    /// An Anaguma castle does.
    Anaguma "anaguma"
    /// A Boat castle, or one like it, does.
    Boat "boat"
    /// A threat of mate is lifted.
    Defence "defence"
    /// A threat of mate is made that nothing lifts.
    Hisshi "hisshi"
    /// A mate of 11 moves or more, as it stood in a game.
    LongMate "long_mate"
}

impl Theme {
    /// The puzzles that teach what the review calls `kind`.
    pub fn teaching(kind: FactKind) -> Option<Theme> {
        use FactKind::*;
        Some(match kind {
            HangingPiece | MissedCapture => Theme::HangingPiece,
            LosingExchange | Material => Theme::Exchange,
            Fork | MissedFork | KingAndRook => Theme::Fork,
            Pin => Theme::PinnedPiece,
            Skewer => Theme::Skewer,
            DiscoveredAttack => Theme::DiscoveredAttack,
            TrappedPiece => Theme::TrappedPiece,
            RemovedDefender => Theme::RemovedDefender,
            OverloadedDefender => Theme::OverloadedDefender,
            DropHole => Theme::DropHole,
            DanglingPawn | JoiningPawn => Theme::DanglingPawn,
            StrikingPawn => Theme::StrikingPawn,
            FocalPawn => Theme::FocalPawn,
            Promotion | OpenFile => Theme::Breakthrough,
            EdgeAttack => Theme::EdgeAttack,
            AllowedMate | IgnoredThreat | MatingRace | MateThreat | ExposedKing => Theme::Defence,
            Hisshi | MissedThreat | NeedlessCheck => Theme::Hisshi,
            MissedMate | Ending | MissedDeclaration | BrokenCastle | PawnExchange | Tempo | WrongPiece
            | SlackenedAttack | Positional => return None,
        })
    }
}
