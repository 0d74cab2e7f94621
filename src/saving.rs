//! Writing files without harming any.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use komadai_records::Format;
use same_file::Handle;

use crate::records;

/// `output`, or if that is a folder the file in it that is named after `input`. Its folder is made first, as
/// until then a path such as `new/../game.kif` does not show which file it is.
pub(crate) fn target(output: &Path, input: &Path, extension: &str) -> Result<PathBuf> {
    let ends_as_folder = output.to_string_lossy().ends_with(std::path::is_separator);
    make_folder(if ends_as_folder { output } else { output.parent().unwrap_or(output) })?;
    let target = match input.file_name().filter(|_| output.is_dir() && !records::is_standard_stream(input)) {
        None if output.is_dir() => bail!("{} is a folder: name the file to write", records::name_of(output)),
        Some(name) => output.join(name).with_extension(extension),
        None => output.to_owned(),
    };
    ensure!(
        !is_input(&target, input),
        "{} is the input, which is never overwritten",
        records::name_of(&target)
    );
    Ok(target)
}

/// The format that the end of a file's name stands for.
pub(crate) fn format_named_by(path: &Path) -> Option<Format> {
    let extension = path.extension()?;
    Format::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
}

pub(crate) fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make the folder {}", records::name_of(path)))
}

/// Whether both are one file, by whatever names and links.
pub(crate) fn is_input(target: &Path, input: &Path) -> bool {
    // Opening a pipe to look at it would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = if records::is_standard_stream(input) { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && input == handle(target)
}

/// Has `fill` write a file that then replaces `path` at once, so that a full disk leaves what was there, and other
/// links to it keep theirs.
pub(crate) fn save<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T> {
    let write = || -> io::Result<T> {
        if path.exists() && !path.is_file() {
            return fill(&mut fs::File::create(path)?);
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        // Unlike a temporary file's, its permissions are the usual ones.
        let mut draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
        let filled = fill(&mut draft)?;
        if let Ok(replaced) = fs::metadata(&path) {
            draft.as_file().set_permissions(replaced.permissions())?;
        }
        draft.persist(&path)?;
        Ok(filled)
    };
    write().with_context(|| format!("cannot write {}", records::name_of(path)))
}
