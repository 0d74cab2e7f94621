//! From a notebook back to a record, with every move checked.

use std::time::Duration;

use komadai_coach::read_start;
use komadai_family::{Kind, Move, Rules};
use komadai_records::{Cause, Expectation, Record, Recorder};

use super::{Entry, Foul, Notebook};
use crate::Error;

impl Notebook {
    /// The record, for writing in any format.
    pub fn to_record(&self) -> Result<Record, Error> {
        let mut recorder = Recorder::new(
            read_start(self.variant, &self.start, true).map_err(komadai_coach::Error::Position)?,
        );
        self.headers.iter().try_for_each(|(name, value)| recorder.header(name, value))?;
        self.entries
            .iter()
            .enumerate()
            .try_for_each(|(index, entry)| add(&mut recorder, entry, index == 0))?;
        Ok(recorder.finish())
    }
}

fn add(recorder: &mut Recorder, entry: &Entry, is_first: bool) -> Result<(), Cause> {
    let malformed = Cause::Expected(Expectation::Entries);
    if entry.depth > recorder.steps() + 1 || is_first != (entry.depth == 0) {
        return Err(malformed);
    }
    if !is_first && entry.depth <= recorder.steps() {
        recorder.vary(entry.depth)?;
    }
    let steps = recorder.steps();
    match (&entry.usi, &entry.foul, entry.ending) {
        (None, None, None) if is_first => {}
        (Some(usi), None, None) if !is_first => recorder.play(recorder.position().parse_move(usi)?)?,
        (None, Some(foul), None) if !is_first => {
            let (mv, kind) = attempt(foul, recorder.position().rules()).ok_or(malformed)?;
            recorder.foul(mv, kind)?;
        }
        (None, None, Some(ending)) if !is_first => recorder.end(ending)?,
        _ => return Err(malformed),
    }
    // The recorder takes an ending after an ending as a correction.
    if !is_first && recorder.steps() == steps {
        return Err(Cause::AfterEnding);
    }
    entry.milliseconds.into_iter().for_each(|time| recorder.time(Duration::from_millis(time)));
    entry.comment.iter().for_each(|comment| recorder.comment(comment));
    entry.bookmarks.iter().flatten().for_each(|name| recorder.bookmark(name));
    Ok(())
}

fn attempt(foul: &Foul, rules: Rules) -> Option<(Move, Kind)> {
    let (kind, to) = (rules.kind_named(&foul.kind)?, foul.to.parse().ok()?);
    let mv = match &foul.from {
        Some(from) => Move::board(from.parse().ok()?, to, foul.promotes),
        None => rules.description().drops.as_ref().map(|_| Move::drop(kind, to))?,
    };
    Some((mv, kind))
}
