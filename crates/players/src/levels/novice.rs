//! The yardstick for level 1: a person who has just learnt the moves.

use komadai_rules::{Game, Move, Variant};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::tactics::{booty, exchange, win_in_one};

/// Wins in one if it can, else takes a free piece half of the time, else moves at random.
pub(crate) fn choose<V: Variant>(game: &Game<V>, rng: &mut impl Rng) -> Option<Move> {
    let (position, moves) = (game.position(), game.legal_moves());
    let is_free = |&mv: &Move| booty(position, mv) > 0 && exchange(position, mv) == booty(position, mv);
    let free: Vec<Move> = moves.iter().copied().filter(is_free).collect();
    let pool = if !free.is_empty() && rng.random_bool(0.5) { &free[..] } else { &moves[..] };
    win_in_one(&mut game.clone()).or_else(|| pool.choose(rng).copied())
}
