//! The objects of `komadai._values`.

use std::sync::OnceLock;

use komadai_bindings::games::color_name;
use komadai_family::{Move, Outcome, Piece, Square};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyModule};

pub(crate) type Object<'py> = Bound<'py, PyAny>;

/// Squares of a 9×9 board, and then the letters that can be dropped.
const ORIGINS: usize = 81 + 64;
/// Each move of a board up to 9×9 is made only once, which is what makes a list of them quick.
static MOVES: [OnceLock<Py<PyAny>>; 2 * ORIGINS * 81] = [const { OnceLock::new() }; _];

fn make<'py>(py: Python<'py>, class: &str, arguments: impl PyCallArgs<'py>) -> PyResult<Object<'py>> {
    static VALUES: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    VALUES
        .get_or_try_init(py, || py.import("komadai._values").map(Bound::unbind))?
        .bind(py)
        .call_method1(class, arguments)
}

#[inline]
fn slot(mv: Move) -> Option<&'static OnceLock<Py<PyAny>>> {
    let number = |square: Square| square.on_bitboards().map(|square| square.index());
    let origin = match mv.from() {
        Some(from) => number(from).filter(|_| mv.via().is_none())?,
        None => 81 + usize::from(mv.drop_code()?),
    };
    MOVES.get((usize::from(mv.is_promotion()) * ORIGINS + origin) * 81 + number(mv.to())?)
}

#[inline]
pub(crate) fn of_move(py: Python<'_>, mv: Move) -> Object<'_> {
    #[cold]
    fn afresh(py: Python<'_>, mv: Move) -> Object<'_> {
        // No Python code runs here, so a signal cannot make it fail.
        let made = make(py, "Move", (mv.to_string(),)).expect("any text makes a move");
        _ = slot(mv).map(|slot| slot.set(made.clone().unbind()));
        made
    }
    slot(mv).and_then(OnceLock::get).map_or_else(|| afresh(py, mv), |made| made.bind(py).clone())
}

#[inline]
pub(crate) fn of_moves<'py>(py: Python<'py>, moves: &[Move]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, moves.iter().map(|&mv| of_move(py, mv)))
}

pub(crate) fn of_outcome(py: Python<'_>, outcome: Outcome) -> PyResult<Object<'_>> {
    make(py, "Outcome", (outcome.winner.map(color_name), serde_json::json!(outcome.reason).as_str()))
}

pub(crate) fn of_piece(py: Python<'_>, Piece { color, kind }: Piece) -> PyResult<Object<'_>> {
    make(py, "Piece", (color_name(color), &kind.id, &kind.letters))
}
