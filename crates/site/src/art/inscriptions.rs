//! What is written on the tiles of a miniature, for pages that do not have the game's pieces.

use komadai_family::{Kind, Rules};
use komadai_pictures::{calligraphy, lettering};
use serde_json::{Value, json};

/// By Black's letters in SFEN, as `library/miniature.js` takes them. A home-made game's character may be missing.
pub(crate) fn inscriptions(rules: Rules) -> Value {
    let inscription = |kind: Kind| {
        let letters = String::from_iter(kind.letters.chars().take(2));
        let width = if letters.len() == 1 { 80.0 } else { 124.0 };
        let kanji = kind.characters.chars().next().and_then(calligraphy);
        (kind.letters.clone(), json!({"kanji": kanji, "letters": lettering(&letters, width, 110.0)}))
    };
    rules.kinds().map(inscription).collect()
}
