//! One generation: self-play, and then a network from all the games that there are.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use komadai_lab::games_file::{Reader, StoredGame};
use komadai_lab::odds;
use komadai_lab::training::{Plan, Progress, save, train};
use komadai_rules::{VariantId, with_variant};

use crate::playing::SelfPlay;

const BAR_LENGTH: f32 = 10_000.0;

#[derive(Args)]
pub(crate) struct Training {
    /// The network to write
    out: PathBuf,
    #[command(flatten)]
    play: SelfPlay,
    /// Begin from random weights, and not from those of --net
    #[arg(long)]
    afresh: bool,
    /// How many times the evaluation sees each position
    #[arg(long, default_value_t = 3)]
    epochs: u32,
    /// How many times the policy sees it
    #[arg(long, default_value_t = 1)]
    policy_epochs: u32,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.0004)]
    rate: f32,
    /// The λ of TD(λ): from 0, to learn each position's score, to 1, to learn its game's result
    #[arg(long = "foresight", value_name = "LAMBDA", default_value_t = 0.8)]
    td_lambda: f32,
    /// The score at which the odds of winning are e to 1 [default: what these games show]
    #[arg(long)]
    scale: Option<f32>,
}

impl Training {
    pub(crate) fn run(&self) -> Result<()> {
        let &Training { epochs, policy_epochs, rate, td_lambda, scale, .. } = self;
        let (variant, folder) = (self.play.variant, self.play.folder()?);
        let plan = |scale| Plan { seed: self.play.seed, epochs, policy_epochs, rate, td_lambda, scale };
        // A slip should be told now, and not after hours of games.
        let base = self.play.network()?.filter(|_| !self.afresh);
        plan(scale.unwrap_or(1000.0)).check(base.as_deref())?;
        self.play.run()?;
        let games = games_in(&folder, variant)?;
        let total = HumanCount(games.iter().map(StoredGame::positions).sum());
        let (count, scale) = (HumanCount(games.len() as u64), scale.unwrap_or_else(|| odds::fit(&games)));
        writeln!(io::stdout(), "Training on {total} positions from {count} games, at scale {scale}")?;

        let bar = ProgressBar::new(BAR_LENGTH as u64)
            .with_style(ProgressStyle::with_template("{bar:30} {eta} to go")?);
        let mut started = Instant::now();
        let mut tell = |progress| match progress {
            Progress::Share(done) => bar.set_position((BAR_LENGTH * done) as u64),
            Progress::Epoch { number, positions, loss, held_out: [targets, results] } => {
                let speed = HumanCount((positions as f64 / started.elapsed().as_secs_f64()) as u64);
                let losses = format!("loss {loss:.5}, held out {targets:.5} ({results:.5} on results)");
                _ = bar.suspend(|| {
                    writeln!(
                        io::stdout(),
                        "Epoch {number}: {losses}; {positions} quiet positions, {speed} a second"
                    )
                });
                started = Instant::now();
            }
            Progress::Policy { loss, first } => {
                let first = 100.0 * first;
                _ = bar.suspend(|| {
                    writeln!(
                        io::stdout(),
                        "Policy: held out {loss:.4}, with {first:.1}% of quiet moves put first"
                    )
                });
            }
        };
        let plan = plan(scale);
        let checkpoint = folder.join(format!("{variant}.training"));
        let network =
            with_variant!(variant, V => train::<V>(&games, base.as_deref(), &plan, &checkpoint, &mut tell))?;
        bar.finish_and_clear();
        save(&self.out, &network.to_bytes())?;
        if epochs > 0 {
            fs::remove_file(checkpoint)?;
        }
        Ok(())
    }
}

fn games_in(folder: &Path, variant: VariantId) -> Result<Vec<StoredGame>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "games"));
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        let read =
            |reader: Reader| if reader.recipe.variant == variant { reader.collect() } else { Ok(Vec::new()) };
        games.extend(
            Reader::open(&path).and_then(read).with_context(|| format!("cannot read {}", path.display()))?,
        );
    }
    Ok(games)
}
