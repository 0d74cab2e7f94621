//! Glicko-2 ratings, against the levels and in puzzles.

use komadai_family::Rules;
use komadai_players::Level;
use komadai_words::{Language, say};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::Score;

const NEW_DEVIATION: f32 = 350.0;
/// People keep improving, so a rating is never taken to be surer than this.
const LEAST_DEVIATION: f32 = 90.0;
const USUAL_VOLATILITY: f32 = 0.06;
/// A level's rating is measured, and a puzzle's is only estimated.
const LEVEL_DEVIATION: f32 = 50.0;
const PUZZLE_DEVIATION: f32 = 120.0;
/// Doubt grows with each day on which someone does not play. After this many, it is as if they were new.
const MOST_IDLE_DAYS: u32 = 1200;
/// Of wins, for the choice of an opponent.
const LONGEST_RUN: usize = 3;
/// A grade is given once a rating is this sure.
const SETTLED_DEVIATION: f32 = 160.0;
/// The rough guide: level 1 is this many kyu, and each grade above takes so many points.
const LOWEST_KYU: i32 = 20;
const GRADE_POINTS: f32 = 175.0;

/// A Glicko-2 rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rating {
    /// The estimate.
    pub rating: f32,
    /// Its standard deviation.
    pub deviation: f32,
    /// How erratic the results have been.
    pub volatility: f32,
}

impl From<Rating> for Glicko2Rating {
    fn from(it: Rating) -> Self {
        Glicko2Rating {
            rating: it.rating.into(),
            deviation: it.deviation.into(),
            volatility: it.volatility.into(),
        }
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(it: Glicko2Rating) -> Self {
        let deviation = (it.deviation as f32).clamp(LEAST_DEVIATION, NEW_DEVIATION);
        Rating { rating: (it.rating as f32).max(0.0), deviation, volatility: it.volatility as f32 }
    }
}

impl Rating {
    fn new(rating: f32, deviation: f32) -> Rating {
        Rating { rating, deviation, volatility: USUAL_VOLATILITY }
    }

    /// From what a page has stored. Before ratings had a deviation, it stored only how many puzzles had been `seen`.
    pub(crate) fn in_puzzles(
        rating: u16,
        deviation: Option<f32>,
        volatility: Option<f32>,
        seen: usize,
    ) -> Rating {
        let deviation = deviation.unwrap_or(NEW_DEVIATION / (1.0 + seen as f32).sqrt());
        let volatility = volatility.unwrap_or(USUAL_VOLATILITY).clamp(0.01, 0.2);
        Rating {
            rating: rating.into(),
            deviation: deviation.clamp(LEAST_DEVIATION, NEW_DEVIATION),
            volatility,
        }
    }

    pub(crate) fn idle(self, days: u32) -> Rating {
        (0..days.min(MOST_IDLE_DAYS)).fold(self.into(), |it, _| decay_deviation(&it)).into()
    }

    fn after(self, opponent: Rating, score: Score) -> Rating {
        let outcome = match score {
            Score::Win => Outcomes::WIN,
            Score::Draw => Outcomes::DRAW,
            Score::Loss => Outcomes::LOSS,
        };
        glicko2(&self.into(), &opponent.into(), &outcome, &Glicko2Config::new()).0.into()
    }

    /// After missing a puzzle of this difficulty, and after solving it.
    pub(crate) fn stakes(self, difficulty: u16) -> [Rating; 2] {
        [Score::Loss, Score::Win]
            .map(|score| self.after(Rating::new(difficulty.into(), PUZZLE_DEVIATION), score))
    }
}

/// An even game against a level.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameResult {
    /// Its day, counted from 1970.
    pub day: u32,
    /// The level's number.
    pub level: u8,
    /// How the player did.
    pub score: Score,
}

/// A player's results in one game.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct RatingRequest {
    /// Which game.
    pub variant: Rules,
    /// The earliest first.
    pub results: Vec<GameResult>,
    /// The highest level that they have beaten, which stands in while there is no result.
    pub beaten: u8,
}

/// What the results add up to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Strength {
    /// The rating after each result. There is none in a game whose levels are not measured.
    pub history: Vec<Rating>,
    /// The level to play next.
    pub opponent: u8,
    /// A range of kyu or dan, in shogi and once the rating has settled; otherwise empty.
    pub grade: String,
}

/// Rates a player. They begin level with their first opponent, as that was their own guess.
pub fn strength(request: &RatingRequest, language: Language) -> Strength {
    let levels = Level::ratings(request.variant).unwrap_or_default();
    let (mut history, mut last_day) = (Vec::<Rating>::new(), 0);
    for result in &request.results {
        let Some(&level) = levels.get(usize::from(result.level).wrapping_sub(1)) else { continue };
        let before = history
            .last()
            .map_or(Rating::new(level, NEW_DEVIATION), |it| it.idle(result.day.saturating_sub(last_day)));
        history.push(before.after(Rating::new(level, LEVEL_DEVIATION), result.score));
        last_day = result.day;
    }
    // Someone who keeps winning is sent ahead of their rating, which would otherwise take many games to catch up.
    let run = request.results.iter().rev().take(LONGEST_RUN).take_while(|it| it.score == Score::Win).count();
    let ahead = |now: &Rating| now.rating + run as f32 * now.deviation;
    let nearest =
        |now: &Rating| (1..).zip(&levels).min_by_key(|(_, level)| (**level - ahead(now)).abs() as u32);
    let next = request.beaten.saturating_add(1).min(Level::all(request.variant).len() as u8);
    let settled = history
        .last()
        .filter(|now| request.variant == Rules::default() && now.deviation <= SETTLED_DEVIATION);
    Strength {
        opponent: history.last().and_then(nearest).map_or(next, |(number, _)| number),
        grade: settled.map(|now| grade(now.rating - levels[0], language)).unwrap_or_default(),
        history,
    }
}

/// The range of kyu or dan that [`strength`] gives a player who is as good as level `number`. Only shogi has grades.
pub fn level_grade(rules: Rules, number: u8, language: Language) -> Option<String> {
    let levels = Level::ratings(rules).filter(|_| rules == Rules::default())?;
    Some(grade(levels.get(usize::from(number).checked_sub(1)?)? - levels[0], language))
}

/// Two grades either side of the guess.
fn grade(above_the_lowest: f32, language: Language) -> String {
    let kyu = LOWEST_KYU - (above_the_lowest / GRADE_POINTS).round() as i32;
    let [from, to] = [kyu + 2, kyu - 2].map(|kyu| match kyu {
        1.. => say!(language, "grade-kyu", number = kyu),
        _ => say!(language, "grade-dan", number = 1 - kyu),
    });
    say!(language, "grade-range", from = from, to = to)
}
