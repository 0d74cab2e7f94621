//! The computer's moves, chosen from the table.

use komadai_rules::{Animal, Game, Move};
use komadai_tablebase::{ProbeError, Table, Value};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::horizon::choices;
use super::values::{all_probed, rank_moves};
use crate::tactics::after;

/// How far ahead the person is taken to see when the perfect player sets them problems.
const PERSONS_HORIZON: u8 = 4;

/// Their chance of keeping a win with each later move, until they can see its end.
const KEEPS_THE_WIN: f64 = 0.9;

/// A move that leaves a person twice the hope is chosen two to this power times less often.
const SHARPNESS: i32 = 5;

/// How much of the table a level lets itself see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    /// For each move, the endings within a horizon that is drawn between `nearest` and `farthest`, in tenths of a
    /// ply; but for `perfect_percent` percent of its moves, everything.
    Horizon {
        nearest: u8,
        farthest: u8,
        perfect_percent: u32,
    },
    Perfect,
}

impl Sight {
    /// The move to play; `None` if the game is over.
    pub(crate) fn choose(
        self,
        table: &Table,
        game: &Game<Animal>,
        rng: &mut impl Rng,
    ) -> Result<Option<Move>, ProbeError> {
        let game = &mut game.clone();
        let ranked = rank_moves(table, game)?;
        let horizon = match (self, ranked.first()) {
            (Sight::Horizon { perfect_percent, .. }, _) if rng.random_ratio(perfect_percent, 100) => u8::MAX,
            (Sight::Horizon { nearest, farthest, .. }, _) => rng.random_range(nearest..farthest) / 10,
            (Sight::Perfect, Some(&(_, best))) if best <= Value::Draw => {
                return hard_problem(table, game, &ranked, rng);
            }
            (Sight::Perfect, _) => u8::MAX,
        };
        let choices = choices(game.position(), &ranked, horizon);
        Ok(choices.choose_weighted(rng, |&(.., share)| share).ok().map(|&(mv, ..)| mv))
    }
}

/// With no win to be had: of the moves that keep the best result, one that leaves a person the least hope.
/// It varies among those that are nearly as hard, or one learnt line would always beat it.
fn hard_problem(
    table: &Table,
    game: &mut Game<Animal>,
    ranked: &[(Move, Value)],
    rng: &mut impl Rng,
) -> Result<Option<Move>, ProbeError> {
    let can_draw = ranked.iter().any(|&(_, value)| value == Value::Draw);
    let best = ranked.iter().filter(|&&(_, value)| !can_draw || value == Value::Draw);
    let mut problems =
        all_probed(best.map(|&(mv, _)| {
            Ok((mv, after(game, mv, |game| persons_score(table, game))?.max(f64::EPSILON)))
        }))?;
    // Where a person can see the end whatever is played, the first move holds out longest.
    if problems.iter().all(|&(_, hope)| hope > 1.0 - 1e-9) {
        problems.truncate(1);
    }
    Ok(problems.choose_weighted(rng, |&(_, hope)| hope.powi(-SHARPNESS)).ok().map(|&(mv, _)| mv))
}

/// The share of a point that a person to move can expect.
fn persons_score(table: &Table, game: &mut Game<Animal>) -> Result<f64, ProbeError> {
    if let Some(outcome) = game.outcome() {
        return Ok(if outcome.winner.is_some() { 1.0 } else { worth(Value::Draw) });
    }
    let ranked = rank_moves(table, game)?;
    let choices = choices(game.position(), &ranked, PERSONS_HORIZON);
    Ok(choices.into_iter().map(|(_, value, share)| share * worth(value)).sum())
}

/// A long win is worth little more than a draw, and a draw little, as both have yet to be held.
fn worth(value: Value) -> f64 {
    const DRAW: f64 = 0.05;
    match value {
        Value::Win(plies) => {
            DRAW + (1.0 - DRAW) * KEEPS_THE_WIN.powi(plies.saturating_sub(PERSONS_HORIZON).div_ceil(2).into())
        }
        Value::Draw => DRAW,
        Value::Loss(_) => 0.0,
    }
}
