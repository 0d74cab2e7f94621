//! The characters and animals in `glyphs/`. Each file begins by explaining its format.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use kurbo::{BezPath, PathEl, Point, Rect};

use crate::brush::Stroke;
use crate::shape::{Rgb, Shape, onto, outline};

/// How far apart Latin letters are set, as a part of their height.
pub(crate) const ADVANCE: f64 = 0.68;

static STROKES: LazyLock<HashMap<&str, BezPath>> = LazyLock::new(|| {
    let mut glyphs = HashMap::new();
    for (name, drawing) in
        entries(concat!(include_str!("../glyphs/kanji.txt"), include_str!("../glyphs/latin.txt")))
    {
        let mut strokes = BezPath::new();
        // Every second part is a component in brackets.
        for (index, part) in drawing.split(['[', ']']).enumerate() {
            strokes.extend(if index % 2 == 0 { outline(part) } else { component(part, &glyphs) });
        }
        glyphs.insert(name, strokes);
    }
    glyphs
});

fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().filter_map(|line| line.split_once(' ')).filter(|(name, _)| *name != "#")
}

fn component(text: &str, earlier: &HashMap<&str, BezPath>) -> BezPath {
    let mut fields = text.split_whitespace();
    let strokes = &earlier[fields.next().expect("a component has a name")];
    let mut edge = || fields.next().and_then(|edge| edge.parse().ok()).expect("a component has four edges");
    onto(Rect::new(edge(), edge(), edge(), edge())) * strokes
}

pub(crate) fn centre_lines(letter: char) -> Option<&'static BezPath> {
    STROKES.get(letter.encode_utf8(&mut [0; 4]) as &str)
}

/// The more strokes a character has, the thinner they are.
fn stroke_width(lines: &BezPath) -> f64 {
    let strokes = lines.iter().filter(|element| matches!(element, PathEl::MoveTo(_))).count();
    (24.0 / (strokes as f64).sqrt()).min(8.5)
}

/// `letter` in even strokes, stretched over `frame`, if it has been drawn.
pub(crate) fn character(letter: char, frame: Rect, color: Rgb) -> Option<Shape> {
    let lines = centre_lines(letter)?;
    Some(Shape::stroked(lines.clone(), color, stroke_width(lines)).placed(onto(frame)))
}

/// The outline of `letter` as a brush writes it.
pub(crate) fn brushed(letter: char) -> Option<&'static BezPath> {
    static OUTLINES: LazyLock<HashMap<char, OnceLock<BezPath>>> = LazyLock::new(|| {
        STROKES.keys().filter_map(|name| Some((name.parse().ok()?, OnceLock::new()))).collect()
    });
    let lines = centre_lines(letter)?;
    Some(OUTLINES[&letter].get_or_init(|| {
        let written =
            entries(include_str!("../glyphs/brush.txt")).filter(|(name, _)| name.starts_with(letter));
        let parse = |text| Stroke::parse(text).unwrap_or_else(|| panic!("not a stroke: {text}"));
        let written = Vec::from_iter(written.flat_map(|(_, strokes)| strokes.split(',')).map(parse));
        // The rarer characters are many, and most stand two to a tile, so their outlines are coarser.
        let (strokes, tolerance) = if written.is_empty() {
            (Stroke::infer(lines, 1.15 * stroke_width(lines)), 0.7)
        } else {
            (written, 0.2)
        };
        strokes.iter().flat_map(|stroke| stroke.outline(tolerance)).collect()
    }))
}

/// A line of text around `centre`, made smaller than `size` if it would be wider than `room`.
pub(crate) fn text(text: &str, centre: Point, size: f64, room: f64, color: Rgb) -> Vec<Shape> {
    let (advance, count) = (if text.is_ascii() { ADVANCE } else { 1.0 }, text.chars().count() as f64);
    let size = size.min(room / (advance * count));
    let place = |(letter, index): (char, u32)| {
        let x = centre.x + (f64::from(index) - (count - 1.0) / 2.0) * advance * size;
        character(letter, Rect::from_center_size((x, centre.y), (size, size)), color)
    };
    text.chars().zip(0..).filter_map(place).collect()
}

