#![doc = include_str!("../README.md")]

mod built_in;
mod evaluator;
mod file;
pub mod inputs;
pub mod policy;
mod weights;

pub use evaluator::Evaluator;
pub use file::ReadError;
pub use weights::{Network, Parameters};

/// How many numbers an input's row has, and so each side's sum.
pub const WIDTH: usize = 128;
