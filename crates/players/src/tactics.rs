//! Short, exact facts about a position: wins at once, and what captures are worth.

use komadai_rules::{Game, Kind, Move, Position, Square, Variant};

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

/// The pieces and squares of a text in the project's data, such as `K2h S3h`.
pub fn placements<V: Variant>(text: &str) -> impl Iterator<Item = (Kind, Square)> {
    text.split_whitespace().map(|word| {
        let (letters, square) = word.split_at(word.len() - 2);
        let kind = V::kinds().find(|kind| kind.letters() == letters);
        kind.zip(square.parse().ok()).expect("the data names real pieces and squares")
    })
}

/// The position after a legal move.
pub fn following<V: Variant>(position: &Position<V>, mv: Move) -> Position<V> {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

/// The worth of what `mv` captures.
pub fn booty<V: Variant>(position: &Position<V>, mv: Move) -> i32 {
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
pub fn win_in_one<V: Variant>(game: &mut Game<V>) -> Option<Move> {
    let mover = game.position().turn();
    let has_won = |game: &mut Game<V>| game.outcome().is_some_and(|outcome| outcome.winner == Some(mover));
    game.legal_moves().into_iter().find(|&mv| after(game, mv, has_won))
}

/// What the legal capture `mv` nets, once both sides have recaptured on its square for as long as it pays.
pub fn exchange<V: Variant>(position: &Position<V>, mv: Move) -> i32 {
    let next = following(position, mv);
    let recaptures = next.legal_moves().into_iter().filter(|answer| answer.to() == mv.to());
    let cheapest = recaptures.min_by_key(|&answer| next.moved_kind(answer).map(worth));
    booty(position, mv) - cheapest.map_or(0, |answer| exchange(&next, answer).max(0))
}

/// More than all the pieces are worth.
const WHOLE_GAME: i32 = 1000;

/// The material that the side to move nets if both play any move for `plies` and then only capture, with the move
/// that begins it.
pub fn best_haul<V: Variant>(position: &Position<V>, plies: u8) -> (i32, Option<Move>) {
    haul_between(position, plies, -WHOLE_GAME - 1, WHOLE_GAME)
}

fn haul_between<V: Variant>(
    position: &Position<V>,
    plies: u8,
    floor: i32,
    ceiling: i32,
) -> (i32, Option<Move>) {
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return (-WHOLE_GAME, None);
    }
    let may_stop = plies == 0 && !position.in_check();
    let mut best = (if may_stop { floor.max(0) } else { floor }, None);
    moves.sort_by_key(|&mv| -booty(position, mv));
    for mv in moves {
        let taken = booty(position, mv);
        if best.0 >= ceiling || may_stop && taken == 0 {
            break;
        }
        let next = following(position, mv);
        let net = taken - haul_between(&next, plies.saturating_sub(1), taken - ceiling, taken - best.0).0;
        if net > best.0 {
            best = (net, Some(mv));
        }
    }
    best
}
