//! One symbol for each kind of piece. A shogi piece has two faces, and the style sheet shows one.

use komadai_coach::emoji;
use komadai_rules::{Kind, Offset};

use super::{Svg, bearing, pictograms};

const SHOGI_TILE: &str = "M50 4 83 14 92 94H8L17 14Z";
const ANIMAL_TILE: &str = "M47 5Q50 4 53 5L84 12Q90 14 90 20V84Q90 92 82 92H18Q10 92 10 84V20Q10 14 16 12Z";

/// The id of a kind's symbol. Scripts form the same one from the kind's name in JSON.
pub(super) fn symbol_id(kind: Kind) -> String {
    format!("piece-{}", kind_id(kind))
}

/// A kind's name in JSON.
pub(crate) fn kind_id(kind: Kind) -> String {
    kind.to_string().replace(' ', "_")
}

/// The definitions that the pieces on a page refer to.
pub(crate) fn sprite(kinds: impl IntoIterator<Item = Kind>) -> Svg {
    let symbol = |kind| {
        let drawing = emoji(kind).map_or_else(|| shogi_piece(kind), |emoji| animal(kind, emoji));
        format!(r#"<symbol id="{}" viewBox="0 0 100 100">{drawing}</symbol>"#, symbol_id(kind))
    };
    Svg(kinds.into_iter().map(symbol).collect())
}

fn animal(kind: Kind, emoji: char) -> String {
    let dot = |step: &Offset| {
        let (x, y) = (50 + 30 * i32::from(step.right), 53 - 29 * i32::from(step.ahead));
        // The dot ahead sits in the tile's point.
        let y = if (step.right, step.ahead) == (0, 1) { y - 7 } else { y };
        format!(r#"<circle class="animal-dot" cx="{x}" cy="{y}" r="4"/>"#)
    };
    let dots: String = kind.steps().iter().map(dot).collect();
    format!(
        r#"<path class="animal-tile" d="{ANIMAL_TILE}"/><text class="emoji" x="50" y="52">{emoji}</text>{dots}"#
    )
}

fn shogi_piece(kind: Kind) -> String {
    let ink = if kind.is_promoted() { "ink promoted" } else { "ink" };
    let (kanji, international) = (kanji_face(kind), international_face(kind));
    format!(
        r#"<g class="kanji-face {ink}">{kanji}</g><g class="international-face {ink}">{international}</g>"#
    )
}

fn kanji_face(kind: Kind) -> String {
    let character = |class, character| format!(r#"<text class="{class}" x="50" y="55">{character}</text>"#);
    let characters = match kind {
        Kind::King => character("kanji of-black", '玉') + &character("kanji of-white", '王'),
        _ => character("kanji", kind.character()),
    };
    // Real sets are cut in sizes, from the king down to the pawn.
    let size = match kind.unpromoted() {
        Kind::King => 1.0,
        Kind::Rook | Kind::Bishop => 0.97,
        Kind::Gold | Kind::Silver => 0.94,
        Kind::Knight | Kind::Lance => 0.9,
        _ => 0.86,
    };
    let tile = format!(r#"<path class="wooden-tile" d="{SHOGI_TILE}"/>"#);
    format!(r#"<g transform="translate(50 52) scale({size}) translate(-50 -52)">{tile}{characters}</g>"#)
}

/// An emblem, with a dot for each step, a ring for each jump and an arrowhead for each slide.
fn international_face(kind: Kind) -> String {
    let step = |&step: &Offset| match (place_on_tile(step), step.ahead) {
        ((x, y), 2) => format!(r#"<circle class="jump" cx="{x}" cy="{y}" r="5"/>"#),
        ((x, y), _) => format!(r#"<circle cx="{x}" cy="{y}" r="4.5"/>"#),
    };
    let slide = |&slide: &Offset| {
        let ((x, y), angle) = (place_on_tile(slide), bearing(slide));
        format!(r#"<path d="M0-8 7 5 0 2-7 5Z" transform="translate({x} {y}) rotate({angle})"/>"#)
    };
    let marks: String = kind.steps().iter().map(step).chain(kind.slides().iter().map(slide)).collect();
    let emblem = pictograms::outline(kind);
    format!(
        r#"<path class="painted-tile" d="{SHOGI_TILE}"/>{marks}<g transform="translate(50 53) scale(1.08)"><path class="emblem" d="{emblem}"/></g>"#
    )
}

/// The marks follow the tile's edge, which widens toward the back.
fn place_on_tile(offset: Offset) -> (i32, i32) {
    let (spread, y) = match (offset.ahead, offset.right) {
        (1, 0) => (0, 17),
        (1.., _) => (23, 24),
        (0, _) => (29, 54),
        _ => (31, 84),
    };
    (50 + spread * i32::from(offset.right), y)
}
