use std::sync::Arc;

use komadai_engine::{Action, Host, Network};
use komadai_family as family;
use komadai_rules::{DeclarationRule, Game, Variant, with_variant};
use komadai_tablebase::{Table, Value};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::AnyEngine;
use crate::animal::{as_animal, rank_moves};
use crate::boards::{Bitboards, General, Networks};
use crate::levels::{Level, Searcher};
use crate::openings::Opening;

/// Gives hints where there is no table.
const ADVISER: Searcher = Searcher::neural(300_000, 0);

/// What the levels play with. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Computer {
    /// The solution of Animal Shogi. Without it, search plays that game too.
    pub table: Option<Arc<Table>>,
    /// It is asked for a network only when a search needs one.
    pub networks: Networks,
}

impl Default for Computer {
    fn default() -> Computer {
        Computer { table: None, networks: Network::built_in }
    }
}

impl Computer {
    /// What `level` does now, or `None` if the game is over. The same `seed` gives the same choice.
    ///
    /// `host` is asked when to stop, and hears of progress only in the games on bitboards.
    pub fn play(
        &self,
        level: &Level,
        game: &family::Game,
        declaration_rule: DeclarationRule,
        seed: u64,
        host: &mut dyn Host,
    ) -> Option<Action<family::Move>> {
        self.play_opening(level, None, game, declaration_rule, seed, host)
    }

    /// As [`Computer::play`]. In shogi it keeps to the `opening` where it safely can, or else to one of its own choice.
    pub fn play_opening(
        &self,
        level: &Level,
        opening: Option<&Opening>,
        game: &family::Game,
        declaration_rule: DeclarationRule,
        seed: u64,
        host: &mut dyn Host,
    ) -> Option<Action<family::Move>> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        if let Some(mv) = level.build(game, opening, self.networks, rng, host) {
            return Some(Action::Play(mv));
        }
        let Some(id) = game.rules().bitboard_variant() else {
            return level.choose(&General::new(game), declaration_rule, rng, host);
        };
        let action = with_variant!(id, V => self.choose(level, &game.on_bitboards::<V>()?, declaration_rule, seed, host));
        Some(action?.map(Into::into))
    }

    /// A hint: the best thing to do, with its true value where the table has that. `None` if the game is over.
    pub fn advise(
        &self,
        game: &family::Game,
        declaration_rule: DeclarationRule,
        host: &mut dyn Host,
    ) -> Option<(Action<family::Move>, Option<Value>)> {
        let Some(id) = game.rules().bitboard_variant() else {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
            return Some((ADVISER.choose(&General::new(game), declaration_rule, rng, host)?, None));
        };
        let (action, value) =
            with_variant!(id, V => self.suggest(&game.on_bitboards::<V>()?, declaration_rule, host))?;
        Some((action.map(Into::into), value))
    }

    /// As [`Computer::play`], for a game on bitboards and with no formation.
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
        level.choose(&Bitboards::new(game, self.networks), declaration_rule, rng, host)
    }

    /// As [`Computer::advise`], for a game on bitboards.
    pub fn suggest<V: Variant>(
        &self,
        game: &Game<V>,
        declaration_rule: DeclarationRule,
        host: &mut dyn Host,
    ) -> Option<(Action, Option<Value>)> {
        if let (Some(table), Some(game)) = (&self.table, as_animal(game))
            && let Ok(ranked) = rank_moves(table, &mut game.clone())
            && let Some(&(mv, value)) = ranked.first()
        {
            return Some((Action::Play(mv), Some(value)));
        }
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
        Some((ADVISER.choose(&Bitboards::new(game, self.networks), declaration_rule, rng, host)?, None))
    }

    /// An engine at full strength, with a hash table of this size.
    pub fn engine(&self, rules: family::Rules, megabytes: usize) -> AnyEngine {
        let network = rules.bitboard_variant().and_then(self.networks);
        AnyEngine::new(rules, megabytes, network).expect("there is memory for the hash table")
    }
}
