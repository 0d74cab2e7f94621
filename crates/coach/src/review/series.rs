//! Settling a game's judgements into one series of chances.
//!
//! Each move is first judged alone, so the value after one move and the value before the next come from different
//! searches. Going back from the end, a position is worth what follows it, unless a better move was found there. A
//! move that is faulted, or now seems to lose enough to be, is judged again against what follows it.
//! `analysis/series.js` does the same for the page.

use komadai_family::Color;

use super::comparison::INACCURACY;
use super::{Mark, ReviewedMove};

/// Chances that differ by less than this are the same.
const TOLERANCE: f32 = 0.0005;

/// Makes each move's `chances` the next one's `chances_before`, and its `lost` the step between its own two. Returns
/// the index of each move that must be judged again, with the chances after it. Call it until there is none.
pub fn settle(reviews: &mut [ReviewedMove]) -> Vec<(usize, f32)> {
    let (mut wanted, mut next_is_stale) = (Vec::new(), false);
    let Some(mut after) = reviews.last().map(|last| last.chances) else { return wanted };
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
    wanted
}
