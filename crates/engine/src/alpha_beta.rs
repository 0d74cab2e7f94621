//! The parts of alpha-beta that know no game. The generalist's search uses them too, with its own type of move.

use crate::Score;

/// What a node is asked.
#[derive(Clone, Copy)]
pub struct Task<M> {
    /// The plies that are left.
    pub depth: i32,
    /// The score that the side to move is already sure of.
    pub alpha: Score,
    /// The score that its opponent will not allow.
    pub beta: Score,
    /// Whether some move is expected to reach `beta`.
    pub is_cut_node: bool,
    /// A move to leave out, to learn whether it is singular.
    pub excluded: Option<M>,
}

impl<M> Task<M> {
    /// Asks for the exact score, if it is within the window.
    pub fn window(depth: i32, alpha: Score, beta: Score) -> Task<M> {
        Task { depth, alpha, beta, is_cut_node: false, excluded: None }
    }

    /// Asks only whether the score reaches `beta`.
    pub fn null_window(depth: i32, beta: Score, is_cut_node: bool) -> Task<M> {
        Task { depth, alpha: beta - 1, beta, is_cut_node, excluded: None }
    }
}

/// How a search's score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The true score is no higher.
    Upper = 1,
    /// The true score is no lower.
    Lower = 2,
    /// They are equal.
    Exact = 3,
}

impl Bound {
    /// That of a `score` which a search gave for this window.
    #[inline(always)]
    pub fn of(score: Score, alpha: Score, beta: Score) -> Bound {
        match score {
            _ if score >= beta => Bound::Lower,
            _ if score > alpha => Bound::Exact,
            _ => Bound::Upper,
        }
    }
}

/// What a hash table knows of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<M> {
    /// The hash move.
    pub best: Option<M>,
    /// The result of the search.
    pub score: Score,
    /// The static evaluation, before correction. There is none in check.
    pub eval: Option<Score>,
    /// How deep that search was.
    pub depth: i32,
    /// What `score` proves.
    pub bound: Bound,
}

impl<M> Entry<M> {
    /// Whether the score is known to lie on its own side of `threshold`: at or above it, or below it.
    #[inline(always)]
    pub fn decides(&self, threshold: Score) -> bool {
        self.bound != if self.score >= threshold { Bound::Upper } else { Bound::Lower }
    }
}

/// Calls `search` with alpha and beta until its score lies between them. A narrow window around the `expected` score
/// is quick, and the margin doubles each time that it misses.
pub fn aspiration_search<E>(
    expected: Option<Score>,
    mut margin: i32,
    mut search: impl FnMut(Score, Score) -> Result<Score, E>,
) -> Result<(), E> {
    let edge = |score: Score, margin: i32| (score + margin).clamp(-Score::INFINITE, Score::INFINITE);
    let (mut alpha, mut beta) = match expected {
        Some(expected) => (edge(expected, -margin), edge(expected, margin)),
        None => (-Score::INFINITE, Score::INFINITE),
    };
    loop {
        let score = search(alpha, beta)?;
        margin *= 2;
        match Bound::of(score, alpha, beta) {
            Bound::Upper => alpha = edge(score, -margin),
            Bound::Lower => beta = edge(score, margin),
            Bound::Exact => return Ok(()),
        }
    }
}

/// Adds to a history. The nearer an entry is to its limit, the less it moves that way, so old lessons fade.
#[inline(always)]
pub fn apply_gravity(entry: &mut i16, bonus: i32, limit: i32) {
    let old = i32::from(*entry);
    *entry = (old + bonus - old * bonus.abs() / limit) as i16;
}
