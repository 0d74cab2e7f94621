//! The computer's levels.

mod instinct;
mod ladders;
mod novice;
mod searcher;

use komadai_engine::{Action, Host};
use komadai_rules::{DeclarationRule, Game, Variant, VariantId};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub(crate) use instinct::appeal;
pub(crate) use searcher::{NODES_PER_MEGABYTE, Searcher, engine};

use crate::animal::{Sight, as_animal};
use crate::{Coach, Error, Language};

/// One strength of the computer. Levels are bounded by nodes, so they play alike on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Its place on the ladder, from 1.
    pub number: u8,
    /// The emoji that stands for its character.
    pub face: &'static str,
    character: &'static str,
    /// How it plays wherever it does not use the table; the novice has no search.
    searcher: Option<Searcher>,
    sight: Option<Sight>,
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
    pub fn numbered(variant: VariantId, number: u8) -> Result<&'static Level, Error> {
        let all = Level::all(variant);
        let unknown = Error::Level { asked: number, highest: all.len() as u8 };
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

impl Coach {
    /// What `level` does now, or `None` if the game is over. The same `seed` gives the same choice.
    pub fn choose<V: Variant>(
        &self,
        level: &Level,
        game: &Game<V>,
        declaration_rule: DeclarationRule,
        seed: u64,
        host: &mut dyn Host,
    ) -> Option<Action> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        if let (Some(table), Some(sight), Some(game)) = (&self.table, level.sight, as_animal(game))
            && let Ok(choice) = sight.choose(table, game, rng)
        {
            return choice.map(Action::Play);
        }
        match level.searcher {
            Some(searcher) => searcher.choose(game, declaration_rule, self.networks, rng, host),
            None => novice::choose(game, rng).map(Action::Play),
        }
    }
}
