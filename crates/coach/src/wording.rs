//! Moves and endings as English sentences.

use std::fmt::Display;

use komadai_rules::{Color, Impasse, Move, Outcome, Position, Reason, Variant, VariantId};
use komadai_tablebase::Value;

use crate::MAX_PLIES;

/// What the pages call a side. Children know the sides of Animal Shogi by the colour of their tiles.
pub fn side_name(variant: VariantId, color: Color) -> &'static str {
    match (variant, color) {
        (VariantId::Animal, Color::Black) => "Red",
        (VariantId::Animal, Color::White) => "Blue",
        (_, Color::Black) => "Black",
        (_, Color::White) => "White",
    }
}

/// A clause given a capital and a full stop.
pub(crate) fn sentence(clause: impl Display) -> String {
    let mut text = format!("{clause}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `mv` must be legal in `before`.
pub(crate) fn spoken<V: Variant>(before: &Position<V>, mv: Move, gives_check: bool) -> String {
    let (side, to) = (side_name(V::ID, before.turn()), mv.to());
    let kind = before.moved_kind(mv).expect("a legal move has a piece");
    let action = match (mv.from(), before.piece_at(to)) {
        (None, _) => format!("{side} drops {kind} on {to}"),
        (Some(from), None) => format!("{side} {kind} from {from} to {to}"),
        (Some(from), Some(captured)) => format!("{side} {kind} from {from} takes {} on {to}", captured.kind),
    };
    let promotion =
        kind.promoted().filter(|_| mv.is_promotion()).map(|promoted| format!(", and becomes a {promoted}"));
    format!("{action}{}.{}", promotion.unwrap_or_default(), if gives_check { " Check." } else { "" })
}

/// A hint to play `mv`, which must be legal, and is the best if it has a `value`.
pub(crate) fn advice<V: Variant>(position: &Position<V>, mv: Move, value: Option<Value>) -> String {
    let (kind, to) = (position.moved_kind(mv).expect("a legal move has a piece"), mv.to());
    let action = match (mv.from(), position.piece_at(to)) {
        (None, _) => format!("Drop the {kind} on {to}."),
        (Some(_), None) => format!("Move the {kind} to {to}."),
        (Some(_), Some(captured)) => format!("Take the {} with the {kind}.", captured.kind),
    };
    match value {
        Some(Value::Win(1)) => format!("{action} That wins!"),
        Some(Value::Win(plies)) => format!("{action} You can win in {} moves of yours.", plies.div_ceil(2)),
        Some(Value::Draw) => format!("{action} That keeps the game level."),
        Some(Value::Loss(_)) => format!("{action} That is the best defence."),
        None => action,
    }
}

/// Why the game ended in `position`.
pub(crate) fn ending<V: Variant>(position: &Position<V>, outcome: Outcome) -> String {
    let mover = side_name(V::ID, position.turn());
    let Some(color) = outcome.winner else {
        return match (outcome.reason, position.impasse()) {
            (Reason::Repetition, _) => format!("The same position came up {} times.", V::REPETITIONS),
            (Reason::Declaration, _) => format!("{mover} declared an impasse with enough points to draw."),
            (Reason::Impasse, Some(impasse)) => impasse_count(&impasse),
            (Reason::MoveLimit, _) => format!("The game reached the limit of {MAX_PLIES} moves."),
            _ => sentence(outcome),
        };
    };
    let (winner, loser) = (side_name(V::ID, color), side_name(V::ID, !color));
    match (outcome.reason, position.impasse()) {
        (Reason::Checkmate, _) => format!("Checkmate: {loser}'s king cannot escape."),
        (Reason::NoMoves, _) => format!("{loser} has no legal move."),
        (Reason::Repetition, _) => {
            format!("The same position came up {} times, which loses for {loser}.", V::REPETITIONS)
        }
        (Reason::PerpetualCheck, _) => format!("{loser} repeated the position by checking on every move."),
        (Reason::LionCaptured, _) => format!("{winner} caught the lion."),
        (Reason::Try, _) => format!("{winner}'s lion reached the far row safely."),
        (Reason::Timeout, _) => format!("{loser} ran out of time."),
        (Reason::Resignation, _) => format!("{loser} resigned."),
        (Reason::Declaration, _) if color == position.turn() => {
            format!("{mover} declared an impasse with enough points to win.")
        }
        (Reason::Declaration, _) => format!("{mover} declared an impasse without meeting the conditions."),
        (Reason::Impasse, Some(impasse)) => impasse_count(&impasse),
        _ => sentence(outcome),
    }
}

pub(crate) fn impasse_count(impasse: &Impasse) -> String {
    let result = impasse.outcome().winner.map_or("a draw".to_owned(), |winner| format!("a win for {winner}"));
    let [black, white] = Color::ALL.map(|color| impasse.points(color));
    format!("With both kings entered, Black has {black} points and White {white}: {result}.")
}
