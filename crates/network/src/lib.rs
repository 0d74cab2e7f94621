#![doc = include_str!("../README.md")]

mod built_in;
mod evaluator;
mod file;
pub mod inputs;
mod layer;
mod network;
pub mod policy;

pub use evaluator::Evaluator;
pub use file::ReadError;
pub use network::{Network, Parameters};

/// How many numbers an input's row has, and so each side's sum.
pub const WIDTH: usize = 256;
