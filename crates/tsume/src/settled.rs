//! The value of a position that is settled, with its proof or disproof pieces: how few pieces the attacker
//! could have and still mate, or how many and still not. One entry then answers for many hands.

use komadai_rules::{Color, Kind, Move, Piece, Position, Variant};

use crate::node::{Child, Node};
use crate::pieces::{HELD, Pieces};
use crate::value::{Ancestors, NEVER, Value};

/// The mover wins by `child`.
pub(crate) fn won<V: Variant>(position: &Position<V>, node: Node, child: &Child) -> Value {
    let Value { pieces, ancestors, .. } = child.value;
    if node.is_attack {
        // A drop after whose capture it is still checkmate is futile by any count.
        let surely = match (child.cost, child.value.surely()) {
            (0, 0) => 0,
            (0, surely) => surely.saturating_add(2),
            (cost, surely) => surely.saturating_add(cost.into()),
        };
        Value::mate(child.length(), surely, before_check(position, child))
    } else {
        Value::no_mate(child.length(), pieces.fewest(in_both_hands(position)), ancestors.above_parent())
    }
}

/// Every child has failed.
pub(crate) fn lost<V: Variant>(position: &Position<V>, node: Node, children: &[Child]) -> Value {
    if node.is_attack {
        no_check_mates(position, node, children)
    } else {
        no_evasion_saves(position, children)
    }
}

/// The value after the defender's `evasion`, when the attacker has no move left.
pub(crate) fn out_of_moves<V: Variant>(position: &Position<V>, evasion: Move) -> Value {
    let all = in_both_hands(position);
    Value::no_mate(1, evasion.dropped().map_or(all, |kind| all.without(kind)), Ancestors::NONE)
}

/// The value after a `check` that costs more moves than are left.
pub(crate) fn too_late<V: Variant>(position: &Position<V>, check: Move) -> Value {
    let all = in_both_hands(position);
    let captured = position.piece_at(check.to());
    Value::no_mate(0, captured.map_or(all, |piece| all.with(piece.kind.unpromoted())), Ancestors::NONE)
}

fn no_check_mates<V: Variant>(position: &Position<V>, node: Node, children: &[Child]) -> Value {
    let (mut length, mut pieces, mut ancestors) = (NEVER, in_both_hands(position), Ancestors::NONE);
    for child in children {
        length = length.min(child.length());
        pieces = pieces.fewest(before_check(position, child));
        ancestors = ancestors.union(child.value.ancestors);
    }
    // One more kind in hand would be more checks, which have not been tried.
    for kind in HELD {
        if pieces.has(kind) && !node.key.hand.has(kind) && could_check(position, kind) {
            pieces = pieces.matching(kind, Pieces::default());
        }
    }
    Value::no_mate(length, pieces, ancestors.above_parent())
}

fn no_evasion_saves<V: Variant>(position: &Position<V>, children: &[Child]) -> Value {
    let length = children.iter().map(Child::length).max().unwrap_or(0);
    let surely = children.iter().map(|child| child.value.surely().saturating_add(child.cost.into())).max();
    let mut pieces = children.iter().fold(Pieces::default(), |pieces, child| pieces.most(child.value.pieces));
    if could_interpose(position) {
        // The defender must still lack what it lacks now, or it would have more drops.
        let (defenders, all) = (Pieces::of(position.hand(position.turn())), in_both_hands(position));
        pieces = HELD
            .into_iter()
            .filter(|&kind| !defenders.has(kind))
            .fold(pieces, |pieces, kind| pieces.matching(kind, all));
    }
    Value::mate(length, surely.unwrap_or(0), pieces)
}

/// The attacker's hand before `check`, for its value's pieces to be in it after.
fn before_check<V: Variant>(position: &Position<V>, check: &Child) -> Pieces {
    let pieces = check.value.pieces;
    match (check.mv.dropped(), position.piece_at(check.mv.to())) {
        (Some(kind), _) => pieces.with(kind),
        (_, Some(captured)) if check.cost > 0 => pieces.without(captured.kind.unpromoted()),
        _ => pieces,
    }
}

fn in_both_hands<V: Variant>(position: &Position<V>) -> Pieces {
    Color::ALL.into_iter().fold(Pieces::default(), |all, color| all.plus(Pieces::of(position.hand(color))))
}

fn could_check<V: Variant>(position: &Position<V>, kind: Kind) -> bool {
    let (them, occupied) = (!position.turn(), position.occupied());
    position.king(them).is_some_and(|king| {
        !((Piece { color: them, kind }.attacks(king, occupied) & V::SQUARES) - occupied).is_empty()
    })
}

fn could_interpose<V: Variant>(position: &Position<V>) -> bool {
    let mut checkers = position.checkers().into_iter();
    let (Some(checker), None, Some(king)) =
        (checkers.next(), checkers.next(), position.king(position.turn()))
    else {
        return false;
    };
    king.distance(checker) > 1 && position.piece_at(checker).is_some_and(|piece| piece.kind != Kind::Knight)
}
