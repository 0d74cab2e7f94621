//! One piece, in a square of 100 units.

use std::f64::consts::PI;

use komadai_family::description::Clause;
use komadai_family::{Color, Kind, Piece};
use kurbo::{Affine, Circle, Point, Rect, RoundedRect};

use crate::shape::{GREY, INK, PAPER, RED, Rgb, SIDES, Shape, TILE, onto, outline};
use crate::{Style, glyphs};

const SHOGI_TILE: &str = "M50 4 83 14 92 94H8L17 14Z";
const CENTRE: Point = Point::new(50.0, 50.0);
const EDGE: f64 = 2.2;

/// It points down the picture if it is of the side at the top.
pub(crate) fn draw(piece: Piece, style: Style) -> Vec<Shape> {
    let facing = facing(piece.color, style);
    let turned = |shapes: Vec<Shape>| Vec::from_iter(shapes.into_iter().map(|shape| shape.placed(facing)));
    if let Some(shapes) = animal(piece, style).or_else(|| kanji(piece.kind, style)) {
        return turned(shapes);
    }
    // The tile shows whose it is, and its letters stay upright, to be read.
    let mut shapes =
        turned(vec![Shape::filled(outline(SHOGI_TILE), paint(piece.color, style)).outlined(EDGE)]);
    shapes.extend(glyphs::text(
        &piece.kind.letters,
        facing * Point::new(50.0, 56.0),
        52.0,
        66.0,
        ink(piece.kind, style),
    ));
    shapes
}

/// The black or white tile that stands for a side: ☗ or ☖.
pub(crate) fn side_mark(color: Color, style: Style) -> Shape {
    let paint = if color == Color::Black { INK } else { PAPER };
    Shape::filled(outline(SHOGI_TILE), paint).outlined(3.0 * EDGE).placed(facing(color, style))
}

fn facing(color: Color, style: Style) -> Affine {
    if color == style.bottom() { Affine::IDENTITY } else { Affine::rotate_about(PI, CENTRE) }
}

fn paint(color: Color, style: Style) -> Rgb {
    (if style.color { SIDES } else { [GREY, PAPER] })[color.index()]
}

fn ink(kind: Kind, style: Style) -> Rgb {
    if style.color && kind.is_promoted() { RED } else { INK }
}

/// Books print the characters in even strokes, with no tile. Several stand in a column, flattened as a carver would.
fn kanji(kind: Kind, style: Style) -> Option<Vec<Shape>> {
    let count = style.kanji.then(|| kind.characters.chars().count() as f64)?;
    let face = match (style.color, count > 1.0) {
        (false, false) => Rect::new(10.0, 10.0, 90.0, 90.0),
        (false, true) => Rect::new(18.0, 4.0, 82.0, 96.0),
        (true, false) => Rect::new(19.0, 23.0, 81.0, 87.0),
        (true, true) => Rect::new(23.0, 13.0, 77.0, 92.0),
    };
    let height = face.height() / count;
    let column = kind.characters.chars().zip(0..).map(|(letter, row)| {
        let top = face.y0 + height * f64::from(row);
        let (frame, ink) = (Rect { y0: top, y1: top + height, ..face }, ink(kind, style));
        if style.color {
            Some(Shape::filled(onto(frame) * glyphs::brushed(letter)?, ink))
        } else {
            glyphs::character(letter, frame, ink)
        }
    });
    let tile = style.color.then(|| Some(Shape::filled(outline(SHOGI_TILE), TILE).outlined(EDGE)));
    tile.into_iter().chain(column).collect()
}

/// An animal, with a dot for each way that it steps.
fn animal(piece: Piece, style: Style) -> Option<Vec<Shape>> {
    let drawing = Some(glyphs::animal(&piece.kind.characters)).filter(|parts| !parts.is_empty())?;
    let mut shapes = vec![
        Shape::filled(RoundedRect::new(5.0, 5.0, 95.0, 95.0, 10.0), paint(piece.color, style)).outlined(EDGE),
    ];
    shapes.extend(drawing.into_iter().map(|part| part.placed(onto(Rect::new(16.0, 16.0, 84.0, 84.0)))));
    for clause in &piece.kind.moves {
        let Clause::Slide(directions, 1) = clause else { continue };
        shapes.extend(directions.iter().map(|step| {
            let at = (50.0 + 36.0 * f64::from(step.right), 50.0 - 36.0 * f64::from(step.ahead));
            Shape::filled(Circle::new(at, 4.0), RED)
        }));
    }
    Some(shapes)
}
