//! Short, exact facts about a position of any game: wins at once, and what captures are worth.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use komadai_family::{Game, Kind, Move, Position, Rules, Square};
use komadai_generalist::Values;

/// More than all the other pieces of any game.
const ROYAL: i32 = 100_000;

/// In pawns: what the lessons teach on the ladder, and what follows from the description elsewhere. Where there are
/// drops, a promoted piece counts as what its captor would get.
pub fn worth(kind: Kind) -> i32 {
    let counted = if kind.rules().description().drops.is_some() { kind.unpromoted() } else { kind };
    match kind.on_bitboards() {
        Some(kind) => komadai_players::tactics::worth(kind),
        None if kind.royal => ROYAL,
        None => ((derived_worth(counted) + 50) / 100).max(1),
    }
}

/// A large game's values take milliseconds to derive, and so are kept.
fn derived_worth(kind: Kind) -> i32 {
    static VALUES: LazyLock<Mutex<HashMap<Rules, Values>>> = LazyLock::new(Mutex::default);
    let mut values = VALUES.lock().expect("no holder panics");
    values.entry(kind.rules()).or_insert_with(|| Values::of(kind.rules())).worth(kind)
}

/// The pieces and squares of a text in the project's data, such as `K2h S3h`.
pub fn placements(rules: Rules, text: &str) -> impl Iterator<Item = (Kind, Square)> {
    text.split_whitespace().map(move |word| {
        let (letters, square) = word.split_at(word.len() - 2);
        rules.kind(letters).zip(square.parse().ok()).expect("the data names real pieces and squares")
    })
}

/// The worth of what the legal move `mv` captures, less that of any piece that it costs the mover.
pub fn captured_value(position: &Position, mv: Move) -> i32 {
    let sign = |color| if color == position.turn() { -1 } else { 1 };
    position.captures(mv).into_iter().map(|(_, piece)| sign(piece.color) * worth(piece.kind)).sum()
}

/// Plays a legal move, looks, and takes the move back.
pub fn after<T>(game: &mut Game, mv: Move, look: impl FnOnce(&mut Game) -> T) -> T {
    game.play(mv).expect("the move is legal");
    let seen = look(game);
    game.undo();
    seen
}

/// A move that wins the game at once.
pub fn win_in_one(game: &mut Game) -> Option<Move> {
    let mover = game.position().turn();
    let has_won = |game: &mut Game| game.outcome().is_some_and(|outcome| outcome.winner == Some(mover));
    game.legal_moves().into_iter().find(|&mv| after(game, mv, has_won))
}

/// What the legal capture `mv` nets, once both sides have recaptured on its square for as long as it pays.
pub fn exchange(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    let takes_back = |answer: &Move| answer.to() == mv.to() && next.piece_at(mv.to()).is_some();
    let cheapest = next
        .legal_moves()
        .into_iter()
        .filter(takes_back)
        .min_by_key(|&answer| next.moved_kind(answer).map(worth));
    captured_value(position, mv) - cheapest.map_or(0, |answer| exchange(&next, answer).max(0))
}

/// More than all the pieces are worth, in the games that have lessons.
const WHOLE_GAME: i32 = 1000;

/// The material that the side to move nets if both play any move for `plies` and then only capture, with the move
/// that begins it.
pub fn best_material_gain(position: &Position, plies: u8) -> (i32, Option<Move>) {
    material_search(position, plies, -WHOLE_GAME - 1, WHOLE_GAME)
}

fn material_search(position: &Position, plies: u8, alpha: i32, beta: i32) -> (i32, Option<Move>) {
    let mut moves = position.legal_moves();
    if moves.is_empty() {
        return (-WHOLE_GAME, None);
    }
    let may_stop = plies == 0 && !position.in_check();
    let mut best = (if may_stop { alpha.max(0) } else { alpha }, None);
    moves.sort_by_key(|&mv| -captured_value(position, mv));
    for mv in moves {
        let taken = captured_value(position, mv);
        if best.0 >= beta || may_stop && taken == 0 {
            break;
        }
        let next = position.after(mv);
        let net = taken - material_search(&next, plies.saturating_sub(1), taken - beta, taken - best.0).0;
        if net > best.0 {
            best = (net, Some(mv));
        }
    }
    best
}
