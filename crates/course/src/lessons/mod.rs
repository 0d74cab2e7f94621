//! Lessons. Each is a file in `lessons/`, and its exercises are judged by the rules and the solvers.

mod attempt;
mod board;
mod building;
mod exercise;
mod goal;
mod line;
mod stars;
#[cfg(test)]
mod tests;
mod threats;
mod winning;

use std::sync::LazyLock;

pub use attempt::{AnswerKind, LessonAttempt, Progress, StepView, lesson};
use komadai_family::Rules;
use komadai_words::{Language, Text};
use rust_embed::Embed;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Error;
use goal::Goal;

#[derive(Embed)]
#[folder = "lessons/"]
struct Files;

#[derive(Deserialize)]
struct Index {
    course: Vec<Course>,
}

static COURSES: LazyLock<Vec<Course>> = LazyLock::new(|| {
    let mut courses = read::<Index>("courses.toml").course;
    for course in &mut courses {
        let lesson =
            |name: &String| Lesson { name: name.clone(), ..read(&format!("{}/{name}.toml", course.name)) };
        course.lessons = course.order.iter().map(lesson).collect();
    }
    courses
});

fn read<T: DeserializeOwned>(path: &str) -> T {
    let file = Files::get(path).unwrap_or_else(|| panic!("{path} is missing"));
    toml::from_slice(&file.data).unwrap_or_else(|fault| panic!("{path}: {fault}"))
}

/// Lessons on one game, in the order in which they are best taken.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    /// Its name in links and in stored progress, which never changes.
    pub name: String,
    /// The game whose board it uses.
    pub variant: Rules,
    /// Whether its steps have pictures, its Japanese is kana, and it never names a square.
    #[serde(default)]
    pub for_children: bool,
    title: Text,
    summary: Text,
    order: Vec<String>,
    /// Its lessons.
    #[serde(skip)]
    pub lessons: Vec<Lesson>,
}

/// A few steps on one subject.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its name within its course, which never changes.
    #[serde(skip)]
    pub name: String,
    /// The id of the piece that stands for it.
    pub emblem: String,
    /// An emoji that goes with that piece.
    #[serde(default)]
    pub badge: String,
    /// Whether it is about the kanji, and so shows them whichever pieces are preferred.
    #[serde(default)]
    pub shows_kanji: bool,
    title: Text,
    #[serde(rename = "step")]
    steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// The position, if it is not the game's start.
    sfen: Option<String>,
    /// Moves that are shown before the learner is asked anything.
    #[serde(default)]
    moves: String,
    /// Squares to draw the eye to.
    #[serde(default)]
    marked: String,
    /// The task in emoji, for those who cannot read.
    #[serde(default)]
    picture: String,
    text: Text,
    /// With none, the step is only read.
    goal: Option<Goal>,
    /// What is said of a right answer.
    praise: Option<Text>,
    /// Every right first move. Judging ignores this: a test compares the two, so that the words stay true.
    #[cfg_attr(not(test), expect(dead_code))]
    right: Option<String>,
}

/// Whether there is a course on this game.
pub fn has_course(rules: Rules) -> bool {
    COURSES.iter().any(|course| course.variant == rules)
}

/// The course for children on this game. Such a game's pages and messages have no notation, and in Japanese no kanji.
pub fn childrens_course(rules: Rules) -> Option<&'static Course> {
    COURSES.iter().find(|course| course.variant == rules && course.for_children)
}

impl Course {
    /// Every course: those of the ladder from its foot, those on the middle game and the ending, and then the
    /// short cut for chess players.
    pub fn all() -> &'static [Course] {
        &COURSES
    }

    /// What it is called.
    pub fn title(&self, language: Language) -> &str {
        self.title.get(language)
    }

    /// Whom it is for, and what it teaches.
    pub fn summary(&self, language: Language) -> &str {
        self.summary.get(language)
    }

    fn named(name: &str) -> Result<&'static Course, Error> {
        COURSES.iter().find(|course| course.name == name).ok_or(Error::NoSuchLesson)
    }
}

impl Lesson {
    /// What it is called.
    pub fn title(&self, language: Language) -> &str {
        self.title.get(language)
    }

    /// How many steps it has.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }
}
