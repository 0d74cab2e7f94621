//! SPSA, as it is asked for.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use komadai_engine::Tuning;
use komadai_lab::spsa::{Plan, tune};
use komadai_network::Network;
use komadai_rules::{VariantId, with_variant};

#[derive(Args)]
pub(crate) struct Spsa {
    /// Which game
    #[arg(long, default_value_t)]
    variant: VariantId,
    /// How many pairs of games to play
    #[arg(long, default_value_t = 2000)]
    pairs: u32,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(1..=60_000))]
    movetime: u64,
    /// The share of its step by which a number moves for a game won, at first
    #[arg(long, default_value_t = 0.03)]
    rate: f32,
    /// For the openings and the nudges
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Spsa {
    pub(crate) fn run(&self) -> Result<()> {
        let &Spsa { variant, pairs, movetime, rate, seed } = self;
        ensure!(rate > 0.0 && rate <= 0.2, "the rate is above 0, and at most 0.2");
        let network = Network::built_in(variant).with_context(|| format!("{variant} has no network"))?;
        let plan = Plan { seed, pairs: pairs.into(), move_time: Duration::from_millis(movetime), rate };
        let style = ProgressStyle::with_template("{bar:30} {human_pos} pairs, {eta} to go")?;
        let (bar, mut start) = (ProgressBar::new(plan.pairs).with_style(style), Tuning::BY_NETWORK);
        let progress = &|done| bar.set_position(done);
        let mut tuned = with_variant!(variant, V => tune::<V>(&network, start, &plan, progress));
        bar.finish_and_clear();
        for (old, new) in start.knobs().into_iter().zip(tuned.knobs()) {
            writeln!(io::stdout(), "{:32}{:6} to {:6}", old.name, old.value, new.value)?;
        }
        Ok(())
    }
}
