//! From the games of a library to a zip.

use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use komadai_coach::{Language, Voice};
use komadai_records::Format;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Totals, at_most};
use crate::export::File;
use crate::limits::{MAX_GAMES, MAX_KEPT_ENTRIES, MAX_NOTEBOOK_BYTES};
use crate::notebook::check_size;
use crate::wording::RecordWording;
use crate::{Error, Notebook};

/// Games to put in a zip.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ArchiveRequest {
    /// The games. Each is read only when its turn comes, which bounds the memory.
    #[serde(deserialize_with = "at_most::<MAX_GAMES, _, _>")]
    #[cfg_attr(test, ts(as = "Vec<Notebook>"))]
    pub notebooks: Vec<Box<RawValue>>,
    /// The format of each file.
    pub format: Format,
}

/// A zip with a file for each game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Archive {
    /// The zip, in Base64.
    pub content: String,
    /// What the format cannot hold, each as a phrase, and each once.
    pub losses: Vec<String>,
    /// The games that are not in it.
    pub refused: Vec<RefusedGame>,
}

/// A game that was left out of an archive.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RefusedGame {
    /// Its place in the request, from 0.
    pub game: usize,
    /// Why.
    pub reason: String,
}

/// Writes each game as `save` does. One that cannot be written is listed, and holds up nothing else.
pub fn archive(request: &ArchiveRequest, language: Language) -> Archive {
    const IN_MEMORY: &str = "a zip in memory takes any file with a new name";
    let (mut zip, mut totals) = (ZipWriter::new(Cursor::new(Vec::new())), Totals::default());
    let (mut losses, mut refused) = (Vec::new(), Vec::new());
    let (mut names, mut known_losses) = (Names::default(), HashSet::new());
    for (game, json) in request.notebooks.iter().enumerate() {
        match file(json, request.format, &mut totals) {
            Ok((file, bytes)) => {
                let name = format!("{}.{}", names.unique(&file.name), file.format.extension());
                zip.start_file(name, SimpleFileOptions::default()).expect(IN_MEMORY);
                zip.write_all(&bytes).expect(IN_MEMORY);
                let voice = Voice::new(language, file.game.variant());
                let phrases = file.written.losses.iter().map(|loss| voice.loss(loss));
                losses.extend(phrases.filter(|phrase| known_losses.insert(phrase.clone())));
            }
            Err(error) => refused.push(RefusedGame { game, reason: error.in_language(language) }),
        }
    }
    Archive { content: BASE64_STANDARD.encode(zip.finish().expect(IN_MEMORY).into_inner()), losses, refused }
}

fn file(json: &RawValue, format: Format, totals: &mut Totals) -> Result<(File, Vec<u8>), Error> {
    totals.check()?;
    if json.get().len() > MAX_NOTEBOOK_BYTES {
        return Err(Error::NotebookTooLarge);
    }
    let notebook: Notebook =
        serde_json::from_str(json.get()).map_err(|fault| Error::NotNotebook(fault.to_string()))?;
    let record = notebook.to_record()?;
    check_size(&record, MAX_KEPT_ENTRIES)?;
    let file = File::of(record, format)?;
    let bytes = file.written.bytes().into_owned();
    totals.add(1, notebook.entries.len(), bytes.len()).map(|()| (file, bytes))
}

/// The names in a zip, which differ even where a file system ignores case.
#[derive(Default)]
struct Names(HashMap<String, usize>);

impl Names {
    /// No name that `save` gives has a bracket, so a numbered one cannot meet another.
    fn unique(&mut self, name: &str) -> String {
        let count = self.0.entry(name.to_lowercase()).or_default();
        *count += 1;
        if *count == 1 { name.to_owned() } else { format!("{name} ({count})") }
    }
}
