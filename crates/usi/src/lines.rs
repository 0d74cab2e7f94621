//! Reading the other end's lines.

use std::io::{self, BufRead, Read};

/// Several times the `position` line of the longest game.
pub(crate) const MAX_LINE_BYTES: usize = 256 * 1024;

pub(crate) struct Line {
    pub(crate) text: String,
    /// Whether it went on past the limit, and the rest was skipped.
    pub(crate) is_cut: bool,
}

/// The next line, or `None` at the end of the input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    let is_cut = length > MAX_LINE_BYTES && !bytes.ends_with(b"\n");
    if is_cut {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
    Ok((length > 0).then_some(Line { text, is_cut }))
}

/// The other end's words, short and harmless enough to quote in a line of our own.
pub(crate) fn quoted(text: &str) -> String {
    const HALF: usize = 30;
    // The end of a path says as much as its beginning.
    let letters = Vec::from_iter(text.chars());
    let shown = match letters.len().checked_sub(HALF).filter(|&tail| tail > HALF) {
        Some(tail) => letters[..HALF].iter().chain(&['.'; 3]).chain(&letters[tail..]).collect(),
        None => text.to_owned(),
    };
    format!("{shown:?}")
}
