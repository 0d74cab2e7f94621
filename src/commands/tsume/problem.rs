//! From the argument to the positions to solve.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use komadai_family::{Position, Rules, Setup, Waivers};
use komadai_records::{Cause, Reading, Record, read_expecting};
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
    let is_file = records::is_standard_stream(path) || path.exists();
    let reading = if is_file {
        records::read(path, named).with_context(|| records::name_of(path))?
    } else {
        read_text(&arguments.problem, named)?
    };
    reading.games.iter().try_for_each(|record| records::require_variant(record, named))?;
    records::describe(&reading.warnings).into_iter().for_each(progress::warn);
    in_reading(&reading, arguments, is_file)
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
        let found = records::read(path, named).and_then(|reading| {
            records::describe(&reading.warnings)
                .iter()
                .for_each(|warning| progress::warn(format_args!("{name}: {warning}")));
            in_reading(&reading, arguments, true)
        });
        let found = found.unwrap_or_else(|error| vec![failed(error)]);
        problems.extend(found.into_iter().map(|problem| Problem { file: Some(name.clone()), ..problem }));
    }
    Ok(problems)
}

fn in_reading(reading: &Reading, arguments: &Arguments, is_file: bool) -> Result<Vec<Problem>> {
    let numbers = arguments.game.map_or(1..=reading.games.len().max(1), |number| number.get()..=number.get());
    let problem = |number| {
        let position = position(records::choose(&reading.games, number)?, arguments, is_file);
        Ok(Problem { file: None, game: (reading.games.len() > 1).then_some(number), position })
    };
    numbers.map(problem).collect()
}

fn read_text(text: &str, named: Option<Rules>) -> Result<Reading> {
    let variant = named.unwrap_or_default();
    match read_expecting(text.replacen("startpos", &format!("sfen {}", variant.start()), 1).as_bytes(), named)
    {
        Err(problem)
            if problem.cause == Cause::Unrecognised && text.trim().contains(' ') && text.contains('/') =>
        {
            let fault = Setup::from_sfen(variant, text).err();
            bail!("invalid position: {}", fault.map_or(problem.to_string(), |fault| fault.to_string()))
        }
        Err(problem) if problem.line.is_none() => {
            bail!("\"{}\" is neither a file nor a position", records::name_of(Path::new(text)))
        }
        Err(problem) if matches!(problem.cause, Cause::Start(_)) => bail!(problem.cause),
        reading => Ok(reading?),
    }
}

fn is_whole_game(record: &Record) -> bool {
    let mut starts = [record.variant().start()]
        .into_iter()
        .chain(record.variant().handicaps().iter().map(|handicap| handicap.sfen));
    starts.any(|sfen| Position::from_sfen(record.variant(), sfen).as_ref() == Ok(record.start()))
}

fn position(record: &Record, arguments: &Arguments, is_file: bool) -> Result<Position> {
    let (rules, count) = (record.variant(), record.moves().count());
    // The moves of a problem's file are its solution.
    let ply = arguments.ply.unwrap_or(if is_file && !is_whole_game(record) { 0 } else { count });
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
