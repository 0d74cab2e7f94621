//! The order in which moves are tried.

mod history;
mod picker;
mod ranked;

pub(crate) use history::{Context, History, Landing};
pub(crate) use picker::{Guide, Picker, Quiets};
