//! Keeps the TypeScript declarations that the browser code is checked against equal to this API.

use komadai_rules::{Color, DeclarationRule, Kind, Outcome, Piece, Reason, VariantId, Verdict};
use ts_rs::{Config, TS};

use crate::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/api.d.ts");

macro_rules! declarations {
    ($($Type:ty),*) => {
        [$(format!("export {}\n", <$Type>::decl(&Config::default()))),*].join("\n")
    };
}

#[test]
fn the_committed_declarations_are_current() {
    let current = "// Generated: run `UPDATE_DECLARATIONS=1 cargo test -p komadai-coach`.\n\n".to_owned()
        + &declarations!(
            VariantId,
            Color,
            Kind,
            Piece,
            Reason,
            Outcome,
            DeclarationRule,
            Verdict,
            Ending,
            GameRecord,
            PlacedPiece,
            HeldPiece,
            LegalMove,
            PlayedMove,
            DeclarationView,
            ImpasseView,
            View,
            Attempt,
            Explanation,
            ReplyRequest,
            Reply,
            Readiness,
            ExactResult,
            Exact,
            Hint,
            ValuedMove,
            Exploration,
            Line,
            TurningPoint,
            Format,
            TimeControl,
            ExportRequest,
            Export,
            Theme,
            Puzzle,
            PuzzleQuery,
            PuzzleChoice,
            PuzzleAttempt,
            Standing,
            Judgement,
            PuzzleHint,
            AttackedPiece,
            Blunder,
            Dangers,
            LessonAttempt,
            AnswerKind,
            Progress,
            StepView,
            komadai_records::Ending,
            Foul,
            Entry,
            Notebook,
            OpenRequest,
            Opened,
            SaveRequest,
            Named,
            Formation,
            Strategy,
            Assessment,
            Variation,
            AnalysisRequest,
            Analysis,
            MateSearch,
            ReviewRequest,
            Mark,
            FactKind,
            Fact,
            ReviewedMove,
            Arrangement,
            Inspection,
            DiagramRequest,
            Diagram
        );
    if std::env::var_os("UPDATE_DECLARATIONS").is_some() {
        std::fs::write(PATH, &current).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap();
    assert!(committed.lines().eq(current.lines()), "api.d.ts is out of date: see its first line");
}
