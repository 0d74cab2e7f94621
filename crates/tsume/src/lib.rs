#![doc = include_str!("../README.md")]

mod estimate;
mod expansion;
mod key;
mod line;
mod loops;
mod pieces;
mod search;
mod settled;
mod solver;
mod table;
mod tally;
mod value;

pub use search::{Progress, Watch, nodes};
pub use solver::{Answer, LONGEST, Proof, Solver};
