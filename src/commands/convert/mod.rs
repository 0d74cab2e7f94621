mod folder;
mod target;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use komadai_family::Rules;
use komadai_records::{Format, Reading};

use crate::{progress, records, saving};
use target::{Conversion, Target};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A record in any format, a folder of them, or - for standard input
    file: PathBuf,
    /// The format to write [default: as OUT's name ends]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = Target::parser())]
    to: Option<Target>,
    /// The file to write, or for a folder the folder [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Take only this game, from 1, of a file that has several
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    variant: crate::variants::Choice,
}

pub(super) fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.as_str()))
        .try_map(|name| name.parse::<Format>())
}

impl Arguments {
    fn output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !records::is_standard_stream(path))
    }

    fn target(&self) -> Result<Target, clap::Error> {
        let advice =
            "name the format with --to FORMAT, or by the end of the file's name, as in -o game.kif\n";
        let target = self.to.or_else(|| Target::named_by(self.output()?));
        target.ok_or_else(|| clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, advice))
    }
}

pub(crate) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let (input, name) = (&arguments.file, records::name_of(&arguments.file));
    let (mut target, variant) = (arguments.target()?, arguments.variant.named()?);
    if arguments.output().is_none() && io::stdout().is_terminal() {
        let Target::Record(format) = target else { bail!("{target} is not text: name a file with -o") };
        target = Target::Record(format.in_utf8());
    }
    if input.is_dir() && !records::is_standard_stream(input) {
        return folder::run(arguments, target, variant, out);
    }
    let source = Source::read(input, arguments.game, variant).context(name.clone())?;
    let conversion = source.prepare(target).context(name.clone())?;
    let loss = match arguments.output() {
        Some(output) => saving::save(&saving::target(output, input, target.extension())?, |file| {
            conversion.write_to(file)
        })?,
        None => conversion.write_to(out)?,
    };
    source.warnings(loss).iter().for_each(|warning| progress::warn(format_args!("{name}: {warning}")));
    Ok(())
}

/// A file's games, and the one that was asked for.
struct Source {
    reading: Reading,
    game: Option<NonZeroUsize>,
}

impl Source {
    fn read(input: &Path, game: Option<NonZeroUsize>, variant: Option<Rules>) -> Result<Source> {
        Ok(Source { reading: records::read(input, variant)?, game })
    }

    fn prepare(&self, target: Target) -> Result<Conversion<'_>> {
        let games = match self.game {
            Some(number) => std::slice::from_ref(records::choose(&self.reading.games, number.get())?),
            None => &self.reading.games,
        };
        target.prepare(games)
    }

    /// Those of reading, and then of writing.
    fn warnings(&self, loss: Option<String>) -> Vec<String> {
        records::describe(&self.reading.warnings).into_iter().chain(loss).collect()
    }
}
