//! The computer's levels.

mod ladders;
pub(crate) mod novice;
mod searcher;

use komadai_rules::VariantId;
use komadai_words::Language;
pub use searcher::{NODES_PER_MEGABYTE, Networks};
pub(crate) use searcher::{Searcher, engine};

use crate::animal::Sight;

/// A game has no level of the number asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {asked}: the levels run from 1 to {highest}")]
pub struct NoSuchLevel {
    /// The number asked for.
    pub asked: u8,
    /// The number of the strongest level.
    pub highest: u8,
}

/// One strength of the computer. Levels are bounded by nodes, so they play alike on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its place on the ladder, from 1.
    pub number: u8,
    /// The emoji that stands for its character.
    pub face: &'static str,
    character: &'static str,
    /// How it plays wherever it does not use the table; the novice has no search.
    pub(crate) searcher: Option<Searcher>,
    pub(crate) sight: Option<Sight>,
}

impl Level {
    /// The yardstick below the ladders, with the number 0. It wins in one if it can, else takes a free piece
    /// half of the time, else moves at random.
    pub const NOVICE: Level = Level { number: 0, face: "", character: "novice", searcher: None, sight: None };

    /// The levels of a game, the gentlest first.
    pub fn all(variant: VariantId) -> &'static [Level] {
        match variant {
            VariantId::Animal => ladders::ANIMAL,
            VariantId::Minishogi => ladders::MINISHOGI,
            _ => ladders::SHOGI,
        }
    }

    /// The level of a game with this number.
    pub fn numbered(variant: VariantId, number: u8) -> Result<&'static Level, NoSuchLevel> {
        let all = Level::all(variant);
        let unknown = NoSuchLevel { asked: number, highest: all.len() as u8 };
        all.iter().find(|level| level.number == number).ok_or(unknown)
    }

    /// What its character is called.
    pub fn name(&self, language: Language) -> String {
        language.say(&format!("character-{}", self.character), &[])
    }

    /// Whether it is the engine at its best, which should have all the time that there is.
    pub fn is_full_strength(&self) -> bool {
        self.sight.is_none() && self.searcher == Some(ladders::FULL_STRENGTH)
    }

    /// Whether it makes no mistake, given the solution.
    pub fn is_perfect(&self) -> bool {
        self.sight == Some(Sight::Perfect)
    }
}
