//! Errors, sorted by the class of exception that each becomes.

use std::fmt::Display;

use komadai_family::{EndError, IllegalMove, ParseMoveError, SfenError};
use komadai_records::Problem;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error {
    pub fault: Fault,
    pub message: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Argument,
    InvalidMove,
    AmbiguousMove,
    IllegalMove,
    Position,
    Record,
}

impl Fault {
    /// The name that both languages give it.
    pub fn class(self) -> &'static str {
        match self {
            Fault::Argument => "KomadaiError",
            Fault::InvalidMove => "InvalidMoveError",
            Fault::AmbiguousMove => "AmbiguousMoveError",
            Fault::IllegalMove => "IllegalMoveError",
            Fault::Position => "PositionError",
            Fault::Record => "RecordError",
        }
    }

    pub fn saying(self, message: impl Display) -> Error {
        Error { fault: self, message: message.to_string() }
    }
}

impl Error {
    /// Why `text` cannot be played.
    #[cold]
    pub fn of_move(text: &str, cause: ParseMoveError) -> Error {
        match cause {
            ParseMoveError::Unreadable(_) => Fault::InvalidMove.saying(cause),
            ParseMoveError::Ambiguous(_) => {
                Fault::AmbiguousMove.saying(format_args!("{text} is ambiguous: {cause}"))
            }
            _ => Fault::IllegalMove.saying(format_args!("{text} is illegal: {cause}")),
        }
    }
}

macro_rules! sort {
    ($($cause:ty => $fault:ident),*) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Error {
                Fault::$fault.saying(cause)
            }
        }
    )*};
}
sort!(
    IllegalMove => IllegalMove,
    EndError => IllegalMove,
    SfenError => Position,
    Problem => Record,
    komadai_api::Error => Record,
    komadai_coach::Error => Argument,
    serde_json::Error => Argument
);

/// It is thrown as the name of its class, a space and its message, for the package to make an error of.
#[cfg(feature = "javascript")]
impl From<Error> for wasm_bindgen::JsValue {
    fn from(error: Error) -> wasm_bindgen::JsValue {
        format!("{} {}", error.fault.class(), error.message).into()
    }
}
