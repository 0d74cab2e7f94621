//! The starting position: a name, a diagram, or neither.

use komadai_family::{Color, Piece, Rules, Setup};

use super::moves::{Content, Item};
use super::{chu, diagram};
use crate::handicaps::{self, Start};
use crate::problem::{Parsed, fault};
use crate::{Cause, Expectation, Format, setups};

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
    pub(super) fn build(&self, first: Option<&Item>, expected: Option<Rules>) -> Parsed<'a, Start> {
        let named = self.name.filter(|(_, name)| !name.is_empty()).map(|(line, name)| {
            handicaps::named(name, self.is_from_lishogi).ok_or_else(|| fault(line, Cause::UnknownStart))
        });
        let is_chu = first.is_some_and(|item| matches!(item.content, Content::Chu(_)));
        // KIF's own moves say little of their game, so only a game that it can hold is expected.
        let expected = expected.filter(|&rules| Format::Ki2.holds(rules) && rules.files() == 9);
        let mut start = match (&self.rows[..], named) {
            ([], _) if let Some(border) = self.border => {
                return Err(fault(border, Cause::Expected(Expectation::DiagramRows)));
            }
            // lishogi gives chu shogi no name, or that of any even game.
            ([], _) if is_chu && self.name.is_none_or(|(_, name)| matches!(name, "" | "平手")) => {
                Setup::start(chu::rules()).into()
            }
            ([], Some(named)) => named?,
            ([], None) => Setup::start(expected.unwrap_or_default()).into(),
            (_, named) => {
                let named = named.and_then(Result::ok).map(|named| named.setup);
                let mut setup = self.board(named.as_ref().map(Setup::rules).or(expected))?;
                let by_name = named.map(|named| named.turn);
                setup.turn = self.mover(&setup, first).or(by_name).unwrap_or(Color::Black);
                // The moves may be numbered from 1, or on from those that led to the diagram.
                let by_moves = first.and_then(|item| item.number).filter(|&it| it <= setups::MOST_PLAYED);
                setup.move_number = match self.played {
                    Some((played @ 1.., _)) => played.min(setups::MOST_PLAYED) + 1,
                    _ => by_moves.unwrap_or(1).max(1),
                };
                setup.turn = self.played.and_then(|(_, last)| last).map_or(setup.turn, |last| !last);
                setup.into()
            }
        };
        for setup in [&mut start.setup].into_iter().chain(&mut start.rival) {
            setup.turn = self.turn.unwrap_or(setup.turn);
            self.fill_hands(setup)?;
        }
        Ok(start)
    }

    /// Who moves first from a diagram that does not say: whoever makes the first move, or else a handicap's giver
    /// if the receiver has not moved yet.
    fn mover(&self, board: &Setup, first: Option<&Item>) -> Option<Color> {
        let by_move = first.and_then(|item| match &item.content {
            Content::Move(mv) => mv.side.or_else(|| Some(board.piece_at(mv.origin?)?.color)),
            Content::Chu(mv) => mv.side.or_else(|| Some(board.piece_at(mv.from)?.color)),
            Content::End(_) => None,
        });
        let is_unmoved = || {
            let usual = Setup::start(board.rules());
            let receiver = |setup: &Setup, at| setup.piece_at(at).filter(|piece| piece.color == Color::Black);
            board.rules().rows().flatten().all(|at| receiver(board, at) == receiver(&usual, at))
        };
        by_move.or_else(|| (self.has_giver && is_unmoved()).then_some(Color::White))
    }

    /// The diagram, in the game that is `named` if that has such a board, or else in the likeliest that has it and its pieces.
    fn board(&self, named: Option<Rules>) -> Parsed<'a, Setup> {
        let unreadable = |line| fault(line, Cause::Expected(Expectation::DiagramRow));
        let files = diagram::read_row(self.rows[0], 1).ok_or_else(|| unreadable(self.rows[0]))?.len();
        let read = |(&line, number)| {
            diagram::read_row(line, number).filter(|row| row.len() == files).ok_or_else(|| unreadable(line))
        };
        let rows = self.rows.iter().zip(1..).map(read).collect::<Parsed<Vec<_>>>()?;
        let fill = |rules: Rules| {
            let mut setup = Setup::new(rules);
            for ((squares, row), &line) in rules.rows().zip(&rows).zip(&self.rows) {
                for (square, &(color, drawn)) in
                    squares.zip(row).filter_map(|(square, drawn)| Some((square, drawn.as_ref()?)))
                {
                    let kind = diagram::kind(rules, drawn)
                        .ok_or_else(|| fault(line, Cause::Expected(Expectation::DiagramPieces)))?;
                    setup.set_piece(square, Some(Piece { color, kind }));
                }
            }
            Ok(setup)
        };
        let fits = |rules: &Rules| {
            rules.has_ranks(rows.len()) && usize::from(rules.files()) == files && Format::Bod.holds(*rules)
        };
        if let Some(rules) = named.filter(fits) {
            return fill(rules);
        }
        let mut readings = setups::ladder().chain(Rules::all()).filter(fits).map(fill);
        let no_such_board = || fault(self.rows[0], Cause::Expected(Expectation::DiagramSize));
        readings.next().ok_or_else(no_such_board)?.or_else(|fault| readings.find_map(Result::ok).ok_or(fault))
    }

    fn fill_hands(&self, setup: &mut Setup) -> Parsed<'a> {
        let mut takes_the_rest = None;
        for (color, (line, text)) in
            Color::ALL.into_iter().filter_map(|color| Some((color, self.hands[color.index()]?)))
        {
            if matches!(text, "残り全部" | "残り全て" | "残りすべて") {
                takes_the_rest = Some(color);
                continue;
            }
            let held = diagram::read_hand(setup.rules(), text)
                .ok_or_else(|| fault(line, Cause::Expected(Expectation::Hand)))?;
            held.into_iter().for_each(|(kind, count)| setups::give(setup, Piece { color, kind }, count));
        }
        if let Some(color) = takes_the_rest {
            setup.give_the_rest(color);
        }
        Ok(())
    }
}
