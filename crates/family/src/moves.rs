use std::fmt;

use crate::mailbox::STEPS;
use crate::{Kind, Square};

const FIELD: u32 = Square::SLOTS as u32 - 1;
const ORIGIN_SHIFT: u32 = 12;
const PROMOTION: u32 = 1 << 24;
const DROP: u32 = 1 << 25;
const TWO_STEPS: u32 = 1 << 26;
const FIRST_STEP_SHIFT: u32 = 27;
/// Beside a dropped piece's letter.
const PLUS: u8 = 32;

/// A move of any game, in four bytes. It is displayed in USI: `7g7f`, `8h2b+`, `P*5e`, and with a lion's middle square
/// `7g7f6e`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Move(u32);

impl Move {
    /// The move of the piece on `from` to `to`.
    #[inline(always)]
    pub const fn board(from: Square, to: Square, promote: bool) -> Move {
        Move(to.index() as u32 | (from.index() as u32) << ORIGIN_SHIFT).promoting(promote)
    }

    /// A lion's two steps, if `via` is next to `from`.
    pub fn two_steps(from: Square, via: Square, to: Square, promote: bool) -> Option<Move> {
        let direction = STEPS.iter().position(|&step| from.plus(step) == via)?;
        Some(Move::board(from, to, promote).by_way_of(direction))
    }

    /// The drop of a piece with the face `kind` up. Only a kind with a single letter can be dropped.
    pub fn drop(kind: Kind, to: Square) -> Move {
        Move::drop_coded(drop_code(&kind.letters), to)
    }

    /// Reads exactly what a move displays on a board of at most 9×9, such as `8h2b+` or `P*5e`, and nothing else. It is
    /// quicker than [`Position::parse_move`](crate::Position::parse_move), and the move may be illegal.
    #[inline]
    pub fn from_short_usi(text: &str) -> Option<Move> {
        let square = |file: u8, rank: u8| {
            (matches!(file, b'1'..=b'9') && matches!(rank, b'a'..=b'i'))
                .then(|| Square::new(file - b'0', rank - b'a' + 1))?
        };
        match *text.as_bytes() {
            [letter @ b'A'..=b'Z', b'*', file, rank] => {
                Some(Move::drop_coded(letter - b'A', square(file, rank)?))
            }
            [a, b, c, d] | [a, b, c, d, b'+'] => {
                Some(Move::board(square(a, b)?, square(c, d)?, text.len() == 5))
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) const fn drop_coded(code: u8, to: Square) -> Move {
        Move(to.index() as u32 | (code as u32) << ORIGIN_SHIFT | DROP)
    }

    #[inline(always)]
    pub(crate) const fn by_way_of(self, direction: usize) -> Move {
        Move(self.0 | TWO_STEPS | (direction as u32) << FIRST_STEP_SHIFT)
    }

    /// The same move, with or without promotion.
    #[inline(always)]
    pub const fn promoting(self, promote: bool) -> Move {
        Move(self.0 & !PROMOTION | if promote { PROMOTION } else { 0 })
    }

    /// The square left, or `None` for a drop.
    #[inline(always)]
    pub const fn from(self) -> Option<Square> {
        if self.0 & DROP == 0 { Some(Square((self.0 >> ORIGIN_SHIFT & FIELD) as u16)) } else { None }
    }

    /// The square of a lion's first step. It captures there, unless the move is a pass.
    #[inline(always)]
    pub const fn via(self) -> Option<Square> {
        match self.from() {
            Some(from) if self.0 & TWO_STEPS != 0 => {
                Some(from.plus(STEPS[(self.0 >> FIRST_STEP_SHIFT) as usize % 8]))
            }
            _ => None,
        }
    }

    /// The square reached.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square((self.0 & FIELD) as u16)
    }

    /// Whether the piece promotes, or turns over.
    #[inline(always)]
    pub const fn is_promotion(self) -> bool {
        self.0 & PROMOTION != 0
    }

    /// The letters of the face dropped, as a number below 64.
    #[inline(always)]
    pub const fn drop_code(self) -> Option<u8> {
        if self.0 & DROP == 0 { None } else { Some((self.0 >> ORIGIN_SHIFT) as u8 % 64) }
    }

    /// The move as a number that is never 0, for tables in memory.
    #[inline(always)]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The move whose [`Move::to_bits`] this is. Any other number but 0 gives a move that is never legal.
    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Option<Move> {
        if bits == 0 { None } else { Some(Move(bits)) }
    }
}

/// A drop carries its letter and not its kind, so that a move can be displayed without its game.
pub(crate) const fn drop_code(letters: &str) -> u8 {
    match *letters.as_bytes() {
        [b'+', letter, ..] => (letter - b'A') | PLUS,
        [letter, ..] => letter - b'A',
        [] => panic!("every kind has a letter"),
    }
}

impl From<komadai_rules::Move> for Move {
    #[inline]
    fn from(mv: komadai_rules::Move) -> Move {
        let bits = usize::from(mv.to_bits());
        Move(BITBOARD_ORIGINS[bits >> 7 & 127] | BITBOARD_ORIGINS[bits & 127] >> ORIGIN_SHIFT)
            .promoting(mv.is_promotion())
    }
}

/// For each origin in the bits of a move on bitboards, the same in ours. Whole lists of moves are converted by it.
const BITBOARD_ORIGINS: [u32; 128] = {
    use komadai_rules::Kind;
    let (mut origins, mut index) = ([0; 128], 0);
    while index < 81 + Kind::ALL.len() {
        origins[index] = match Square::new(index as u8 / 9 + 1, index as u8 % 9 + 1) {
            Some(square) if index < 81 => (square.index() as u32) << ORIGIN_SHIFT,
            _ => (drop_code(Kind::ALL[index - 81].letters()) as u32) << ORIGIN_SHIFT | DROP,
        };
        index += 1;
    }
    origins
};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(code) = self.drop_code() {
            let plus = if code & PLUS == 0 { "" } else { "+" };
            return write!(f, "{plus}{}*{}", char::from(b'A' + code % PLUS), self.to());
        }
        for square in [self.from(), self.via(), Some(self.to())].into_iter().flatten() {
            square.fmt(f)?;
        }
        f.write_str(if self.is_promotion() { "+" } else { "" })
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
