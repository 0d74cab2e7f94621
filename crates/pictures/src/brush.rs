//! Calligraphy: the outline that a brush leaves as it follows a centre line, pressed harder and more lightly.

use kurbo::{Affine, BezPath, Line, ParamCurve, ParamCurveArclen, ParamCurveNearest, PathSeg, Point, Vec2};

/// The print of the brush, clockwise from its tip, which points to the upper left. That slants each entry and stop.
const PRINT: [(f64, f64); 11] = [
    (-0.66, -0.62),
    (-0.2, -0.52),
    (0.16, -0.36),
    (0.42, -0.1),
    (0.55, 0.18),
    (0.52, 0.38),
    (0.38, 0.5),
    (0.14, 0.52),
    (-0.14, 0.38),
    (-0.36, 0.12),
    (-0.52, -0.22),
];
/// A press runs along that print's own slant, where the tip would leave a notch, so the brush is held upright for it.
const UPRIGHT_PRINT: [(f64, f64); 8] = [
    (-0.3, -0.3),
    (0.0, -0.42),
    (0.3, -0.3),
    (0.42, 0.0),
    (0.3, 0.3),
    (0.0, 0.42),
    (-0.3, 0.3),
    (-0.42, 0.0),
];
/// Handwriting rises to the right.
const RISE: Affine = Affine::new([1.0, -0.075, 0.0, 1.0, 0.0, 3.75]);
const SAMPLES: usize = 32;
const ACCURACY: f64 = 0.01;

/// How hard the brush is pressed, at even steps from the start of a stroke to its end.
type Pressure = [f64; 9];

const BAR: Pressure = [1.08, 0.86, 0.75, 0.7, 0.69, 0.72, 0.8, 0.94, 1.1];
const POST: Pressure = [1.2, 1.0, 0.92, 0.88, 0.87, 0.88, 0.92, 0.97, 1.0];
const NEEDLE: Pressure = [1.2, 1.0, 0.94, 0.93, 0.95, 0.97, 0.92, 0.68, 0.14];
const SWEEP: Pressure = [1.1, 0.92, 0.84, 0.8, 0.76, 0.68, 0.54, 0.34, 0.07];
const PRESS: Pressure = [0.5, 0.58, 0.7, 0.86, 1.06, 1.3, 1.55, 0.9, 0.06];
const DOT: Pressure = [0.25, 0.45, 0.63, 0.78, 0.9, 1.0, 1.06, 1.1, 1.1];
const FLICK: Pressure = [1.1, 0.97, 0.83, 0.69, 0.56, 0.43, 0.31, 0.19, 0.07];
const LINK: Pressure = [0.95, 0.84, 0.78, 0.74, 0.72, 0.72, 0.72, 0.74, 0.76];
const HOOK: Pressure = [1.15, 0.98, 0.9, 0.86, 0.88, 0.95, 1.05, 0.95, 0.1];

/// One movement of the brush, with no corner in it.
pub(crate) struct Stroke {
    line: Vec<PathSeg>,
    pressure: Pressure,
    width: f64,
}

impl Stroke {
    /// As `glyphs/brush.txt` writes it.
    pub(crate) fn parse(text: &str) -> Option<Stroke> {
        let (name, rest) = text.trim().split_once(' ')?;
        let (width, line) = rest.split_once(' ')?;
        let pressure = match name {
            "bar" => BAR,
            "post" => POST,
            "needle" => NEEDLE,
            "sweep" => SWEEP,
            "press" => PRESS,
            "dot" => DOT,
            "flick" => FLICK,
            "link" => LINK,
            "hook" => HOOK,
            _ => return None,
        };
        Some(Stroke {
            line: BezPath::from_svg(line).ok()?.segments().collect(),
            pressure,
            width: width.parse().ok()?,
        })
    }

    /// Breaks bare centre lines at their corners, and tells from the course of each part what stroke it is.
    pub(crate) fn infer(lines: &BezPath, width: f64) -> Vec<Stroke> {
        let segments = Vec::from_iter(lines.segments());
        let is_smooth = |a: &PathSeg, b: &PathSeg| heading(a, 1.0).dot(heading(b, 0.0)) > 0.8;
        let mut strokes = Vec::new();
        for whole in segments.chunk_by(|a, b| a.end() == b.start()) {
            let mut parts = whole.chunk_by(is_smooth).peekable();
            while let Some(line) = parts.next() {
                strokes.push(Stroke {
                    line: line.into(),
                    pressure: pressure_of(line, parts.peek().is_none()),
                    width,
                });
            }
        }
        strokes
    }

