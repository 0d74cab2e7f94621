use komadai_records::{Cause, Problem, WriteError};
use komadai_rules::{EndError, ParseMoveError, SfenError};
use komadai_tablebase::ProbeError;

use crate::bulk::{MAX_FILES, MAX_GAMES, MAX_STEPS, MAX_UNPACKED_BYTES};
use crate::notebook::MAX_NOTEBOOK_BYTES;
use crate::{MAX_FILE_BYTES, MAX_IMPORT_BYTES, MAX_PLIES};

/// What is wrong with a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The starting position is malformed or impossible.
    #[error("invalid position: {0}")]
    Position(SfenError),
    /// A move cannot be read or breaks a rule.
    #[error("illegal move at ply {ply}: {cause}")]
    #[non_exhaustive]
    Move {
        /// The move's place in the list, from 1.
        ply: usize,
        /// What is wrong with it.
        cause: ParseMoveError,
    },
    /// The game cannot end in the way recorded, or is over when a move is wanted.
    #[error(transparent)]
    Ending(#[from] EndError),
    /// The game has more than [`MAX_PLIES`] moves.
    #[error("a game has at most {MAX_PLIES} moves")]
    TooLong,
    /// There is no such level.
    #[error("there is no level {asked}: the levels run from 1 to {highest}")]
    #[non_exhaustive]
    Level {
        /// The number asked for.
        asked: u8,
        /// The number of the strongest level.
        highest: u8,
    },
    /// An exact answer was wanted about another game.
    #[error("only Animal Shogi is solved")]
    OnlyAnimal,
    /// The coach does not have the solution yet.
    #[error("Animal Shogi is still being solved")]
    NotSolvedYet,
    /// The table has no answer.
    #[error(transparent)]
    Table(#[from] ProbeError),
    /// No puzzle has the name, or the length and the theme, that was asked for.
    #[error("there is no such puzzle")]
    NoSuchPuzzle,
    /// No lesson has the name, or the step, that was asked for.
    #[error("there is no such lesson")]
    NoSuchLesson,
    /// An answer is not of the kind that its exercise takes, or comes after the exercise is decided.
    #[error("that is no answer to this exercise")]
    NoAnswer,
    /// A puzzle's moves are too many, or end with the wrong side's.
    #[error("the moves are more than the puzzle has, or end with the wrong side's")]
    OutOfTurn,
    /// A hint was wanted where a puzzle can no longer be solved.
    #[error("no move wins in time from here")]
    OffCourse,
    /// The host stopped the search before it had an answer.
    #[error("the search was stopped before it had an answer")]
    Stopped,
    /// A record cannot be read.
    #[error(transparent)]
    Reading(#[from] Problem),
    /// A file was said to be in Base64, and is not.
    #[error("the content is not Base64")]
    NotBase64,
    /// A file has more than [`MAX_FILE_BYTES`].
    #[error("a file has at most {} MiB here; `komadai convert --game` takes one game from a larger one", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    /// A game has more than this many moves in all its lines.
    #[error("a game has at most {0} moves here, with its variations")]
    TooManyEntries(usize),
    /// A file to import has more than [`MAX_IMPORT_BYTES`].
    #[error("a file to import has at most {} MiB", MAX_IMPORT_BYTES >> 20)]
    ImportTooLarge,
    /// An import or an archive has reached its limits.
    #[error(
        "at most {MAX_GAMES} games, {MAX_STEPS} moves and {} MiB of records are taken at once, so the rest is left out",
        MAX_UNPACKED_BYTES >> 20
    )]
    TooMuchAtOnce,
    /// A zip has too many files.
    #[error("a zip has at most {MAX_FILES} files")]
    TooManyMembers,
    /// A zip has nothing but folders.
    #[error("the zip has no files")]
    EmptyZip,
    /// A zip is cut short, or does not match its own checksums or sizes.
    #[error("the zip is damaged or incomplete")]
    DamagedZip,
    /// A file in a zip is encrypted.
    #[error("it needs a password: unpack the zip, and import its files")]
    EncryptedMember,
    /// A file in a zip is neither stored nor deflated.
    #[error("it is compressed by a method other than Deflate: unpack the zip, and import its files")]
    UnknownCompression,
    /// A file in a zip is a zip.
    #[error("a zip within a zip is not opened: import it by itself")]
    NestedZip,
    /// A game to archive has too much text.
    #[error("a game has at most {} MiB here, with its comments", MAX_NOTEBOOK_BYTES >> 20)]
    NotebookTooLarge,
    /// A game to archive does not have a notebook's shape.
    #[error("this is not a notebook: {0}")]
    NotNotebook(String),
    /// A file has fewer games than the number asked for.
    #[error("the file has no such game")]
    NoSuchGame,
    /// A game with no moves was to have its last one judged.
    #[error("there is no move to judge")]
    NoMove,
    /// The [`Analyser`](crate::Analyser) died, hung or talked nonsense.
    #[error("the outside engine failed: {0}")]
    Analyser(String),
    /// The game cannot be made into a record.
    #[error(transparent)]
    Recording(#[from] Cause),
    /// The format cannot hold the game.
    #[error(transparent)]
    Writing(#[from] WriteError),
}
