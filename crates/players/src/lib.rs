#![doc = include_str!("../README.md")]

mod analyser;
pub mod animal;
mod any_engine;
mod boards;
mod book;
mod computer;
mod instinct;
mod levels;
mod limits;
pub mod openings;
pub mod tactics;

pub use analyser::Analyser;
pub use any_engine::{AnyEngine, time_manager};
pub use boards::{NODES_PER_MEGABYTE, Networks, scaled_nodes};
pub use book::{Book, BookError, BookMove};
pub use computer::Computer;
pub use komadai_engine::{Action, Host, Network};
pub use levels::{Level, NoSuchLevel};
pub use limits::{MAX_PLIES, THINKING_LIMIT, draw_at_move_limit};