    /// A clockwise polygon, which strays by no more than `tolerance`.
    pub(crate) fn outline(&self, tolerance: f64) -> BezPath {
        let print: &[_] = if self.pressure == PRESS { &UPRIGHT_PRINT } else { &PRINT };
        let steps = Vec::from_iter((0..=SAMPLES).map(|step| self.print_at(step as f64 / SAMPLES as f64)));
        let mut corners = Vec::new();
        for side in [1.0, -1.0] {
            let mut edge = steps.clone();
            if side < 0.0 {
                edge.reverse();
            }
            let outmost = |way: Vec2| {
                let reach = |index: &usize| way.cross(print[*index].into());
                (0..print.len()).min_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or(0)
            };
            let corner = |(at, _, size): (Point, Vec2, f64), index: usize| {
                RISE * (at + size * Vec2::from(print[index % print.len()]))
            };
            for &step in &edge {
                let next = corner(step, outmost(side * step.1));
                // On the inside of a bend the edge would double back.
                if corners.last().is_none_or(|&last: &Point| side * step.1.dot(next - last) > 0.0) {
                    corners.push(next);
                }
            }
            // Round the end, to the other side.
            let last = edge[SAMPLES];
            let (from, to) = (outmost(side * last.1), outmost(-side * last.1));
            corners
                .extend((from + 1..if to > from { to } else { to + print.len() }).map(|it| corner(last, it)));
        }
        let mut kept = BezPath::new();
        kept.move_to(corners[0]);
        simplify(&corners, tolerance, &mut kept);
        kept.close_path();
        kept
    }

    /// Where the brush is after this part of the stroke, where it is heading, and its size.
    fn print_at(&self, part: f64) -> (Point, Vec2, f64) {
        let steps = part * (self.pressure.len() - 1) as f64;
        let step = (steps as usize).min(self.pressure.len() - 2);
        let [before, after] = [self.pressure[step], self.pressure[step + 1]];
        let size = self.width * (before + (after - before) * (steps - step as f64));
        let (mut left, mut index) = (part * length(&self.line), 0);
        while index + 1 < self.line.len() && left > self.line[index].arclen(ACCURACY) {
            left -= self.line[index].arclen(ACCURACY);
            index += 1;
        }
        let segment = &self.line[index];
        let t = segment.inv_arclen(left, ACCURACY).min(1.0);
        (segment.eval(t), heading(segment, t), size)
    }
}

/// `lifts` is whether the brush leaves the paper afterwards.
fn pressure_of(line: &[PathSeg], lifts: bool) -> Pressure {
    let (start, end) = (heading(&line[0], 0.0), heading(&line[line.len() - 1], 1.0));
    let (is_short, is_straight) = (length(line) < 24.0, start.dot(end) > 0.995);
    match (end.x, end.y) {
        _ if !lifts && start.y > 0.7 => POST,
        _ if !lifts => LINK,
        (..-0.25, 0.2..) => SWEEP,
        (_, ..0.2) if start.dot(end) < 0.3 => HOOK,
        (..0.0, ..0.2) => SWEEP,
        (_, ..-0.2) => FLICK,
        (_, ..0.15) if start.y < 0.3 => BAR,
        (0.08.., _) if is_short => DOT,
        (0.3.., _) if !is_straight => PRESS,
        _ => POST,
    }
}

fn length(line: &[PathSeg]) -> f64 {
    line.iter().map(|segment| segment.arclen(ACCURACY)).sum()
}

fn heading(segment: &PathSeg, t: f64) -> Vec2 {
    (segment.eval((t + 0.01).min(1.0)) - segment.eval((t - 0.01).max(0.0))).normalize()
}

/// Ramer–Douglas–Peucker. The first point has been kept already.
fn simplify(points: &[Point], tolerance: f64, kept: &mut BezPath) {
    let last = points.len() - 1;
    let chord = Line::new(points[0], points[last]);
    let strays = (1..last).map(|index| (index, chord.nearest(points[index], ACCURACY).distance_sq));
    match strays.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((index, squared)) if squared > tolerance * tolerance => {
            simplify(&points[..=index], tolerance, kept);
            simplify(&points[index..], tolerance, kept);
        }
        _ => kept.line_to(points[last]),
    }
}
