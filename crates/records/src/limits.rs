use std::fmt;

/// A bound on what is read or recorded, far above real use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The size of a file.
    Bytes,
    /// The games in a file.
    Games,
    /// The headers of a game.
    Headers,
    /// The moves from the start to the end of any line.
    Plies,
    /// The moves and endings of a game, in all its lines.
    Tree,
    /// The headers of a file, and the moves in it that have a comment or a bookmark.
    Notes,
    /// Variations within variations. It bounds every recursion in this crate.
    Nesting,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Limit::Bytes => 32 << 20,
            Limit::Games => 100_000,
            Limit::Headers => 1000,
            Limit::Plies => 10_000,
            Limit::Tree => 500_000,
            Limit::Notes => 2_000_000,
            Limit::Nesting => 256,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        match self {
            Limit::Bytes => write!(f, "a file has at most {} MiB", most >> 20),
            Limit::Games => write!(f, "a file has at most {most} games"),
            Limit::Headers => write!(f, "a game has at most {most} headers"),
            Limit::Plies => write!(f, "a line of play has at most {most} moves"),
            Limit::Tree => write!(f, "a game has at most {most} moves, with its variations"),
            Limit::Notes => write!(f, "a file has at most {most} headers and comments"),
            Limit::Nesting => write!(f, "variations are nested at most {most} deep"),
        }
    }
}
