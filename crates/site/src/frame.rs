//! What the layout around every page needs: where the page is, and its language.

use std::collections::BTreeMap;
use std::fmt::Display;

use askama::Template;
use komadai_coach::side_name;
use komadai_family::{Color, Handicap, Kind, Rules};
use komadai_words::Language;

use crate::File;
use crate::art::{self, Svg};
use crate::edition::{Edition, assets_folder};
use crate::games::{Introduction, handicap_name, piece_name};
use crate::phrasebook::game_script_name;

/// The folder of the pages in `language`, from the root of the site: empty, or such as `ja/`.
pub fn language_folder(language: Language) -> String {
    if language == Language::default() { String::new() } else { format!("{}/", language.tag()) }
}

pub(crate) struct Frame<'a> {
    pub(crate) edition: Edition<'a>,
    pub(crate) language: Language,
    /// The page's address within the folder of its language.
    path: String,
    /// The way from this page to the root of the site.
    pub(crate) root: String,
    /// The game whose pieces it shows; with none, it may show those of the ladder.
    pub(crate) variant: Option<Rules>,
}

impl<'a> Frame<'a> {
    pub(crate) fn new(edition: Edition<'a>, path: impl Into<String>, variant: Option<Rules>) -> Self {
        let (language, path) = (edition.language, edition.page(path.into()));
        let depth = (language_folder(language) + &path).matches('/').count();
        let root = if depth == 0 { "./".into() } else { "../".repeat(depth) };
        Frame { edition, language, path, root, variant }
    }

    /// Makes the file of `page`, whose frame this is.
    pub(crate) fn render(&self, page: &impl Template) -> File {
        let html = page.render().expect("templates only format values");
        File::new(self.address(), "text/html", html.into_bytes())
    }

    /// From the root of the site.
    pub(crate) fn address(&self) -> String {
        format!("/{}{}", language_folder(self.language), self.path)
    }

    /// This page's game, or else shogi.
    pub(crate) fn game(&self) -> Introduction {
        Introduction::new(self.variant.unwrap_or_default(), self.language)
    }

    /// The link to the script that describes this page's pieces.
    pub(crate) fn game_script(&self) -> Option<String> {
        self.variant.map(|rules| self.assets() + &game_script_name(rules, self.language))
    }

    /// The link to the puzzles of this page's game, or else to shogi's.
    pub(crate) fn puzzles(&self) -> String {
        self.beside_puzzles("puzzles")
    }

    /// The same for its training.
    pub(crate) fn training(&self) -> String {
        self.beside_puzzles("train")
    }

    /// The link to all the courses, or from a child's page to its own, as the page of them all is for readers.
    pub(crate) fn lessons(&self) -> String {
        if self.is_for_children() { self.course(self.game().id) } else { self.link("learn") }
    }

    /// A child's page uses the other games' short names, which have no kanji.
    pub(crate) fn name_in_menu(&self, game: &Introduction) -> String {
        let needs_kana = self.is_for_children() && self.is_japanese() && !game.is_for_children();
        if needs_kana { game.short_title() } else { game.title().into() }
    }

    fn beside_puzzles(&self, section: &str) -> String {
        let game = self.game();
        self.link(if game.has_puzzles() { game.path_in(section) } else { section.into() })
    }

    /// The link to another page in the same language.
    pub(crate) fn link(&self, path: impl Display) -> String {
        format!("{}{}{}", self.root, language_folder(self.language), self.edition.page(path.to_string()))
    }

    pub(crate) fn course(&self, name: impl Display) -> String {
        self.link(format!("learn/{name}"))
    }

    /// The link to the folder of style sheets, scripts and images.
    pub(crate) fn assets(&self) -> String {
        self.root.clone() + &assets_folder(self.edition.release)
    }

    /// The link to this page in `language`. The address of a friend's game or a room is known only to its script.
    pub(crate) fn translation(&self, language: &Language) -> String {
        format!(
            "{}{}{}",
            self.root,
            language_folder(*language),
            if self.is_within("g") || self.path.starts_with("club/") { "" } else { &self.path }
        )
    }

    pub(crate) fn is_within(&self, section: impl Display) -> bool {
        self.path.split('/').next() == Some(&section.to_string())
    }

    /// Whether a child who cannot read may be using it: the pages of a children's game, but for those of study and teaching.
    pub(crate) fn is_for_children(&self) -> bool {
        self.game().is_for_children()
            && !["analysis", "embed", "club"].iter().any(|section| self.is_within(section))
    }

    pub(crate) fn is_japanese(&self) -> bool {
        self.language == Language::Japanese
    }

    pub(crate) fn sprite(&self) -> Svg {
        if let Some(rules) = self.variant {
            return art::piece_symbols(rules.kinds());
        }
        // On the ladder, one id is always the same piece.
        let kinds = Introduction::ladder(self.language).into_iter().flat_map(|game| game.id.kinds());
        art::piece_symbols(BTreeMap::from_iter(kinds.map(|kind| (&kind.face().id, kind))).into_values())
    }

    /// A children's game has kana, in its own words or in those that such games share.
    pub(crate) fn say(&self, key: impl Display) -> String {
        let ending = |ending| self.language.try_say(&format!("{key}-{ending}"), &[]);
        let game = Some(self.game()).filter(Introduction::is_for_children);
        let for_this_game = game.and_then(|game| ending(game.id.id()).or_else(|| ending("child")));
        let key = key.to_string();
        for_this_game.or_else(|| self.edition.rewording(&key)).unwrap_or_else(|| self.language.say(&key, &[]))
    }

    pub(crate) fn say_with(&self, key: &str, name: &'static str, value: impl Display) -> String {
        self.language.say(key, &[(name, &value)])
    }

    pub(crate) fn side(&self, color: Color) -> String {
        side_name(self.variant.unwrap_or_default(), color, self.language)
    }

    pub(crate) fn kind(&self, kind: &Kind) -> String {
        piece_name(*kind, self.language)
    }

    pub(crate) fn handicap(&self, handicap: &Handicap) -> String {
        handicap_name(handicap, self.language)
    }
}
