//! What is written on a tile, as SVG path data for those who draw their own pieces.

use std::fmt::Write;

use kurbo::{Affine, BezPath, PathEl, Point, Rect};

use crate::glyphs::{self, ADVANCE};
use crate::shape::onto;

/// A character as a brush writes it: an outline to fill, in a square of 200 units. Every built-in piece's is known.
///
/// ```
/// assert!(komadai_pictures::calligraphy('歩').is_some());
/// assert!(komadai_pictures::calligraphy('あ').is_none());
/// ```
pub fn calligraphy(character: char) -> Option<String> {
    Some(compact(&(Affine::scale(2.0) * glyphs::brushed(character)?)))
}

/// Latin letters as centre lines to stroke, set in a box of this size around the origin.
pub fn lettering(text: &str, width: f64, height: f64) -> Option<String> {
    let advance = width / text.chars().count() as f64;
    let letter = |(letter, index): (char, u32)| {
        let centre = ((f64::from(index) + 0.5) * advance - width / 2.0, 0.0);
        let frame = Rect::from_center_size(centre, (advance / ADVANCE, height));
        Some(compact(&(onto(frame) * glyphs::centre_lines(letter)?)))
    };
    text.chars().zip(0..).map(letter).collect()
}

/// In whole numbers, each from the point before, as a page may hold 200 characters.
fn compact(path: &BezPath) -> String {
    let (mut data, mut start, mut at, mut last) = (String::new(), Point::ZERO, Point::ZERO, ' ');
    for element in path {
        let (command, points): (_, &[_]) = match element {
            PathEl::MoveTo(to) => (if data.is_empty() { 'M' } else { 'm' }, &[to]),
            PathEl::LineTo(to) if to.round() == at => continue,
            PathEl::LineTo(to) => ('l', &[to]),
            PathEl::QuadTo(control, to) => ('q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('c', &[first, second, to]),
            PathEl::ClosePath => ('z', &[]),
        };
        // A command is implied when it repeats, and so is a line after a move.
        if command != last || command == 'm' {
            data.push(command);
        }
        for number in points.iter().map(|point| point.round() - at).flat_map(|step| [step.x, step.y]) {
            let gap = if number >= 0.0 && data.ends_with(|it: char| it.is_ascii_digit()) { " " } else { "" };
            _ = write!(data, "{gap}{}", number as i32);
        }
        at = points.last().map_or(start, |point| point.round());
        if let PathEl::MoveTo(_) = element {
            start = at;
        }
        last = if command == 'm' { 'l' } else { command };
    }
    data
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::outline;

    #[test]
    fn compact_data_reads_back_as_the_same_path() {
        let path = outline("M5 5 9 2 9 -3ZM20 20 30 20M1 1M2 2Q4 0 6 2Q8 4 10 2C11 0 12 0 13 2L0 0");
        assert_eq!(compact(&path), "M5 5l4-3 0-5zm15 15 10 0m-29-19m1 1q2-2 4 0 2 2 4 0c1-2 2-2 3 0l-13-2");
        assert_eq!(outline(&compact(&path)), path);
    }
}
