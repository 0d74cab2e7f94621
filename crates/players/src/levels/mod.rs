//! The computer's levels.

mod formation;
mod ladders;
mod novice;
mod ratings;
mod searcher;

use komadai_engine::{Action, Host};
use komadai_family::Rules;
use komadai_rules::{DeclarationRule, VariantId};
use komadai_words::Language;
use rand::Rng;
pub(crate) use searcher::Searcher;

use crate::animal::Sight;
use crate::boards::Board;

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
    searcher: Option<Searcher>,
    pub(crate) sight: Option<Sight>,
}

impl Level {
    /// The yardstick below the ladders, with the number 0. It wins in one if it can, else takes a free piece
    /// half of the time, else moves at random.
    pub const NOVICE: Level = Level { number: 0, face: "", character: "novice", searcher: None, sight: None };

    /// The levels of a game, the gentlest first.
    pub fn all(rules: impl Into<Rules>) -> &'static [Level] {
        let rules = rules.into();
        match rules.bitboard_variant() {
            Some(VariantId::Animal) => ladders::ANIMAL,
            Some(VariantId::Minishogi) => ladders::MINISHOGI,
            Some(_) => ladders::SHOGI,
            None if rules.is_built_in() && rules.id() == "gorogoro" => ladders::GORO_GORO,
            None => ladders::GENERAL,
        }
    }

    /// The level of a game with this number.
    pub fn numbered(rules: impl Into<Rules>, number: u8) -> Result<&'static Level, NoSuchLevel> {
        let all = Level::all(rules);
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

    /// What it does without the table of Animal Shogi.
    pub(crate) fn choose<B: Board>(
        &self,
        board: &B,
        rule: DeclarationRule,
        rng: &mut impl Rng,
        host: &mut dyn Host,
    ) -> Option<Action<B::Move>> {
        match self.searcher {
            Some(searcher) => searcher.choose(board, rule, rng, host),
            None if board.is_over() => None,
            None => novice::choose(board, rng).map(Action::Play),
        }
    }
}
