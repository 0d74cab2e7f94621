//! Which puzzle comes next.

use std::collections::HashSet;

use komadai_family::Rules;
use komadai_words::Language;
use serde::{Deserialize, Serialize};

use super::{Aim, Puzzle, Theme};
use crate::{Error, Rating};

/// A puzzle is drawn from this many of those nearest to the player's rating.
const NEAREST: usize = 12;

/// What a player would like, and what they have done. A page keeps that.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PuzzleQuery {
    /// Which game.
    pub variant: Rules,
    /// This very puzzle, whatever else is asked.
    #[serde(default)]
    pub id: Option<String>,
    /// Only those of this length.
    #[serde(default)]
    pub plies: Option<u8>,
    /// Only those with this theme. With none, only mates.
    #[serde(default)]
    pub theme: Option<Theme>,
    /// The player's rating.
    #[serde(default)]
    pub rating: u16,
    /// How sure that is, as in a [`Rating`]; if absent, it follows from how many have been seen.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub deviation: Option<f32>,
    /// The same for its volatility.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub volatility: Option<f32>,
    /// The days since it last changed.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<u32>", optional))]
    pub idle_days: u32,
    /// The puzzle of this day, counted from 1970, whatever else but `id` is asked. It is the same for everyone.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub daily: Option<u32>,
    /// Missed puzzles whose turn has come again, the first first.
    #[serde(default)]
    pub due: Vec<String>,
    /// Those that have been played, the latest last. They come again only when no other is left.
    #[serde(default)]
    pub seen: Vec<String>,
    /// Decides among those that fit.
    #[serde(default)]
    pub seed: u32,
}

/// A puzzle to play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleChoice {
    /// The puzzle.
    pub puzzle: &'static Puzzle,
    /// What is asked, such as "Mate in 3".
    pub task: String,
    /// What counts as a solution; empty for a mate.
    pub brief: String,
    /// Its themes, as a page calls them.
    pub themes: Vec<String>,
    /// The player's rating after missing it, and after solving it.
    pub stakes: [Rating; 2],
}

/// The puzzle named, or else one that is due again, or else a new one of about the player's strength.
pub fn choose_puzzle(query: &PuzzleQuery, language: Language) -> Result<PuzzleChoice, Error> {
    let puzzle = match (&query.id, query.daily) {
        (Some(id), _) => Puzzle::named(id)?,
        (None, Some(day)) => daily(query.variant, day).ok_or(Error::NoSuchPuzzle)?,
        (None, None) => next(query).ok_or(Error::NoSuchPuzzle)?,
    };
    let themes =
        puzzle.themes.iter().filter(|&&it| it != Theme::Tactics).map(|it| it.label(language)).collect();
    let (task, brief) = match puzzle.aim() {
        Aim::Mate => (Puzzle::task(puzzle.variant, puzzle.plies, language), String::new()),
        aim => {
            let aim = format!("{aim:?}").to_lowercase();
            (language.say(&format!("task-{aim}"), &[]), language.say(&format!("brief-{aim}"), &[]))
        }
    };
    let rating = Rating::in_puzzles(query.rating, query.deviation, query.volatility, query.seen.len());
    Ok(PuzzleChoice {
        puzzle,
        task,
        brief,
        themes,
        stakes: rating.idle(query.idle_days).stakes(puzzle.rating),
    })
}

/// The middle third by difficulty is gone through in an order that mixes its themes, so none comes twice in a row.
fn daily(variant: Rules, day: u32) -> Option<&'static Puzzle> {
    let mut all = Vec::from_iter(Puzzle::all(variant));
    all.sort_by_key(|puzzle| (puzzle.rating, puzzle.id));
    let third = all.len() / 3;
    let middling = &mut all[third..2 * third];
    middling.sort_by_key(|puzzle| puzzle.id);
    Some(middling[(day as usize).checked_rem(third)?])
}

pub(crate) fn next(query: &PuzzleQuery) -> Option<&'static Puzzle> {
    let fits = |puzzle: &&Puzzle| {
        query.plies.is_none_or(|plies| plies == puzzle.plies)
            && query.theme.map_or(puzzle.aim() == Aim::Mate, |theme| puzzle.themes.contains(&theme))
    };
    let fitting: Vec<&Puzzle> = Puzzle::all(query.variant).filter(fits).collect();
    let first_of =
        |ids: &[String]| ids.iter().find_map(|id| fitting.iter().copied().find(|puzzle| puzzle.id == id));
    let seen: HashSet<&str> = query.seen.iter().map(String::as_str).collect();
    let mut unseen: Vec<&Puzzle> =
        fitting.iter().copied().filter(|puzzle| !seen.contains(puzzle.id)).collect();
    unseen.sort_by_key(|puzzle| puzzle.rating.abs_diff(query.rating));
    let drawn = (query.seed as usize).checked_rem(unseen.len().min(NEAREST)).map(|index| unseen[index]);
    first_of(&query.due).or(drawn).or_else(|| first_of(&query.seen))
}
