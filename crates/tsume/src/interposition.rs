//! Checks, and the drops that answer them, in a position of any game.

use komadai_family::{Move, Piece, Position, Waivers};

pub(crate) fn checks(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| position.after(mv).in_check());
    moves
}

/// The captures, with check, of the piece that `drop` puts in the way, by the piece that it blocks.
pub(crate) fn retakes(position: &Position, drop: Move) -> Vec<Move> {
    let Some(king) = position.king(position.turn()) else { return Vec::new() };
    let blocked = position.after(drop);
    let mut moves = blocked.legal_moves();
    moves.retain(|&mv| {
        mv.to() == drop.to()
            && mv.from().is_some_and(|from| position.attacks_from(from).contains(&king))
            && blocked.after(mv).in_check()
    });
    moves.sort_by_key(|mv| !mv.is_promotion());
    moves
}

/// The positions after `drop` is taken so, with the piece back in the defender's hand.
pub(crate) fn waivers(position: &Position, drop: Move) -> Vec<Position> {
    let (defender, blocked) = (position.turn(), position.after(drop));
    let waived = |retake| {
        let taken = blocked.after(retake);
        let mut setup = taken.setup();
        for color in [defender, !defender] {
            taken.hand(color).into_iter().for_each(|(kind, _)| setup.set_held(Piece { color, kind }, 0));
            position
                .hand(color)
                .into_iter()
                .for_each(|(kind, count)| setup.set_held(Piece { color, kind }, count));
        }
        setup.validate(Waivers::ALL).ok()
    };
    retakes(position, drop).into_iter().filter_map(waived).collect()
}
