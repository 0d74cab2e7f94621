//! The statements that begin with `P`: `PI82HI`, `P1-KY-KE…` and `P+00FU55KA`.

use std::sync::LazyLock;

use komadai_rules::{Color, Piece, Setup, Shogi, Square, Variant};

use super::{kind, side, square};
use crate::Cause;
use crate::Expectation;

static USUAL: LazyLock<Setup> =
    LazyLock::new(|| Setup::from_sfen::<Shogi>(Shogi::START).expect("it is valid"));

const ALL_ROWS: u16 = 0b11_1111_1110;

#[derive(Default)]
pub(super) struct Start {
    setup: Setup,
    /// A bit for each rank that has been given.
    rows: u16,
    is_given: bool,
    takes_the_rest: Option<Color>,
}

impl Start {
    /// Takes what follows the `P`.
    pub(super) fn read(&mut self, statement: &[u8]) -> Result<(), Cause> {
        let (read, expected) = match statement {
            [b'I', removed @ ..] => (self.usual(removed), Expectation::CsaUsualStart),
            [rank @ b'1'..=b'9', row @ ..] => (self.row(rank - b'0', row), Expectation::CsaRow),
            [sign, pieces @ ..] => {
                (side(*sign).and_then(|color| self.pieces(color, pieces)), Expectation::CsaPieces)
            }
            [] => (None, Expectation::CsaPart),
        };
        self.is_given = true;
        read.ok_or(Cause::Expected(expected))
    }

    pub(super) fn is_given(&self) -> bool {
        self.is_given
    }

    pub(super) fn build(mut self, turn: Color) -> Result<Setup, Cause> {
        if self.rows != 0 && self.rows != ALL_ROWS {
            return Err(Cause::Expected(Expectation::CsaRows));
        }
        if !self.is_given {
            self.setup = USUAL.clone();
        }
        if let Some(color) = self.takes_the_rest {
            self.setup.give_the_rest::<Shogi>(color);
        }
        self.setup.turn = turn;
        Ok(self.setup)
    }

    fn usual(&mut self, removed: &[u8]) -> Option<()> {
        (!self.is_given).then_some(())?;
        (self.setup, self.rows) = (USUAL.clone(), ALL_ROWS);
        removed.trim_ascii().chunks(4).try_for_each(|piece| {
            let [file, rank, code @ ..] = piece else { return None };
            let square = square(*file, *rank)?;
            (self.setup.piece_at(square)?.kind == kind(code)?).then(|| self.setup.set_piece(square, None))
        })
    }

    /// Editors and web pages strip and squeeze the spaces around a `*`, so they count for nothing.
    fn row(&mut self, rank: u8, mut rest: &[u8]) -> Option<()> {
        (self.rows & 1 << rank == 0).then_some(())?;
        self.rows |= 1 << rank;
        for file in (1..=9).rev() {
            rest = match rest.trim_ascii_start() {
                [b'*', rest @ ..] => rest,
                [sign, first, second, rest @ ..] => {
                    let piece = Piece { color: side(*sign)?, kind: kind(&[*first, *second])? };
                    self.place(Square::new(file, rank)?, piece)?;
                    rest
                }
                _ => return None,
            };
        }
        // Some programs guard the last space with a full stop.
        matches!(rest.trim_ascii(), b"" | b".").then_some(())
    }

    fn pieces(&mut self, color: Color, pieces: &[u8]) -> Option<()> {
        pieces.trim_ascii().chunks(4).try_for_each(|piece| {
            match piece {
                b"00AL" => self.takes_the_rest.replace(color).is_none().then_some(())?,
                [b'0', b'0', code @ ..] => {
                    let piece = Piece { color, kind: kind(code)? };
                    self.setup.set_held(piece, self.setup.count_held(piece).saturating_add(1));
                }
                [file, rank, code @ ..] => {
                    self.place(square(*file, *rank)?, Piece { color, kind: kind(code)? })?;
                }
                _ => return None,
            }
            Some(())
        })
    }

    fn place(&mut self, square: Square, piece: Piece) -> Option<()> {
        self.setup.piece_at(square).is_none().then(|| self.setup.set_piece(square, Some(piece)))
    }
}
