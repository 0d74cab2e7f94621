//! The review of a whole game as JSON, for scripts.

use komadai_coach::{Fact, Formation, ReviewedMove, Strategy, Summary, Variation, faults};
use komadai_family::Color;
use serde_json::{Value, json};

/// How many of the worst faults a report calls turning points.
pub const TURNING_POINTS: usize = 3;

/// What `komadai review --json` prints.
pub fn review_report(reviews: &[ReviewedMove], strategy: &Strategy) -> Value {
    let moves = |line: &Variation| Vec::from_iter(line.moves.iter().map(|mv| mv.played.usi.clone()));
    let rounded = |chances: f32| (f64::from(chances) * 1000.0).round() / 1000.0;
    let fact = |fact: &Fact| {
        let line = Vec::from_iter(fact.moves.iter().map(|mv| &mv.played.usi));
        json!({"kind": fact.kind, "text": fact.text, "missed": fact.is_missed, "line": line, "arrows": fact.arrows})
    };
    let entry = |review: &ReviewedMove| {
        json!({
            "ply": review.ply,
            "move": review.played.moves[0].played.usi,
            "best": review.best.moves.first().map_or("win", |mv| &mv.played.usi),
            "judgement": review.judgement,
            "missed_mate": review.missed_mate,
            "chances_before": rounded(review.chances_before),
            "chances": rounded(review.chances),
            "lost": ((rounded(review.chances_before) - rounded(review.chances)).abs() * 1000.0).round() / 1000.0,
            "facts": Vec::from_iter(review.facts.iter().map(fact)),
            "better": review.better,
            "praise": review.praise,
            "phase": review.phase,
            "line": moves(&review.played),
            "best_line": moves(&review.best),
        })
    };
    let by_side =
        |of: fn(&Formation) -> Value| json!({"black": of(&strategy.black), "white": of(&strategy.white)});
    json!({
        "moves": Vec::from_iter(reviews.iter().map(entry)),
        "turning_points": Vec::from_iter(faults(reviews).iter().take(TURNING_POINTS).map(|review| review.ply)),
        "opening": by_side(|side| json!(side.opening.as_ref().map(|opening| &opening.name))),
        "castles": by_side(|side| side.castles.iter().map(|castle| json!(castle.name)).collect()),
        "strategy": strategy,
        "summary": {"black": Summary::of(reviews, Color::Black), "white": Summary::of(reviews, Color::White)},
    })
}
