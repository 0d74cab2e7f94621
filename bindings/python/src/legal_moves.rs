//! `komadai.LegalMoves`.

use komadai_family::Move;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyIterator, PyList};

use crate::values::{self, Object};

/// A sequence that does not change. It makes an object of a move only when that is asked for.
#[pyclass(module = "komadai", frozen, sequence)]
pub(crate) struct LegalMoves(pub(crate) Vec<Move>);

#[pymethods]
impl LegalMoves {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __getitem__<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        match index.extract::<usize>() {
            Ok(place) => {
                let mv = self
                    .0
                    .get(place)
                    .ok_or_else(|| PyIndexError::new_err("there are not that many legal moves"))?;
                Ok(values::of_move(index.py(), *mv))
            }
            // A slice, or a place from the end.
            Err(_) => self.list(index.py())?.as_any().get_item(index),
        }
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    fn __contains__(&self, value: &Object) -> PyResult<bool> {
        self.list(value.py())?.contains(value)
    }

    fn __richcmp__<'py>(&self, other: &Object<'py>, operator: CompareOp) -> PyResult<Object<'py>> {
        self.list(other.py())?.rich_compare(other, operator)
    }

    #[pyo3(signature = (value, start = 0, stop = isize::MAX, /))]
    fn index<'py>(&self, value: &Object<'py>, start: isize, stop: isize) -> PyResult<Object<'py>> {
        self.list(value.py())?.call_method1("index", (value, start, stop))
    }

    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Object) -> PyResult<usize> {
        self.__contains__(value).map(usize::from)
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("LegalMoves({})", self.list(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Bound<'py, PyList>,))> {
        Ok((py.get_type::<PyList>().into_any(), (self.list(py)?,)))
    }
}

impl LegalMoves {
    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        values::of_moves(py, &self.0)
    }
}
