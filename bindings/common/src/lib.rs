//! What the Python and JavaScript packages share. Anything that need not be quick crosses to them as JSON.

mod error;
pub mod games;
pub mod records;
pub mod searches;

pub use error::{Error, Fault, Result};
