//! Reviewing a game: where it turned, and why.

mod report;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use komadai_api::review_report;
use komadai_coach::{Coach, Error, Language, Pacing, ReviewedMove, Strategy, annotate, review_game};
use komadai_family::Rules;
use komadai_players::MAX_PLIES;
use komadai_records::{Format, Record, Writer};
use komadai_rules::VariantId;
use komadai_tablebase::Store;

use super::{NotationName, animal, convert};
use crate::engines::OutsideEngine;
use crate::{progress, records, saving};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A record in any format, or - for standard input
    file: PathBuf,
    /// Take about this long for the whole game [default: a fixed search of each move]
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    time: Option<Duration>,
    /// Review this game, from 1, of a file that has several
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Also write the record to this file, with the review as comments and variations
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format of that record; with no -o it is printed in place of the report [default: by the name, or kifu if that can hold the game, or western]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = convert::format_parser())]
    to: Option<Format>,
    /// How to write moves in the report; japanese also puts the explanations in Japanese
    #[arg(long, default_value = "western")]
    notation: NotationName,
    /// Print JSON, with moves in USI and names in English
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    variant: crate::variants::Choice,
    #[command(flatten)]
    outside: OutsideEngine,
}

impl Arguments {
    fn format(&self, rules: Rules) -> Format {
        let usual = if Format::Kifu.holds(rules) { Format::Kifu } else { Format::Western };
        self.to.or_else(|| saving::format_named_by(self.output.as_deref()?)).unwrap_or(usual)
    }
}

pub(crate) fn run(
    arguments: &Arguments,
    data: &dyn Fn() -> Result<PathBuf>,
    out: &mut impl Write,
) -> Result<()> {
    let variant = arguments.variant.named()?;
    let mut record = read(arguments, variant).with_context(|| records::name_of(&arguments.file))?;
    let file = arguments.output.as_deref().filter(|path| !records::is_standard_stream(path));
    let prints_record = file.is_none() && (arguments.to.is_some() || arguments.output.is_some());
    if prints_record && arguments.json {
        let advice = "--json and the record cannot share standard output: add -o FILE\n";
        return Err(clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, advice).into());
    }
    let format = if prints_record && io::stdout().is_terminal() {
        arguments.format(record.variant()).in_utf8()
    } else {
        arguments.format(record.variant())
    };
    // What would refuse the result is found before the time is spent.
    let target = file.map(|file| saving::target(file, &arguments.file, format.extension())).transpose()?;
    Writer::new(std::slice::from_ref(&record), format)?;

    let is_japanese = matches!(arguments.notation, NotationName::Japanese) && !arguments.json;
    let language = if is_japanese { Language::Japanese } else { Language::English };
    let (variant, moves) = (record.variant(), Vec::from_iter(record.moves()));
    ensure!(moves.len() <= MAX_PLIES, Error::TooLong);
    let strategy = { Strategy::of(record.start(), &moves, language) };
    let analyser = arguments.outside.start()?;
    // One outside engine thinks about one position at a time, on as many cores as it is given.
    let threads = if analyser.is_some() { 1 } else { rayon::current_num_threads() };
    let mut coach = Coach::new().speaking(language).with_analyser(analyser);
    if variant == VariantId::Animal {
        coach = coach.with_table(animal::load(&Store::new(data()?)));
    }
    let reviews = with_progress(&coach, &record, arguments.time, threads)?;

    if prints_record || target.is_some() {
        annotate(&mut record, &reviews)?;
        let games = [record];
        let writer = Writer::new(&games, format)?;
        let losses = match &target {
            Some(target) => saving::save(target, |file| writer.write_to(file))?,
            None => writer.write_to(out)?,
        };
        records::describe_losses(&losses, format).into_iter().for_each(progress::warn);
        if prints_record {
            return Ok(());
        }
    }
    let text = match arguments.json {
        true => review_report(&reviews, &strategy).to_string(),
        false => report::text(&reviews, &strategy, variant, arguments.notation, language),
    };
    Ok(writeln!(out, "{text}")?)
}

pub(super) fn with_progress(
    coach: &Coach,
    record: &Record,
    time: Option<Duration>,
    threads: usize,
) -> Result<Vec<ReviewedMove>, Error> {
    let bar = progress::bar("Reviewing", record.moves().count() as u64);
    let progress = &|_, planned| {
        bar.set_length(planned as u64);
        bar.inc(1);
    };
    let reviews = review_game(coach, record, Pacing { time, threads, progress, should_stop: &|| false });
    bar.finish_and_clear();
    reviews
}

fn read(arguments: &Arguments, variant: Option<Rules>) -> Result<Record> {
    Ok(records::one_game(&records::read(&arguments.file, variant)?, arguments.game)?.clone())
}
