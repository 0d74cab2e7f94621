//! What a host can send to be solved. Answers are judged here, so no page is ever sent a solution.

use komadai_api::Fault;
use komadai_coach::{Coach, GameRecord, Host, Language, Scene};
use komadai_course::{Judgement, OwnAttempt, OwnPuzzle, Puzzle, PuzzleAttempt, PuzzleQuery, Standing};
use komadai_course::{choose_puzzle, judge_own, judge_puzzle};
use komadai_family::{Game, Rules};
use komadai_words::say;
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::games::referee::invalid;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(in crate::games) enum Problem {
    /// One of Komadai's.
    Puzzle { id: String },
    /// A mate, as the question `own-puzzle` gives it.
    Mate {
        #[cfg_attr(test, ts(type = "OwnPuzzle"))]
        puzzle: OwnPuzzle,
    },
    /// A position, and the one move that the host is looking for.
    Move { sfen: String, answer: String },
}

/// A problem as a player is shown it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Posed {
    sfen: String,
    task: String,
    /// What counts as a solution, where that needs saying.
    brief: String,
}

/// How a player has done at a problem.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ProblemMark"))]
#[serde(rename_all = "snake_case")]
pub(super) enum Mark {
    Missed,
    /// Solved after a miss.
    Corrected,
    Solved,
}

impl Mark {
    pub(super) fn after(before: Option<Mark>, is_solved: bool) -> Mark {
        match (before, is_solved) {
            (None, true) => Mark::Solved,
            (Some(Mark::Missed), true) => Mark::Corrected,
            (before, _) => before.unwrap_or(Mark::Missed),
        }
    }
}

fn failure(fault: impl Fault) -> Failure {
    Failure::of(&fault)
}

fn replay(variant: Rules, sfen: &str, moves: &[String]) -> Result<Game, Failure> {
    let mut record = GameRecord::new(variant);
    (record.start, record.moves, record.is_lenient) = (Some(sfen.into()), moves.into(), true);
    Ok(record.replay()?)
}

impl Problem {
    /// Whether it can be posed in a room of `variant`.
    pub(super) fn check(&self, variant: Rules) -> Result<(), Failure> {
        match self {
            Problem::Puzzle { id } if Puzzle::all(variant).any(|puzzle| puzzle.id == id) => Ok(()),
            Problem::Mate { puzzle }
                if puzzle.variant == variant && u8::try_from(puzzle.line.len()).is_ok() =>
            {
                replay(variant, &puzzle.sfen, &puzzle.line).map(drop)
            }
            Problem::Move { sfen, answer } => replay(variant, sfen, std::slice::from_ref(answer)).map(drop),
            _ => Err(invalid(format!("that is no problem of {variant}"))),
        }
    }

    /// None if a later release no longer has the puzzle.
    pub(super) fn posed(&self, variant: Rules, language: Language) -> Option<Posed> {
        Some(match self {
            Problem::Puzzle { id } => {
                let query = PuzzleQuery { variant, id: Some(id.clone()), ..Default::default() };
                let choice = choose_puzzle(&query, language).ok()?;
                Posed { sfen: choice.puzzle.sfen.into(), task: choice.task, brief: choice.brief }
            }
            Problem::Mate { puzzle } => {
                let task = Puzzle::task(variant, puzzle.line.len() as u8, language);
                Posed { sfen: puzzle.sfen.clone(), task, brief: String::new() }
            }
            Problem::Move { sfen, .. } => Posed {
                sfen: sfen.clone(),
                task: say!(language, "problem-task"),
                brief: say!(language, "problem-brief"),
            },
        })
    }

    /// Judges the last of `moves`, which is the player's.
    pub(super) fn judge(
        &self,
        variant: Rules,
        moves: Vec<String>,
        coach: &Coach,
        host: &mut dyn Host,
    ) -> Result<Judgement, Failure> {
        match self {
            Problem::Puzzle { id } => {
                judge_puzzle(coach, &PuzzleAttempt { id: id.clone(), moves }, host).map_err(failure)
            }
            Problem::Mate { puzzle } => {
                judge_own(coach, &OwnAttempt { puzzle: puzzle.clone(), moves }, host).map_err(failure)
            }
            Problem::Move { .. } if moves.len() != 1 => Err(invalid("the answer is one move")),
            Problem::Move { sfen, answer } => {
                let (game, language) = (replay(variant, sfen, &moves)?, coach.language());
                let (standing, message) =
                    match game.moves().eq(replay(variant, sfen, std::slice::from_ref(answer))?.moves()) {
                        true => (Standing::Solved, say!(language, "problem-right")),
                        false => (Standing::Refuted, say!(language, "problem-wrong")),
                    };
                let scenes = vec![Scene::of(&game, Default::default(), language)];
                Ok(Judgement { standing, reply: None, message, scenes })
            }
        }
    }
}
