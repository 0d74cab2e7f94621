//! A game as a file to keep, or as text to paste elsewhere.

use std::slice;

use komadai_coach::{GameRecord, Language, Voice};
use komadai_family::Color;
use komadai_records::{Format, Loss, Record, Written, write};
use serde::{Deserialize, Serialize};

use crate::wording::RecordWording;
use crate::{Error, Notebook, Scoresheet, TimeControl, respell_time_control};

/// Of each part of a file's name, so that the whole fits any file system.
const NAME_CHARACTERS: usize = 20;

/// A game, and the format to write it in.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ExportRequest {
    /// The game.
    pub game: GameRecord,
    /// The format.
    pub format: Format,
    /// Who played Black, if that is known.
    #[serde(default)]
    pub black: Option<String>,
    /// Who played White, if that is known.
    #[serde(default)]
    pub white: Option<String>,
    /// When it began in local time, as `2025/01/31 18:05:00`.
    #[serde(default)]
    #[cfg_attr(test, ts(optional = nullable))]
    pub started: Option<String>,
    /// Its clock, if it had one.
    #[serde(default)]
    #[cfg_attr(test, ts(optional = nullable))]
    pub clock: Option<TimeControl>,
    /// How long each move took, where that is known, and then the ending.
    #[serde(default)]
    #[cfg_attr(test, ts(optional = nullable))]
    pub milliseconds: Option<Vec<Option<u32>>>,
}

/// A game in some format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Export {
    /// The text to show or paste.
    pub text: String,
    /// The file. KIF and KI2 are in Shift_JIS, unless that lacks a character which the record has.
    pub bytes: Vec<u8>,
    /// A name for the file that tells it from other games', without its extension.
    pub name: String,
    /// How the file's name ends, without the dot.
    pub extension: &'static str,
    /// What the format cannot hold, each as a phrase.
    pub losses: Vec<String>,
}

/// A notebook, and the format to write it in.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct SaveRequest {
    /// The notebook.
    pub notebook: Notebook,
    /// The format.
    pub format: Format,
}

/// Writes a game in the format asked for.
pub fn export(request: &ExportRequest, language: Language) -> Result<Export, Error> {
    let sheet = Scoresheet {
        players: [request.black.as_deref(), request.white.as_deref()],
        started: request.started.as_deref(),
        // A game that has a date and no clock was played with no time limit.
        clocks: (request.clock.is_some() || request.started.is_some())
            .then_some(request.clock.map(|it| [it; 2])),
        milliseconds: request.milliseconds.as_deref().unwrap_or_default(),
    };
    let game = sheet.record(&request.game.replay()?)?;
    written(game, request.format, language)
}

/// Writes a notebook in the format asked for.
pub fn save(request: &SaveRequest, language: Language) -> Result<Export, Error> {
    written(request.notebook.to_record()?, request.format, language)
}

fn written(game: Record, format: Format, language: Language) -> Result<Export, Error> {
    let File { game, name, format, written } = File::of(game, format)?;
    let voice = Voice::new(language, game.variant());
    Ok(Export {
        bytes: written.bytes().into_owned(),
        name,
        extension: format.extension(),
        losses: written.losses.iter().map(|loss| voice.loss(loss)).collect(),
        // Shift_JIS comes with line endings that a page does not want.
        text: if format == format.in_utf8() { written.text } else { write(&[game], format.in_utf8())?.text },
    })
}

/// A game as it is downloaded.
pub(crate) struct File {
    pub(crate) game: Record,
    /// Without its extension.
    pub(crate) name: String,
    pub(crate) format: Format,
    pub(crate) written: Written,
}

impl File {
    pub(crate) fn of(mut game: Record, mut format: Format) -> Result<File, Error> {
        respell_time_control(&mut game, format);
        let mut written = write(slice::from_ref(&game), format)?;
        // Old programs read only Shift_JIS, so that is used wherever it loses nothing.
        if written.losses.iter().any(|loss| matches!(loss, Loss::Characters(_))) {
            format = format.in_utf8();
            written = write(slice::from_ref(&game), format)?;
        }
        Ok(File { name: file_name(&game), game, format, written })
    }
}

/// Such as `shogi-2025-01-31-180500-Aoba-vs-Sora`. With no time to the second, a checksum of the game ends it.
fn file_name(game: &Record) -> String {
    let plain = |text: &str| {
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        words.flat_map(|word| ['-'].into_iter().chain(word.chars())).take(NAME_CHARACTERS).collect::<String>()
    };
    let started = game.date().unwrap_or_default();
    let players = Color::ALL.into_iter().filter_map(|color| game.player(color)).map(plain);
    let players = players.filter(|name| !name.is_empty()).collect::<Vec<_>>().join("-vs");
    let mut name = format!("{}{}{players}", game.variant(), plain(&started.replace(':', "")));
    if started.matches(':').count() < 2 {
        let main_line = write(slice::from_ref(game), Format::Usi).map(|usi| usi.text).unwrap_or_default();
        name += &format!("-{:08x}", crc32fast::hash(main_line.as_bytes()));
    }
    name
}
