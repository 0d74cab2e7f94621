//! Raising the exceptions of `komadai._errors`.

use pyo3::prelude::*;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Lets `?` take both Python's errors and Komadai's.
pub(crate) struct Error(PyErr);

impl From<komadai_bindings::Error> for Error {
    #[cold]
    fn from(error: komadai_bindings::Error) -> Error {
        Error(Python::attach(|py| {
            let made = py
                .import("komadai._errors")
                .and_then(|errors| errors.call_method1(error.fault.class(), (error.message,)));
            made.map_or_else(|failure| failure, PyErr::from_value)
        }))
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Error {
        Error(error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> PyErr {
        error.0
    }
}

pub(crate) fn bad_argument(message: impl std::fmt::Display) -> Error {
    komadai_bindings::Fault::Argument.saying(message).into()
}
