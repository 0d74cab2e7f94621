//! Naming another engine on the command line.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use komadai_players::Analyser;
use komadai_usi::{Launch, Outside};

/// The options by which a command lends analysis and review to another engine.
#[derive(clap::Args)]
pub(crate) struct OutsideEngine {
    /// Analyse and review with this USI engine: its path, or a command line
    #[arg(long, value_name = "PATH")]
    engine: Option<String>,
    /// An option for that engine; may be given again
    #[arg(long, value_name = "NAME=VALUE", value_parser = option, requires = "engine")]
    engine_option: Vec<(String, String)>,
}

impl OutsideEngine {
    pub(crate) fn start(&self) -> Result<Option<Arc<dyn Analyser>>> {
        let Some(text) = &self.engine else { return Ok(None) };
        let start = || anyhow::Ok(Outside::start(other_program(text)?, self.engine_option.clone())?);
        Ok(Some(Arc::new(start().with_context(|| format!("the engine {text:?} cannot be used"))?)))
    }
}

pub(crate) fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE, such as Threads=2")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// An engine that is named by its path alone runs in its own folder, where such engines keep their files.
pub(crate) fn other_program(text: &str) -> Result<Launch> {
    let mut launch = Launch::default();
    if Path::new(text).is_file() {
        launch.program = std::path::absolute(text)?;
        launch.folder = launch.program.parent().map(Path::to_owned);
    } else {
        let mut words = shlex::split(text).context("a quotation mark is not closed")?.into_iter();
        launch.program = words.next().context("its name is empty")?.into();
        launch.arguments = words.map(Into::into).collect();
    }
    Ok(launch)
}
