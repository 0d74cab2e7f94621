//! The maintainers' program.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Parser, value_parser};
use directories::ProjectDirs;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use komadai_lab::games_file::{Reader, Recipe};
use komadai_lab::puzzles::mates::Miner;
use komadai_lab::puzzles::{Collection, Found, animal};
use komadai_lab::self_play::{self, Finish};
use komadai_rules::{Variant, VariantId, with_variant};
use komadai_tablebase::Store;
use rayon::prelude::*;

/// Tools for Komadai's maintainers.
#[derive(Parser)]
enum Command {
    /// Play games for training, carrying on from any that these settings have already made
    SelfPlay(SelfPlay),
    /// Count the games and positions in a file of them
    Count { file: PathBuf },
    /// Print each position of a file as its SFEN, move, score and result, separated by tabs
    Dump { file: PathBuf },
    /// Add mate puzzles from a file of games to a file of puzzles, until it has enough of each length
    MineMates { games: PathBuf, puzzles: PathBuf },
    /// Add puzzles to Animal Shogi's file of them, until it has enough of each length
    MineAnimal {
        puzzles: PathBuf,
        /// The folder that has the solution, or is to be given it
        #[arg(long, env = "KOMADAI_DATA", value_name = "DIR")]
        data: PathBuf,
    },
}

#[derive(Args)]
struct SelfPlay {
    /// Which game
    #[arg(long, default_value_t)]
    variant: VariantId,
    /// The size of the search for each move
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u64).range(100..))]
    nodes: u64,
    /// Each seed has its own file
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop when the file has this many
    #[arg(long, default_value_t = 100_000_000)]
    positions: u64,
    /// Stop before the folder holds more than this many gigabytes
    #[arg(long, default_value_t = 10.0)]
    max_gigabytes: f64,
    /// How many games to play at once [default: one for each core]
    #[arg(long)]
    threads: Option<u8>,
    /// The games go in its folder `self-play` [default: this user's data folder]
    #[arg(long, env = "KOMADAI_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

fn main() -> Result<()> {
    let read = |path: &Path, job: fn(Reader) -> Result<()>| {
        Reader::open(path).and_then(job).with_context(|| format!("cannot read {}", path.display()))
    };
    let result = match Command::parse() {
        Command::SelfPlay(arguments) => play(arguments),
        Command::Count { file } => read(&file, count),
        Command::Dump { file } => read(&file, dump),
        Command::MineMates { games, puzzles } => Reader::open(&games)
            .and_then(|reader| with_variant!(reader.recipe.variant, V => mine_mates::<V>(reader, &puzzles))),
        Command::MineAnimal { puzzles, data } => mine_animal(&puzzles, &data),
    };
    result.or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}

fn play(arguments: SelfPlay) -> Result<()> {
    let SelfPlay { variant, nodes, seed, positions, max_gigabytes, threads, data } = arguments;
    let usual = || Some(ProjectDirs::from("", "", "komadai")?.data_local_dir().to_owned());
    let folder =
        data.or_else(usual).context("there is no home folder: name one with --data")?.join("self-play");
    rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build_global()?;
    let recipe = Recipe { variant, seed, nodes };
    writeln!(io::stdout(), "Writing {}", self_play::path_of(recipe, &folder).display())?;

    let style = ProgressStyle::with_template("{bar:30} {human_pos} positions, {eta} to go")?;
    let bar = ProgressBar::new(positions).with_style(style);
    let finish = self_play::run(recipe, &folder, positions, (max_gigabytes * 1e9) as u64, &|done| {
        bar.set_position(done);
    })?;
    bar.finish_and_clear();
    let why =
        if finish == Finish::Enough { "It has enough positions" } else { "The folder has reached its cap" };
    Ok(writeln!(io::stdout(), "{why}.")?)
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

/// How many games are mined before the puzzles are saved.
const BATCH: usize = 200;

/// Adds what each `batch` finds of the lengths that are wanted, until it gives `None`.
fn collect<V: Variant>(
    file: &Path,
    mut batch: impl FnMut(&[usize]) -> Result<Option<Vec<Found<V>>>>,
) -> Result<()> {
    let mut collection =
        Collection::<V>::read(&fs::read_to_string(file).with_context(|| file.display().to_string())?)?;
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{pos} puzzles, {elapsed}")?);
    while let wanted @ [_, ..] = &collection.wanted_lengths()[..]
        && let Some(found) = batch(wanted)?
    {
        found.into_iter().for_each(|found| collection.add(found));
        fs::write(file, collection.to_string())?;
        bar.set_position(collection.puzzles.len() as u64);
    }
    bar.finish_and_clear();
    let (count, wanted) = (collection.puzzles.len(), collection.wanted_lengths());
    Ok(writeln!(io::stdout(), "{count} puzzles; the lengths of which more are wanted are {wanted:?}")?)
}

fn mine_mates<V: Variant>(mut reader: Reader, file: &Path) -> Result<()> {
    collect::<V>(file, |lengths| {
        let games = reader.by_ref().take(BATCH).collect::<Result<Vec<_>>>()?;
        let mined = games
            .par_iter()
            .with_min_len(8)
            .map_init(Miner::default, |miner, game| miner.mine(game, lengths));
        Ok((!games.is_empty()).then(|| mined.flatten().collect()))
    })
}

fn mine_animal(file: &Path, data: &Path) -> Result<()> {
    let (table, mut seeds) = (Store::new(data).load_or_solve(&|_| {}).table, 0..);
    collect(file, |lengths| {
        let mined =
            seeds.by_ref().take(BATCH).filter_map(|seed| animal::mine(&table, seed, lengths).transpose());
        Ok(Some(mined.collect::<Result<_, _>>()?))
    })
}
