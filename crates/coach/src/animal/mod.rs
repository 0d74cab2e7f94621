//! Animal Shogi, taught from its solution.

mod exact;
mod explorer;
mod turning_points;

pub use exact::{Exact, ExactResult};
pub use explorer::{Exploration, Line, ValuedMove};
pub use turning_points::TurningPoint;

/// A game of Animal Shogi, as its table takes it.
pub(crate) fn on_bitboards(game: &komadai_family::Game) -> komadai_rules::Game<komadai_rules::Animal> {
    game.on_bitboards().expect("the game is Animal Shogi")
}
