//! What the pages say and show of each game.

use komadai_course::{Course, childrens_course, has_course, has_puzzles, level_grade};
use komadai_family::description::{About, Text};
use komadai_family::{Color, Handicap, Kind, Position, Rules};
use komadai_players::Level;
use komadai_words::Language;

use crate::rulebook::Rulebook;
use crate::{art, formats};

#[derive(Clone, Copy)]
pub(crate) struct Introduction {
    pub(crate) id: Rules,
    pub(crate) language: Language,
}

/// What the pages call a piece.
pub(crate) fn piece_name(kind: Kind, language: Language) -> String {
    komadai_coach::Voice::new(language, kind.rules()).kind(kind)
}

/// English gives the Japanese name too, as clubs and books use it.
pub(crate) fn handicap_name(handicap: &Handicap, language: Language) -> String {
    let (initial, rest) = handicap.name.split_at(1);
    match language {
        Language::Japanese => handicap.japanese.into(),
        _ => format!("{}{rest} · {}", initial.to_uppercase(), handicap.japanese),
    }
}

impl Introduction {
    pub(crate) fn new(id: Rules, language: Language) -> Introduction {
        Introduction { id, language }
    }

    pub(crate) fn all(language: Language) -> Vec<Introduction> {
        Introduction::those(language, |_| true)
    }

    /// The games that have a course, from the bottom rung.
    pub(crate) fn ladder(language: Language) -> Vec<Introduction> {
        Introduction::by_course(language, has_course)
    }

    pub(crate) fn with_puzzles(language: Language) -> Vec<Introduction> {
        Introduction::by_course(language, has_puzzles)
    }

    /// In the order in which they are taught.
    fn by_course(language: Language, test: fn(Rules) -> bool) -> Vec<Introduction> {
        let mut games = Introduction::those(language, test);
        games.sort_by_key(|game| Course::all().iter().take_while(|course| course.variant != game.id).count());
        games
    }

    /// From the smallest board, home-made games among the rest.
    fn those(language: Language, test: fn(Rules) -> bool) -> Vec<Introduction> {
        let ids = Rules::all().into_iter().filter(|&id| test(id));
        let mut games = Vec::from_iter(ids.map(|id| Introduction { id, language }));
        games.sort_by_key(Introduction::squares);
        games
    }

    /// The rung above this one.
    pub(crate) fn next_step(&self) -> Option<Introduction> {
        Introduction::ladder(self.language).into_iter().skip_while(|game| game.id != self.id).nth(1)
    }

