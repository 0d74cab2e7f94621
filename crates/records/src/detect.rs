//! Telling the formats apart by their content.

use crate::text::{lines, split_before};
use crate::{Limit, csa, jkf, kakinoki, mentions, usi, western};

/// The formats that share a reader.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Family {
    Kakinoki,
    Csa,
    Jkf,
    Usi,
    Western,
}

/// The format of the first line that only one format could have, and that line. Anything above it may be
/// a title, which can mention a move, so moves among other words count only where nothing else decides.
pub(crate) fn detect(text: &str) -> Option<(Family, &str)> {
    let is_comment = |line: &str| line.starts_with(['*', '#', '\'']) && !kakinoki::is_signature(line);
    let candidates = || lines(text).filter(|line| !is_comment(line)).take(2 * Limit::Headers.most());
    let decisive = |line| match () {
        () if csa::could_begin(line) => Some((Family::Csa, line)),
        () if jkf::could_begin(split_before(text, line).1) => Some((Family::Jkf, line)),
        () if western::is_tag(line) || western::has_first_move(line) => Some((Family::Western, line)),
        () if usi::could_begin(line) => Some((Family::Usi, line)),
        () if kakinoki::could_begin(line) => Some((Family::Kakinoki, line)),
        () => None,
    };
    let mentioned = |line| match () {
        () if mentions::has_western(line) => Some((Family::Western, line)),
        () if mentions::has_japanese(line) => Some((Family::Kakinoki, line)),
        () => None,
    };
    candidates().find_map(decisive).or_else(|| candidates().find_map(mentioned))
}
