//! Writing a review into a record.

use std::fmt::Display;

use komadai_records::{Cause, Node, Record, Step};

use super::ReviewedMove;

/// What a review writes stands between this and a closing bracket. `analysis/annotating.js` has the same.
const SIGNATURE: &str = "[Komadai: ";
/// Records also hold verdicts from before they were signed. Each begins with a mark, and ends with the better move
/// between these words.
const UNSIGNED: [([&str; 3], [&str; 2]); 2] = [
    (["Inaccuracy", "Mistake", "Blunder"], [" Better was ", "."]),
    (["緩手", "疑問手", "悪手"], ["代えて", "がまさりました。"]),
];

fn signed(text: impl Display) -> String {
    format!("{SIGNATURE}{text}]")
}

/// The comment on the first move of a better line. With its length, it shows whether the line has been added to.
fn label(moves: usize) -> String {
    signed(moves)
}

/// What stands before and after a review's words in `line`, if it has any.
fn around_the_review(line: &str) -> Option<(&str, &str)> {
    let signed =
        || line.split_once(SIGNATURE).and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)));
    let unsigned = |(marks, [better, end]): ([&str; 3], [&str; 2])| {
        let rest = marks.iter().find_map(|mark| line.strip_prefix(mark))?.strip_prefix([':', '.', '。'])?;
        Some(("", rest.rsplit_once(better)?.1.split_once(end)?.1))
    };
    signed().or_else(|| UNSIGNED.into_iter().find_map(unsigned))
}

/// A comment without what a review wrote in it. What someone has typed on the same line stays.
fn unsigned(comment: &str) -> String {
    let own = |line: &str| match around_the_review(line) {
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

#[cfg(test)]
mod tests {
    use super::unsigned;

    #[test]
    fn a_verdict_with_no_signature_goes_and_a_persons_words_stay() {
        let english = "Blunder: Black's chances fall from 49% to 4%. The bishop on 8h is left hanging: White's bishop takes it for nothing. Better was Bx2b+.";
        let japanese = "悪手。先手の勝率が49%から4%に下がります。代えて▲２二角成がまさりました。";
        assert_eq!(unsigned(&format!("Mine\n{english} I agree.\n{japanese}")), "Mine\nI agree.");
        for own in ["Mistake. I never saw the bishop.", "Better was to resign.", "悪手。代えて何があったか。"]
        {
            assert_eq!(unsigned(own), own);
        }
    }
}
