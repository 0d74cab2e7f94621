//! What the pages say and show of each game.

use komadai_players::Level;
use komadai_rules::{Handicap, Kind, Variant, VariantId, with_variant};
use komadai_words::Language;

use crate::{art, formats};

#[derive(Clone, Copy)]
pub(crate) struct Introduction {
    pub(crate) id: VariantId,
    language: Language,
}

impl Introduction {
    pub(crate) fn new(id: VariantId, language: Language) -> Introduction {
        Introduction { id, language }
    }

    /// The three games, from the bottom rung.
    pub(crate) fn ladder(language: Language) -> Vec<Introduction> {
        VariantId::ALL.iter().map(|&id| Introduction { id, language }).collect()
    }

    pub(crate) fn title(&self) -> String {
        self.language.say(&format!("game-{}", self.id), &[])
    }

    /// For the navigation on a phone.
    pub(crate) fn short_title(&self) -> String {
        self.language.say(&format!("short-{}", self.id), &[])
    }

    pub(crate) fn japanese(&self) -> String {
        Introduction::new(self.id, Language::Japanese).title()
    }

    pub(crate) fn audience(&self) -> String {
        self.language.say(&format!("audience-{}", self.id), &[])
    }

    pub(crate) fn summary(&self) -> String {
        self.language.say(&format!("summary-{}", self.id), &[])
    }

    /// This game's page within a section, whose own page is shogi's.
    pub(crate) fn path_in(&self, section: &str) -> String {
        if self.id == VariantId::Shogi { section.into() } else { format!("{section}/{}", self.id) }
    }

    pub(crate) fn start(&self) -> &'static str {
        with_variant!(self.id, V => V::START)
    }

    pub(crate) fn kinds(&self) -> Vec<Kind> {
        let mut kinds = with_variant!(self.id, V => Vec::from_iter(V::kinds()));
        kinds.sort_by_key(|kind| kind.index());
        kinds
    }

    /// The kinds that can be in a hand, the most valuable first, with how many the set has.
    pub(crate) fn holdable(&self) -> Vec<(Kind, u8)> {
        let mut held = Vec::from_iter(
            with_variant!(self.id, V => V::SET).iter().copied().filter(|(kind, _)| kind.can_be_held()),
        );
        held.sort_by_key(|(kind, _)| std::cmp::Reverse(kind.index()));
        held
    }

    pub(crate) fn levels(&self) -> &'static [Level] {
        Level::all(self.id)
    }

    /// Only a solved game has one.
    pub(crate) fn perfect_level(&self) -> Option<u8> {
        self.levels().iter().find(|level| level.is_perfect()).map(|level| level.number)
    }

    pub(crate) fn handicaps(&self) -> &'static [Handicap] {
        with_variant!(self.id, V => V::HANDICAPS)
    }

    pub(crate) fn has_impasse(&self) -> bool {
        with_variant!(self.id, V => V::HAS_IMPASSE)
    }

    pub(crate) fn formats(&self) -> impl Iterator<Item = (komadai_coach::Format, String)> {
        formats::offered(self.id)
    }

    pub(crate) fn files(&self) -> u8 {
        with_variant!(self.id, V => V::FILES)
    }

    pub(crate) fn ranks(&self) -> u8 {
        with_variant!(self.id, V => V::RANKS)
    }

    pub(crate) fn start_diagram(&self) -> art::Svg {
        self.diagram(self.start(), "", &self.title())
    }

    pub(crate) fn diagram(&self, sfen: &str, marked: &str, description: &str) -> art::Svg {
        with_variant!(self.id, V => art::position::<V>(sfen, marked, description))
    }
}
