#![doc = include_str!("../README.md")]

mod catalog;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use catalog::Catalog;
use serde::{Deserialize, Serialize};

/// A language of the site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Japanese.
    #[serde(rename = "ja")]
    Japanese,
}

/// The files of messages that only some pages' scripts use, and that a first game does without.
pub const SUPPLEMENTS: [&str; 4] = ["analysis", "library", "friends", "sharing"];

/// Its kana have a file of their own, not variants by `$game`, so that the static site's starter can leave them out.
const REWORDED_GAME: &str = "gorogoro";

/// The names of a message's variables, with their values.
pub type Arguments<'a> = &'a [(&'static str, &'a dyn Display)];

impl Language {
    /// Every language.
    pub const ALL: &'static [Language] = &[Language::English, Language::Japanese];

    /// Its tag, as in HTML.
    pub const fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Japanese => "ja",
        }
    }

    /// The message `key`, filled in. [`say!`] is a shorter way to write this.
    ///
    /// # Panics
    /// In a debug build, if there is no such message or it lacks an argument. Otherwise the key stands in for it.
    pub fn say(self, key: &str, arguments: Arguments) -> String {
        let said = self.try_say(key, arguments);
        debug_assert!(said.as_ref().is_some_and(|said| !said.contains("{$")), "{key} gives {said:?}");
        said.unwrap_or_else(|| key.to_owned())
    }

    /// The message `key`, if this language has it. English has none for errors, which display themselves.
    pub fn try_say(self, key: &str, arguments: Arguments) -> Option<String> {
        Catalog::of(self).format(key, arguments)
    }

    /// The message `KEY-GAME`, if the game has a file of its own that rewords `key`.
    pub fn reworded(self, key: &str, game: &str, arguments: Arguments) -> Option<String> {
        (!cfg!(starter) && game == REWORDED_GAME)
            .then(|| self.try_say(&format!("{key}-{game}"), arguments))?
    }

    /// The messages that scripts use, by key, with each variable left as `{$name}`.
    pub fn phrasebook(self) -> Vec<(&'static str, String)> {
        let (catalog, always) = (Catalog::of(self), ["names", "browser"]);
        let is_for_scripts = |(key, _): &(&str, _)| {
            let mut keys = always.iter().chain(&SUPPLEMENTS).flat_map(|file| catalog.keys_in(file));
            keys.any(|usual| key.rsplit_once('-').is_some_and(|(stem, _)| stem == usual))
        };
        let rewordings = self.messages_in(&["children", REWORDED_GAME]).into_iter().filter(is_for_scripts);
        self.messages_in(&always).into_iter().chain(rewordings).collect()
    }

    /// The same for one of [`SUPPLEMENTS`].
    pub fn supplement(self, name: &'static str) -> Vec<(&'static str, String)> {
        self.messages_in(&[name])
    }

    fn messages_in(self, files: &[&'static str]) -> Vec<(&'static str, String)> {
        let catalog = Catalog::of(self);
        let keys = files.iter().flat_map(|file| catalog.keys_in(file));
        keys.filter_map(|key| Some((key, catalog.format(key, &[])?))).collect()
    }
}

/// One text in every language, as data files hold it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    en: String,
    ja: String,
}

impl Text {
    /// The text in `language`.
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Japanese => &self.ja,
        }
    }
}

/// Calls `say` on a [`Language`], or on anything else that has such a method, with named arguments.
#[macro_export]
macro_rules! say {
    ($speaker:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $speaker.say($key, &[$((stringify!($name), &$value)),*])
    };
}
