//! How each game is introduced.

use komadai_rules::{Variant, VariantId, with_variant};

use crate::art;

pub(crate) struct Introduction {
    pub(crate) id: VariantId,
    pub(crate) title: &'static str,
    /// For the navigation on a phone.
    pub(crate) short_title: &'static str,
    pub(crate) japanese: &'static str,
    pub(crate) audience: &'static str,
    pub(crate) summary: &'static str,
}

/// The ladder, from the bottom rung.
pub(crate) const LADDER: [Introduction; 3] = [
    Introduction {
        id: VariantId::Animal,
        title: "Animal Shogi",
        short_title: "Animal",
        japanese: "どうぶつしょうぎ",
        audience: "From age four",
        summary: "Four animals each, and dots that show where they go. Catch the lion, or walk yours across.",
    },
    Introduction {
        id: VariantId::Minishogi,
        title: "Minishogi",
        short_title: "Mini",
        japanese: "五五将棋",
        audience: "A quick game",
        summary: "Real shogi pieces, check and checkmate, on a board small enough to take in at a glance.",
    },
    Introduction {
        id: VariantId::Shogi,
        title: "Shogi",
        short_title: "Shogi",
        japanese: "将棋",
        audience: "For a lifetime",
        summary: "The whole game, with twenty pieces a side. Take a handicap while you find your feet.",
    },
];

impl Introduction {
    /// From the root of the site.
    pub(crate) fn puzzles_path(&self) -> String {
        if self.id == VariantId::Shogi { "puzzles".into() } else { format!("puzzles/{}", self.id) }
    }

    pub(crate) fn of(id: VariantId) -> &'static Introduction {
        LADDER.iter().find(|game| game.id == id).expect("every game is on the ladder")
    }

    pub(crate) fn files(&self) -> u8 {
        with_variant!(self.id, V => V::FILES)
    }

    pub(crate) fn ranks(&self) -> u8 {
        with_variant!(self.id, V => V::RANKS)
    }

    pub(crate) fn start_diagram(&self) -> art::Svg {
        with_variant!(self.id, V => art::position::<V>(V::START, "", &format!("The start of a game of {}", V::NAME)))
    }
}
