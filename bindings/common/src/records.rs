//! Records, which the packages hold as the JSON of a [`Notebook`].

use komadai_api::Notebook;
use komadai_records::{Ending, Format, Record, Writer, Written};
use serde_json::{Value, json};

use crate::{Fault, Result};

pub fn notebook(record: &Record) -> String {
    serde_json::to_string(&Notebook::of(record)).expect("it is plain data")
}

/// Checks every move.
pub fn from_notebook(json: &str) -> Result<Record> {
    // By way of a value, so that a message names no line of a text that the caller has never seen.
    let notebook: Notebook = serde_json::from_str(json)
        .and_then(serde_json::from_value)
        .map_err(|cause| Fault::Record.saying(cause))?;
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

/// With no `name` it is KIF, or Western notation for what KIF cannot hold.
fn format(name: Option<&str>, records: &[Record]) -> Result<Format> {
    let Some(name) = name else {
        let fits_kif = matches!(records, [record] if Format::Kif.holds(record.variant()));
        return Ok(if fits_kif { Format::Kif } else { Format::Western });
    };
    name.parse()
        .map_err(|formats| Fault::Argument.saying(format_args!("there is no format {name:?}: {formats}")))
}

/// With a sentence on what was left out, if anything was. It is an error to give more games than the format holds.
pub fn write(records: &[Record], name: Option<&str>, in_utf8: bool) -> Result<(Written, Option<String>)> {
    let format = format(name, records)?;
    if records.len() > 1 && !format.holds_several() {
        return Err(Fault::Record
            .saying(format_args!("{format} holds one game: use csa, western or usi for several")));
    }
    let refuse = |cause| Fault::Record.saying(cause);
    Writer::new(records, format).map_err(refuse)?;
    let written =
        komadai_records::write(records, if in_utf8 { format.in_utf8() } else { format }).map_err(refuse)?;
    let losses = Vec::from_iter(written.losses.iter().map(ToString::to_string)).join(", ");
    Ok((written, (!losses.is_empty()).then(|| format!("{format} cannot hold {losses}"))))
}
