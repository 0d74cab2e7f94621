use komadai_engine::{Action, Host};
use komadai_rules::{EndError, Game, Variant, with_variant};
use komadai_words::say;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::Serialize;

use crate::animal::{as_animal, rank_moves};
use crate::levels::Searcher;
use crate::view::describe_next;
use crate::{Coach, Error, Exact, GameRecord, PlayedMove};

/// Gives hints where there is no table.
const ADVISER: Searcher = Searcher::neural(300_000, 0);

/// What the side to move would do well to do.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The move; absent if the advice is to declare.
    #[serde(rename = "move")]
    pub described: Option<PlayedMove>,
    /// Its true value, where that is known.
    pub value: Option<Exact>,
    /// The advice in words.
    pub advice: String,
}

impl Coach {
    /// Suggests a move: the best one where the solution is known, and otherwise what a search finds.
    pub fn hint(&self, record: &GameRecord, host: &mut dyn Host) -> Result<Hint, Error> {
        with_variant!(record.variant, V => self.hint_in(&record.replay::<V>()?, record, host))
    }

    fn hint_in<V: Variant>(
        &self,
        game: &Game<V>,
        record: &GameRecord,
        host: &mut dyn Host,
    ) -> Result<Hint, Error> {
        let solved = self.table.as_deref().zip(as_animal(game));
        let best =
            solved.and_then(|(table, game)| rank_moves(table, &mut game.clone()).ok()?.first().copied());
        let action = match best {
            Some((mv, _)) => Action::Play(mv),
            None => ADVISER
                .choose(
                    game,
                    record.declaration_rule,
                    self.networks,
                    &mut Xoshiro256PlusPlus::seed_from_u64(0),
                    host,
                )
                .ok_or(EndError::GameOver)?,
        };
        let (value, voice) = (best.map(|(_, value)| value), self.voice(V::ID));
        Ok(match action {
            Action::Play(mv) => Hint {
                described: Some(describe_next(game, mv, voice)),
                value: value.map(Exact::from),
                advice: voice.advice(game.position(), mv, value),
            },
            _ => Hint { described: None, value: None, advice: say!(voice, "advice-declare") },
        })
    }
}
