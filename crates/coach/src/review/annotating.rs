//! Writing a review into a record.

use komadai_records::{Cause, Record, Step};

use super::ReviewedMove;

/// Adds a comment to each move of the main line that is faulted, and the better line as a variation.
/// What is there already stays, and is not added twice.
pub fn annotate(record: &mut Record, reviews: &[ReviewedMove]) -> Result<(), Cause> {
    for review in reviews.iter().filter(|review| review.weight > 0.0) {
        let (Some(before), Some(played)) =
            (record.root().line().nth(review.ply - 1), record.root().line().nth(review.ply))
        else {
            continue;
        };
        let better = Vec::from_iter(review.best.moves.iter().map(|mv| mv.played.usi.as_str()));
        let begins_it = |step| matches!(step, Step::Move(mv) if better.first() == Some(&&*mv.to_string()));
        let has_line = before.children().any(|child| begins_it(child.step()));
        if played.comment().is_none_or(|comment| !comment.contains(&review.comment)) {
            record.add_comment(review.ply, &review.comment);
        }
        if !has_line {
            record.add_variation(review.ply, &better)?;
        }
    }
    Ok(())
}
