#![doc = include_str!("../README.md")]

mod csa;
mod dates;
mod detect;
mod encoding;
mod ending;
mod format;
mod headers;
mod jkf;
mod kakinoki;
mod limits;
mod loss;
mod place;
mod problem;
mod reading;
mod record;
mod recorder;
mod repetition;
mod setups;
mod text;
mod transcript;
mod usi;
mod western;
mod writing;

pub use ending::Ending;
pub use format::{Format, UnknownFormat};
pub use limits::Limit;
pub use loss::Loss;
pub use problem::{Cause, Problem};
pub use reading::{Reading, read, read_bytes};
pub use record::{Node, Record, Step};
pub use recorder::Recorder;
pub use writing::{WriteError, Written, write};
