//! The pawn tesuji, and the promotions that they aim at.

use komadai_family::Square;
use komadai_rules::Kind as Standard;

use super::{Motif, SIGNIFICANT_LOSS, Shot, attackers, depth, forward, moves_of_piece, offset, standard};
use crate::review::FactKind;
use crate::tactics::captured_value;

impl Shot<'_> {
    /// The square in front of the pawn that has moved or been dropped.
    fn pawns_front(&self) -> Option<Square> {
        (standard(&self.after, self.mv.to())? == Standard::Pawn)
            .then(|| offset(&self.after, self.mv.to(), forward(self.mover())))?
    }

    fn dropped_pawns_front(&self) -> Option<Square> {
        self.pawns_front().filter(|_| self.mv.from().is_none())
    }

    /// Where the piece stands that takes the move at once.
    fn captor(&self) -> Option<Square> {
        self.rest().first().filter(|answer| answer.to() == self.mv.to())?.from()
    }
}

/// Tsugifu: a pawn is taken by a pawn, and another is dropped in front of that.
pub(super) fn joining(shot: &Shot) -> Option<Motif> {
    let captor = shot.pawns_front().filter(|&front| {
        shot.captor() == Some(front) && standard(&shot.after, front) == Some(Standard::Pawn)
    })?;
    let second = *shot.rest().get(1)?;
    let is_pawn =
        shot.after.rules().dropped(second).and_then(|kind| kind.on_bitboards()) == Some(Standard::Pawn);
    (is_pawn && offset(&shot.after, second.to(), forward(shot.mover())) == Some(shot.mv.to())).then(|| {
        let square = shot.voice.square(second.to());
        shot.motif(
            FactKind::JoiningPawn,
            "motif-joining",
            &[("square", &square)],
            vec![(captor, shot.mv.to())],
        )
    })
}

/// Shōten no fu: a pawn is dropped where a rook's or a bishop's line crosses another defender's, and is taken.
pub(super) fn focal(shot: &Shot) -> Option<Motif> {
    // In the mover's own camp, it is attackers whose lines cross.
    let is_forward =
        |&to: &Square| depth(&shot.after, to, shot.mover()) > shot.after.rules().description().zone_ranks();
    let (to, _) = (Some(shot.mv.to()).filter(is_forward)?, shot.dropped_pawns_front()?);
    let mut guards = attackers(&shot.after, to, !shot.mover());
    guards.retain(|&guard| standard(&shot.after, guard) != Some(Standard::Pawn));
    guards.sort_by_key(|guard| std::cmp::Reverse(guard.distance(to)));
    let is_major = |at| {
        matches!(
            standard(&shot.after, at),
            Some(Standard::Rook | Standard::Bishop | Standard::Dragon | Standard::Horse)
        )
    };
    let [first, second] = *guards
        .first_chunk()
        .filter(|guards| is_major(guards[0]) && guards[0].distance(to) > 1 && shot.captor().is_some())?;
    let names: [_; 2] = [first, second].map(|at| shot.name(&shot.after, at));
    Some(shot.motif(
        FactKind::FocalPawn,
        "motif-focal",
        &[("first", &names[0]), ("second", &names[1])],
        vec![(first, to), (second, to)],
    ))
}

/// Tataki no fu: a pawn is dropped in front of a piece, which takes it or steps aside.
pub(super) fn striking(shot: &Shot) -> Option<Motif> {
    let front = shot.dropped_pawns_front()?;
    let is_struck =
        shot.targets(shot.mv.to()).next().is_some() && standard(&shot.after, front) != Some(Standard::Pawn);
    (is_struck && shot.rest().first()?.from() == Some(front)).then(|| {
        shot.motif(
            FactKind::StrikingPawn,
            "motif-striking",
            &[("first", &shot.name(&shot.after, front))],
            vec![(shot.mv.to(), front)],
        )
    })
}

/// Tarefu: a pawn is dropped with nothing in front of it, and promotes with its next move.
pub(super) fn dangling(shot: &Shot) -> Option<Motif> {
    let front = shot.dropped_pawns_front().filter(|&front| shot.after.piece_at(front).is_none())?;
    moves_of_piece(shot.mv.to(), shot.rest()).0.first().filter(|step| step.is_promotion())?;
    let square = shot.voice.square(front);
    Some(shot.motif(
        FactKind::DanglingPawn,
        "motif-dangling",
        &[("square", &square)],
        vec![(shot.mv.to(), front)],
    ))
}

/// A rook, a bishop or a pawn promotes and is not taken at once. If a rook comes down its file, or stands behind the
/// pawn, that file has given way.
pub(in crate::review) fn breakthrough(shot: &Shot) -> Option<Motif> {
    let (from, to) = (shot.mv.from().filter(|_| shot.mv.is_promotion())?, shot.mv.to());
    // To take a piece is the point of the move, whatever else it does.
    shot.rest()
        .first()
        .filter(|answer| answer.to() != to && captured_value(&shot.before, shot.mv) < SIGNIFICANT_LOSS)?;
    let is_rook_on_the_file =
        |&at: &Square| at.file() == to.file() && standard(&shot.after, at) == Some(Standard::Rook);
    let rook = attackers(&shot.after, to, shot.mover()).into_iter().find(is_rook_on_the_file);
    let is_entering = depth(&shot.after, from, !shot.mover()) > shot.after.rules().description().zone_ranks();
    let (kind, key) = match standard(&shot.before, from)? {
        Standard::Rook if from.file() == to.file() && is_entering => (FactKind::OpenFile, "motif-file"),
        Standard::Pawn if rook.is_some() => (FactKind::OpenFile, "motif-file"),
        Standard::Rook | Standard::Bishop | Standard::Pawn => (FactKind::Promotion, "motif-promotion"),
        _ => return None,
    };
    let promoted = shot.voice.kind(shot.after.piece_at(to)?.kind);
    Some(shot.motif(
        kind,
        key,
        &[("promoted", &promoted), ("file", &to.file())],
        Vec::from_iter(rook.map(|rook| (rook, to))),
    ))
}

/// The pawn in front of a rook is exchanged for another, and the rook that takes back is not taken.
pub(in crate::review) fn rook_pawn_exchange(shot: &Shot) -> Option<Motif> {
    let (to, &[_, retaking, next, ..]) = (shot.mv.to(), shot.rest()) else { return None };
    let rook = retaking.from().filter(|from| from.file() == to.file() && retaking.to() == to)?;
    let kinds = [to, shot.captor()?, rook].map(|at| standard(&shot.after, at));
    let is_exchange = kinds == [Standard::Pawn, Standard::Pawn, Standard::Rook].map(Some);
    (is_exchange && shot.mv.from().is_some() && next.to() != to).then(|| {
        shot.motif(FactKind::PawnExchange, "motif-pawn-exchange", &[("file", &to.file())], vec![(rook, to)])
    })
}
