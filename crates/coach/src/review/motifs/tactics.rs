//! Motifs that attack a piece. The line must go on to take it, or to drive it off.

use komadai_family::{Move, Position, Square};
use komadai_rules::Kind as Standard;

use super::{Motif, SIGNIFICANT_LOSS, Shot, attackers, moves_of_piece, offset, standard};
use crate::review::FactKind;
use crate::review::material::{takes_on, winnings};
use crate::tactics::{captured_value, exchange, worth};

fn worth_on(position: &Position, square: Square) -> i32 {
    position.piece_at(square).map_or(0, |piece| worth(piece.kind))
}

impl Shot<'_> {
    /// Whether the other side cannot take the piece that has moved at a profit.
    fn is_safe(&self) -> bool {
        let mut captures = self.after.legal_moves().into_iter().filter(|answer| answer.to() == self.mv.to());
        captures.all(|answer| exchange(&self.after, answer) <= 0)
    }

    /// Whether the piece on `at` is worth attacking with the one on `from`: it is worth more, or is unguarded.
    fn is_prey(&self, from: Square, at: Square) -> bool {
        let (prey, is_guarded) = (worth_on(&self.after, at), self.after.is_attacked(at, !self.mover()));
        prey > worth_on(&self.after, from) || !is_guarded && (prey > 1 || !self.after.rules().has_check())
    }

    fn takes(&self, square: Square) -> bool {
        takes_on(&self.after, self.rest(), square)
    }
}

/// The move attacks two pieces that are worth taking, and cannot itself be taken at a profit.
pub(super) fn fork(shot: &Shot) -> Option<Motif> {
    let (after, to) = (&shot.after, shot.mv.to());
    let mut prey = Vec::from_iter(shot.targets(to).map(|(at, _)| at).filter(|&at| shot.is_prey(to, at)));
    prey.sort_by_key(|&at| -worth_on(after, at));
    let [first, second] =
        *prey.first_chunk().filter(|prey| prey.iter().any(|&at| shot.takes(at)) && shot.is_safe())?;
    let is_behind = |at: Square| {
        offset(after, to, super::forward(!shot.mover())).is_some_and(|back| back.rank() == at.rank())
    };
    let (kind, key) = match [to, first, second].map(|at| standard(after, at)) {
        [_, Some(Standard::King), Some(Standard::Rook)] if first.distance(second) <= 2 => {
            (FactKind::KingAndRook, "motif-king-and-rook-close")
        }
        [_, Some(Standard::King), Some(Standard::Rook)] => (FactKind::Fork, "motif-king-and-rook"),
        [Some(Standard::Silver), ..] if shot.mv.from().is_none() && is_behind(first) && is_behind(second) => {
            (FactKind::Fork, "motif-silver-fork")
        }
        [Some(Standard::Knight), ..] => (FactKind::Fork, "motif-knight-fork"),
        _ => (FactKind::Fork, "motif-fork"),
    };
    let names: [_; 2] = [first, second].map(|at| shot.name(after, at));
    Some(shot.motif(
        kind,
        key,
        &[("first", &names[0]), ("second", &names[1])],
        vec![(to, first), (to, second)],
    ))
}

/// The piece that the one on `from` would attack if the one on `front` were gone.
fn behind(position: &Position, from: Square, front: Square) -> Option<Square> {
    let step = (front.file().cmp(&from.file()) as i8, front.rank().cmp(&from.rank()) as i8);
    let slides = match standard(position, from)? {
        Standard::Lance | Standard::Rook | Standard::Bishop => true,
        Standard::Dragon => step.0 == 0 || step.1 == 0,
        Standard::Horse => step.0 != 0 && step.1 != 0,
        _ => false,
    };
    let mut ray = std::iter::successors(offset(position, front, step).filter(|_| slides), |&at| {
        offset(position, at, step)
    });
    ray.find(|&at| position.piece_at(at).is_some())
        .filter(|&at| position.piece_at(at).map(|it| it.color) == position.piece_at(front).map(|it| it.color))
}

/// The move lines a piece up with two of the other side's, or attacks one that is pinned to its king already.
pub(super) fn pin_or_skewer(shot: &Shot) -> Option<Motif> {
    let (after, to) = (&shot.after, shot.mv.to());
    let found = |(front, _)| {
        let pinner = |from| Some((from, behind(after, from, front)?));
        let is_to_the_king = |&(_, back): &(Square, Square)| after.king(after.turn()) == Some(back);
        let (from, back) = pinner(to).or_else(|| {
            attackers(after, front, shot.mover()).into_iter().filter_map(pinner).find(is_to_the_king)
        })?;
        let [near, far] = [front, back].map(|at| worth_on(after, at));
        let (kind, key) = match () {
            _ if near > 1 && far > near && shot.takes(front) && shot.is_prey(from, back) => {
                (FactKind::Pin, if from == to { "motif-pin" } else { "motif-pinned" })
            }
            _ if from == to
                && near >= far
                && shot.is_prey(to, front)
                && shot.is_prey(to, back)
                && shot.takes(back) =>
            {
                (FactKind::Skewer, "motif-skewer")
            }
            _ => return None,
        };
        let names: [_; 2] = [front, back].map(|at| shot.name(after, at));
        let arrows = if from == to { vec![(to, back)] } else { vec![(to, front), (from, back)] };
        Some(shot.motif(kind, key, &[("first", &names[0]), ("second", &names[1])], arrows))
    };
    shot.targets(to).find_map(found).filter(|_| shot.is_safe() && shot.wins_material())
}

