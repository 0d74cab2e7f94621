//! Self-play, as it is asked for.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use directories::ProjectDirs;
use indicatif::{ProgressBar, ProgressStyle};
use komadai_lab::games_file::Recipe;
use komadai_lab::self_play::{self, Finish};
use komadai_network::Network;
use komadai_rules::VariantId;

#[derive(Args)]
pub(crate) struct SelfPlay {
    /// Which game
    #[arg(long, default_value_t)]
    pub(crate) variant: VariantId,
    /// The network that plays [default: the hand-written evaluation]
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    /// Each move's search ends with the iteration that reaches this many nodes
    #[arg(long, default_value_t = 150, value_parser = value_parser!(u64).range(10..))]
    nodes: u64,
    /// Each seed has its own file
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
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

impl SelfPlay {
    pub(crate) fn folder(&self) -> Result<PathBuf> {
        let usual = || Some(ProjectDirs::from("", "", "komadai")?.data_local_dir().to_owned());
        Ok(self
            .data
            .clone()
            .or_else(usual)
            .context("there is no home folder: name one with --data")?
            .join("self-play"))
    }

    pub(crate) fn network(&self) -> Result<Option<Arc<Network>>> {
        let Some(path) = &self.net else { return Ok(None) };
        let read = || {
            let network = Network::read(File::open(path)?)?;
            ensure!(network.variant() == self.variant, "it is for {}", network.variant());
            Ok(Some(Arc::new(network)))
        };
        read().with_context(|| format!("cannot use {}", path.display()))
    }

    pub(crate) fn run(&self) -> Result<()> {
        let (folder, network) = (self.folder()?, self.network()?);
        rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build_global()?;
        let recipe = Recipe { variant: self.variant, seed: self.seed, nodes: self.nodes };
        writeln!(
            io::stdout(),
            "Writing {}",
            self_play::path_of(recipe, network.as_ref(), &folder).display()
        )?;

        let style = ProgressStyle::with_template("{bar:30} {human_pos} positions, {eta} to go")?;
        let (bar, max_bytes) =
            (ProgressBar::new(self.positions).with_style(style), (self.max_gigabytes * 1e9) as u64);
        let finish = self_play::run(recipe, network.as_ref(), &folder, self.positions, max_bytes, &|done| {
            bar.set_position(done);
        })?;
        bar.finish_and_clear();
        let why = if finish == Finish::Enough {
            "It has enough positions"
        } else {
            "The folder has reached its cap"
        };
        Ok(writeln!(io::stdout(), "{why}.")?)
    }
}
