//! Animal Shogi, taught from its solution.

mod exhaustive;
mod explorer;
mod horizon;
mod opponent;
mod turning_points;
mod values;

use std::any::Any;

use komadai_rules::{Animal, Game, Variant};

pub(crate) use exhaustive::{best_defence, forced_win};
pub use explorer::{Exploration, Line, ValuedMove};
pub(crate) use opponent::Sight;
pub use turning_points::TurningPoint;
pub(crate) use values::rank_moves;
pub use values::{Exact, ExactResult};

/// `game`, if it is one of Animal Shogi.
pub(crate) fn as_animal<V: Variant>(game: &Game<V>) -> Option<&Game<Animal>> {
    (game as &dyn Any).downcast_ref()
}
