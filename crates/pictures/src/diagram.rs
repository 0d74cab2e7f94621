//! Where everything goes in the picture of a position.

use komadai_family::{Color, Move, Piece, Position, Rules, Square};
use kurbo::{BezPath, Circle, Point, Rect, Size};

use crate::shape::{GREY, INK, LAST_MOVE, PAPER, RED, Shape, WOOD, onto};
use crate::{glyphs, pieces};

/// Lengths are in the pixels of an SVG. A board of few squares has larger ones.
const CELL: f64 = 48.0;
const LARGEST_CELL: f64 = 96.0;
const LEAST_BOARD: f64 = 336.0;
/// Beside the board, for coordinates.
const MARGIN: f64 = 26.0;
/// The height of the strips above and below, for the hands, and the width of the room at either end of one.
const STRIP: f64 = 50.0;

/// How a picture looks. The default is black and white, with letters on the pieces and Black at the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Kanji on the pieces, in place of letters. Animals stay animals.
    pub kanji: bool,
    /// A wooden board, in place of a book's black and white.
    pub color: bool,
    /// White at the bottom.
    pub flipped: bool,
}

impl Style {
    pub(crate) fn bottom(self) -> Color {
        if self.flipped { Color::White } else { Color::Black }
    }
}

/// The picture of a position. Each hand is beside its side's mark, and the mark of the side to move has a ring.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub(crate) layout: Layout,
    pub(crate) title: String,
    /// In the order of painting.
    pub(crate) items: Vec<Item>,
}

/// A part of a diagram. Two that are equal look the same, so an animation repaints only those that change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Board,
    LastMove(Square),
    Grid,
    Piece(Square, Piece),
    Held { piece: Piece, count: u8, slot: u8 },
    Side { color: Color, is_to_move: bool },
    MovesPlayed(u32),
}

impl Diagram {
    /// `last_move` is marked, and numbered.
    pub fn new(position: &Position, last_move: Option<Move>, style: Style) -> Diagram {
        let mut items = vec![Item::Board];
        items.extend(last_move.map(|mv| Item::LastMove(mv.to())));
        items.extend(last_move.and_then(|mv| mv.from()).filter(|_| style.color).map(Item::LastMove));
        items.push(Item::Grid);
        items.extend(position.pieces().map(|(square, piece)| Item::Piece(square, piece)));
        for color in Color::ALL {
            items.push(Item::Side { color, is_to_move: position.turn() == color });
            let held = position.hand(color).into_iter().zip(0..);
            items.extend(held.map(|((kind, count), slot)| Item::Held {
                piece: Piece { color, kind },
                count,
                slot,
            }));
        }
        items.extend(last_move.map(|_| Item::MovesPlayed(position.move_number().saturating_sub(1))));
        Diagram { layout: Layout::new(position.rules(), style), title: position.to_string(), items }
    }

    /// Names the ranks 一, 二, 三, or else a, b, c, to match moves that stand beside it. Without this they match the pieces.
    pub fn with_numerals(mut self, has_numerals: bool) -> Diagram {
        self.layout.has_numerals = has_numerals;
        self
    }

    pub(crate) fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.items.iter().flat_map(|&item| self.layout.shapes(item))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    rules: Rules,
    style: Style,
    /// Whether the ranks are 一, 二, 三 and not a, b, c.
    has_numerals: bool,
    cell: f64,
    board: Rect,
    pub(crate) size: Size,
}

impl Layout {
    fn new(rules: Rules, style: Style) -> Layout {
        let (files, ranks) = (f64::from(rules.files()), f64::from(rules.ranks()));
        let cell = (LEAST_BOARD / files.max(ranks)).floor().clamp(CELL, LARGEST_CELL);
        let size =
            Size::new((cell * files).max(LEAST_BOARD) + 2.0 * MARGIN, cell * ranks + 2.0 * STRIP + MARGIN);
        // Lines of one pixel are sharp if they run through the middle of it.
        let corner = (((size.width - cell * files) / 2.0).floor() + 0.5, STRIP + MARGIN - 4.5);
        Layout {
            rules,
            style,
            has_numerals: style.kanji
                && rules.kinds().all(|kind| glyphs::animal(&kind.characters).is_empty()),
            cell,
            board: Rect::from_origin_size(corner, (cell * files, cell * ranks)),
            size,
        }
    }

