//! Records, which the packages hold as the JSON of a [`Notebook`].

use komadai_api::Notebook;
use komadai_records::{Ending, Format, Record, Written};
use serde_json::{Value, json};

use crate::{Fault, Result};

pub fn notebook(record: &Record) -> String {
    serde_json::to_string(&Notebook::of(record)).expect("it is plain data")
}

/// Checks every move.
pub fn from_notebook(json: &str) -> Result<Record> {
    let notebook: Notebook = serde_json::from_str(json).map_err(|cause| Fault::Record.saying(cause))?;
    Ok(notebook.to_record()?)
}

/// As `komadai info --json` gives it.
pub fn outcome(record: &Record) -> Value {
    match record.ending() {
        Some(Ending::Result(outcome)) => json!(outcome),
        Some(Ending::Forfeit(winner)) => json!({"winner": winner, "reason": "forfeit"}),
        _ => Value::Null,
    }
}

pub fn format(name: &str) -> Result<Format> {
    name.parse()
        .map_err(|formats| Fault::Argument.saying(format_args!("there is no format {name:?}: {formats}")))
}

/// With a sentence on what was left out, if anything was. It is an error to give more games than the format holds.
pub fn write(records: &[Record], format: Format) -> Result<(Written, Option<String>)> {
    if records.len() > 1 && !format.holds_several() {
        return Err(Fault::Record
            .saying(format_args!("{format} holds one game: use csa, western or usi for several")));
    }
    let written = komadai_records::write(records, format).map_err(|cause| Fault::Record.saying(cause))?;
    let losses = Vec::from_iter(written.losses.iter().map(ToString::to_string)).join(", ");
    Ok((written, (!losses.is_empty()).then(|| format!("{format} cannot hold {losses}"))))
}
