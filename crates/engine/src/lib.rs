#![doc = include_str!("../README.md")]

pub mod alpha_beta;
mod engine;
mod eval;
mod exchange;
mod mate;
mod options;
mod ordering;
mod path;
mod report;
mod role;
mod score;
mod search;
mod table;
mod time;
mod tuning;

pub use engine::Engine;
pub use komadai_network::{Network, ReadError as NetworkError};
pub use options::{Host, Options};
pub use report::{Action, Line, Report};
pub use score::Score;
pub use time::{Clock, TimeManager};
pub use tuning::{Knob, Tuning};

/// The longest line that a search follows, quiescence included.
const MAX_PLY: usize = 128;
