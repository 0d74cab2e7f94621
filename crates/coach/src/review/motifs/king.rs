//! Motifs of the king's safety.

use komadai_family::{Color, Move, Position, Square};
use komadai_rules::Kind as Standard;

use super::{Motif, SIGNIFICANT_LOSS, Shot, depth, standard};
use crate::review::FactKind;
use crate::review::material::balance;

/// How far from the king a piece is part of its castle.
const CASTLE: u8 = 2;

/// The golds and silvers that stand by the king of `color`.
pub fn guards(position: &Position, color: Color) -> Vec<Square> {
    let is_guard = |&at: &Square| {
        position.piece_at(at).is_some_and(|piece| piece.color == color)
            && matches!(standard(position, at), Some(Standard::Gold | Standard::Silver))
            && position.king(color).is_some_and(|king| king.distance(at) <= CASTLE)
    };
    position.pieces().map(|(at, _)| at).filter(is_guard).collect()
}

/// The move takes one of at least two guards of a king that has left the centre, and the line ends with fewer than there were, at no great cost.
pub(super) fn broken_castle(shot: &Shot) -> Option<Motif> {
    let (defender, to) = (!shot.mover(), shot.mv.to());
    let end = shot.before.after_line(shot.line);
    let (before, left) = (guards(&shot.before, defender), guards(&end, defender).len());
    let has_castled =
        shot.before.king(defender)?.file().abs_diff(shot.before.rules().files().div_ceil(2)) >= 2;
    (has_castled
        && before.len() >= 2
        && before.contains(&to)
        && left < before.len()
        && balance(&shot.before, shot.line) >= -SIGNIFICANT_LOSS)
        .then(|| {
            let name = shot.name(&shot.before, to);
            shot.motif(
                FactKind::BrokenCastle,
                "motif-castle",
                &[("first", &name), ("had", &before.len()), ("left", &left)],
                Vec::new(),
            )
        })
}

/// This move and one of the mover's next two are on the edge file beside a king that is in its camp, and the line takes a piece there
/// that is no pawn.
pub(super) fn edge_attack(shot: &Shot) -> Option<Motif> {
    let (file, king) = (shot.mv.to().file(), shot.before.king(!shot.mover())?);
    let is_edge = [1, shot.before.rules().files()].contains(&file)
        && king.file().abs_diff(file) <= CASTLE
        && shot.before.rules().files() >= 9
        && depth(&shot.before, king, !shot.mover()) <= shot.before.rules().description().zone_ranks();
    let is_there = |mv: &Move| mv.to().file() == file && mv.to().distance(king) <= 2 * CASTLE;
    (is_edge && is_there(&shot.mv) && shot.line.iter().step_by(2).skip(1).take(2).any(is_there))
        .then_some(())?;
    let mut position = shot.before.clone();
    let wins_there = |mv: &Move| {
        let is_prize = position.turn() == shot.mover()
            && is_there(mv)
            && standard(&position, mv.to()).is_some_and(|kind| kind != Standard::Pawn);
        position.play_unchecked(*mv);
        is_prize
    };
    shot.line
        .iter()
        .any(wins_there)
        .then(|| shot.motif(FactKind::EdgeAttack, "motif-edge", &[("file", &file)], Vec::new()))
}

/// How many squares the king of `color` could step to.
pub(in crate::review) fn room(position: &Position, color: Color) -> usize {
    let beside = position.king(color).map(|king| position.attacks_from(king)).unwrap_or_default();
    let is_free = |&at: &Square| {
        position.piece_at(at).is_none_or(|piece| piece.color != color) && !position.is_attacked(at, !color)
    };
    beside.into_iter().filter(is_free).count()
}

/// How many of the squares beside the king of `color` the other side attacks.
pub(in crate::review) fn besieged(position: &Position, color: Color) -> usize {
    let beside = position.king(color).map(|king| position.attacks_from(king)).unwrap_or_default();
    beside.into_iter().filter(|&square| position.is_attacked(square, !color)).count()
}
