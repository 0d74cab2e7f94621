#![doc = include_str!("../README.md")]

mod conversion;
pub mod description;
mod game;
mod mailbox;
mod moves;
mod notation;
mod piece;
mod position;
mod repetition;
mod rules;
mod setup;
mod sfen;
mod square;

pub use description::{Description, DescriptionError};
pub use game::Game;
pub use komadai_rules::{
    Color, Declaration, DeclarationRule, EndError, Handicap, Impasse, Notation, Offset, Outcome, Reason,
    Verdict, Waivers,
};
pub use mailbox::{Cell, Mailbox, MailboxUndo, Selection};
pub use moves::Move;
pub use piece::{Kind, Piece};
pub use position::{Position, Undo};
pub use repetition::Repetitions;
pub use rules::{IdTaken, Rules, UnknownGame};
pub use setup::Setup;
pub use square::{ParseSquareError, Square};

/// The rule that a move breaks.
pub type IllegalMove = komadai_rules::IllegalMove<Kind, Square>;
/// Why a text does not name one legal move.
pub type ParseMoveError = komadai_rules::ParseMoveError<Kind, Square, Move>;
/// Why an arrangement of pieces is not a position of the game.
pub type SetupError = komadai_rules::SetupError<Kind, Square>;
/// Why a text is not the SFEN of a position.
pub type SfenError = komadai_rules::SfenError<SetupError>;
