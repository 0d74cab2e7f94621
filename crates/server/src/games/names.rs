//! What people call themselves and their rooms.

use axum::http::StatusCode;
use komadai_words::{Language, say};
use unicode_normalization::UnicodeNormalization;

use crate::failure::Failure;

const MOST_CHARACTERS: usize = 40;

/// Spaces, and the letters that draw nothing.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{2800}' | '\u{3164}'
        )
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}' | '\u{ffa0}')
}

/// The name with nothing blank around it, unless that is all that there is.
pub(super) fn checked(name: &str) -> Result<Option<String>, Failure> {
    let name = name.trim_matches(is_blank);
    // Some invisible characters would turn the text around a name back to front.
    let is_odd = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if name.chars().count() > MOST_CHARACTERS || name.contains(is_odd) {
        let message = |language: Language| say!(language, "refused-name", most = MOST_CHARACTERS);
        return Err(Failure::worded(StatusCode::UNPROCESSABLE_ENTITY, message));
    }
    Ok(Some(name.to_owned()).filter(|name| !name.is_empty()))
}

/// Whether two differ only in case, width or spaces.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    fn folded(name: &str) -> impl Iterator<Item = char> {
        let letters = name.nfkc().filter(|&letter| !is_blank(letter));
        letters.flat_map(char::to_lowercase)
    }
    folded(one).eq(folded(other))
}
