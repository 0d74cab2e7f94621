#![doc = include_str!("../README.md")]

mod book;
mod composer;
mod deepening;
mod escape;
mod estimate;
mod family;
mod hisshi;
mod interposition;
mod key;
mod line;
mod loops;
mod meter;
mod node;
mod pieces;
mod questions;
mod rest;
mod search;
mod settled;
mod solver;
mod table;
mod tally;
mod value;
mod watch;

pub use book::{Solution, Solved};
pub use composer::{Alternative, Branch, Excuse, Inspection, Remark, Rivals};
pub use escape::Escape;
pub use family::FamilySolver;
pub use hisshi::{Hisshi, LONGEST_HISSHI, Threat};
pub use questions::{Answer, LONGEST, Proof};
pub use rest::with_the_rest;
pub use solver::Solver;
pub use watch::{Progress, Watch, nodes, patience};
