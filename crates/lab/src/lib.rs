//! Tools for maintainers: self-play, the file of training positions that it writes, and puzzles mined from it.

pub mod games_file;
pub mod puzzles;
pub mod self_play;
