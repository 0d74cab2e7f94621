//! A position as SVG or PNG, and a game as GIF.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use clap::error::ErrorKind;
use komadai_pictures::{Animation, Diagram, Style};

use crate::{records, saving};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// An SFEN, a record in any format, or - for standard input
    #[arg(value_name = "SFEN_OR_FILE", allow_hyphen_values = true)]
    source: String,
    /// The file to write: a position as .svg or .png, or a whole game as .gif [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: as OUT's name ends, or svg]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Kind>,
    /// Stop after this many moves [default: all; but none for the picture of a problem's file]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Take this game, from 1, of a file that has several
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Put letters on the pieces, in place of kanji
    #[arg(long)]
    letters: bool,
    /// Draw in black and white, as a book does
    #[arg(long)]
    plain: bool,
    /// Put White at the bottom
    #[arg(long)]
    flip: bool,
    /// How long a GIF shows each position
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = super::seconds)]
    delay: Duration,
    #[command(flatten)]
    variant: crate::variants::Choice,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Svg,
    Png,
    Gif,
}

pub(crate) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let output = arguments.output.as_deref().filter(|path| !records::is_standard_stream(path));
    let named = |path: &Path| Kind::from_str(path.extension()?.to_str()?, true).ok();
    let kind = arguments.to.or(output.map_or(Some(Kind::Svg), named)).ok_or_else(|| {
        clap::Error::raw(ErrorKind::InvalidValue, "the name of the picture must end in .svg, .png or .gif\n")
    })?;
    let (path, variant) = (Path::new(&arguments.source), arguments.variant.named()?);
    let is_file = records::is_standard_stream(path) || path.exists();
    let reading = match is_file {
        true => records::read(path, variant).context(records::name_of(path))?,
        false => records::read_argument(&arguments.source, variant)?,
    };
    let record = records::one_game(&reading, arguments.game)?;
    records::require_variant(record, variant)?;

    let (start, moves) = (record.start(), Vec::from_iter(record.moves()));
    // The moves of a problem's file are its solution.
    let is_problem = is_file && kind != Kind::Gif && !records::is_whole_game(record);
    let ply = arguments.ply.unwrap_or(if is_problem { 0 } else { moves.len() });
    ensure!(ply <= moves.len(), "there is no ply {ply}: the record has {} moves", moves.len());
    let (moves, style) = (
        &moves[..ply],
        Style { kanji: !arguments.letters, color: !arguments.plain, flipped: arguments.flip },
    );
    let diagram = || Diagram::new(&start.after_line(moves), moves.last().copied(), style);
    let picture = match kind {
        Kind::Svg => diagram().svg().into_bytes(),
        Kind::Png => diagram().png(),
        Kind::Gif => Animation { start, moves, style, delay: arguments.delay }.gif()?,
    };
    let Some(output) = output else { return Ok(out.write_all(&picture)?) };
    ensure!(
        !saving::is_input(output, path),
        "{} is the input, which is never overwritten",
        records::name_of(output)
    );
    saving::save(output, |file| file.write_all(&picture))
}
