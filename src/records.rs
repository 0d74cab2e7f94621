//! Reading the records that a `FILE` argument names.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use komadai_family::{Position, Rules, Setup};
use komadai_records::{Cause, Format, Limit, Loss, Problem, Reading, Record, read_expecting};
use walkdir::{DirEntry, WalkDir};

use crate::progress;

/// A file of many games can have a warning for each.
const WARNINGS_SHOWN: usize = 20;

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file. A name can hold anything, and must not steer the terminal.
pub(crate) fn name_of(path: &Path) -> String {
    let name = if is_standard_stream(path) { "standard input".into() } else { path.to_string_lossy() };
    name.replace(char::is_control, "?")
}

pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// At most one more than a record may have, so that the reader refuses a file that is too large.
pub(crate) fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(Limit::Bytes.most() as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Every game in the file must be of the one that is `named`, if any is.
pub(crate) fn read(path: &Path, named: Option<Rules>) -> Result<Reading> {
    let reading = read_expecting(&bytes_of(path)?, named)?;
    reading.games.iter().try_for_each(|game| require_variant(game, named))?;
    Ok(reading)
}

/// A position or a short record that is typed in place of a file's name.
pub(crate) fn read_argument(text: &str, named: Option<Rules>) -> Result<Reading> {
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
            bail!("\"{}\" is neither a file nor a position", name_of(Path::new(text)))
        }
        Err(problem) if matches!(problem.cause, Cause::Start(_)) => bail!(problem.cause),
        reading => Ok(reading?),
    }
}

/// Whether it starts as a game does, and so is no problem with its solution.
pub(crate) fn is_whole_game(record: &Record) -> bool {
    let mut starts = [record.variant().start()]
        .into_iter()
        .chain(record.variant().handicaps().iter().map(|handicap| handicap.sfen));
    starts.any(|sfen| Position::from_sfen(record.variant(), sfen).as_ref() == Ok(record.start()))
}

pub(crate) fn require_variant(game: &Record, named: Option<Rules>) -> Result<()> {
    match named.filter(|named| named.id() != game.variant().id()) {
        Some(named) => Err(anyhow!("the position is of {}, not {named}", game.variant())),
        None => Ok(()),
    }
}

/// The game with this `number`, from 1.
pub(crate) fn choose(games: &[Record], number: usize) -> Result<&Record> {
    let count = games.len();
    games
        .get(number.wrapping_sub(1))
        .ok_or_else(|| anyhow!("there is no game {number}: the file has {count}"))
}

/// The game that `--game` names, or the first, after any warnings about the file.
pub(crate) fn one_game(reading: &Reading, number: Option<NonZeroUsize>) -> Result<&Record> {
    describe(&reading.warnings).into_iter().for_each(progress::warn);
    let count = reading.games.len();
    if number.is_none() && count > 1 {
        progress::warn(format_args!("this is the first of {count} games: choose another with --game"));
    }
    choose(&reading.games, number.map_or(1, NonZeroUsize::get))
}

pub(crate) fn describe(warnings: &[Problem]) -> Vec<String> {
    let more = warnings.len().checked_sub(WARNINGS_SHOWN).filter(|&more| more > 0);
    let shown = warnings.iter().take(WARNINGS_SHOWN).map(Problem::to_string);
    shown.chain(more.map(|more| format!("and {more} more warnings"))).collect()
}

/// A warning of what `format` has left out.
pub(crate) fn describe_losses(losses: &[Loss], format: Format) -> Option<String> {
    let advice = |loss: &Loss| match loss {
        Loss::Games(_) => format!("{loss} (choose one with --game)"),
        Loss::Characters(_) => format!("{loss}; {} has them all", format.in_utf8()),
        _ => loss.to_string(),
    };
    let losses: Vec<String> = losses.iter().map(advice).collect();
    (!losses.is_empty()).then(|| format!("{format} cannot hold {}", losses.join(", ")))
}

/// Every file in order of name, but for hidden ones and those in an `output` folder within this one.
pub(crate) fn find_files(folder: &Path, output: Option<&Path>) -> (Vec<PathBuf>, Vec<walkdir::Error>) {
    let is_output = |entry: &DirEntry| {
        entry.file_type().is_dir()
            && output.is_some_and(|output| same_file::is_same_file(entry.path(), output).unwrap_or(false))
    };
    let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    for entry in walk.filter_entry(|entry| !is_hidden(entry) && !is_output(entry)) {
        match entry {
            Ok(entry) => files.extend(entry.path().is_file().then(|| entry.into_path())),
            Err(error) => errors.push(error),
        }
    }
    (files, errors)
}
