//! Tools for maintainers: self-play, the file of positions that it writes, the networks and puzzles made from it, and books.

pub mod book;
pub mod games_file;
pub mod odds;
pub mod puzzles;
pub mod self_play;
pub mod spsa;
pub mod training;
