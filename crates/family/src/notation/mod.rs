//! Moves as text. The games on bitboards have their own notation, which this follows as far as larger games allow.

mod reading;
mod resolving;
mod writing;

use komadai_rules::{self as bitboards, Variant, excerpt};

use crate::position::on_generator;
use crate::{IllegalMove, Kind, Move, Notation, ParseMoveError, Position, conversion};
use reading::Written;

impl Position {
    /// Reads a legal move in USI, Western or Japanese notation.
    ///
    /// Letters may be in either case and characters of either width. A move with no mark of promotion does not promote,
    /// except in a game whose pieces turn over and back.
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        self.parse_move_after(text, None)
    }

    /// As [`Position::parse_move`], knowing the `previous` move, to which `同` refers.
    #[inline]
    pub fn parse_move_after(&self, text: &str, previous: Option<Move>) -> Result<Move, ParseMoveError> {
        fn parse<V: Variant>(
            position: &bitboards::Position<V>,
            text: &str,
            previous: Option<Move>,
        ) -> Result<Move, ParseMoveError> {
            let parsed = position.parse_move_after(text, previous.and_then(Move::on_bitboards::<V>));
            parsed.map(Into::into).map_err(|error| conversion::widen(V::ID, error))
        }
        on_generator!(&self.generator, narrow => parse(narrow, text, previous), mailbox => {
            let unreadable = || ParseMoveError::Unreadable(excerpt(text));
            Written::read(self.rules(), text).ok_or_else(unreadable)?.resolve(mailbox, previous)
        })
    }

    /// The one move that `text` can mean, legal or not, and the kind of piece that it names. A record needs this for
    /// the foul that lost a game.
    pub fn intended_move(&self, text: &str, previous: Option<Move>) -> Option<(Move, Kind)> {
        fn intend<V: Variant>(
            position: &bitboards::Position<V>,
            text: &str,
            previous: Option<Move>,
        ) -> Option<(Move, bitboards::Kind)> {
            let (mv, kind) = position.intended_move(text, previous.and_then(Move::on_bitboards::<V>))?;
            V::kinds().any(|known| known == kind).then_some((mv.into(), kind))
        }
        on_generator!(&self.generator, narrow => intend(narrow, text, previous).map(|(mv, kind)| (mv, self.rules().kind_of(kind))), mailbox => {
            match Written::read(self.rules(), text)?.candidates(mailbox, previous).ok()?[..] {
                [only] => Some((only, self.moved_kind(only)?)),
                _ => None,
            }
        })
    }

    /// Writes a legal move.
    pub fn write_move(&self, mv: Move, notation: Notation) -> Result<String, IllegalMove> {
        self.write_move_after(mv, notation, None)
    }

    /// As [`Position::write_move`], knowing the `previous` move, so that a recapture is written with `同`.
    pub fn write_move_after(
        &self,
        mv: Move,
        notation: Notation,
        previous: Option<Move>,
    ) -> Result<String, IllegalMove> {
        fn write<V: Variant>(
            position: &bitboards::Position<V>,
            mv: Move,
            notation: Notation,
            previous: Option<Move>,
        ) -> Result<String, IllegalMove> {
            let (mv, previous) =
                (conversion::validate_move(position, mv)?, previous.and_then(Move::on_bitboards::<V>));
            Ok(position.write_move_after(mv, notation, previous).expect("the move is legal"))
        }
        on_generator!(&self.generator, narrow => write(narrow, mv, notation, previous), mailbox => {
            mailbox.validate(mv).map(|()| writing::write(mailbox, mv, notation, previous))
        })
    }
}
