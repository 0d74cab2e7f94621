//! A diagram as pixels.

use kurbo::{BezPath, PathEl, Rect};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::Diagram;
use crate::shape::{Rgb, Shape};

/// A PNG has twice the pixels of the SVG each way, for sharp screens, unless the board is this wide already.
const LARGE: f64 = 1200.0;

impl Diagram {
    /// The file.
    pub fn png(&self) -> Vec<u8> {
        let scale = if self.layout.size.width < LARGE { 2.0 } else { 1.0 };
        let pixels = paint(&Vec::from_iter(self.shapes()), (self.layout.size * scale).to_rect(), scale);
        pixels.encode_png().expect("memory can be written to")
    }
}

/// The pixels in `area` of a picture that has been enlarged by `scale`.
pub(crate) fn paint<'a>(shapes: impl IntoIterator<Item = &'a Shape>, area: Rect, scale: f64) -> Pixmap {
    let mut pixels = Pixmap::new(area.width() as u32, area.height() as u32).expect("the area is not empty");
    let view =
        Transform::from_scale(scale as f32, scale as f32).post_translate(-area.x0 as f32, -area.y0 as f32);
    for shape in shapes {
        let Some(path) = path(&shape.path) else { continue };
        if let Some(color) = shape.fill {
            pixels.fill_path(&path, &solid(color), FillRule::Winding, view, None);
        }
        if let Some((color, width)) = shape.stroke {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
            // `stroke_path` takes a short cut for thin lines, which depends on where the area ends.
            let Some(outline) = path.stroke(&stroke, scale as f32) else { continue };
            pixels.fill_path(&outline, &solid(color), FillRule::Winding, view, None);
        }
    }
    pixels
}

fn solid([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn path(outline: &BezPath) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in outline {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
