//! What a written move says, and how that is matched to one legal move or to the reason there is none.

use std::cmp::Ordering;

use crate::attacks::attacks;
use crate::{
    Bitboard, Color, IllegalMove, Kind, Move, Notation, ParseMoveError, Piece, Position, Square, Variant,
};

pub(super) struct Description {
    pub(super) kind: Kind,
    pub(super) side: Option<Color>,
    pub(super) source: Source,
    /// Absent only in a recapture.
    pub(super) to: Option<Square>,
    pub(super) recaptures: bool,
    pub(super) captures: bool,
    pub(super) flank: Option<Flank>,
    pub(super) heading: Option<Heading>,
    pub(super) promote: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Hand,
    Board,
    Square(Square),
    /// Japanese notation leaves a drop unmarked unless a piece on the board could go there too.
    BoardElseHand,
}

/// Where a piece comes from, as its owner sees it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flank {
    Left,
    Right,
    /// From directly behind.
    Straight,
}

/// Which way a piece goes, as its owner sees it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Forward,
    Back,
    Sideways,
}

impl Heading {
    pub(super) fn of(us: Color, from: Square, to: Square) -> Heading {
        match (to.rank().cmp(&from.rank()), us) {
            (Ordering::Equal, _) => Heading::Sideways,
            (Ordering::Less, Color::Black) | (Ordering::Greater, Color::White) => Heading::Forward,
            _ => Heading::Back,
        }
    }

    pub(super) fn select(self, us: Color, to: Square, candidates: Bitboard) -> Bitboard {
        candidates.into_iter().filter(|&from| Heading::of(us, from, to) == self).collect()
    }
}

impl Flank {
    /// Sliders are left or right of each other; other pieces are left or right of their destination.
    pub(super) fn select(self, us: Color, kind: Kind, to: Square, candidates: Bitboard) -> Bitboard {
        let toward_higher_files = (self == Flank::Left) == (us == Color::Black);
        let outward = |square: Square| if toward_higher_files { square.file() } else { 10 - square.file() };
        let outermost = candidates.into_iter().map(outward).max();
        let fits = |&from: &Square| match self {
            Flank::Straight => from.file() == to.file() && Heading::of(us, from, to) == Heading::Forward,
            _ if kind.slides().is_empty() => outward(from) > outward(to),
            _ => Some(outward(from)) == outermost,
        };
        candidates.into_iter().filter(fits).collect()
    }
}

/// The mover's pieces of `kind` that reach `to`, whether or not the move would be legal.
pub(super) fn origins<V: Variant>(position: &Position<V>, kind: Kind, to: Square) -> Bitboard {
    origins_through(position, kind, to, position.occupied())
}

fn origins_through<V: Variant>(
    position: &Position<V>,
    kind: Kind,
    to: Square,
    occupied: Bitboard,
) -> Bitboard {
    let color = position.turn();
    attacks(!color, kind.movement(), to, occupied) & position.squares_of(Piece { color, kind })
}

/// The mover's pieces of `kind` that may legally go to `to`, promoting or not.
pub(super) fn legal_origins<V: Variant>(position: &Position<V>, kind: Kind, to: Square) -> Bitboard {
    let may_go =
        |&from: &Square| [false, true].iter().any(|&up| position.validate(Move::board(from, to, up)).is_ok());
    origins(position, kind, to).into_iter().filter(may_go).collect()
}

impl Description {
    /// A move of `kind` on the board, with nothing else said yet.
    pub(super) fn of(kind: Kind) -> Description {
        Description {
            kind,
            side: None,
            source: Source::Board,
            to: None,
            recaptures: false,
            captures: false,
            flank: None,
            heading: None,
            promote: false,
        }
    }

    pub(super) fn resolve<V: Variant>(
        &self,
        position: &Position<V>,
        previous: Option<Move>,
        notation: Notation,
    ) -> Result<Move, ParseMoveError> {
        if self.side.is_some_and(|side| side != position.turn()) {
            return Err(ParseMoveError::WrongSide);
        }
        let to = self.destination(previous).ok_or(ParseMoveError::NoPreviousMove)?;
        if !V::SQUARES.contains(to) {
            return Err(IllegalMove::OffBoard(to).into());
        }
        let candidates = self.candidates(position, to)?;
        let mut legal: Vec<Move> =
            candidates.iter().copied().filter(|&mv| position.validate(mv).is_ok()).collect();
        if legal.iter().any(|mv| mv.from().is_some()) {
            legal.retain(|mv| mv.from().is_some());
        }
        match legal[..] {
            [_] if self.captures && position.piece_at(to).is_none() => {
                Err(ParseMoveError::NothingToCapture(to))
            }
            [only] => Ok(only),
            [] => Err(match candidates.iter().find_map(|&mv| position.validate(mv).err()) {
                Some(broken_rule) => broken_rule.into(),
                None => ParseMoveError::NoSuchMove(self.kind, to),
            }),
            _ => {
                let written = |mv| Some((mv, position.write_move_after(mv, notation, previous).ok()?));
                Err(ParseMoveError::Ambiguous(legal.into_iter().filter_map(written).collect()))
            }
        }
    }

    /// The only move that fits, legal or not. An unmarked move is a drop only if no piece could go there.
    pub(super) fn intent<V: Variant>(&self, position: &Position<V>, previous: Option<Move>) -> Option<Move> {
        match self.candidates(position, self.destination(previous)?).ok()?[..] {
            [only] => Some(only),
            [on_board, other] if other.dropped().is_some() => Some(on_board),
            _ => None,
        }
    }

    /// Books write both the square and `同` where the move before is on another page.
    fn destination(&self, previous: Option<Move>) -> Option<Square> {
        match (self.to, previous.filter(|_| self.recaptures).map(Move::to)) {
            (Some(written), Some(last)) if written != last => None,
            (written, last) => written.or(last),
        }
    }

    /// The moves that the writer may have meant, legal or not, the likeliest first.
    fn candidates<V: Variant>(
        &self,
        position: &Position<V>,
        to: Square,
    ) -> Result<Vec<Move>, ParseMoveError> {
        let (us, kind) = (position.turn(), self.kind);
        let mut from = match self.source {
            Source::Hand => return Ok(vec![Move::drop(kind, to)]),
            Source::Square(from) if position.piece_at(from).is_some_and(|piece| piece.kind != kind) => {
                return Err(ParseMoveError::WrongPiece(kind, from));
            }
            Source::Square(from) => from.into(),
            Source::Board | Source::BoardElseHand => origins(position, kind, to),
        };
        let may_drop = self.source == Source::BoardElseHand
            && position.hand(us).count(kind) > 0
            && position.piece_at(to).is_none();
        if from.is_empty() && !may_drop {
            // Sliders that are merely blocked, so that the refusal can say so.
            from = origins_through(position, kind, to, Bitboard::EMPTY);
        }
        from = self.heading.map_or(from, |heading| heading.select(us, to, from));
        from = self.flank.map_or(from, |flank| flank.select(us, kind, to, from));
        let board_moves = from.into_iter().map(|from| Move::board(from, to, self.promote));
        Ok(board_moves.chain(may_drop.then(|| Move::drop(kind, to))).collect())
    }
}
