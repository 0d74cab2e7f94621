//! From a file to a notebook.

use base64::prelude::{BASE64_STANDARD, Engine};
use komadai_coach::{Language, Voice};
use komadai_records::{Record, Step, Visit, read, read_bytes};
use komadai_rules::{Color, Notation, Variant, with_variant};
use serde::{Deserialize, Serialize};

use super::describing::label;
use super::{Entry, Foul, Notebook, check_size};
use crate::Error;
use crate::limits::{MAX_ENTRIES, MAX_FILE_BYTES};
use crate::wording::RecordWording;

const WARNINGS_GIVEN: usize = 20;

/// A record in any format.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct OpenRequest {
    /// The text, or the file.
    pub content: String,
    /// Whether `content` is a file's bytes in Base64, whose encoding has yet to be found.
    #[serde(default)]
    pub is_base64: bool,
    /// Which of its games, from 0. With none, a file of several is only listed.
    #[serde(default)]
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
    let bytes = request.is_base64.then(|| BASE64_STANDARD.decode(&request.content)).transpose();
    let bytes = bytes.map_err(|_| Error::NotBase64)?;
    if bytes.as_ref().map_or(request.content.len(), Vec::len) > MAX_FILE_BYTES {
        return Err(Error::FileTooLarge);
    }
    let reading = bytes.map_or_else(|| read(&request.content), |bytes| read_bytes(&bytes))?;
    let voice = Voice::new(language, reading.games[0].variant());
    let warnings =
        reading.warnings.iter().take(WARNINGS_GIVEN).map(|warning| voice.problem(warning)).collect();
    let Some(index) = request.game.or((reading.games.len() == 1).then_some(0)) else {
        let games = reading.games.iter().map(|game| summary(game, voice)).collect();
        return Ok(Opened { notebook: None, games, warnings });
    };
    let game = reading.games.get(index).ok_or(Error::NoSuchGame)?;
    check_size(game, MAX_ENTRIES)?;
    let notebook = with_variant!(game.variant(), V => Notebook::walking::<V>(game, entry_with_notation));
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
        with_variant!(record.variant(), V => Notebook::walking::<V>(record, entry))
    }

    fn walking<V: Variant>(record: &Record, entry: fn(&Visit<V>) -> Entry) -> Notebook {
        Notebook {
            variant: V::ID,
            start: record.start::<V>().expect("it is of that game").to_string(),
            headers: record.headers().map(|(name, value)| (name.into(), value.into())).collect(),
            entries: record.walk().map(|visit| entry(&visit)).collect(),
        }
    }
}

fn entry<V: Variant>(&Visit { node, depth, .. }: &Visit<V>) -> Entry {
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
            entry.foul = Some(Foul { kind, from, to, promotes: attempt.is_promotion() });
        }
        Step::End(ending) => entry.ending = Some(ending),
        _ => {}
    }
    entry
}

fn entry_with_notation<V: Variant>(visit: &Visit<V>) -> Entry {
    let [western, japanese] = match visit.node.step() {
        Step::Move(mv) => [Notation::Western, Notation::Japanese]
            .map(|notation| visit.before.write_move_after(mv, notation, visit.previous).ok()),
        step => [Language::English, Language::Japanese].map(|language| label(step, &visit.before, language)),
    };
    Entry { western, japanese, ..entry(visit) }
}
