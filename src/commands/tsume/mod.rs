//! Solving mate problems: one, or a whole collection.

mod collection;
mod json;
mod problem;
mod report;
mod solving;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use komadai_coach::{Language, Telling, TreeEntry, Voice};
use komadai_family::Position;
use komadai_records::{Format, Record, Recorder, Writer};
use komadai_tsume::with_the_rest;

use super::{NotationName, seconds};
use crate::{progress, records, saving};

const DEFAULT_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// An SFEN, a file with any records or diagrams, a folder of them, or - for standard input
    #[arg(value_name = "SFEN_OR_FILE")]
    problem: String,
    #[command(flatten)]
    variant: crate::variants::Choice,
    /// Give each problem this long [default: 60, and less once its length stops changing]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Also look for cooks, pieces left in hand and pieces that can be removed
    #[arg(long, conflicts_with_all = ["shortest", "first_moves"])]
    check: bool,
    /// With --check, save the solution and every line beside it to this file, in the format that its name ends with
    #[arg(short, long, value_name = "OUT", requires = "check")]
    output: Option<PathBuf>,
    /// Look for hisshi (brinkmate) in 1, 3 or 5 moves
    #[arg(long, conflicts_with_all = ["shortest", "first_moves", "check"])]
    hisshi: bool,
    /// Prove the exact length, in which every interposition counts
    #[arg(long)]
    shortest: bool,
    /// Also list every first move that mates
    #[arg(long)]
    first_moves: bool,
    /// Give the defender every piece that is not shown, as books do
    #[arg(long)]
    rest: bool,
    /// Solve the position after this many moves [default: a problem's start, or a game's end]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Take only this problem, from 1, of a file that has several
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The most memory to use, for all problems together
    #[arg(long, default_value_t = 512, value_name = "MB", value_parser = value_parser!(u32).range(1..=1 << 17))]
    hash: u32,
    /// How to write the board and the moves; japanese also puts a single problem's findings in Japanese
    #[arg(long, default_value = "western")]
    notation: NotationName,
    /// Print JSON, a line for each problem, with moves in USI
    #[arg(long)]
    json: bool,
}

impl Arguments {
    fn time(&self) -> Duration {
        self.time.unwrap_or(DEFAULT_TIME)
    }

    fn language(&self) -> Language {
        if matches!(self.notation, NotationName::Japanese) { Language::Japanese } else { Language::English }
    }

    fn telling<'a>(&self, position: &'a Position) -> Telling<'a> {
        Telling::new(position, Voice::new(self.language(), position.rules()))
    }

    /// For a problem whose defender holds nothing.
    fn bare_note(&self) -> String {
        self.language().say("search-bare", &[])
    }
}

pub(crate) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let path = Path::new(&arguments.problem);
    let problems = if path.is_dir() && !records::is_standard_stream(path) {
        problem::in_folder(arguments)?
    } else {
        match <[_; 1]>::try_from(problem::in_argument(arguments)?) {
            Ok([problem]) => return solve(arguments, &problem.position?, out),
            Err(problems) => problems,
        }
    };
    ensure!(arguments.output.is_none(), "-o saves one problem: choose it with --game, or name one file");
    collection::solve(arguments, &problems, out)
}

fn solve(arguments: &Arguments, position: &Position, out: &mut impl Write) -> Result<()> {
    // What would refuse the result is found before the time is spent.
    let target = arguments.output.as_deref().map(|output| target(arguments, position, output)).transpose()?;
    let bar = progress::bar("Solving", arguments.time().as_millis() as u64);
    let findings = solving::search(position, arguments, arguments.hash as usize, &bar);
    bar.finish_and_clear();
    if arguments.json {
        with_the_rest(position).inspect(|_| _ = writeln!(io::stderr(), "{}", arguments.bare_note()));
        writeln!(out, "{}", json::of(position, &findings))?;
    } else {
        writeln!(out, "{}", report::describe(position, &findings, arguments))?;
    }
    let Some((target, format)) = target else { return Ok(()) };
    let Some(inspection) = &findings.inspection else { bail!("there is no solution to save") };
    let games = [as_record(position, &arguments.telling(position).inspection(inspection).tree)?];
    let writer = Writer::new(&games, format)?;
    let losses = saving::save(&target, |file| writer.write_to(file))?;
    records::describe_losses(&losses, format).into_iter().for_each(progress::warn);
    Ok(())
}

fn target(arguments: &Arguments, position: &Position, output: &Path) -> Result<(PathBuf, Format)> {
    let format = saving::format_named_by(output)
        .context("end the name after -o with a format, as in -o solution.kif")?;
    Writer::new(&[as_record(position, &[])?], format)?;
    Ok((saving::target(output, Path::new(&arguments.problem), format.extension())?, format))
}

fn as_record(position: &Position, tree: &[TreeEntry]) -> Result<Record> {
    let mut recorder = Recorder::new(position.clone());
    for TreeEntry { depth, usi, comment } in tree {
        if *depth <= recorder.steps() {
            recorder.vary(*depth)?;
        }
        recorder.play(recorder.position().parse_move(usi)?)?;
        if !comment.is_empty() {
            recorder.comment(comment);
        }
    }
    Ok(recorder.finish())
}
