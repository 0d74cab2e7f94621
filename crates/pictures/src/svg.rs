//! A diagram as SVG.

use std::fmt::Write;

use kurbo::{BezPath, PathEl, Size};

use crate::Diagram;
use crate::shape::Rgb;

impl Diagram {
    /// The file. It has no text but its title, which is the SFEN, and no ids or styles, so it can also go within a page.
    pub fn svg(&self) -> String {
        let (Size { width, height }, title) = (self.layout.size, &self.title);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
"#
        );
        for shape in self.shapes() {
            _ = write!(svg, r#"<path d="{}""#, data(&shape.path));
            if let Some(color) = shape.fill {
                _ = write!(svg, r#" fill="{}""#, hex(color));
            }
            if let Some((color, width)) = shape.stroke {
                _ = write!(svg, r#" stroke="{}" stroke-width="{width:.2}""#, hex(color));
            }
            svg += "/>\n";
        }
        svg + "</svg>\n"
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// To a tenth of a pixel, which makes the file a third of the size.
fn data(path: &BezPath) -> String {
    let mut data = String::new();
    for element in path {
        let (command, points): (_, &[_]) = match element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(control, to) => ('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        data.push(command);
        data +=
            &Vec::from_iter(points.iter().map(|point| format!("{:.1} {:.1}", point.x, point.y))).join(" ");
    }
    data
}
