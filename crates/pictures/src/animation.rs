//! A game as a GIF. Each frame after the first has only the pixels that its move changes.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use komadai_family::{Move, Position, Rules};
use kurbo::Rect;

use crate::diagram::Item;
use crate::shape::{GREY, INK, LAST_MOVE, PAPER, RED, Rgb, SIDES, Shape, TILE, WOOD};
use crate::{Diagram, Style, glyphs, raster};

/// The most moves times squares. Shogi may have 2,469 moves, and taikyoku 154.
const MOST_WORK: usize = 200_000;
/// The last position stays this many times as long as the others.
const LAST_PAUSE: u16 = 4;
/// The palette's index of a pixel that stays as it was.
const UNCHANGED: u8 = u8::MAX;

/// A game to be shown move by move, over and over.
#[derive(Clone, Copy, Debug)]
pub struct Animation<'a> {
    /// The first position.
    pub start: &'a Position,
    /// They must be legal.
    pub moves: &'a [Move],
    /// How it looks.
    pub style: Style,
    /// How long each position is shown.
    pub delay: Duration,
}

/// The game has more moves than the GIF of such a board may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a GIF of this game may have at most {0} moves")]
pub struct TooLong(pub usize);

impl Animation<'_> {
    /// The file.
    pub fn gif(&self) -> Result<Vec<u8>, TooLong> {
        let most = most_moves(self.start.rules());
        if self.moves.len() > most {
            return Err(TooLong(most));
        }
        let mut position = self.start.clone();
        let first = Diagram::new(&position, None, self.style);
        let (size, mut canvas) = (first.layout.size, Canvas::new());
        let mut file =
            Encoder::new(Vec::new(), size.width as u16, size.height as u16, canvas.palette.as_flattened())
                .expect("the palette is valid");
        file.set_repeat(Repeat::Infinite).expect("memory can be written to");
        let later = self.moves.iter().map(|&mv| {
            position.play_unchecked(mv);
            Diagram::new(&position, Some(mv), self.style)
        });
        // Browsers slow down a frame that is shorter than two hundredths of a second.
        let delay = (self.delay.as_millis() / 10).clamp(2, (u16::MAX / LAST_PAUSE).into()) as u16;
        for (ply, diagram) in [first].into_iter().chain(later).enumerate() {
            let delay = if ply == self.moves.len() { delay * LAST_PAUSE } else { delay };
            file.write_frame(&Frame { delay, ..canvas.show(&diagram) }).expect("memory can be written to");
        }
        Ok(file.into_inner().expect("memory can be written to"))
    }
}

fn most_moves(rules: Rules) -> usize {
    MOST_WORK / (usize::from(rules.files()) * usize::from(rules.ranks()))
}

struct Canvas {
    palette: [Rgb; 256],
    /// The nearest in the palette to each colour that has been met.
    indexes: HashMap<Rgb, u8>,
    /// What is on it, with the pixels that each shape may touch.
    shown: HashMap<Item, Vec<(Rect, Shape)>>,
}

impl Canvas {
    /// One palette serves every frame, so that nothing flickers. It has the blends at the edges of strokes.
    fn new() -> Canvas {
        let grounds = [PAPER, GREY, WOOD, LAST_MOVE, TILE, SIDES[0], SIDES[1]];
        let mut colors = vec![INK, RED];
        for (ink, ground) in [INK, RED].into_iter().flat_map(|ink| grounds.map(|ground| (ink, ground))) {
            let blend = |eighths: u16, at: usize| {
                (u16::from(ink[at]) * eighths + u16::from(ground[at]) * (8 - eighths)) / 8
            };
            colors.extend((0..8).map(|eighths| [0, 1, 2].map(|at| blend(eighths, at) as u8)));
        }
        colors.extend(glyphs::animal_colors());
        colors.sort_unstable();
        colors.dedup();
        let palette = std::array::from_fn(|index| colors[index % colors.len()]);
        Canvas { palette, indexes: HashMap::new(), shown: HashMap::new() }
    }

    /// The frame that turns what is shown into `diagram`.
    fn show(&mut self, diagram: &Diagram) -> Frame<'static> {
        let changes = self.replace(diagram);
        let whole = changes.iter().copied().reduce(|a, b| a.union(b)).expect("every move changes something");
        let (width, height) = (whole.width() as usize, whole.height() as usize);
        let mut buffer = vec![UNCHANGED; width * height];
        for area in changes {
            let shapes = diagram.items.iter().flat_map(|item| &self.shown[item]);
            let pixels = raster::paint(shapes.filter(|it| it.0.overlaps(area)).map(|it| &it.1), area, 1.0);
            let corner = (area.y0 - whole.y0) as usize * width + (area.x0 - whole.x0) as usize;
            for (row, into) in
                pixels.pixels().chunks(area.width() as usize).zip(buffer[corner..].chunks_mut(width))
            {
                for (pixel, index) in row.iter().zip(into) {
                    *index = self.nearest([pixel.red(), pixel.green(), pixel.blue()]);
                }
            }
        }
        Frame {
            left: whole.x0 as u16,
            top: whole.y0 as u16,
            dispose: DisposalMethod::Keep,
            ..Frame::from_indexed_pixels(width as u16, height as u16, buffer, Some(UNCHANGED))
        }
    }

    /// Takes the items of `diagram`, and gives the areas that must be painted again.
    fn replace(&mut self, diagram: &Diagram) -> Vec<Rect> {
        let (page, wanted) = (diagram.layout.size.to_rect(), HashSet::<_>::from_iter(&diagram.items));
        let extent = |shapes: &[(Rect, Shape)]| shapes.iter().map(|it| it.0).reduce(|a, b| a.union(b));
        let is_first = self.shown.is_empty();
        let gone = self.shown.extract_if(|item, _| !wanted.contains(item));
        let mut changes = Vec::from_iter(gone.filter_map(|(_, shapes)| extent(&shapes)));
        for &item in &diagram.items {
            self.shown.entry(item).or_insert_with(|| {
                let bounded =
                    |shape: Shape| (shape.bounds().inflate(1.0, 1.0).expand().intersect(page), shape);
                let shapes = Vec::from_iter(diagram.layout.shapes(item).into_iter().map(bounded));
                changes.extend(extent(&shapes));
                shapes
            });
        }
        // The order of a hash map must not show in the file.
        changes.sort_by_key(|area| [area.x0, area.y0, area.x1, area.y1].map(|edge| edge as u32));
        if is_first { vec![page] } else { changes }
    }

    fn nearest(&mut self, color: Rgb) -> u8 {
        *self.indexes.entry(color).or_insert_with(|| {
            let distance = |&index: &u8| -> u32 {
                let channels = self.palette[usize::from(index)].into_iter().zip(color);
                channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            (0..UNCHANGED).min_by_key(distance).expect("the palette is not empty")
        })
    }
}
