//! The `komadai` program: arguments in, and one file a command.

mod commands;
mod data;
mod drawing;
mod engines;
mod progress;
mod records;
mod saving;
mod variants;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use komadai_tablebase::Store;

use commands::{
    animal, bench, convert, csa, diagram, info, insights, matches, perft, play, position, review, serve,
    site, tsume,
};

/// The shogi family, from Animal Shogi to taikyoku. With no command, serves the site.
#[derive(Parser)]
#[command(version)]
struct Invocation {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder for everything that is stored [default: this user's data folder]
    #[arg(long, global = true, env = data::VARIABLE, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(flatten)]
    serve: serve::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site, and print its address
    Serve(serve::Arguments),
    /// Write the site as plain files that need no server, and work offline
    Site(site::Arguments),
    /// Play a game in the terminal
    Play(play::Arguments),
    /// Show a position with its legal moves and outcome
    Position(position::Arguments),
    /// Convert a game record, or a folder of them, to another format
    Convert(convert::Arguments),
    /// Say what a record holds: each game's players, moves and result
    Info(info::Arguments),
    /// Draw a position as SVG or PNG, or a game as GIF
    Diagram(diagram::Arguments),
    /// Review a game: where it turned, and why
    Review(review::Arguments),
    /// Sum up a player's games: results by opening, accuracy by phase, and the commonest faults
    Insights(insights::Arguments),
    /// Solve a mate problem
    Tsume(tsume::Arguments),
    /// Count the sequences of legal moves to a depth
    Perft(perft::Arguments),
    /// List the games, or print one's description
    Variants(commands::variants::Arguments),
    /// Solve Animal Shogi, and ask the solution
    #[command(subcommand)]
    Animal(animal::Command),
    /// Be a USI engine, as komadai-usi is
    Usi(variants::Choice),
    /// Play on a server that speaks the CSA protocol, such as floodgate
    Csa(csa::Arguments),
    /// Play two engines against each other, and estimate their difference in Elo
    Match(Box<matches::Arguments>),
    /// Run a fixed search, and print its count of nodes and its speed
    Bench(bench::Arguments),
    /// Print the script with which a shell completes these commands
    Completions { shell: clap_complete::Shell },
}

fn run(arguments: Invocation, out: &mut (impl Write + Send)) -> Result<()> {
    let data = || {
        let folder = arguments.data.clone().or_else(data::usual_folder);
        folder.context("there is no home folder: name one with --data")
    };
    match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(arguments) => serve::run(&arguments, &data()?, out),
        Command::Site(arguments) => site::run(&arguments, &Store::new(data()?), out),
        Command::Play(arguments) => play::run(&arguments, &data()?, &mut io::stdin().lock(), out),
        Command::Position(arguments) => position::run(&arguments, out),
        Command::Convert(arguments) => convert::run(&arguments, out),
        Command::Info(arguments) => info::run(&arguments, out),
        Command::Diagram(arguments) => diagram::run(&arguments, out),
        Command::Review(arguments) => review::run(&arguments, &data, out),
        Command::Insights(arguments) => insights::run(&arguments, &data, out),
        Command::Tsume(arguments) => tsume::run(&arguments, out),
        Command::Perft(arguments) => perft::run(&arguments, out),
        Command::Variants(arguments) => commands::variants::run(&arguments, out),
        Command::Animal(command) => animal::run(&command, &Store::new(data()?), out),
        Command::Usi(choice) => Ok(komadai_usi::serve_playing(
            choice.named()?.unwrap_or_default(),
            io::stdin().lock(),
            out,
            &|| Store::new(data().ok()?).open().ok(),
        )?),
        Command::Csa(arguments) => csa::run(&arguments, &data, out),
        Command::Match(arguments) => matches::run(&arguments, &data()?, out),
        Command::Bench(arguments) => bench::run(&arguments, out),
        Command::Completions { shell } => {
            // The generator panics where it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Invocation::command(), "komadai", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

fn main() -> ExitCode {
    let matches = Invocation::command().get_matches();
    let is_given = |option: &&str| matches.value_source(option) == Some(ValueSource::CommandLine);
    let misplaced = [
        "listen",
        "public_url",
        "trusted_proxy",
        "people_per_address",
        "log",
        "engine",
        "engine_option",
        "variant_file",
    ]
    .into_iter()
    .find(is_given);
    if let (Some(_), Some(option)) = (matches.subcommand(), misplaced) {
        let advice = format!("--{} goes after the command", option.replace('_', "-"));
        Invocation::command().error(ErrorKind::ArgumentConflict, advice).exit();
    }
    let arguments = Invocation::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match run(arguments, &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough, as with `| head`.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(ref error) if let Some(usage) = error.downcast_ref::<clap::Error>() => usage.exit(),
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
