//! From the argument to the position to solve.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use komadai_records::{Cause, Reading, Record};
use komadai_rules::{Position, Setup, Variant, Waivers, with_variant};

use super::Arguments;
use crate::records;

/// The record, and how many of its moves lead to the problem.
pub(super) fn read(arguments: &Arguments) -> Result<(Record, usize)> {
    let path = Path::new(&arguments.problem);
    let is_file = records::is_standard_stream(path) || path.exists();
    let reading = if is_file {
        records::read(path).with_context(|| records::name_of(path))?
    } else {
        read_text(arguments)?
    };
    let record = records::one_game(&reading, arguments.game)?.clone();
    if let Some(named) = arguments.variant {
        ensure!(named == record.variant(), "the position is of {}, not {named}", record.variant());
    }
    // The moves of a problem's file are its solution.
    let is_problem = is_file && !with_variant!(record.variant(), V => is_whole_game::<V>(&record));
    let count = record.moves().count();
    let ply = arguments.ply.unwrap_or(if is_problem { 0 } else { count });
    ensure!(ply <= count, "there is no ply {ply}: the record has {count} moves");
    Ok((record, ply))
}

fn read_text(arguments: &Arguments) -> Result<Reading> {
    let text = &arguments.problem;
    let variant = arguments.variant.unwrap_or_default();
    let start = with_variant!(variant, V => V::START);
    match komadai_records::read(&text.replacen("startpos", &format!("sfen {start}"), 1)) {
        Err(problem)
            if problem.cause == Cause::Unrecognised && text.trim().contains(' ') && text.contains('/') =>
        {
            let fault = with_variant!(variant, V => Setup::from_sfen::<V>(text).err());
            bail!("invalid position: {}", fault.map_or(problem.to_string(), |fault| fault.to_string()))
        }
        Err(problem) if problem.line.is_none() => {
            bail!("\"{}\" is neither a file nor a position", records::name_of(Path::new(text)))
        }
        Err(problem) if matches!(problem.cause, Cause::Start(_)) => bail!(problem.cause),
        reading => Ok(reading?),
    }
}

fn is_whole_game<V: Variant>(record: &Record) -> bool {
    let mut starts = [V::START].into_iter().chain(V::HANDICAPS.iter().map(|handicap| handicap.sfen));
    starts.any(|sfen| sfen.parse::<Position<V>>().ok() == record.start())
}

pub(super) fn position<V: Variant>(record: &Record, ply: usize, gives_the_rest: bool) -> Result<Position<V>> {
    let mut position = record.start::<V>().expect("the record is of this game");
    record.moves().take(ply).for_each(|mv| _ = position.play_unchecked(mv));
    let defender = !position.turn();
    ensure!(
        position.king(defender).is_some(),
        "{defender} has no king to mate, and it is {}'s move",
        !defender
    );
    let mut setup = Setup::from(&position);
    if gives_the_rest {
        setup.give_the_rest::<V>(defender);
    }
    Ok(setup.validate_waiving(Waivers::ALL)?)
}
