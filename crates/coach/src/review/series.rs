//! Settling a game's judgements into one series of chances.
//!
//! Each move is first judged alone, so the value after one move and the value before the next come from different
//! searches. Going back from the end, a position is worth what follows it, unless a better move was found there. A
//! move that is faulted, or now seems to lose enough to be, is judged again against what follows it.
//! `analysis/series.js` does the same for the page.

use komadai_family::Color;
use serde::Deserialize;

use super::comparison::INACCURACY;
use super::{Mark, ReviewedMove};
use crate::analysis::PLIES_SHOWN;

/// Chances that differ by less than this are the same.
const TOLERANCE: f32 = 0.0005;

/// What is known of the position after a move, from the rest of the game.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Sequel {
    /// Black's chances there.
    pub chances: f32,
    /// The best play from there, in USI.
    pub moves: Vec<String>,
}

/// Makes each move's `chances` the next one's `chances_before`, and its `lost` the step between its own two. Returns
/// the index of each move that must be judged again, with its sequel. Call it until there is none.
pub fn settle(reviews: &mut [ReviewedMove]) -> Vec<(usize, Sequel)> {
    let (mut wanted, mut next_is_stale) = (Vec::new(), false);
    let Some(last) = reviews.last() else { return wanted };
    let usi = |review: &ReviewedMove, is_best| {
        let line = if is_best { &review.best } else { &review.played };
        Vec::from_iter(line.moves.iter().map(|mv| mv.played.usi.clone()))
    };
    let mut sequel = Sequel { chances: last.chances, moves: usi(last, false).split_off(1) };
    for (index, review) in reviews.iter_mut().enumerate().rev() {
        let (after, found) = (sequel.chances, review.best.value.chances);
        let step = if review.played.moves[0].color == Color::Black { found - after } else { after - found };
        let is_current = review.is_confirmed && (review.chances - after).abs() < TOLERANCE;
        let is_stale = !is_current && (review.judgement > Mark::Good || step >= INACCURACY);
        // The later of two goes first, as that changes what follows the earlier.
        if is_stale && !next_is_stale {
            wanted.push((index, sequel.clone()));
        }
        next_is_stale = is_stale;
        let lost = if review.judgement == Mark::Best && !is_stale { 0.0 } else { step.max(0.0) };
        if lost > 0.0 {
            sequel = Sequel { chances: found, moves: usi(review, true) };
        } else {
            sequel.moves.insert(0, review.played.moves[0].played.usi.clone());
            sequel.moves.truncate(PLIES_SHOWN);
        }
        review.is_confirmed = is_current;
        (review.chances_before, review.chances, review.lost) = (sequel.chances, after, lost);
    }
    wanted
}
