//! Between the types of the whole family and those of the three games on bitboards.

use komadai_rules::{self as bitboards, Variant, VariantId, with_variant};

use crate::moves::drop_code;
use crate::{IllegalMove, Kind, Move, ParseMoveError, Position, Rules, Setup, SetupError, Square, Waivers};

impl Rules {
    /// The kind of this game that has the letters of `kind`, which must be of this game.
    #[inline]
    pub fn kind_of(self, kind: bitboards::Kind) -> Kind {
        Kind { rules: self, index: self.tables().bitboard_kinds[kind.index()] }
    }
}

impl Square {
    /// The same square for the bitboard generator, if that has it.
    #[inline]
    pub fn on_bitboards(self) -> Option<bitboards::Square> {
        bitboards::Square::new(self.file(), self.rank())
    }
}

impl Kind {
    /// The same kind for the bitboard generator, if that plays its game.
    pub fn on_bitboards(self) -> Option<bitboards::Kind> {
        with_variant!(self.rules.bitboard_variant()?, V => const { by_drop_code::<V>() }[usize::from(drop_code(&self.letters))])
    }
}

impl Move {
    /// The same move for the bitboard generator, if `V` could have one like it.
    #[inline]
    pub fn on_bitboards<V: Variant>(self) -> Option<bitboards::Move> {
        let to = self.to().on_bitboards().filter(|_| self.via().is_none())?;
        match self.from() {
            Some(from) => Some(bitboards::Move::board(from.on_bitboards()?, to, self.is_promotion())),
            None => Some(bitboards::Move::drop(
                const { by_drop_code::<V>() }[usize::from(self.drop_code()?)]?,
                to,
            )),
        }
    }
}

const fn by_drop_code<V: Variant>() -> [Option<bitboards::Kind>; 64] {
    let (mut kinds, mut index) = ([None; 64], 0);
    while index < V::SET.len() {
        let kind = V::SET[index].0;
        kinds[drop_code(kind.letters()) as usize] = Some(kind);
        if let Some(promoted) = kind.promoted() {
            kinds[drop_code(promoted.letters()) as usize] = Some(promoted);
        }
        index += 1;
    }
    kinds
}

/// `mv` if it is legal on bitboards, or the rule that it breaks.
#[inline(always)]
pub(crate) fn validate_move<V: Variant>(
    position: &bitboards::Position<V>,
    mv: Move,
) -> Result<bitboards::Move, IllegalMove> {
    let Some(narrow) = mv.on_bitboards::<V>() else {
        let (rules, from) = (Rules::from(V::ID), mv.from().unwrap_or(mv.to()));
        let outside = [from, mv.to()].into_iter().find(|&square| !rules.has_square(square));
        let piece = from.on_bitboards().and_then(|from| position.piece_at(from));
        let otherwise =
            piece.map_or(IllegalMove::NoPiece(from), |it| IllegalMove::WrongWay(rules.kind_of(it.kind)));
        return Err(outside.map_or(otherwise, IllegalMove::OffBoard));
    };
    position
        .validate(narrow)
        .map(|()| narrow)
        .map_err(|rule| rule.map(|kind| Rules::from(V::ID).kind_of(kind), Square::from))
}

pub(crate) fn widen(id: VariantId, error: bitboards::ParseMoveError) -> ParseMoveError {
    // Japanese notation can name a piece of another game, which is then simply not there.
    let rules = Rules::from(id);
    let is_foreign = std::cell::Cell::new(None);
    let kind = |kind: bitboards::Kind| {
        let found = rules.kind_of(kind);
        if found.on_bitboards() != Some(kind) {
            is_foreign.set(Some(kind.japanese()));
        }
        found
    };
    let wide = error.map(kind, Square::from, <Move as From<_>>::from);
    is_foreign.get().map_or(wide, |name| ParseMoveError::Unreadable(name.into()))
}

/// The pieces of `setup` are of its game, and on its board.
pub(crate) fn validate(id: VariantId, setup: &Setup, waivers: Waivers) -> Result<Position, SetupError> {
    let mut narrow = bitboards::Setup::new();
    (narrow.turn, narrow.move_number) = (setup.turn, setup.move_number);
    let piece = |it: crate::Piece| bitboards::Piece {
        color: it.color,
        kind: it.kind.on_bitboards().expect("the game has it"),
    };
    for (square, standing) in setup.pieces() {
        narrow.set_piece(square.on_bitboards().expect("it is on the board"), Some(piece(standing)));
    }
    setup.held().for_each(|(held, count)| narrow.set_held(piece(held), count));
    let position = with_variant!(id, V => narrow.validate_waiving::<V>(waivers).map(Position::from));
    position.map_err(|error| error.map(|kind| setup.rules().kind_of(kind), Square::from))
}
