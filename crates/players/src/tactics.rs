//! Short, exact facts about a position: wins at once, and what captures are worth.

use komadai_rules::{Game, Kind, Move, Position, Variant};

/// The values that lessons teach, in pawns. A promoted piece counts as what its captor would get.
pub const fn worth(kind: Kind) -> i32 {
    match kind.unpromoted() {
        Kind::Pawn | Kind::Chick => 1,
        Kind::Lance | Kind::Elephant | Kind::Giraffe => 3,
        Kind::Knight => 4,
        Kind::Silver => 5,
        Kind::Gold => 6,
        Kind::Bishop => 8,
        Kind::Rook => 10,
        _ => 100,
    }
}

/// The worth of what `mv` captures.
pub(crate) fn captured_value<V: Variant>(position: &Position<V>, mv: Move) -> i32 {
    position.piece_at(mv.to()).map_or(0, |piece| worth(piece.kind))
}

/// Plays a legal move, looks, and takes the move back.
pub fn after<V: Variant, T>(game: &mut Game<V>, mv: Move, look: impl FnOnce(&mut Game<V>) -> T) -> T {
    game.play(mv).expect("the move is legal");
    let seen = look(game);
    game.undo();
    seen
}

/// A move that wins the game at once.
pub(crate) fn win_in_one<V: Variant>(game: &mut Game<V>) -> Option<Move> {
    let mover = game.position().turn();
    let has_won = |game: &mut Game<V>| game.outcome().is_some_and(|outcome| outcome.winner == Some(mover));
    game.legal_moves().into_iter().find(|&mv| after(game, mv, has_won))
}

/// What the legal capture `mv` nets, once both sides have recaptured on its square for as long as it pays.
pub(crate) fn exchange<V: Variant>(position: &Position<V>, mv: Move) -> i32 {
    let mut next = position.clone();
    next.play_unchecked(mv);
    let recaptures = next.legal_moves().into_iter().filter(|answer| answer.to() == mv.to());
    let cheapest = recaptures.min_by_key(|&answer| next.moved_kind(answer).map(worth));
    captured_value(position, mv) - cheapest.map_or(0, |answer| exchange(&next, answer).max(0))
}
