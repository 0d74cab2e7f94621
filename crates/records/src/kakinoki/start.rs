//! The starting position: a name, a diagram, or neither.

use komadai_rules::{Color, Piece, Setup, Shogi, Square, Variant, VariantId, with_variant};

use super::diagram;
use super::moves::{Content, Item};
use crate::handicaps::{self, Start};
use crate::problem::{Parsed, fault};
use crate::{Cause, setups};

/// The lines that describe the start, each with its text.
#[derive(Default)]
pub(super) struct Description<'a> {
    pub(super) name: Option<(&'a str, &'a str)>,
    pub(super) rows: Vec<&'a str>,
    pub(super) hands: [Option<(&'a str, &'a str)>; 2],
    pub(super) turn: Option<Color>,
    pub(super) played: Option<(u32, Option<Color>)>,
    /// A diagram's border, which shows that there should be rows.
    pub(super) border: Option<&'a str>,
    /// Whether a side is called `上手`, the giver of a handicap.
    pub(super) has_giver: bool,
    pub(super) is_from_lishogi: bool,
}

impl<'a> Description<'a> {
    /// The line that a message about the start should point at.
    pub(super) fn line(&self) -> Option<&'a str> {
        self.rows.first().copied().or(self.hands.iter().flatten().chain(&self.name).next().map(|line| line.0))
    }

    /// A diagram decides, whatever the name says. `first` is the game's first step.
    pub(super) fn build(&self, first: Option<&Item>) -> Parsed<'a, Start> {
        let named = self.name.filter(|(_, name)| !name.is_empty()).map(|(line, name)| {
            handicaps::named(name, self.is_from_lishogi).ok_or_else(|| fault(line, Cause::UnknownStart))
        });
        let mut start = match (&self.rows[..], named) {
            ([], _) if let Some(border) = self.border => {
                return Err(fault(border, Cause::Expected("a diagram's rows, each between | and |")));
            }
            ([], Some(named)) => named?,
            ([], None) => (VariantId::Shogi, setups::usual(VariantId::Shogi)).into(),
            (_, named) => {
                let (variant, mut setup) = self.board()?;
                let by_name = named.and_then(Result::ok).map(|named| named.setup.turn);
                setup.turn = self.mover(&setup, first).or(by_name).unwrap_or(Color::Black);
                // The moves may be numbered from 1, or on from those that led to the diagram.
                let by_moves = first.and_then(|item| item.number).filter(|&it| it <= setups::MOST_PLAYED);
                setup.move_number = match self.played {
                    Some((played @ 1.., _)) => played.min(setups::MOST_PLAYED) + 1,
                    _ => by_moves.unwrap_or(1).max(1),
                };
                setup.turn = self.played.and_then(|(_, last)| last).map_or(setup.turn, |last| !last);
                (variant, setup).into()
            }
        };
        for setup in [&mut start.setup].into_iter().chain(&mut start.rival) {
            setup.turn = self.turn.unwrap_or(setup.turn);
            self.fill_hands(start.variant, setup)?;
        }
        Ok(start)
    }

    /// Who moves first from a diagram that does not say: whoever makes the first move, or else a handicap's giver
    /// if the receiver has not moved yet.
    fn mover(&self, board: &Setup, first: Option<&Item>) -> Option<Color> {
        let by_move = first.and_then(|item| match &item.content {
            Content::Move(mv) => mv.side.or_else(|| Some(board.piece_at(mv.origin?)?.color)),
            Content::End(_) => None,
        });
        let is_unmoved = || {
            let usual = setups::usual(VariantId::Shogi);
            let receiver = |setup: &Setup, at| setup.piece_at(at).filter(|piece| piece.color == Color::Black);
            Shogi::rows().flatten().all(|at| receiver(board, at) == receiver(&usual, at))
        };
        by_move.or_else(|| (self.has_giver && is_unmoved()).then_some(Color::White))
    }

    fn board(&self) -> Parsed<'a, (VariantId, Setup)> {
        let unreadable =
            |line| fault(line, Cause::Expected("the next row of the diagram, such as |v香 ・ … 歩|三"));
        let files = diagram::read_row(self.rows[0], 1).ok_or_else(|| unreadable(self.rows[0]))?.len();
        let size = |variant| with_variant!(variant, V => (usize::from(V::FILES), usize::from(V::RANKS)));
        let mut setup = Setup::new();
        for (rank, &line) in (1..).zip(&self.rows) {
            let row = diagram::read_row(line, rank)
                .filter(|row| row.len() == files)
                .ok_or_else(|| unreadable(line))?;
            for (file, piece) in (1..).zip(row.into_iter().rev()) {
                setup.set_piece(Square::new(file, rank).ok_or_else(|| unreadable(line))?, piece);
            }
        }
        let variant =
            VariantId::ALL.iter().copied().find(|&variant| size(variant) == (files, self.rows.len()));
        Ok((
            variant.ok_or_else(|| {
                fault(self.rows[0], Cause::Expected("a diagram of 9 by 9, 5 by 5 or 3 by 4 squares"))
            })?,
            setup,
        ))
    }

    fn fill_hands(&self, variant: VariantId, setup: &mut Setup) -> Parsed<'a> {
        let mut takes_the_rest = None;
        for (color, (line, text)) in
            Color::ALL.into_iter().filter_map(|color| Some((color, self.hands[color.index()]?)))
        {
            if matches!(text, "残り全部" | "残り全て" | "残りすべて") {
                takes_the_rest = Some(color);
                continue;
            }
            let held = diagram::read_hand(text)
                .ok_or_else(|| fault(line, Cause::Expected("pieces in hand, such as 角　歩三 or なし")))?;
            held.into_iter().for_each(|(kind, count)| setups::give(setup, Piece { color, kind }, count));
        }
        if let Some(color) = takes_the_rest {
            with_variant!(variant, V => setup.give_the_rest::<V>(color));
        }
        Ok(())
    }
}
