#![doc = include_str!("../README.md")]

mod analysis;
mod animal;
mod coach;
mod dangers;
mod error;
mod explain;
mod hint;
mod impasse;
mod inspect;
pub mod mates;
mod moves;
mod record;
mod reply;
mod review;
mod scene;
mod strategy;
pub mod tactics;
mod tsume;
mod turn;
mod view;
mod wording;

pub use analysis::{Analysis, AnalysisRequest, Assessment, Variation};
pub use animal::{Exact, ExactResult, Exploration, Line, TurningPoint, ValuedMove};
pub use coach::{Coach, Readiness};
pub use dangers::{AttackedPiece, Blunder, Dangers};
pub use error::Error;
pub use explain::{Attempt, Explanation, explain};
pub use hint::Hint;
pub use impasse::{DeclarationView, ImpasseView};
pub use inspect::{Arrangement, Inspection, inspect};
pub use komadai_engine::{Action, Host, Network};
pub use komadai_records::Format;
pub use komadai_words::Language;
pub use moves::{LegalMove, PlayedMove, describe_next};
pub use record::{Ending, GameRecord, read_start, resume_after_repetition};
pub use reply::{Reply, ReplyRequest};
pub use review::{
    Fact, FactKind, Hindsight, Look, Mark, Pacing, Phase, Practice, REVIEW_NODES, ReviewRequest,
    ReviewedMove, Summary, accuracy, annotate, balance, faults, guards, motifs_of, review_game, settle,
    why_a_check_fails,
};
pub use scene::{Ply, Scene};
pub use strategy::{Formation, Named, Strategy};
pub use tsume::{Finding, MateSearch, Telling, TreeEntry};
pub use turn::{PositionRequest, Turn, TurnRequest, position};
pub use view::{HeldPiece, PlacedPiece, View, describe_game, view};
pub use wording::{Voice, emoji, side_name};
