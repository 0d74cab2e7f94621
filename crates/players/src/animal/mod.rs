//! Animal Shogi, played from its solution.

mod horizon;
mod opponent;
mod values;

use std::any::Any;

use komadai_rules::{Animal, Game, Variant};
pub(crate) use opponent::Sight;
pub use values::{all_probed, rank_moves, value};

/// `game`, if it is one of Animal Shogi.
pub fn as_animal<V: Variant>(game: &Game<V>) -> Option<&Game<Animal>> {
    (game as &dyn Any).downcast_ref()
}