/// The move opens another piece's line, onto the king or onto a piece that it then takes.
pub(super) fn discovered_attack(shot: &Shot) -> Option<Motif> {
    let (after, vacated) = (&shot.after, shot.mv.from()?);
    let uncovered = |from: Square| {
        let is_new = |at: &Square| !shot.before.attacks_from(from).contains(at) && shot.is_prey(from, *at);
        let at = shot.targets(from).map(|(at, _)| at).find(is_new)?;
        let is_taken_by_it =
            shot.takes(at) && shot.rest().get(1).is_some_and(|mv| (mv.from(), mv.to()) == (Some(from), at));
        let is_check = after.king(after.turn()) == Some(at)
            && moves_of_piece(shot.mv.to(), shot.rest())
                .0
                .first()
                .is_some_and(|mv| after.piece_at(mv.to()).is_some());
        (is_taken_by_it || is_check).then_some((from, at))
    };
    let others = attackers(after, vacated, shot.mover()).into_iter().filter(|&from| from != shot.mv.to());
    let (from, at) = others.into_iter().find_map(uncovered).filter(|_| shot.wins_material())?;
    let names: [_; 2] = [from, at].map(|at| shot.name(after, at));
    Some(shot.motif(
        FactKind::DiscoveredAttack,
        "motif-discovery",
        &[("first", &names[0]), ("second", &names[1])],
        vec![(from, at)],
    ))
}

/// The mover's next move, if that takes at a profit a piece which `guard` protected, and which could not be won before.
fn next_prize(shot: &Shot, guard: Square) -> Option<Move> {
    let &[answer, next, ..] = shot.rest() else { return None };
    let was_safe = shot.before.validate(next).is_err() || winnings(&shot.before, next) < SIGNIFICANT_LOSS;
    let was_guarded = shot.before.piece_at(next.to()).is_some_and(|piece| piece.color != shot.mover())
        && shot.before.attacks_from(guard).contains(&next.to());
    let then = shot.after.after(answer);
    let is_bare = !then.is_attacked(next.to(), !shot.mover());
    (was_safe
        && was_guarded
        && is_bare
        && next.to() != shot.mv.to()
        && winnings(&then, next) >= SIGNIFICANT_LOSS
        && shot.wins_material())
    .then_some(next)
}

/// The move takes the piece that protects another.
pub(super) fn removed_defender(shot: &Shot) -> Option<Motif> {
    let guard =
        Some(shot.mv.to()).filter(|_| captured_value(&shot.before, shot.mv) > 0 && !shot.is_recapture)?;
    let prize = next_prize(shot, guard)?;
    let names: [_; 2] = [guard, prize.to()].map(|at| shot.name(&shot.before, at));
    let arrows = Vec::from_iter(prize.from().map(|from| (from, prize.to())));
    Some(shot.motif(
        FactKind::RemovedDefender,
        "motif-removal",
        &[("first", &names[0]), ("second", &names[1])],
        arrows,
    ))
}

/// The piece that takes the move leaves another unprotected.
pub(super) fn overloaded_defender(shot: &Shot) -> Option<Motif> {
    let guard = shot.rest().first().filter(|answer| answer.to() == shot.mv.to())?.from()?;
    let prize = next_prize(shot, guard)?.to();
    let names: [_; 2] = [guard, prize].map(|at| shot.name(&shot.before, at));
    let arrows = vec![(guard, shot.mv.to()), (guard, prize)];
    Some(shot.motif(
        FactKind::OverloadedDefender,
        "motif-overload",
        &[("first", &names[0]), ("second", &names[1])],
        arrows,
    ))
}

/// The move attacks a piece that is lost wherever it goes.
pub(super) fn trapped_piece(shot: &Shot) -> Option<Motif> {
    let (after, to) = (&shot.after, shot.mv.to());
    let replies = Some(after).filter(|after| !after.in_check())?.legal_moves();
    let is_trapped = |&at: &Square| {
        let mut flights = replies.iter().filter(|mv| mv.from() == Some(at));
        worth_on(after, at) > SIGNIFICANT_LOSS
            && worth_on(after, at) > worth_on(after, to)
            && moves_of_piece(at, shot.rest()).1
            && flights.all(|&flight| exchange(after, flight) <= -SIGNIFICANT_LOSS)
    };
    let at = shot
        .targets(to)
        .map(|(at, _)| at)
        .find(is_trapped)
        .filter(|_| shot.is_safe() && shot.wins_material())?;
    Some(shot.motif(
        FactKind::TrappedPiece,
        "motif-trap",
        &[("first", &shot.name(after, at))],
        vec![(to, at)],
    ))
}

/// The move attacks a dearer piece, which spends the next move in getting away and takes nothing.
pub(in crate::review) fn tempo(shot: &Shot) -> Option<Motif> {
    let (after, to) = (&shot.after, shot.mv.to());
    let flight = *shot
        .rest()
        .first()
        .filter(|&&flight| captured_value(after, flight) == 0 && !flight.is_promotion())?;
    let at = flight.from().filter(|&from| shot.targets(to).any(|(at, _)| at == from))?;
    let is_forced = !after.in_check() && worth_on(after, at) > worth_on(after, to);
    (is_forced && !shot.before.is_attacked(at, shot.mover()) && after.rules().has_check()).then(|| {
        shot.motif(FactKind::Tempo, "motif-tempo", &[("first", &shot.name(after, at))], vec![(to, at)])
    })
}
