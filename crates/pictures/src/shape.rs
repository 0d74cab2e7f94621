//! What every picture is made of.

use kurbo::{Affine, BezPath, Rect, Shape as _};

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

pub(crate) const INK: Rgb = [0x1c, 0x17, 0x12];
pub(crate) const PAPER: Rgb = [0xff; 3];
pub(crate) const GREY: Rgb = [0xdc; 3];
pub(crate) const RED: Rgb = [0xb3, 0x26, 0x1a];
pub(crate) const WOOD: Rgb = [0xe9, 0xbf, 0x72];
pub(crate) const LAST_MOVE: Rgb = [0xc3, 0xc8, 0x62];
pub(crate) const TILE: Rgb = [0xfd, 0xf0, 0xd2];
/// Black's and White's, for tiles whose faces do not show which way they point.
pub(crate) const SIDES: [Rgb; 2] = [[0xff, 0xd9, 0xd6], [0xd3, 0xe8, 0xfa]];

/// An outline, filled or stroked or both. Strokes have round ends.
#[derive(Clone)]
pub(crate) struct Shape {
    pub(crate) path: BezPath,
    pub(crate) fill: Option<Rgb>,
    pub(crate) stroke: Option<(Rgb, f64)>,
}

impl Shape {
    pub(crate) fn filled(outline: impl kurbo::Shape, color: Rgb) -> Shape {
        Shape { path: outline.into_path(0.05), fill: Some(color), stroke: None }
    }

    pub(crate) fn stroked(outline: impl kurbo::Shape, color: Rgb, width: f64) -> Shape {
        Shape { path: outline.into_path(0.05), fill: None, stroke: Some((color, width)) }
    }

    pub(crate) fn outlined(self, width: f64) -> Shape {
        Shape { stroke: Some((INK, width)), ..self }
    }

    pub(crate) fn placed(self, place: Affine) -> Shape {
        let scale = place.determinant().abs().sqrt();
        let stroke = self.stroke.map(|(color, width)| (color, width * scale));
        Shape { path: place * self.path, stroke, ..self }
    }

    /// All that it paints lies within this.
    pub(crate) fn bounds(&self) -> Rect {
        let reach = self.stroke.map_or(0.0, |(_, width)| width / 2.0);
        self.path.bounding_box().inflate(reach, reach)
    }
}

/// Glyphs and pieces are drawn in a square of 100 units. This stretches that square over `frame`.
pub(crate) fn onto(frame: Rect) -> Affine {
    Affine::new([frame.width() / 100.0, 0.0, 0.0, frame.height() / 100.0, frame.x0, frame.y0])
}

pub(crate) fn outline(data: &str) -> BezPath {
    BezPath::from_svg(data).unwrap_or_else(|fault| panic!("{fault}: {data}"))
}
