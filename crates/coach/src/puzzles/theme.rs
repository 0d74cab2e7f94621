use serde::{Deserialize, Serialize};

macro_rules! themes {
    ($($(#[$meaning:meta])* $Theme:ident $name:literal $label:literal)*) => {
        /// Something that a puzzle's main line shows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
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
            pub const fn label(self) -> &'static str {
                match self {
                    $(Theme::$Theme => $label,)*
                }
            }
        }
    };
}

themes! {
    /// A gold mates from directly in front of the king.
    GoldOnHead "gold_on_head" "Gold on the head"
    /// A gold and a silver both have a part in the mate.
    GoldSilverNet "gold_silver_net" "Gold-and-silver net"
    /// A rook is dropped.
    RookDrop "rook_drop" "Rook drop"
    /// A bishop is dropped.
    BishopDrop "bishop_drop" "Bishop drop"
    /// A knight gives the mate.
    KnightMate "knight_mate" "Knight mate"
    /// A dragon gives the mate.
    DragonMate "dragon_mate" "Dragon mate"
    /// A horse gives the mate.
    HorseMate "horse_mate" "Horse mate"
    /// A piece is given away.
    Sacrifice "sacrifice" "Sacrifice"
    /// A pawn is dropped to be taken.
    PawnDropSacrifice "pawn_drop_sacrifice" "Pawn-drop sacrifice"
    /// A rook or a bishop is given away.
    MajorSacrifice "major_sacrifice" "Rook or bishop sacrifice"
    /// A move uncovers a check.
    DiscoveredCheck "discovered_check" "Discovered check"
    /// Two pieces check at once.
    DoubleCheck "double_check" "Double check"
    /// A piece promotes.
    Promotion "promotion" "Promotion"
    /// A piece must stay unpromoted.
    DeclinedPromotion "declined_promotion" "Declined promotion"
    /// A pinned piece cannot take the piece that mates.
    Pin "pin" "Pin"
    /// The king is mated on the edge of the board.
    EdgeMate "edge_mate" "Mate on the edge"
    /// The king is mated away from every edge.
    OpenMate "open_mate" "Mate in the open"
    /// The lion is caught.
    Catch "catch" "Catch the lion"
    /// The lion reaches the far row.
    Try "try" "Try"
    /// An animal is dropped.
    Drop "drop" "Drop"
    /// A chick becomes a hen.
    Hen "hen" "Hen"
    /// The first move neither takes nor attacks the lion.
    QuietMove "quiet_move" "Quiet move"
}
