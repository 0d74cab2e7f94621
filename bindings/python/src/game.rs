//! `komadai.Game`.

use std::collections::BTreeMap;

use komadai_bindings::games::{self, Snapshot, color_name};
use komadai_family as family;
use komadai_pictures::{Animation, Diagram, Style};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::error::{Result, bad_argument};
use crate::interrupt::{in_background, seconds};
use crate::legal_moves::LegalMoves;
use crate::position::Position;
use crate::values::{self, Object};

/// A position with its history. It knows about repetition, and ends when the rules say so.
#[pyclass(module = "komadai")]
pub(crate) struct Game(pub(crate) family::Game);

/// A copy of a `Game`, or a game from a `Position`, so that a long call does not keep the caller's from changing.
pub(crate) fn taken_from(object: &Object) -> PyResult<family::Game> {
    match (object.cast::<Game>(), object.cast::<Position>()) {
        (Ok(game), _) => Ok(game.try_borrow()?.0.clone()),
        (_, Ok(position)) => Ok(position.get().0.clone().into()),
        _ => Err(PyTypeError::new_err(format!(
            "expected a Game or a Position, not {}",
            object.get_type().name()?
        ))),
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant = "shogi", sfen = None, *, handicap = None))]
    fn new(variant: &str, sfen: Option<&str>, handicap: Option<&str>) -> Result<Game> {
        Ok(Game(games::start(variant, sfen, handicap)?.into()))
    }

    #[getter]
    fn variant(&self) -> &'static str {
        self.0.rules().id()
    }

    #[getter]
    fn sfen(&self) -> String {
        self.0.position().to_string()
    }

    #[getter]
    fn turn(&self) -> &'static str {
        color_name(self.0.position().turn())
    }

    #[getter]
    fn is_check(&self) -> bool {
        self.0.position().in_check()
    }

    /// How often the position has occurred, this time included.
    #[getter]
    fn occurrences(&self) -> u8 {
        self.0.occurrences()
    }

    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position().clone())
    }

    #[getter]
    fn start(&self) -> Position {
        Position(self.0.start().clone())
    }

    /// The moves played, in order.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        values::of_moves(py, &Vec::from_iter(self.0.moves()))
    }

    /// They stay as they are when the game goes on. A finished game has none.
    #[getter]
    fn legal_moves(&self) -> LegalMoves {
        LegalMoves(self.0.legal_moves())
    }

    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.outcome().map(|outcome| values::of_outcome(py, outcome)).transpose()
    }

    /// Each piece on the board, by its square.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<BTreeMap<String, Object<'py>>> {
        self.position().pieces(py)
    }

    /// The piece on a square such as `7g`.
    fn piece_at<'py>(&self, py: Python<'py>, square: &str) -> Result<Option<Object<'py>>> {
        self.position().piece_at(py, square)
    }

    /// The count of each piece held, by its letter.
    fn hand<'py>(&self, py: Python<'py>, color: &str) -> Result<Bound<'py, PyDict>> {
        self.position().hand(py, color)
    }

    /// Plays a move in USI, Western or Japanese notation, or raises a `MoveError` and changes nothing.
    #[pyo3(signature = (r#move, /))]
    fn play<'py>(&mut self, r#move: &Bound<'py, PyString>) -> Result<Object<'py>> {
        Ok(values::of_move(r#move.py(), games::play(&mut self.0, r#move.to_str()?)?))
    }

    /// Takes back the last move, and with it whatever ended the game.
    fn undo<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(values::of_move(
            py,
            self.0.undo().ok_or_else(|| PyIndexError::new_err("no move has been played"))?,
        ))
    }

    fn is_legal(&self, r#move: &str) -> bool {
        self.0.parse_move(r#move).is_ok()
    }

    /// The legal move that a text in any notation names.
    fn parse_move<'py>(&self, py: Python<'py>, text: &str) -> Result<Object<'py>> {
        Ok(values::of_move(py, games::parse(&self.0, text)?))
    }

    /// Writes a move that could be played now.
    #[pyo3(signature = (r#move, notation = "western"))]
    fn write_move(&self, r#move: &str, notation: &str) -> Result<String> {
        Ok(games::write(&self.0, r#move, notation)?)
    }

    /// `color`, or the side to move, gives up.
    #[pyo3(signature = (color = None))]
    fn resign<'py>(&mut self, py: Python<'py>, color: Option<&str>) -> Result<Object<'py>> {
        let loser = color.map_or(Ok(self.0.position().turn()), games::color)?;
        Ok(values::of_outcome(py, self.0.resign(loser).map_err(komadai_bindings::Error::from)?)?)
    }

    /// The side to move declares an impasse, and loses if it is wrong.
    #[pyo3(signature = (points = 27))]
    fn declare<'py>(&mut self, py: Python<'py>, points: u32) -> Result<Object<'py>> {
        Ok(values::of_outcome(py, games::declare(&mut self.0, points)?)?)
    }

    fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    /// The position, with its last move marked. Without `color` it is black and white, as in a book.
    #[pyo3(signature = (*, kanji = true, color = true, flipped = false))]
    fn svg(&self, kanji: bool, color: bool, flipped: bool) -> String {
        self.diagram(Style { kanji, color, flipped }).svg()
    }

    #[pyo3(signature = (*, kanji = true, color = true, flipped = false))]
    fn png(&self, kanji: bool, color: bool, flipped: bool) -> Vec<u8> {
        self.diagram(Style { kanji, color, flipped }).png()
    }

    /// The whole game, with `delay` seconds for each position.
    #[pyo3(signature = (*, delay = 1.0, kanji = true, color = true, flipped = false))]
    fn gif(this: &Bound<Self>, delay: f64, kanji: bool, color: bool, flipped: bool) -> Result<Vec<u8>> {
        let (game, delay, style) = (taken_from(this)?, seconds(delay)?, Style { kanji, color, flipped });
        let draw = move || {
            Animation { start: game.start(), moves: &Vec::from_iter(game.moves()), style, delay }.gif()
        };
        in_background(this.py(), draw)?.map_err(bad_argument)
    }

    fn _repr_svg_(&self) -> String {
        self.svg(true, true, false)
    }

    fn __str__(&self) -> String {
        self.position().__str__()
    }

    fn __repr__(&self) -> String {
        format!("<Game of {} at ply {}: {}>", self.variant(), self.0.moves().len(), self.sfen())
    }

    fn __eq__(&self, other: &Game) -> bool {
        let (ours, theirs) = (&self.0, &other.0);
        ours.start() == theirs.start()
            && ours.moves().eq(theirs.moves())
            && ours.outcome() == theirs.outcome()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String,))> {
        Ok((py.import("komadai._core")?.getattr("restore")?, (Snapshot::of(&self.0),)))
    }
}

impl Game {
    fn diagram(&self, style: Style) -> Diagram {
        Diagram::new(self.0.position(), self.0.moves().next_back(), style)
    }
}

/// Pickles name this function, so its name and what it takes must stay.
#[pyfunction]
#[pyo3(signature = (snapshot, is_position = false))]
pub(crate) fn restore<'py>(py: Python<'py>, snapshot: &str, is_position: bool) -> Result<Object<'py>> {
    let game = Game(Snapshot::replay(snapshot)?);
    Ok(if is_position { game.position().into_bound_py_any(py)? } else { game.into_bound_py_any(py)? })
}

#[pyfunction]
pub(crate) fn variants() -> String {
    games::variants().to_string()
}

#[pyfunction]
pub(crate) fn load_variant(toml: &str) -> Result<&'static str> {
    Ok(games::load_variant(toml)?.id())
}
