use std::sync::Arc;

use komadai_engine::{Action, Engine, Host, Network};
use komadai_rules::{DeclarationRule, Game, Variant};
use komadai_tablebase::{Table, Value};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::animal::{as_animal, rank_moves};
use crate::levels::{Level, Networks, Searcher, engine, novice};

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

    /// The best thing to do, with its true value where the table has that. `None` if the game is over.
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
        Some((ADVISER.choose(game, declaration_rule, self.networks, rng, host)?, None))
    }

    /// An engine at full strength, with a hash table of this size.
    pub fn engine<V: Variant>(&self, megabytes: usize) -> Engine<V> {
        engine(megabytes, (self.networks)(V::ID))
    }
}
