//! The maintainers' program.

mod mining;
mod playing;
mod training;
mod tuning;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use indicatif::{HumanCount, ProgressBar};
use komadai_lab::games_file::Reader;
use komadai_lab::training::save;
use komadai_lab::{book, odds};
use komadai_rules::{VariantId, with_variant};
use mining::{MineGames, MinePlay, mine_animal, mine_mates};
use playing::SelfPlay;
use training::Training;
use tuning::Spsa;

/// Tools for Komadai's maintainers.
#[derive(Parser)]
enum Command {
    /// Play games for training, carrying on from any that these settings have already made
    SelfPlay(SelfPlay),
    /// Play games as `self-play` does, and then train a network on every file of games in the folder
    Train(Training),
    /// Tune the search's margins, reductions and bonuses by SPSA, and print them
    Tune(Spsa),
    /// Write an opening book from the engine's own search
    Book {
        out: PathBuf,
        #[arg(long, default_value = "shogi")]
        variant: VariantId,
        /// How many positions it is to have
        #[arg(long, default_value_t = 1000)]
        positions: usize,
        /// The size of each one's search
        #[arg(long, default_value_t = 500_000)]
        nodes: u64,
    },
    /// Find the score at which the odds of winning are e to 1 in a file of games
    Odds { file: PathBuf },
    /// Count the games and positions in a file of them
    Count { file: PathBuf },
    /// Print each position of a file as its SFEN, move, score and result, separated by tabs
    Dump { file: PathBuf },
    /// Add mate puzzles from a file of games to a file of puzzles, until it has enough of each length
    MineMates { games: PathBuf, puzzles: PathBuf },
    /// Add mate puzzles from games between the computer's levels, in any game with check
    MinePlay(MinePlay),
    /// Add tactics, defences, hisshi and long mates from new games of shogi to their file
    MineGames(MineGames),
    /// Add puzzles to Animal Shogi's file of them, until it has enough of each length
    MineAnimal {
        puzzles: PathBuf,
        /// The folder that has the solution, or is to be given it
        #[arg(long, env = "KOMADAI_DATA", value_name = "DIR")]
        data: PathBuf,
    },
}

fn main() -> Result<()> {
    let read = |path: &Path, job: fn(Reader) -> Result<()>| {
        Reader::open(path).and_then(job).with_context(|| format!("cannot read {}", path.display()))
    };
    let result = match Command::parse() {
        Command::SelfPlay(arguments) => arguments.run(),
        Command::Train(arguments) => arguments.run(),
        Command::Tune(arguments) => arguments.run(),
        Command::Book { out, variant, positions, nodes } => {
            let bar = ProgressBar::new(positions as u64);
            let progress = &mut |done| bar.set_position(done as u64);
            save(&out, with_variant!(variant, V => book::build::<V>(positions, nodes, progress)).as_bytes())
        }
        Command::Odds { file } => read(&file, |reader| {
            Ok(writeln!(io::stdout(), "{}", odds::fit(&reader.collect::<Result<Vec<_>>>()?))?)
        }),
        Command::Count { file } => read(&file, count),
        Command::Dump { file } => read(&file, dump),
        Command::MineMates { games, puzzles } => Reader::open(&games)
            .and_then(|reader| with_variant!(reader.recipe.variant, V => mine_mates::<V>(reader, &puzzles))),
        Command::MinePlay(arguments) => arguments.run(),
        Command::MineGames(arguments) => arguments.run(),
        Command::MineAnimal { puzzles, data } => mine_animal(&puzzles, &data),
    };
    result.or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}

fn count(reader: Reader) -> Result<()> {
    let (variant, mut positions, mut by_winner) = (reader.recipe.variant, 0, [0; 3]);
    for game in reader {
        let game = game?;
        positions += game.positions();
        by_winner[game.winner.map_or(2, |winner| winner.index())] += 1;
    }
    let (games, [black, white, draws]) = (HumanCount(by_winner.iter().sum()), by_winner.map(HumanCount));
    writeln!(io::stdout(), "{} positions from {games} games of {variant}", HumanCount(positions))?;
    Ok(writeln!(io::stdout(), "Black won {black}, White won {white}, and {draws} were drawn")?)
}

fn dump(reader: Reader) -> Result<()> {
    let (variant, mut out) = (reader.recipe.variant, BufWriter::new(io::stdout().lock()));
    for game in reader {
        with_variant!(variant, V => for sample in game?.samples::<V>() {
            writeln!(out, "{}\t{}\t{}\t{}", sample.position, sample.played, sample.score, sample.result)?;
        });
    }
    Ok(out.flush()?)
}
