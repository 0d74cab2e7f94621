//! From a file to a notebook.

use base64::prelude::{BASE64_STANDARD, Engine};
use komadai_coach::{Language, Voice};
use komadai_family::{Color, Notation, Rules};
use komadai_records::{Record, Step, Visit, read_expecting};
use serde::{Deserialize, Serialize};

use super::describing::label;
use super::{Entry, Foul, Notebook, check_size};
use crate::Error;
use crate::limits::{MAX_ENTRIES, MAX_FILE_BYTES};
use crate::wording::RecordWording;

const WARNINGS_GIVEN: usize = 20;

/// A record in any format.
#[derive(Clone, Debug)]
pub struct OpenRequest {
    /// The text, or the file.
    pub content: String,
    /// Whether `content` is a file's bytes in Base64, whose encoding has yet to be found.
    pub is_base64: bool,
    /// Which of its games, from 0. With none, a file of several is only listed.
    pub game: Option<usize>,
}

/// What a file holds.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    /// The game asked for, or the only one.
    pub notebook: Option<Notebook>,
    /// If there is a choice to make, a line on each game.
    pub games: Vec<String>,
    /// The first few things that were accepted but deserve a look.
    pub warnings: Vec<String>,
}

/// Reads a record.
pub fn open(request: &OpenRequest, language: Language) -> Result<Opened, Error> {
    open_expecting(request, None, language)
}

/// An [`OpenRequest`] from the page of some game.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OpenRequest"))]
#[serde(deny_unknown_fields)]
pub(crate) struct PageRequest {
    /// The text, or the file.
    pub(crate) content: String,
    /// Whether `content` is a file's bytes in Base64, whose encoding has yet to be found.
    #[serde(default)]
    is_base64: bool,
    /// Which of its games, from 0. With none, a file of several is only listed.
    #[serde(default)]
    game: Option<usize>,
    /// The game of a record that names none, if it fits this one.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    variant: Option<Rules>,
}

impl PageRequest {
    pub(crate) fn open(&self, language: Language) -> Result<Opened, Error> {
        let request =
            OpenRequest { content: self.content.clone(), is_base64: self.is_base64, game: self.game };
        open_expecting(&request, self.variant, language)
    }
}

fn open_expecting(
    request: &OpenRequest,
    expected: Option<Rules>,
    language: Language,
) -> Result<Opened, Error> {
    let bytes = request.is_base64.then(|| BASE64_STANDARD.decode(&request.content)).transpose();
    let bytes = bytes.map_err(|_| Error::NotBase64)?;
    if bytes.as_ref().map_or(request.content.len(), Vec::len) > MAX_FILE_BYTES {
        return Err(Error::FileTooLarge);
    }
    let reading = read_expecting(bytes.as_deref().unwrap_or(request.content.as_bytes()), expected)?;
    let voice = Voice::new(language, reading.games[0].variant());
    let warnings =
        reading.warnings.iter().take(WARNINGS_GIVEN).map(|warning| voice.problem(warning)).collect();
    let Some(index) = request.game.or((reading.games.len() == 1).then_some(0)) else {
        let games = reading.games.iter().map(|game| summary(game, voice)).collect();
        return Ok(Opened { notebook: None, games, warnings });
    };
    let game = reading.games.get(index).ok_or(Error::NoSuchGame)?;
    check_size(game, MAX_ENTRIES)?;
    let voices = [Language::English, Language::Japanese].map(|it| Voice::from_start(it, game.start()));
    let notebook = Notebook::walking(game, |visit| entry_with_notation(visit, voices));
    Ok(Opened { notebook: Some(notebook), games: Vec::new(), warnings })
}

fn summary(game: &Record, voice: Voice) -> String {
    let [black, white] =
        Color::ALL.map(|color| game.player(color).map_or_else(|| voice.side(color), String::from));
    let line = komadai_words::say!(
        voice,
        "game-summary",
        black = black,
        white = white,
        plies = game.moves().count()
    );
    let details = [game.header("棋戦"), game.date()].into_iter().flatten();
    Vec::from_iter([line.as_str()].into_iter().chain(details)).join(" · ")
}

impl Notebook {
    /// All that `record` holds.
    pub fn of(record: &Record) -> Notebook {
        Notebook::walking(record, entry)
    }

    fn walking(record: &Record, entry: impl Fn(&Visit) -> Entry) -> Notebook {
        Notebook {
            variant: record.variant(),
            start: record.start().to_string(),
            headers: record.headers().map(|(name, value)| (name.into(), value.into())).collect(),
            entries: record.walk().map(|visit| entry(&visit)).collect(),
        }
    }
}

fn entry(&Visit { node, depth, .. }: &Visit) -> Entry {
    let mut entry = Entry {
        depth,
        comment: node.comment().map(String::from),
        bookmarks: Some(Vec::from_iter(node.bookmarks().map(String::from))).filter(|names| !names.is_empty()),
        milliseconds: node.time().map(|time| time.as_millis() as u64),
        ..Entry::default()
    };
    match node.step() {
        Step::Move(mv) => entry.usi = Some(mv.to_string()),
        Step::Foul { attempt, kind, .. } => {
            let (from, to) = (attempt.from().map(|from| from.to_string()), attempt.to().to_string());
            entry.foul = Some(Foul { kind: kind.id.clone(), from, to, promotes: attempt.is_promotion() });
        }
        Step::End(ending) => entry.ending = Some(ending),
        _ => {}
    }
    entry
}

fn entry_with_notation(visit: &Visit, voices: [Voice; 2]) -> Entry {
    let [western, japanese] = match visit.node.step() {
        Step::Move(mv) => [Notation::Western, Notation::Japanese]
            .map(|notation| visit.before.write_move_after(mv, notation, visit.previous).ok()),
        step => voices.map(|voice| label(step, &visit.before, voice)),
    };
    Entry { western, japanese, ..entry(visit) }
}
