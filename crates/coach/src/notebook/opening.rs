//! From a file to a notebook.

use base64::prelude::{BASE64_STANDARD, Engine};
use komadai_records::{Node, Record, Step, read, read_bytes};
use komadai_rules::{Color, Move, Notation, Position, Variant, with_variant};
use serde::{Deserialize, Serialize};

use super::{Entry, Foul, MAX_ENTRIES, MAX_FILE_BYTES, Notebook};
use crate::wording::Voice;
use crate::{Error, Language, MAX_PLIES};

const WARNINGS_GIVEN: usize = 20;

/// A record in any format.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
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
#[non_exhaustive]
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
    if game.nodes().len() > MAX_ENTRIES {
        return Err(Error::TooManyEntries);
    }
    let notebook = Notebook::of(game);
    if notebook.entries.iter().any(|entry| entry.usi.is_some() && entry.depth > MAX_PLIES) {
        return Err(Error::TooLong);
    }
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
    let details = ["棋戦", "開始日時"].into_iter().filter_map(|name| game.header(name));
    Vec::from_iter([line.as_str()].into_iter().chain(details)).join(" · ")
}

impl Notebook {
    /// All that `record` holds.
    pub fn of(record: &Record) -> Notebook {
        with_variant!(record.variant(), V => {
            let start = record.start::<V>().expect("it is of that game");
            Notebook {
                variant: V::ID,
                start: start.to_string(),
                headers: record.headers().map(|(name, value)| (name.into(), value.into())).collect(),
                entries: entries(record.root(), start),
            }
        })
    }
}

fn entries<V: Variant>(root: Node, start: Position<V>) -> Vec<Entry> {
    let mut entries = vec![entry(root, &start, None)];
    // For each node from the root to the latest: its children that are left, and the position and move before them.
    let mut line = vec![(root.children(), start, None)];
    while let Some((children, position, previous)) = line.last_mut() {
        let Some(node) = children.next() else {
            line.pop();
            continue;
        };
        let (mut position, mut previous) = (position.clone(), *previous);
        entries.push(Entry { depth: line.len(), ..entry(node, &position, previous) });
        if let Step::Move(mv) = node.step() {
            position.play_unchecked(mv);
            previous = Some(mv);
        }
        line.push((node.children(), position, previous));
    }
    entries
}

fn entry<V: Variant>(node: Node, before: &Position<V>, previous: Option<Move>) -> Entry {
    let mut entry = Entry {
        comment: node.comment().map(String::from),
        bookmarks: Some(Vec::from_iter(node.bookmarks().map(String::from))).filter(|names| !names.is_empty()),
        milliseconds: node.time().map(|time| time.as_millis() as u64),
        ..Entry::default()
    };
    let voices = [Language::English, Language::Japanese].map(|language| Voice::new(language, V::ID));
    [entry.western, entry.japanese] = match node.step() {
        Step::Move(mv) => {
            entry.usi = Some(mv.to_string());
            [Notation::Western, Notation::Japanese].map(|it| before.write_move_after(mv, it, previous).ok())
        }
        Step::Foul { attempt, kind, .. } => {
            let (from, to) = (attempt.from().map(|from| from.to_string()), attempt.to());
            entry.foul = Some(Foul { kind, from, to: to.to_string(), promotes: attempt.is_promotion() });
            voices.map(|it| {
                Some(komadai_words::say!(it, "recorded-foul", kind = it.kind(kind), to = it.square(to)))
            })
        }
        Step::End(ending) => {
            entry.ending = Some(ending);
            voices.map(|voice| Some(voice.recorded_ending(before, ending)))
        }
        _ => [None, None],
    };
    entry
}
