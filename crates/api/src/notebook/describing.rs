//! What a page shows of each entry of a notebook, so that stepping through it needs no request.

use komadai_coach::{Language, Ply, Voice};
use komadai_family::Position;
use komadai_records::{Record, Step};
use komadai_words::say;
use serde::{Deserialize, Serialize};

use super::Notebook;
use crate::Error;
use crate::limits::MAX_KEPT_ENTRIES;
use crate::wording::RecordWording;

/// A notebook to describe.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct DescribeRequest {
    /// The notebook.
    pub notebook: Notebook,
}

/// An entry as a page shows it. A foul or an ending has the position before it, and no last move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DescribedEntry {
    /// The position and the move.
    #[serde(flatten)]
    pub ply: Ply,
    /// A foul or an ending in words.
    pub label: Option<String>,
}

/// Describes each entry, in order.
pub fn describe(request: &DescribeRequest, language: Language) -> Result<Vec<DescribedEntry>, Error> {
    if request.notebook.entries.len() > MAX_KEPT_ENTRIES {
        return Err(Error::TooManyEntries(MAX_KEPT_ENTRIES));
    }
    let record = request.notebook.to_record()?;
    Ok(describe_record(&record, language))
}

fn describe_record(record: &Record, language: Language) -> Vec<DescribedEntry> {
    let voice = Voice::from_start(language, record.start());
    let described = record.walk().map(|visit| DescribedEntry {
        ply: match visit.node.step() {
            Step::Move(mv) => Ply::after(&visit.before, mv, visit.previous, voice),
            _ => Ply::at(&visit.before),
        },
        label: label(visit.node.step(), &visit.before, voice),
    });
    described.collect()
}

/// A foul or an ending in words.
pub(super) fn label(step: Step, before: &Position, voice: Voice) -> Option<String> {
    match step {
        Step::Foul { attempt, kind, .. } => {
            Some(say!(voice, "recorded-foul", kind = voice.kind(kind), to = voice.square(attempt.to())))
        }
        Step::End(ending) => Some(voice.recorded_ending(before, ending)),
        _ => None,
    }
}
