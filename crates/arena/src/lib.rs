#![doc = include_str!("../README.md")]

mod clock;
mod contestant;
mod openings;
mod referee;
mod schedule;
mod statistics;
mod trial;

pub use clock::TimeControl;
pub use contestant::{Contestant, StartError};
pub use referee::PlayedGame;
pub use schedule::Match;
pub use statistics::{Elo, Sprt, SprtVerdict, Tally};
