#![doc = include_str!("../README.md")]

mod drills;
mod error;
mod exhaustive;
mod insights;
mod lessons;
mod mates;
mod puzzles;
mod ratings;
mod training;

pub use drills::{Drill, DrillAttempt, DrillView, drill, drill_hint, judge_drill};
pub use error::Error;
pub use insights::{FaultTally, Insights, MoveCost, PhaseTally, PlayedGame, Score, Tally, insights};
pub use lessons::{
    AnswerKind, Course, Lesson, LessonAttempt, Progress, StepView, childrens_course, has_course, lesson,
};
pub use puzzles::{
    Aim, Judgement, OwnAttempt, OwnPuzzle, Puzzle, PuzzleAttempt, PuzzleChoice, PuzzleHint, PuzzleQuery,
    Standing, Theme, choose_puzzle, has_puzzles, judge_own, judge_puzzle, own_hint, own_puzzle, puzzle_hint,
};
pub use ratings::{GameResult, Rating, RatingRequest, Strength, level_grade, strength};
pub use training::{Exercise, Fault, Memory, PlanRequest, Recall, plan, remember};
