//! From the argument to the positions to solve.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use komadai_family::{Position, Rules, Waivers};
use komadai_records::{Cause, Record, read_each, read_expecting};
use komadai_rules::VariantId;

use super::Arguments;
use crate::{progress, records};

pub(super) struct Problem {
    /// Its file below the folder, if there is a folder.
    pub(super) file: Option<String>,
    /// Its number, from 1, if its file has several.
    pub(super) game: Option<usize>,
    pub(super) position: Result<Position>,
}

pub(super) fn in_argument(arguments: &Arguments) -> Result<Vec<Problem>> {
    let (path, named) = (Path::new(&arguments.problem), arguments.variant.named()?);
    if records::is_standard_stream(path) || path.exists() {
        let name = records::name_of(path);
        return chosen(in_file(path, &name, named).context(name)?, arguments, true);
    }
    let reading = records::read_argument(&arguments.problem, named)?;
    records::describe(&reading.warnings).into_iter().for_each(progress::warn);
    chosen(reading.games.into_iter().map(Ok).collect(), arguments, false)
}

/// A fault in one of several records does not hide the others.
fn in_file(path: &Path, name: &str, named: Option<Rules>) -> Result<Vec<Result<Record>>> {
    let (bytes, mut each) = (records::bytes_of(path)?, Vec::new());
    match read_expecting(&bytes, named) {
        Ok(reading) => {
            let warnings = records::describe(&reading.warnings);
            warnings.iter().for_each(|warning| progress::warn(format_args!("{name}: {warning}")));
            each.extend(reading.games.into_iter().map(Ok));
        }
        Err(fault) if matches!(fault.cause, Cause::Limit(_)) => bail!(fault),
        Err(fault) => {
            _ = read_each(&bytes, |record| {
                each.push(record.map_err(Into::into));
                ControlFlow::Continue(())
            });
            ensure!(each.iter().any(Result::is_ok), fault);
        }
    }
    Ok(each)
}

/// A file that cannot be read is one problem with an error, and does not stop the others.
pub(super) fn in_folder(arguments: &Arguments) -> Result<Vec<Problem>> {
    let (folder, named) = (Path::new(&arguments.problem), arguments.variant.named()?);
    let (files, unreadable) = records::find_files(folder, None);
    ensure!(!files.is_empty(), "there are no files in {}", records::name_of(folder));
    let failed = |error| Problem { file: None, game: None, position: Err(error) };
    let mut problems = Vec::from_iter(unreadable.into_iter().map(|error| failed(anyhow!(error))));
    for path in &files {
        let name = records::name_of(path.strip_prefix(folder).unwrap_or(path));
        let found = in_file(path, &name, named).and_then(|records| chosen(records, arguments, true));
        let found = found.unwrap_or_else(|error| vec![failed(error)]);
        problems.extend(found.into_iter().map(|problem| Problem { file: Some(name.clone()), ..problem }));
    }
    Ok(problems)
}

/// The record that `--game` names, or else all.
fn chosen(records: Vec<Result<Record>>, arguments: &Arguments, is_file: bool) -> Result<Vec<Problem>> {
    let (count, named, wanted) =
        (records.len(), arguments.variant.named()?, arguments.game.map(NonZeroUsize::get));
    ensure!(wanted <= Some(count), "there is no game {}: the file has {count}", wanted.unwrap_or(0));
    let problem = |(number, record): (usize, Result<Record>)| {
        let position = record.and_then(|record| {
            records::require_variant(&record, named)?;
            position(&record, arguments, is_file)
        });
        Problem { file: None, game: (count > 1).then_some(number), position }
    };
    Ok((1..)
        .zip(records)
        .filter(|(number, _)| wanted.is_none_or(|wanted| wanted == *number))
        .map(problem)
        .collect())
}

fn position(record: &Record, arguments: &Arguments, is_file: bool) -> Result<Position> {
    let (rules, count) = (record.variant(), record.moves().count());
    // The moves of a problem's file are its solution.
    let ply = arguments.ply.unwrap_or(if is_file && !records::is_whole_game(record) { 0 } else { count });
    ensure!(ply <= count, "there is no ply {ply}: the record has {count} moves");
    let advice = if rules == VariantId::Animal { ": ask `komadai animal probe`" } else { "" };
    ensure!(rules.has_check(), "{} has no checkmate{advice}", rules.description().name.get("en"));
    let mut position = record.start().clone();
    record.moves().take(ply).for_each(|mv| _ = position.play_unchecked(mv));
    let defender = !position.turn();
    ensure!(
        position.king(defender).is_some(),
        "{defender} has no king to mate, and it is {}'s move",
        !defender
    );
    let mut setup = position.setup();
    if arguments.rest {
        setup.give_the_rest(defender);
    }
    Ok(setup.validate(Waivers::ALL)?)
}
