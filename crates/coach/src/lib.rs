#![doc = include_str!("../README.md")]

mod analysis;
mod animal;
mod bulk;
mod coach;
mod dangers;
#[cfg(test)]
mod declarations;
mod diagram;
mod error;
mod explain;
mod export;
mod hint;
mod impasse;
mod inspect;
mod lessons;
mod levels;
mod mates;
mod notebook;
mod puzzles;
mod question;
mod questions;
mod record;
mod reply;
mod review;
mod scene;
mod scoresheet;
mod strategy;
mod tactics;
mod time_control;
mod turn;
mod view;
mod wording;

pub use analysis::{Analyser, Analysis, AnalysisRequest, Assessment, MateSearch, Variation};
pub use animal::{Exact, ExactResult, Exploration, Line, TurningPoint, ValuedMove};
pub use bulk::{
    Archive, ArchiveRequest, Import, ImportFile, ImportRequest, ImportedGame, MAX_IMPORT_BYTES, Refusal,
    RefusedGame, archive, import,
};
pub use coach::{Coach, Networks, Readiness};
pub use dangers::{AttackedPiece, Blunder, Dangers};
pub use diagram::{Diagram, DiagramRequest, diagram, emoji};
pub use error::Error;
pub use explain::{Attempt, Explanation, explain};
pub use export::{Export, ExportRequest, SaveRequest, export, save};
pub use hint::Hint;
pub use impasse::{DeclarationView, ImpasseView};
pub use inspect::{Arrangement, Inspection, inspect};
pub use komadai_engine::{Action, Host, Network};
pub use komadai_records::Format;
pub use komadai_words::Language;
pub use lessons::{AnswerKind, Course, Lesson, LessonAttempt, Progress, StepView};
pub use levels::Level;
pub use notebook::{
    DescribeRequest, DescribedEntry, Entry, Foul, MAX_ENTRIES, MAX_FILE_BYTES, Notebook, OpenRequest, Opened,
    describe, open,
};
pub use puzzles::{
    Judgement, Puzzle, PuzzleAttempt, PuzzleChoice, PuzzleHint, PuzzleQuery, Standing, Theme, choose_puzzle,
};
pub use question::{Body, Context, Question, Registry, Wire, Work, Worker};
pub use questions::{questions, starter_questions};
pub use record::{Ending, GameRecord, MAX_PLIES};
pub use reply::{Reply, ReplyRequest};
pub use review::{Fact, FactKind, Mark, REVIEW_NODES, ReviewRequest, ReviewedMove};
pub use scene::{Ply, Scene};
pub use scoresheet::Scoresheet;
pub use strategy::{Formation, Named, Strategy};
pub use time_control::{TimeControl, respell_time_control};
pub use turn::{PositionRequest, Turn, TurnRequest, position, turn};
pub use view::{HeldPiece, LegalMove, PlacedPiece, PlayedMove, View, view};
pub use wording::side_name;

/// How long the computer may think about one move. Hosts keep the time, and stop it then.
pub const THINKING_LIMIT: std::time::Duration = std::time::Duration::from_secs(5);
