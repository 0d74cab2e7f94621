//! Puzzles: mates in the games with check, wins in Animal Shogi, and in shogi the tactics and defences of real play.
//! In those that are built in, Black is to move.

mod book;
pub(crate) mod choice;
pub(crate) mod judge;
mod own;
pub(crate) mod tactics;
mod theme;

use std::sync::LazyLock;

pub use choice::{PuzzleChoice, PuzzleQuery, choose_puzzle};
pub use judge::{
    Judgement, OwnAttempt, PuzzleAttempt, PuzzleHint, Standing, judge_own, judge_puzzle, own_hint,
    puzzle_hint,
};
use komadai_coach::Voice;
use komadai_family::Rules;
use komadai_words::{Language, say};
pub use own::{OwnPuzzle, own_puzzle};
use serde::Serialize;
pub use theme::Theme;

use crate::Error;

/// Each has a line of headings, and then a puzzle to a line.
const FILES: [(&str, &str); 5] = [
    ("animal", include_str!("../../puzzles/animal.tsv")),
    ("gorogoro", include_str!("../../puzzles/gorogoro.tsv")),
    ("minishogi", include_str!("../../puzzles/minishogi.tsv")),
    ("shogi", include_str!("../../puzzles/shogi.tsv")),
    ("shogi", include_str!("../../puzzles/shogi-games.tsv")),
];

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let rows =
        FILES.into_iter().flat_map(|(variant, file)| file.lines().skip(1).map(move |row| (variant, row)));
    rows.map(|(variant, row)| {
        Puzzle::read(variant.parse().expect("the game is built in"), row)
            .expect("the puzzles are well formed")
    })
    .collect()
});

/// What a puzzle asks for, which decides how it is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A mate by checks, or in Animal Shogi a win.
    Mate,
    /// Material or ground.
    Gain,
    /// An end to a threat of mate.
    Defence,
    /// A threat of mate that nothing lifts.
    Hisshi,
}

/// A position with one way to reach its aim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Puzzle {
    /// Its name in links and in stored progress, which never changes.
    pub id: &'static str,
    /// Which game it is of.
    pub variant: Rules,
    /// The position.
    pub sfen: &'static str,
    /// Both sides' moves to the end, against the best defence.
    pub plies: u8,
    /// An estimate of its difficulty, on the scale of a player's rating.
    pub rating: u16,
    /// What its main line shows.
    pub themes: Vec<Theme>,
    /// That line, in USI.
    #[serde(skip)]
    line: &'static str,
}

/// Whether there are puzzles of this game.
pub fn has_puzzles(rules: Rules) -> bool {
    Puzzle::all(rules).next().is_some()
}

impl Puzzle {
    /// Every puzzle of `variant`.
    pub fn all(variant: impl Into<Rules>) -> impl Iterator<Item = &'static Puzzle> {
        let variant = variant.into();
        PUZZLES.iter().filter(move |puzzle| puzzle.variant == variant)
    }

    /// What is asked, such as "Mate in 3". Children count only their own moves.
    pub fn task(variant: impl Into<Rules>, plies: u8, language: Language) -> String {
        let rules = variant.into();
        match rules.has_check() {
            false => say!(language, "task-win", moves = plies.div_ceil(2)),
            true => say!(Voice::new(language, rules), "task-mate", plies = plies),
        }
    }

    /// What it asks for.
    pub fn aim(&self) -> Aim {
        let aims =
            [(Theme::Tactics, Aim::Gain), (Theme::Defence, Aim::Defence), (Theme::Hisshi, Aim::Hisshi)];
        aims.into_iter().find(|(theme, _)| self.themes.contains(theme)).map_or(Aim::Mate, |(_, aim)| aim)
    }

    /// Its main line, in USI.
    pub fn line(&self) -> impl Iterator<Item = &'static str> {
        self.line.split(' ')
    }

    fn named(id: &str) -> Result<&'static Puzzle, Error> {
        PUZZLES.iter().find(|puzzle| puzzle.id == id).ok_or(Error::NoSuchPuzzle)
    }

    fn read(variant: Rules, row: &'static str) -> Option<Puzzle> {
        let mut fields = row.split('\t');
        let (id, sfen) = (fields.next()?, fields.next()?);
        let (plies, rating) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let theme = |name| Theme::ALL.iter().copied().find(|theme| theme.as_str() == name);
        let themes = fields.next()?.split(' ').map(theme).collect::<Option<_>>()?;
        Some(Puzzle { id, variant, sfen, plies, rating, themes, line: fields.next()? })
    }
}
