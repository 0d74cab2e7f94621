#![doc = include_str!("../README.md")]

mod bulk;
#[cfg(test)]
mod declarations;
mod error;
mod export;
mod fault;
mod limits;
mod notebook;
mod pictures;
mod question;
mod questions;
mod review_report;
mod scoresheet;
mod time_control;
mod wording;

pub use bulk::{
    Archive, ArchiveRequest, Import, ImportFile, ImportRequest, ImportedGame, Refusal, RefusedGame, archive,
    import,
};
pub use error::Error;
pub use export::{Export, ExportRequest, SaveRequest, export, save};
pub use fault::Fault;
pub use limits::{MAX_ENTRIES, MAX_FILE_BYTES, MAX_GAMES, MAX_IMPORT_BYTES};
pub use notebook::{
    DescribeRequest, DescribedEntry, Entry, Foul, Notebook, OpenRequest, Opened, describe, open,
};
pub use question::{Body, Context, Question, Registry, Wire, Work, Worker};
pub use questions::{questions, starter_questions};
pub use review_report::{TURNING_POINTS, review_report};
pub use scoresheet::Scoresheet;
pub use time_control::{TimeControl, respell_time_control};
