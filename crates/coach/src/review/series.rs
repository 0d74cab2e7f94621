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

/// Chances that differ by less than this are the same.
const TOLERANCE: f32 = 0.0005;

/// Up to this share of faults, each gets a full second look. A game with more is one of plain faults, which need less,
/// down to the last share here. That keeps a review to about the same time.
const FAULT_RATES: [f32; 2] = [0.1, 0.3];

/// What the rest of the game has shown of a move.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Hindsight {
    /// Black's chances after it.
    pub chances: f32,
    /// The share of the game's moves that seem to lose enough for a mark.
    pub fault_rate: f32,
}

impl Hindsight {
    /// What becomes of `nodes` in this game.
    pub(super) fn share_of(self, nodes: u64) -> u64 {
        let [usual, most] = FAULT_RATES;
        (nodes as f32 * usual / self.fault_rate.clamp(usual, most)) as u64
    }
}

/// Makes each move's `chances` the next one's `chances_before`, and its `lost` the step between its own two. Returns
/// the index of each move that must be judged again, with what is known of it. Call it until there is none.
pub fn settle(reviews: &mut [ReviewedMove]) -> Vec<(usize, Hindsight)> {
    let (mut wanted, mut next_is_stale) = (Vec::new(), false);
    let Some(mut after) = reviews.last().map(|last| last.chances) else { return Vec::new() };
    for (index, review) in reviews.iter_mut().enumerate().rev() {
        let found = review.best.value.chances;
        let step = if review.played.moves[0].color == Color::Black { found - after } else { after - found };
        let is_current = review.is_confirmed && (review.chances - after).abs() < TOLERANCE;
        let is_stale = !is_current && (review.judgement > Mark::Good || step >= INACCURACY);
        // The later of two goes first, as that changes what follows the earlier.
        if is_stale && !next_is_stale {
            wanted.push((index, after));
        }
        next_is_stale = is_stale;
        let lost = if review.judgement == Mark::Best && !is_stale { 0.0 } else { step.max(0.0) };
        let before = if lost > 0.0 { found } else { after };
        review.is_confirmed = is_current;
        (review.chances_before, review.chances, review.lost) = (before, after, lost);
        after = before;
    }
    let faults = reviews.iter().filter(|review| review.lost >= INACCURACY).count();
    let fault_rate = faults as f32 / reviews.len() as f32;
    wanted.into_iter().map(|(index, chances)| (index, Hindsight { chances, fault_rate })).collect()
}