/// The drawing that stands for `emoji`, which is empty for any other text.
pub(crate) fn animal(emoji: &str) -> Vec<Shape> {
    animals().filter(|(name, _)| *name == emoji).map(|(_, drawing)| animal_part(drawing)).collect()
}

/// The colours of all the animals, some more than once.
pub(crate) fn animal_colors() -> impl Iterator<Item = Rgb> {
    animals().flat_map(|(_, drawing)| drawing.split(' ').take(2).filter_map(color))
}

fn animals() -> impl Iterator<Item = (&'static str, &'static str)> {
    entries(include_str!("../glyphs/animals.txt"))
}

/// The drawing that stands for `emoji` as an SVG group, in a square of 100 units.
pub fn animal_svg(emoji: &str) -> Option<String> {
    let paint = |text| if text == "-" { "none" } else { text };
    let paths = String::from_iter(animals().filter(|(name, _)| *name == emoji).map(|(_, drawing)| {
        let [fill, stroke, width, path] = fields(drawing);
        format!(
            r#"<path fill="{}" stroke="{}" stroke-width="{width}" d="{path}"/>"#,
            paint(fill),
            paint(stroke)
        )
    }));
    (!paths.is_empty()).then(|| format!(r#"<g stroke-linecap="round" stroke-linejoin="round">{paths}</g>"#))
}

fn fields(drawing: &str) -> [&str; 4] {
    let mut fields = drawing.splitn(4, ' ');
    [(); 4].map(|()| fields.next().expect("a part has four fields"))
}

fn animal_part(drawing: &str) -> Shape {
    let [fill, stroke, width, path] = fields(drawing);
    let stroke = color(stroke).map(|color| (color, width.parse().expect("a width is a number")));
    Shape { path: outline(path), fill: color(fill), stroke }
}

fn color(text: &str) -> Option<Rgb> {
    let [_, rgb @ ..] = u32::from_str_radix(text.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some(rgb)
}

#[cfg(test)]
mod tests {
    use komadai_family::{Rules, Square};
    use kurbo::Shape as _;

    use super::*;
    use crate::shape::INK;

    #[test]
    fn every_built_in_piece_and_coordinate_is_drawn_within_its_square() {
        let kinds = Vec::from_iter(Rules::all().into_iter().flat_map(Rules::kinds));
        let written = kinds.iter().filter(|kind| animal(&kind.characters).is_empty());
        let ranks = (1..=Square::LONGEST_SIDE)
            .map(|rank| format!("{rank}{}{}", Square::numeral(rank), Square::rank_letters(rank)));
        let all: String = written.map(|kind| kind.characters.clone() + &kind.letters).chain(ranks).collect();
        let square = Rect::new(0.0, 0.0, 100.0, 100.0);
        let fits = |&letter: &char| {
            character(letter, square, INK)
                .is_some_and(|it| square.inflate(6.0, 6.0).contains_rect(it.bounds()))
        };
        assert_eq!(String::from_iter(all.chars().filter(|letter| !fits(letter))), "");
    }

    #[test]
    fn the_brush_stays_near_the_square_and_inks_a_fair_part_of_it() {
        let kinds = Rules::all().into_iter().flat_map(Rules::kinds);
        let written = kinds.filter(|kind| animal(&kind.characters).is_empty());
        let all: String = written.map(|kind| kind.characters.clone()).collect();
        let is_fair = |&letter: &char| {
            let outline = brushed(letter).unwrap();
            // A stroke that ran the other way round would make a hole where it crosses another.
            let strokes = outline.elements().split_inclusive(|element| *element == PathEl::ClosePath);
            strokes.into_iter().all(|stroke| stroke.area() > 0.0)
                && (1000.0..7000.0).contains(&outline.area())
                && Rect::new(-8.0, -8.0, 108.0, 108.0).contains_rect(outline.bounding_box())
        };
        assert_eq!(String::from_iter(all.chars().filter(|letter| !is_fair(letter))), "");
    }

    #[test]
    fn no_two_characters_are_drawn_alike() {
        let drawings = std::collections::HashSet::<_>::from_iter(STROKES.values().map(BezPath::to_svg));
        assert_eq!(drawings.len(), STROKES.len());
    }
}
