#![doc = include_str!("../README.md")]

mod error;
mod exhaustive;
mod lessons;
mod mates;
mod puzzles;

pub use error::Error;
pub use lessons::{AnswerKind, Course, Lesson, LessonAttempt, Progress, StepView, has_course, lesson};
pub use puzzles::{
    Judgement, OwnAttempt, OwnPuzzle, Puzzle, PuzzleAttempt, PuzzleChoice, PuzzleHint, PuzzleQuery, Standing,
    Theme, choose_puzzle, has_puzzles, judge_own, judge_puzzle, own_hint, own_puzzle, puzzle_hint,
};
