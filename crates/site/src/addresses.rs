//! Which addresses a game cannot have, as its page is at `/ID`.

use komadai_words::Language;

use crate::edition::ASSETS;

/// The site's own sections, then the server's, and the static site's table of Animal Shogi.
const SECTIONS: [&str; 14] = [
    "analysis", "club", "embed", "embed.js", "games", "learn", "openings", "puzzles", "train", "variants",
    "api", "g", "health", "table",
];

/// The site has another use for a game's address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the site already uses the address /{0}: give the game another id")]
pub struct AddressTaken(pub String);

/// Refuses the id of a home-made game whose page would take the place of something else.
pub fn check_id(id: &str) -> Result<(), AddressTaken> {
    let is_folder = |&language: &Language| crate::language_folder(language).strip_suffix('/') == Some(id);
    let is_taken = SECTIONS.contains(&id) || id.starts_with(ASSETS) || Language::ALL.iter().any(is_folder);
    if is_taken { Err(AddressTaken(id.into())) } else { Ok(()) }
}
