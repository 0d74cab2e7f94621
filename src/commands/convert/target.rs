//! What a record is converted to: another record, or training records.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use komadai_records::training::Sample;
use komadai_records::{Ending, Format, Record, Writer};

use crate::{records, saving};

const HCPE: &str = "hcpe";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Record(Format),
    Hcpe,
}

/// Games that are known to fit their target.
pub(super) enum Conversion<'a> {
    Record(Writer<'a>, Format),
    Hcpe { file: Vec<u8>, unfinished: usize },
}

impl Target {
    pub(super) fn parser() -> impl TypedValueParser<Value = Target> {
        PossibleValuesParser::new(Format::ALL.iter().map(|format| format.as_str()).chain([HCPE]))
            .map(|name| name.parse().map_or(Target::Hcpe, Target::Record))
    }

    /// The one that the end of a file's name stands for.
    pub(super) fn named_by(path: &Path) -> Option<Target> {
        let hcpe = path.extension()?.eq_ignore_ascii_case(HCPE).then_some(Target::Hcpe);
        hcpe.or_else(|| saving::format_named_by(path).map(Target::Record))
    }

    pub(super) fn extension(self) -> &'static str {
        if let Target::Record(format) = self { format.extension() } else { HCPE }
    }

    /// Whether files put end to end make one file.
    pub(super) fn can_be_joined(self) -> bool {
        matches!(self, Target::Record(Format::Usi | Format::Sfen) | Target::Hcpe)
    }

    pub(super) fn prepare(self, games: &[Record]) -> Result<Conversion<'_>> {
        if let Target::Record(format) = self {
            return Ok(Conversion::Record(Writer::new(games, format)?, format));
        }
        let mut file = Vec::new();
        for sample in games.iter().flat_map(Sample::of_game) {
            file.extend(sample.to_hcpe()?);
        }
        ensure!(!file.is_empty(), "there are no moves to make training records of");
        let has_result =
            |game: &Record| matches!(game.ending(), Some(Ending::Result(_) | Ending::Forfeit(_)));
        Ok(Conversion::Hcpe { file, unfinished: games.iter().filter(|game| !has_result(game)).count() })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if let Target::Record(format) = self { format.as_str() } else { HCPE })
    }
}

impl Conversion<'_> {
    /// Gives a warning of what was lost.
    pub(super) fn write_to(&self, out: &mut dyn Write) -> io::Result<Option<String>> {
        match *self {
            Conversion::Record(writer, format) => {
                Ok(records::describe_losses(&writer.write_to(out)?, format))
            }
            Conversion::Hcpe { ref file, unfinished } => {
                out.write_all(file)?;
                Ok((unfinished > 0)
                    .then(|| format!("a game with no result is written as a draw ({unfinished} of them)")))
            }
        }
    }
}