    pub(crate) fn title(&self) -> &'static str {
        self.text(&self.id.description().name)
    }

    /// For the navigation on a phone.
    pub(crate) fn short_title(&self) -> String {
        self.own(&format!("short-{}", self.id)).unwrap_or_else(|| self.title().into())
    }

    /// Its Japanese name, on a page that calls it by another.
    pub(crate) fn japanese(&self) -> Option<&'static str> {
        Some(Introduction::new(self.id, Language::Japanese).title()).filter(|&name| name != self.title())
    }

    pub(crate) fn audience(&self) -> Option<String> {
        self.own(&format!("audience-{}", self.id))
    }

    pub(crate) fn summary(&self) -> String {
        self.own(&format!("summary-{}", self.id)).unwrap_or_else(|| self.note().unwrap_or_default().into())
    }

    /// A message that only the steps of the ladder have.
    fn own(&self, key: &str) -> Option<String> {
        self.has_course().then(|| self.language.try_say(key, &[])).flatten()
    }

    pub(crate) fn about(&self) -> &'static About {
        &self.id.description().about
    }

    pub(crate) fn note(&self) -> Option<&'static str> {
        self.about().note.as_ref().map(|note| self.text(note))
    }

    pub(crate) fn text<'a>(&self, text: &'a Text) -> &'a str {
        text.get(self.language.tag())
    }

    pub(crate) fn rulebook(&self) -> Rulebook {
        Rulebook { rules: self.id, language: self.language }
    }

    /// This game's page within a section, whose own page is shogi's.
    pub(crate) fn path_in(&self, section: &str) -> String {
        if self.id == Rules::default() { section.into() } else { format!("{section}/{}", self.id) }
    }

    pub(crate) fn kinds(&self) -> Vec<Kind> {
        self.id.kinds().collect()
    }

    /// Each piece, by its unpromoted face.
    pub(crate) fn fronts(&self) -> Vec<Kind> {
        self.id.kinds().filter(|kind| !kind.is_promoted()).collect()
    }

    /// The kinds that can be in a hand, the most valuable first, with how many the set has.
    pub(crate) fn holdable(&self) -> Vec<(Kind, usize)> {
        let start = Position::new(self.id).setup();
        self.id.kinds().filter(|kind| kind.can_be_held()).map(|kind| (kind, start.in_play(kind))).collect()
    }

    /// The piece on which the sets are compared, unless they look the same.
    pub(crate) fn sample_piece(&self) -> Option<Kind> {
        self.id
            .kinds()
            .filter(|&kind| art::is_in_sets(kind))
            .min_by_key(|kind| (kind.is_promoted(), kind.name != "rook", kind.royal))
    }

    /// The sample and its other face, or failing that the first piece.
    pub(crate) fn sample_pair(&self, sample: &Kind) -> [Kind; 2] {
        [*sample, sample.promoted().or(self.id.kinds().next()).unwrap_or(*sample)]
    }

    /// Whether there is a choice between one kanji and two. Most large games have only full names.
    pub(crate) fn has_short_names(&self) -> bool {
        self.id.kinds().any(|kind| art::full_name(kind).is_some())
    }

    /// How many Black starts with on the board.
    pub(crate) fn pieces_a_side(&self) -> usize {
        Position::new(self.id).pieces().filter(|(_, piece)| piece.color == Color::Black).count()
    }

    pub(crate) fn first_mover(&self) -> Color {
        Position::new(self.id).turn()
    }

    pub(crate) fn levels(&self) -> &'static [Level] {
        Level::all(self.id)
    }

    /// A guess at how strong `level` is, in a game that has grades.
    pub(crate) fn grade(&self, level: &Level) -> Option<String> {
        let range = level_grade(self.id, level.number, self.language)?;
        Some(self.language.say("level-grade", &[("range", &range)]))
    }

    /// Only a solved game has one.
    pub(crate) fn perfect_level(&self) -> Option<u8> {
        self.levels().iter().find(|level| level.is_perfect()).map(|level| level.number)
    }

    pub(crate) fn handicaps(&self) -> &'static [Handicap] {
        self.id.handicaps()
    }

    pub(crate) fn has_course(&self) -> bool {
        has_course(self.id)
    }

    pub(crate) fn is_for_children(&self) -> bool {
        childrens_course(self.id).is_some()
    }

    pub(crate) fn has_puzzles(&self) -> bool {
        has_puzzles(self.id)
    }

    pub(crate) fn has_drops(&self) -> bool {
        self.id.description().drops.is_some()
    }

    pub(crate) fn has_impasse(&self) -> bool {
        self.id.description().ending.impasse
    }

    pub(crate) fn has_draws(&self) -> bool {
        self.id.has_draws()
    }

    pub(crate) fn formats(&self) -> impl Iterator<Item = (komadai_coach::Format, String)> {
        formats::offered(self.id)
    }

    pub(crate) fn files(&self) -> u8 {
        self.id.files()
    }

    pub(crate) fn ranks(&self) -> u8 {
        self.id.ranks()
    }

    pub(crate) fn squares(&self) -> u16 {
        u16::from(self.files()) * u16::from(self.ranks())
    }

    pub(crate) fn to_scale(self) -> art::Svg {
        art::to_scale(self.files(), self.ranks())
    }

    pub(crate) fn start_diagram(&self) -> art::Svg {
        art::position(&Position::new(self.id), "", self.title())
    }

    pub(crate) fn diagram(&self, sfen: &str, marked: &str, description: &str) -> art::Svg {
        let position = Position::from_sfen(self.id, sfen).expect("diagrams show valid positions");
        art::position(&position, marked, description)
    }
}
