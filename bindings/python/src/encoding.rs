//! Positions and moves as a neural network sees them. The package's README gives the layout.
//!
//! Everything is seen by the side to move: for White the board is turned round.

use std::iter::successors;

use komadai_family::description::Clause;
use komadai_family::{Color, Kind, Move, Position, Rules, Square};

/// To the right and ahead: the eight lines clockwise from straight ahead, and then the knight's two jumps.
const APPROACHES: [(i8, i8); 10] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (-1, 2), (1, 2)];
/// A lion's first step, and then its second.
const DOUBLE_STEPS: usize = 8 * 8;

pub(crate) struct Encoding {
    rules: Rules,
    files: usize,
    squares: usize,
    /// The kinds that a hand has a plane for.
    held: Vec<Kind>,
    /// Which plane of drops has each of [`Move::drop_code`].
    drop_planes: [u8; 64],
    /// The kind of each plane of drops.
    drops: Vec<Kind>,
    /// Planes of moves on the board, without promotion.
    steps: usize,
}

impl Encoding {
    pub(crate) fn new(rules: Rules) -> Encoding {
        let (files, squares) =
            (usize::from(rules.files()), usize::from(rules.files()) * usize::from(rules.ranks()));
        let either_face = rules.description().drops.as_ref().is_some_and(|drops| drops.either_face);
        let dropped =
            rules.kinds().filter(|kind| if either_face { kind.unpromoted() } else { *kind }.can_be_held());
        let (mut drop_planes, anywhere) = ([0; 64], Square::new(1, 1).expect("every board has it"));
        for (kind, plane) in dropped.clone().zip(0..) {
            drop_planes[usize::from(Move::drop(kind, anywhere).drop_code().expect("it is a drop"))] = plane;
        }
        let takes_two_steps =
            |clause: &Clause| matches!(clause, Clause::Lion(_) | Clause::Sting(_) | Clause::Igui(_));
        let has_lion = rules.kinds().any(|kind| kind.moves.iter().any(takes_two_steps));
        // Where pieces leap and turn, the way in which one arrives does not tell which it is.
        let steps = if rules.bitboard_variant().is_some() {
            APPROACHES.len()
        } else {
            squares + usize::from(has_lion) * DOUBLE_STEPS
        };
        let held = rules.kinds().filter(|kind| kind.can_be_held()).collect();
        Encoding { rules, files, squares, held, drop_planes, drops: dropped.collect(), steps }
    }

    /// Planes, ranks and files.
    pub(crate) fn shape(&self) -> [usize; 3] {
        [2 * (self.rules.kinds().len() + self.held.len()) + 1, self.squares / self.files, self.files]
    }

    pub(crate) fn actions(&self) -> usize {
        (2 * self.steps + self.drops.len()) * self.squares
    }

    /// `planes` must be zero.
    pub(crate) fn fill(&self, position: &Position, planes: &mut [f32]) {
        let (mover, kinds) = (position.turn(), self.rules.kinds().len());
        for (square, piece) in position.pieces() {
            let plane = usize::from(piece.color != mover) * kinds + piece.kind.index();
            planes[plane * self.squares + self.cell(square, mover)] = 1.0;
        }
        let mut rest = planes[2 * kinds * self.squares..].chunks_mut(self.squares);
        for hand in [mover, !mover].map(|color| position.hand(color)) {
            for (&kind, plane) in self.held.iter().zip(&mut rest) {
                plane.fill(hand.iter().find(|held| held.0 == kind).map_or(0, |held| held.1).into());
            }
        }
        rest.for_each(|plane| plane.fill(f32::from(mover == Color::White)));
    }

    #[inline]
    pub(crate) fn action(&self, mv: Move, mover: Color) -> usize {
        let Some(from) = mv.from() else {
            let plane = self.drop_planes[usize::from(mv.drop_code().unwrap_or_default())];
            return (2 * self.steps + usize::from(plane)) * self.squares + self.cell(mv.to(), mover);
        };
        let step = match mv.via() {
            Some(via) => self.squares + 8 * approach(from, via, mover) + approach(via, mv.to(), mover),
            None if self.rules.bitboard_variant().is_some() => approach(from, mv.to(), mover),
            None => self.cell(from, mover),
        };
        (usize::from(mv.is_promotion()) * self.steps + step) * self.squares + self.cell(mv.to(), mover)
    }

    /// The move that `action` stands for, which may be illegal.
    #[inline]
    pub(crate) fn decode(&self, action: usize, position: &Position) -> Option<Move> {
        let mover = position.turn();
        let (plane, to) = (action / self.squares, self.square(action % self.squares, mover)?);
        if let Some(drop) = plane.checked_sub(2 * self.steps) {
            return Some(Move::drop(*self.drops.get(drop)?, to));
        }
        let (promotes, step) =
            (plane >= self.steps, if plane < self.steps { plane } else { plane - self.steps });
        if self.rules.bitboard_variant().is_some() {
            let mut line = successors(back(to, step, mover), |&square| back(square, step, mover));
            let from = line.find(|&square| step >= 8 || position.piece_at(square).is_some())?;
            return Some(Move::board(from, to, promotes));
        }
        let Some(steps) = step.checked_sub(self.squares) else {
            return Some(Move::board(self.square(step, mover)?, to, promotes));
        };
        let via = back(to, steps % 8, mover)?;
        Move::two_steps(back(via, steps / 8, mover)?, via, to, promotes)
    }

    #[inline]
    fn square(&self, cell: usize, mover: Color) -> Option<Square> {
        let cell = self.turned(cell, mover);
        Square::new((self.files - cell % self.files) as u8, (cell / self.files + 1) as u8)
    }

    /// In reading order, from the mover's far left.
    #[inline]
    fn cell(&self, square: Square, mover: Color) -> usize {
        self.turned(usize::from(square.rank()) * self.files - usize::from(square.file()), mover)
    }

    #[inline]
    fn turned(&self, cell: usize, mover: Color) -> usize {
        if mover == Color::Black { cell } else { self.squares - 1 - cell }
    }
}

/// The square from which one step by this approach reaches `to`.
#[inline]
fn back(to: Square, approach: usize, mover: Color) -> Option<Square> {
    let ((right, ahead), sign) = (APPROACHES[approach], if mover == Color::Black { 1 } else { -1 });
    Square::new(to.file().wrapping_add_signed(sign * right), to.rank().wrapping_add_signed(sign * ahead))
}

/// Its place among the [`APPROACHES`].
#[inline]
fn approach(from: Square, to: Square, mover: Color) -> usize {
    let sign = if mover == Color::Black { 1 } else { -1 };
    let right = sign * (i32::from(from.file()) - i32::from(to.file()));
    let ahead = sign * (i32::from(from.rank()) - i32::from(to.rank()));
    match (right, ahead) {
        (-1, 2) => 8,
        (1, 2) => 9,
        _ => [[5, 6, 7], [4, 0, 0], [3, 2, 1]][(right.signum() + 1) as usize][(ahead.signum() + 1) as usize],
    }
}
