//! Animal Shogi, taught from its solution.

mod exact;
mod explorer;
mod turning_points;

pub use exact::{Exact, ExactResult};
pub use explorer::{Exploration, Line, ValuedMove};
pub use turning_points::TurningPoint;
