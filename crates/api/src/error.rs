use komadai_coach::{Language, Voice};
use komadai_family::Rules;
use komadai_pictures::TooLong;
use komadai_records::{Cause, Problem, WriteError};

use crate::limits::{
    MAX_FILE_BYTES, MAX_FILES, MAX_GAMES, MAX_IMPORT_BYTES, MAX_NOTEBOOK_BYTES, MAX_STEPS, MAX_UNPACKED_BYTES,
};
use crate::wording::RecordWording;

/// What is wrong with a request about records or files.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The game itself is impossible or too long.
    #[error(transparent)]
    Coach(#[from] komadai_coach::Error),
    /// A record cannot be read.
    #[error(transparent)]
    Reading(#[from] Problem),
    /// A file was said to be in Base64, and is not.
    #[error("the content is not Base64")]
    NotBase64,
    /// A file has more than [`MAX_FILE_BYTES`].
    #[error("a file has at most {} MiB here, so split a larger one", MAX_FILE_BYTES >> 20)]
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
    /// The game cannot be made into a record.
    #[error(transparent)]
    Recording(#[from] Cause),
    /// The game is too long for a GIF.
    #[error(transparent)]
    GifTooLong(TooLong),
    /// The format cannot hold the game.
    #[error(transparent)]
    Writing(#[from] WriteError),
}

impl Error {
    /// This error as a clause in `language`.
    pub fn in_language(&self, language: Language) -> String {
        self.translated(Voice::new(language, Rules::default())).unwrap_or_else(|| self.to_string())
    }

    fn translated(&self, voice: Voice) -> Option<String> {
        let key = match self {
            Error::Coach(error) => return Some(error.in_language(voice.language())),
            Error::Reading(problem) => return Some(voice.problem(problem)),
            Error::Recording(cause) => return voice.cause(cause),
            Error::FileTooLarge => {
                return voice.translate("error-file-size", &[("most", &(MAX_FILE_BYTES >> 20))]);
            }
            Error::TooManyEntries(most) => return voice.translate("error-entries", &[("most", most)]),
            Error::GifTooLong(TooLong(most)) => return voice.translate("error-gif", &[("most", most)]),
            Error::ImportTooLarge => {
                return voice.translate("error-import-size", &[("most", &(MAX_IMPORT_BYTES >> 20))]);
            }
            Error::NotebookTooLarge => {
                return voice.translate("error-notebook-size", &[("most", &(MAX_NOTEBOOK_BYTES >> 20))]);
            }
            Error::TooManyMembers => return voice.translate("error-members", &[("most", &MAX_FILES)]),
            Error::TooMuchAtOnce => {
                let size = MAX_UNPACKED_BYTES >> 20;
                return voice.translate(
                    "error-too-much",
                    &[("games", &MAX_GAMES), ("moves", &MAX_STEPS), ("size", &size)],
                );
            }
            Error::NotNotebook(fault) => return voice.quoting("error-notebook", fault),
            Error::Writing(WriteError::Variant(format, id)) => {
                let (format, name) = (format.as_str().to_uppercase(), voice.game(*id));
                return voice.translate("error-format", &[("format", &format), ("name", &name)]);
            }
            Error::NotBase64 => "error-base64",
            Error::EmptyZip => "error-empty-zip",
            Error::DamagedZip => "error-damaged-zip",
            Error::EncryptedMember => "error-encrypted",
            Error::UnknownCompression => "error-compression",
            Error::NestedZip => "error-nested-zip",
            Error::NoSuchGame => "error-no-such-game",
            Error::Writing(_) => return None,
        };
        voice.translate(key, &[])
    }
}
