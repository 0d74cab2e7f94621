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
}
