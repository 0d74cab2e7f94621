//! One symbol for each kind of piece. A shogi piece holds every set, and the style sheet shows one.

use komadai_family::description::Clause;
use komadai_family::{Kind, Offset};
use komadai_pictures::{animal_svg, lettering};

use super::tile_marks::tile_marks;
use super::{Svg, kanji, pictograms};

const SHOGI_TILE: &str = "M50 4 83 14 92 94H8L17 14Z";
/// The tile with its thickness. The top lies at one end of this or the other, so that the near side shows.
const SIDES: &str = "M50 1 83 11 92 91v6H8v-6l9-80Z";
const ANIMAL_TILE: &str = "M47 5Q50 4 53 5L84 12Q90 14 90 20V84Q90 92 82 92H18Q10 92 10 84V20Q10 14 16 12Z";

/// The symbols `piece-ID`, for kinds whose ids differ, after the parts that they share.
pub(crate) fn piece_symbols(kinds: impl IntoIterator<Item = Kind>) -> Svg {
    let kinds = Vec::from_iter(kinds);
    let wooden = Vec::from_iter(kinds.iter().copied().filter(|&kind| is_in_sets(kind)));
    let shared = if wooden.is_empty() {
        String::new()
    } else {
        format!("<defs>{}{}</defs>", grain(), kanji::glyphs(&wooden))
    };
    let symbol = |kind: Kind| {
        let drawing = animal_steps(kind).map_or_else(|| shogi_piece(kind), |steps| animal(kind, &steps));
        format!(r#"<symbol id="piece-{}" viewBox="0 0 100 100">{drawing}</symbol>"#, kind.id)
    };
    Svg(shared + &String::from_iter(kinds.into_iter().map(symbol)))
}

/// Whether the choice of a set changes it.
pub(crate) fn is_in_sets(kind: Kind) -> bool {
    animal_steps(kind).is_none()
}

/// The steps of a piece that is one emoji and has no other moves.
fn animal_steps(kind: Kind) -> Option<Vec<Offset>> {
    let ['\u{1f300}'..='\u{1faff}'] = Vec::from_iter(kind.characters.chars())[..] else { return None };
    let steps = kind.moves.iter().map(|clause| match clause {
        Clause::Slide(directions, 1) => Some(directions.iter()),
        _ => None,
    });
    Some(steps.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

fn animal(kind: Kind, steps: &[Offset]) -> String {
    let dot = |step: &Offset| {
        let (x, y) = (50 + 30 * i32::from(step.right), 53 - 29 * i32::from(step.ahead));
        // The dot ahead sits in the tile's point.
        let y = if (step.right, step.ahead) == (0, 1) { y - 7 } else { y };
        format!(r#"<circle class="animal-dot" cx="{x}" cy="{y}" r="4"/>"#)
    };
    let (emoji, dots) = (&kind.characters, String::from_iter(steps.iter().map(dot)));
    // A home-made game may have an animal that we have not drawn.
    let face = animal_svg(emoji).map_or_else(
        || format!(r#"<text class="emoji" x="50" y="52">{emoji}</text>"#),
        |drawing| format!(r#"<g transform="matrix(.56 0 0 .56 22 24)">{drawing}</g>"#),
    );
    format!(r#"<path class="animal-tile" d="{ANIMAL_TILE}"/>{face}{dots}"#)
}

fn shogi_piece(kind: Kind) -> String {
    let ink = if kind.is_promoted() { " promoted" } else { "" };
    let (size, kanji, marks, emblem) =
        (tile_size(kind), kanji::on_tile(kind), tile_marks(kind), emblem(kind));
    let (left, top) = (50.0 * (1.0 - size), 52.0 * (1.0 - size));
    format!(
        r#"<g class="wooden-piece{ink}" transform="matrix({size} 0 0 {size} {left:.1} {top:.1})"><path class="tile-sides" d="{SIDES}"/><g class="tile-top"><path class="wooden-tile" d="{SHOGI_TILE}"/>{kanji}<g class="shown-moves">{marks}</g></g></g><g class="painted-piece{ink}"><path class="painted-tile" d="{SHOGI_TILE}"/>{marks}<g transform="translate(50 53) scale(1.08)">{emblem}</g></g>"#
    )
}

/// Straight grain, as in a piece of boxwood.
fn grain() -> String {
    const STREAKS: [(u8, &str); 12] = [
        (0, "fbe6b4"),
        (14, "fdecc2"),
        (19, "f6dca4"),
        (24, "fdedc4"),
        (41, "fceabd"),
        (45, "f5daa1"),
        (50, "fbe7b7"),
        (64, "f9e3af"),
        (68, "f2d498"),
        (73, "f8e1ac"),
        (88, "f5daa0"),
        (100, "efcf90"),
    ];
    let stops = STREAKS.map(|(at, color)| format!(r##"<stop offset="{at}%" stop-color="#{color}"/>"##));
    format!(r#"<linearGradient id="grain" y2=".04">{}</linearGradient>"#, stops.concat())
}

/// Real sets are cut in sizes, from the king down to the pawn.
fn tile_size(kind: Kind) -> f32 {
    match kind.unpromoted().name.as_str() {
        _ if kind.royal => 1.0,
        "gold" | "silver" => 0.96,
        "knight" | "lance" => 0.93,
        "pawn" => 0.89,
        _ => 0.98,
    }
}

/// Letters go without their `+`, as an emblem does: the colour says it.
fn emblem(kind: Kind) -> String {
    if let Some(outline) = pictograms::outline(kind) {
        return format!(r#"<path class="emblem" d="{outline}"/>"#);
    }
    let letters = kind.letters.trim_start_matches('+');
    let (width, height, weight) = match letters.len() {
        1 => (58.0, 72.0, 11),
        2 => (74.0, 64.0, 9),
        _ => (80.0, 58.0, 7),
    };
    let lines = lettering(letters, width, height).expect("a description allows no other letters");
    format!(r#"<path class="emblem letters" transform="scale(.5)" stroke-width="{weight}" d="{lines}"/>"#)
}
