//! Writing a review into a record.

use std::fmt::Display;

use komadai_records::{Cause, Node, Record, Step};

use super::ReviewedMove;

/// What a review writes stands between this and a closing bracket. `analysis/annotating.js` has the same.
const SIGNATURE: &str = "[Komadai: ";

fn signed(text: impl Display) -> String {
    format!("{SIGNATURE}{text}]")
}

/// The comment on the first move of a better line. With its length, it shows whether the line has been added to.
fn label(moves: usize) -> String {
    signed(moves)
}

/// A comment without what a review wrote in it. What someone has typed on the same line stays.
fn unsigned(comment: &str) -> String {
    let own = |line: &str| match line
        .split_once(SIGNATURE)
        .and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)))
    {
        Some((before, after)) => {
            Some(format!("{before}{after}").trim().to_owned()).filter(|own| !own.is_empty())
        }
        None => Some(line.into()),
    };
    Vec::from_iter(comment.split('\n').filter_map(own)).join("\n")
}

fn is_untouched(variation: Node) -> bool {
    let is_plain = |node: Node| node.children().count() <= 1 && node.bookmarks().next().is_none();
    variation.comment() == Some(&label(variation.line().count()))
        && variation.line().all(is_plain)
        && variation.line().skip(1).all(|node| node.comment().is_none())
}

/// Adds a comment to each move of the main line that is faulted, and the better line as a variation, in place of
/// those of any earlier review. All else stays, and so does a better line that someone has added to.
pub fn annotate(record: &mut Record, reviews: &[ReviewedMove]) -> Result<(), Cause> {
    record.remove_variations(is_untouched);
    record.rewrite_comments(unsigned);
    for review in reviews.iter().filter(|review| review.weight > 0.0) {
        let Some(before) = record.root().line().nth(review.ply - 1) else { continue };
        let better = Vec::from_iter(review.best.moves.iter().map(|mv| mv.played.usi.as_str()));
        let begins_it = |step| matches!(step, Step::Move(mv) if better.first() == Some(&&*mv.to_string()));
        if !before.children().any(|child| begins_it(child.step())) {
            record.add_commented_variation(review.ply, &better, Some(&label(better.len())))?;
        }
        record.add_comment(review.ply, &signed(&review.comment));
    }
    Ok(())
}
