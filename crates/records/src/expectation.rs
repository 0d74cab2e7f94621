//! What a reader looked for and did not find.

use std::fmt;

macro_rules! expectations {
    ($($name:ident $id:literal $text:literal,)*) => {
        /// What a format has at the place where a text has something else. It displays itself in English.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Expectation {
            $(#[doc = concat!("`", $text, "`")] $name,)*
        }

        impl Expectation {
            /// Every one.
            pub const ALL: &'static [Expectation] = &[$(Expectation::$name,)*];

            /// A name by which to find its words in another language.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Expectation::$name => $id,)*
                }
            }
        }

        impl fmt::Display for Expectation {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Expectation::$name => $text,)*
                })
            }
        }
    };
}

expectations! {
    CsaSideToMove "csa-side-to-move" "+ or - after the position, for the side to move",
    CsaStatement "csa-statement" "a move such as +7776FU, a time, an ending, or a comment after '",
    CsaOrder "csa-order" "a name, a header, the position, + or -, and then moves",
    CsaPosition "csa-position" "a position after this, such as PI",
    CsaHandicap "csa-handicap" "a position, such as PI82HI, before a first move by White",
    CsaRows "csa-rows" "all nine rows of the board, P1 to P9",
    CsaEnding "csa-ending" "an ending, such as %TORYO",
    CsaUsualStart "csa-usual-start" "PI once, and then pieces of the usual start, as in PI82HI22KA",
    CsaRow "csa-row" "each row once, with nine squares such as -KY and *",
    CsaPieces "csa-pieces" "pieces for empty squares or the hand, as in P+55KA00FU",
    CsaPart "csa-part" "a part of the position",
    JkfColor "jkf-color" "a color for each piece",
    JkfEntry "jkf-entry" "a member named move or special in this entry",
    JkfEnding "jkf-ending" "an ending, such as TORYO",
    JkfSquares "jkf-squares" "squares whose x and y are from 1 to 9",
    KifMove "kif-move" "a move, such as 1 ７六歩(77) or ▲７六歩, or a comment after *",
    KifVariation "kif-variation" "a move's number, as in 変化：12手",
    KifSide "kif-side" "先手 or 後手 here, as in 先手の持駒：金 and 後手番",
    KifBothLegs "kif-both-legs" "both of a lion's steps, on lines with 一歩目 and 二歩目",
    DiagramSize "diagram-size" "a diagram of 9 by 9, 5 by 5, 3 by 4 or 12 by 12 squares",
    DiagramRows "diagram-rows" "a diagram's rows, each between | and |",
    DiagramRow "diagram-row" "the next row of the diagram, such as |v香 ・ … 歩|三",
    DiagramPieces "diagram-pieces" "only pieces of this game",
    Hand "hand" "pieces in hand, such as 角　歩三 or なし",
    HandOnOneLine "hand-on-one-line" "all of a hand on one line",
    Tag "tag" "a tag, such as [Sente \"Aoba\"]",
    TagOnce "tag-once" "this tag once, and moves or * between games",
    CommentEnd "comment-end" "a } to close this comment",
    VariationStart "variation-start" "a ( before this )",
    VariationEnd "variation-end" "a ) to close this variation",
    OneRecord "one-record" "one record, position or link, with nothing before it",
    Foul "foul" "an illegal move",
    Entries "entries" "the start, and then one move, foul or ending in each entry of the tree",
}