    pub(crate) fn shapes(&self, item: Item) -> Vec<Shape> {
        let style = self.style;
        match item {
            Item::Board => {
                let board = style.color.then(|| Shape::filled(self.board, WOOD));
                [Shape::filled(self.size.to_rect(), PAPER)]
                    .into_iter()
                    .chain(board)
                    .chain(self.coordinates())
                    .collect()
            }
            Item::LastMove(square) => {
                vec![Shape::filled(self.square(square), if style.color { LAST_MOVE } else { GREY })]
            }
            Item::Grid => vec![Shape::stroked(self.lines(), INK, 1.0), Shape::stroked(self.board, INK, 2.0)],
            Item::Piece(square, piece) => self.piece(piece, self.square(square)),
            Item::Held { piece, count, slot } => self.held(piece, count, slot),
            Item::Side { color, is_to_move } => {
                let centre = Point::new(MARGIN + 8.0, self.strip(color));
                let mark = pieces::side_mark(color, style)
                    .placed(onto(Rect::from_center_size(centre, (20.0, 20.0))));
                let ring =
                    Shape::stroked(Circle::new(centre, 17.0), if style.color { RED } else { INK }, 2.0);
                [mark].into_iter().chain(is_to_move.then_some(ring)).collect()
            }
            Item::MovesPlayed(count) => {
                let centre = (self.size.width - MARGIN, self.strip(style.bottom()));
                glyphs::text(&count.to_string(), centre.into(), 18.0, STRIP - 10.0, INK)
            }
        }
    }

    fn square(&self, square: Square) -> Rect {
        let (column, row) = match self.style.bottom() {
            Color::Black => (self.rules.files() - square.file(), square.rank() - 1),
            Color::White => (square.file() - 1, self.rules.ranks() - square.rank()),
        };
        let corner =
            (self.board.x0 + self.cell * f64::from(column), self.board.y0 + self.cell * f64::from(row));
        Rect::from_origin_size(corner, (self.cell, self.cell))
    }

    /// The height of the middle of a side's strip.
    fn strip(&self, color: Color) -> f64 {
        if color == self.style.bottom() { self.size.height - STRIP / 2.0 - 2.0 } else { STRIP / 2.0 + 2.0 }
    }

    fn piece(&self, piece: Piece, frame: Rect) -> Vec<Shape> {
        pieces::draw(piece, self.style).into_iter().map(|shape| shape.placed(onto(frame))).collect()
    }

    /// A hand has a slot for every kind that can be held, so that the fullest fits.
    fn held(&self, piece: Piece, count: u8, slot: u8) -> Vec<Shape> {
        let slots = self.rules.kinds().filter(|kind| kind.can_be_held()).count() as f64;
        let (left, y) = (STRIP + 6.0, self.strip(piece.color));
        let width = ((self.size.width - left - STRIP) / slots).min(60.0);
        let (x, side) = (left + width * f64::from(slot), width * 0.7);
        let mut shapes = self.piece(piece, Rect::from_center_size((x + side / 2.0, y), (side, side)));
        if count > 1 {
            let (centre, room) = (Point::new(x + (side + width) / 2.0, y + side / 4.0), width - side + 2.0);
            shapes.extend(glyphs::text(&count.to_string(), centre, 16.0, room, INK));
        }
        shapes
    }

    fn lines(&self) -> BezPath {
        let (mut lines, Rect { x0, y0, x1, y1 }) = (BezPath::new(), self.board);
        for x in (1..self.rules.files()).map(|file| x0 + self.cell * f64::from(file)) {
            lines.move_to((x, y0));
            lines.line_to((x, y1));
        }
        for y in (1..self.rules.ranks()).map(|rank| y0 + self.cell * f64::from(rank)) {
            lines.move_to((x0, y));
            lines.line_to((x1, y));
        }
        lines
    }

    /// Files along the top, and ranks down the right.
    fn coordinates(&self) -> Vec<Shape> {
        let centre = |file, rank| self.square(Square::new(file, rank).expect("it is on the board")).center();
        let label = |text: String, x, y| glyphs::text(&text, Point::new(x, y), 14.0, MARGIN - 4.0, INK);
        let rank_name = if self.has_numerals { Square::numeral } else { Square::rank_letters };
        let files = (1..=self.rules.files())
            .map(|file| label(file.to_string(), centre(file, 1).x, self.board.y0 - 11.0));
        let ranks = (1..=self.rules.ranks())
            .map(|rank| label(rank_name(rank), self.board.x1 + 13.0, centre(1, rank).y));
        files.chain(ranks).flatten().collect()
    }
}
