//! A day's training: the player's own faults, the opening lines that are due, and puzzles for the rest of the time.

mod schedule;

use std::collections::{BTreeMap, HashSet};

use komadai_coach::FactKind;
use komadai_family::Rules;
use komadai_players::openings::Opening;
pub use schedule::{Memory, Recall, remember};
use serde::{Deserialize, Serialize};

use crate::puzzles::choice::next;
use crate::{Drill, Puzzle, PuzzleQuery, Theme, childrens_course};

/// A day's training, and a guess at what each exercise takes. A child's is half as long.
const SECONDS: usize = 600;
const FAULT_SECONDS: usize = 60;
const LINE_SECONDS: usize = 100;
const PUZZLE_SECONDS: usize = 50;
/// Faults and lines may each take this share of the time, in percent.
const MOST_SHARE: usize = 40;
const WEAK_THEMES: usize = 2;

/// A fault in one of the player's games.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Fault {
    /// Its position.
    pub drill: Drill,
    /// The kind of its first fact.
    pub kind: FactKind,
}

/// All that is known of a player in one game.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PlanRequest {
    /// Today, counted from 1970.
    pub day: u32,
    /// The latest game's first, and within a game the weightiest.
    pub faults: Vec<Fault>,
    /// By each drill's key.
    pub memories: BTreeMap<String, Memory>,
    /// The game, and how the player stands in its puzzles.
    pub puzzles: PuzzleQuery,
    /// Whether they have played it, and so are ready for an opening.
    pub has_played: bool,
}

/// One thing to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Exercise {
    /// By its id.
    Puzzle(&'static str),
    /// A fault or a line.
    Drill(Drill),
}

/// Chooses a day's exercises. It begins with a puzzle, to warm up.
pub fn plan(request: &PlanRequest) -> Vec<Exercise> {
    let variant = request.puzzles.variant;
    let seconds = if childrens_course(variant).is_some() { SECONDS / 2 } else { SECONDS };
    let most = |each| seconds * MOST_SHARE / 100 / each;
    let faults = request.chosen(
        request.faults.iter().map(|fault| fault.drill.clone()),
        most(FAULT_SECONDS),
        usize::MAX,
    );
    let lines = request.chosen(request.lines().into_iter(), most(LINE_SECONDS), 1);
    let left = seconds - faults.len() * FAULT_SECONDS - lines.len() * LINE_SECONDS;
    let mut puzzles = request.puzzles(left / PUZZLE_SECONDS).into_iter().map(|it| Exercise::Puzzle(it.id));
    let [faults, lines] = [faults, lines].map(|drills| drills.into_iter().map(Exercise::Drill));
    puzzles.next().into_iter().chain(faults).chain(puzzles).chain(lines).collect()
}

impl PlanRequest {
    /// Those that are due, the longest overdue first, and then new ones. Of two or more places, a backlog of faults
    /// leaves one for the latest game.
    fn chosen(&self, drills: impl Iterator<Item = Drill>, places: usize, most_new: usize) -> Vec<Drill> {
        let mut keys = HashSet::new();
        let distinct = drills.filter(|drill| keys.insert(drill.key()));
        let with_memory = distinct.map(|drill| (self.memories.get(&drill.key()), drill));
        let (mut known, new): (Vec<_>, Vec<_>) = with_memory.partition(|(memory, _)| memory.is_some());
        known.retain(|(memory, _)| memory.is_some_and(|memory| memory.is_due(self.day)));
        known.sort_by_key(|(memory, _)| memory.map(|memory| memory.due));
        known.truncate(places - usize::from(most_new > 1 && places > 1 && !new.is_empty()));
        known.into_iter().chain(new.into_iter().take(most_new)).take(places).map(|(_, drill)| drill).collect()
    }

    /// The lines of the openings that the player has begun, or else the first opening's. Nobody needs all the
    /// systems, so the rest wait until they are chosen.
    fn lines(&self) -> Vec<Drill> {
        let lines_of = |opening: &'static Opening| {
            opening.lines.iter().map(|line| format!("{}/{}", opening.id, line.id))
        };
        let is_begun =
            |opening: &&'static Opening| lines_of(opening).any(|line| self.memories.contains_key(&line));
        let mut openings = Vec::from_iter(Opening::all().iter().filter(is_begun));
        if openings.is_empty() && self.has_played {
            openings.push(&Opening::all()[0]);
        }
        openings.retain(|_| self.puzzles.variant == Rules::default());
        openings.into_iter().flat_map(lines_of).map(|line| Drill::Opening { line }).collect()
    }

    /// The themes of the player's commonest faults. `None` stands for mates.
    fn weak_themes(&self) -> Vec<Option<Theme>> {
        let teaching = |fault: &Fault| {
            Theme::teaching(fault.kind).map(Some).or((fault.kind == FactKind::MissedMate).then_some(None))
        };
        let all = Vec::from_iter(self.faults.iter().filter_map(teaching));
        let mut themes =
            Vec::from_iter(Theme::ALL.iter().copied().map(Some).chain([None]).filter(|it| all.contains(it)));
        themes.sort_by_key(|theme| std::cmp::Reverse(all.iter().filter(|&it| it == theme).count()));
        themes.truncate(WEAK_THEMES);
        themes
    }

    /// Mates, the weak themes and other tactics in turn, each at the player's rating or missed before.
    fn puzzles(&self, count: usize) -> Vec<&'static Puzzle> {
        let mut query = PuzzleQuery { id: None, plies: None, ..self.puzzles.clone() };
        let themes = [None].into_iter().chain(self.weak_themes()).chain([Some(Theme::Tactics)]);
        let choose = |theme| {
            let puzzle = next(&PuzzleQuery { theme, ..query.clone() })
                .or_else(|| next(&PuzzleQuery { theme: None, ..query.clone() }))?;
            query.due.retain(|id| id != puzzle.id);
            query.seen.retain(|id| id != puzzle.id);
            query.seen.push(puzzle.id.into());
            Some(puzzle)
        };
        themes.cycle().take(count).filter_map(choose).collect()
    }
}
