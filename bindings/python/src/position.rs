//! `komadai.Position`.

use std::collections::BTreeMap;

use komadai_bindings::games::{self, Snapshot, color_name};
use komadai_family as family;
use komadai_pictures::{Diagram, Style};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::Result;
use crate::game::Game;
use crate::interrupt::interruptibly;
use crate::legal_moves::LegalMoves;
use crate::values::{self, Object};

/// A count this shallow is over in a moment, on any board.
const QUICK_DEPTH: u8 = 2;

/// The board, the hands and the side to move. It never changes, so it can be a key.
#[pyclass(module = "komadai", frozen)]
pub(crate) struct Position(pub(crate) family::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (variant = "shogi", sfen = None, *, handicap = None))]
    fn new(variant: &str, sfen: Option<&str>, handicap: Option<&str>) -> Result<Position> {
        Ok(Position(games::start(variant, sfen, handicap)?))
    }

    #[getter]
    fn variant(&self) -> &'static str {
        self.0.rules().id()
    }

    #[getter]
    fn sfen(&self) -> String {
        self.0.to_string()
    }

    #[getter]
    fn turn(&self) -> &'static str {
        color_name(self.0.turn())
    }

    #[getter]
    fn move_number(&self) -> u32 {
        self.0.move_number()
    }

    #[getter]
    fn is_check(&self) -> bool {
        self.0.in_check()
    }

    #[getter]
    fn legal_moves(&self) -> LegalMoves {
        LegalMoves(self.0.legal_moves())
    }

    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.outcome().map(|outcome| values::of_outcome(py, outcome)).transpose()
    }

    #[getter]
    pub(crate) fn pieces<'py>(&self, py: Python<'py>) -> PyResult<BTreeMap<String, Object<'py>>> {
        self.0
            .pieces()
            .map(|(square, piece)| Ok((square.to_string(), values::of_piece(py, piece)?)))
            .collect()
    }

    pub(crate) fn piece_at<'py>(&self, py: Python<'py>, square: &str) -> Result<Option<Object<'py>>> {
        Ok(games::piece_at(&self.0, square)?.map(|piece| values::of_piece(py, piece)).transpose()?)
    }

    pub(crate) fn hand<'py>(&self, py: Python<'py>, color: &str) -> Result<Bound<'py, PyDict>> {
        let (hand, counts) = (self.0.hand(games::color(color)?), PyDict::new(py));
        hand.into_iter().try_for_each(|(kind, count)| counts.set_item(&kind.letters, count))?;
        Ok(counts)
    }

    /// The position after a move in any notation.
    fn after(&self, r#move: &str) -> Result<Position> {
        let mv =
            self.0.parse_move(r#move).map_err(|cause| komadai_bindings::Error::of_move(r#move, cause))?;
        Ok(Position(self.0.after(mv)))
    }

    /// A new game that starts here.
    fn game(&self) -> Game {
        Game(self.0.clone().into())
    }

    /// Counts the sequences of `depth` legal moves.
    fn perft(&self, py: Python, depth: u8) -> PyResult<u64> {
        fn count(position: &family::Position, depth: u8, should_stop: &dyn Fn() -> bool) -> u64 {
            if depth <= QUICK_DEPTH {
                return position.perft(depth);
            }
            let moves = position.legal_moves().into_iter().take_while(|_| !should_stop());
            moves.map(|mv| count(&position.after(mv), depth - 1, should_stop)).sum()
        }
        interruptibly(py, None, |should_stop| count(&self.0, depth, should_stop))
    }

    #[pyo3(signature = (*, kanji = true, color = true, flipped = false))]
    fn svg(&self, kanji: bool, color: bool, flipped: bool) -> String {
        Diagram::new(&self.0, None, Style { kanji, color, flipped }).svg()
    }

    #[pyo3(signature = (*, kanji = true, color = true, flipped = false))]
    fn png(&self, kanji: bool, color: bool, flipped: bool) -> Vec<u8> {
        Diagram::new(&self.0, None, Style { kanji, color, flipped }).png()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(true, true, false)
    }

    /// The board as rows of letters, with White's hand above it and Black's below.
    pub(crate) fn __str__(&self) -> String {
        let name = |square| self.0.piece_at(square).map_or(".".into(), |piece| piece.to_string());
        let width = self.0.pieces().map(|(square, _)| name(square).len()).max().unwrap_or(1);
        let rows = self
            .0
            .rules()
            .rows()
            .map(|row| Vec::from_iter(row.map(|it| format!("{:>width$}", name(it)))).join(" "));
        let hand = |color| {
            let held =
                self.0.hand(color).into_iter().map(|(kind, count)| format!("{}×{count}", kind.letters));
            Some(Vec::from_iter(held).join(" "))
                .filter(|held| !held.is_empty())
                .map(|held| format!("{color}: {held}"))
        };
        Vec::from_iter(hand(family::Color::White).into_iter().chain(rows).chain(hand(family::Color::Black)))
            .join("\n")
    }

    fn __repr__(&self) -> String {
        format!("Position({:?}, {:?})", self.variant(), self.sfen())
    }

    /// The move number does not count, so that a position that has come again is equal.
    fn __eq__(&self, other: &Position) -> bool {
        let unnumbered = |position: &family::Position| {
            let mut setup = position.setup();
            setup.move_number = 1;
            setup
        };
        self.0.hash() == other.0.hash() && unnumbered(&self.0) == unnumbered(&other.0)
    }

    fn __hash__(&self) -> u64 {
        self.0.hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String, bool))> {
        Ok((py.import("komadai._core")?.getattr("restore")?, (Snapshot::of(&self.0.clone().into()), true)))
    }
}
