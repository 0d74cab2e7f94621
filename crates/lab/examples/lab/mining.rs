//! Filling the files of puzzles.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use komadai_family::Rules;
use komadai_lab::games_file::Reader;
use komadai_lab::puzzles::mates::{Miner, ending};
use komadai_lab::puzzles::{Collection, Found, animal, from_games, play};
use komadai_rules::{Variant, VariantId};
use komadai_tablebase::Store;
use rayon::prelude::*;

/// How many games are mined before the puzzles are saved.
const BATCH: usize = 200;

/// Adds what each `batch` finds of the lengths that are wanted, until it gives `None`.
fn collect(
    rules: Rules,
    file: &Path,
    mut batch: impl FnMut(&[usize]) -> Result<Option<Vec<Found>>>,
) -> Result<()> {
    let text = match fs::read_to_string(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        read => read.with_context(|| file.display().to_string())?,
    };
    let mut collection = Collection::read(rules, &text)
        .with_context(|| format!("{} is no file of puzzles of {rules}", file.display()))?;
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

pub(crate) fn mine_mates<V: Variant>(mut reader: Reader, file: &Path) -> Result<()> {
    collect(V::ID.into(), file, |lengths| {
        let games = reader.by_ref().take(BATCH).collect::<Result<Vec<_>>>()?;
        let mined = games
            .par_iter()
            .with_min_len(8)
            .map_init(Miner::default, |miner, game| miner.mine(&ending::<V>(game)?, lengths));
        Ok((!games.is_empty()).then(|| mined.flatten().collect()))
    })
}

#[derive(Args)]
pub(crate) struct MinePlay {
    /// Which game
    variant: Rules,
    puzzles: PathBuf,
    /// The first game's seed. Each game after it has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop after this many games, even if more puzzles are wanted
    #[arg(long, default_value_t = 100_000)]
    games: u64,
}

impl MinePlay {
    pub(crate) fn run(self) -> Result<()> {
        let (rules, mut seeds) = (self.variant, self.seed..self.seed.saturating_add(self.games));
        ensure!(rules.has_check(), "{rules} has no check, and so no mates");
        collect(rules, &self.puzzles, |lengths| {
            let batch = Vec::from_iter(seeds.by_ref().take(BATCH));
            let mined = batch.par_iter().filter_map(|&seed| play::mine(rules, seed, lengths));
            Ok((!batch.is_empty()).then(|| mined.collect()))
        })?;
        Ok(writeln!(io::stdout(), "The next unused seed is {}", seeds.start)?)
    }
}

pub(crate) fn mine_animal(file: &Path, data: &Path) -> Result<()> {
    let (table, mut seeds) = (Store::new(data).load_or_solve(&|_| {}).table, 0..);
    collect(VariantId::Animal.into(), file, |lengths| {
        let mined =
            seeds.by_ref().take(BATCH).filter_map(|seed| animal::mine(&table, seed, lengths).transpose());
        Ok(Some(mined.collect::<Result<_, _>>()?))
    })
}

#[derive(Args)]
pub(crate) struct MineGames {
    puzzles: PathBuf,
    /// The first game's seed. Each game after it has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop after this many games, even if more puzzles are wanted
    #[arg(long, default_value_t = 100_000)]
    games: u64,
}

impl MineGames {
    pub(crate) fn run(self) -> Result<()> {
        let text = fs::read_to_string(&self.puzzles).with_context(|| self.puzzles.display().to_string())?;
        let (mut shelf, mut seeds) =
            (from_games::Shelf::read(&text)?, self.seed..self.seed.saturating_add(self.games));
        while let wanted @ [_, ..] = &shelf.wanted()[..]
            && !seeds.is_empty()
        {
            let batch = Vec::from_iter(seeds.by_ref().take(BATCH));
            let mined: Vec<_> =
                batch.par_iter().flat_map_iter(|&seed| from_games::mine(seed, wanted)).collect();
            mined.iter().try_for_each(|puzzle| shelf.add(puzzle.to_string()))?;
            fs::write(&self.puzzles, shelf.to_string())?;
            writeln!(io::stdout(), "{} puzzles; the next unused seed is {}", shelf.count(), seeds.start)?;
        }
        Ok(())
    }
}
