//! Telling the formats apart by their content.

use crate::text::{lines, split_before, words};
use crate::{Limit, csa, jkf, kakinoki, usi, western};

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
/// a title, which can mention a move, so bare Western moves count only where nothing else decides.
pub(crate) fn detect(text: &str) -> Option<(Family, &str)> {
    let is_comment = |line: &str| line.starts_with(['*', '#', '\'']) && !kakinoki::is_signature(line);
    let candidates = || lines(text).filter(|line| !is_comment(line)).take(2 * Limit::Headers.most());
    let decisive = candidates().find_map(|line| {
        let family = match () {
            () if csa::could_begin(line) => Family::Csa,
            () if jkf::could_begin(split_before(text, line).1) => Family::Jkf,
            () if western::is_tag(line) || western::has_first_move(line) => Family::Western,
            () if usi::could_begin(line) => Family::Usi,
            () if kakinoki::could_begin(line) => Family::Kakinoki,
            () => return None,
        };
        Some((family, line))
    });
    decisive
        .or_else(|| Some((Family::Western, candidates().find(|line| western::moves_mentioned(line) > 0)?)))
}

/// Whether a line that would pass for a title has more of a game in it than the mention of one move.
pub(crate) fn looks_like_play(line: &str) -> bool {
    let moves = kakinoki::moves_mentioned(line) + western::moves_mentioned(line);
    moves > 1 || western::moves_mentioned(line) == words(line).count() || words(line).any(usi::is_board)
}
