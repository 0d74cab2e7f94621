//! Short wins, found by trying everything. This needs no table, and no full set of pieces.

use komadai_coach::tactics::{after, win_in_one};
use komadai_family::{Game, Move};

use crate::mates::Outlook;

/// The first move of the quickest win within `plies`.
pub(crate) fn forced_win(game: &mut Game, plies: u8) -> Option<Move> {
    Some(quickest_win(game, plies)?.0)
}

/// The answer that holds out longest, with `plies` left for the win, this answer included.
pub(crate) fn best_defence(game: &mut Game, plies: u8) -> (Move, Outlook) {
    if let Some(mv) = win_in_one(game) {
        return (mv, Outlook::Never);
    }
    let outlook = |game: &mut Game| {
        let win = quickest_win(game, plies.saturating_sub(1));
        win.map_or(Outlook::NotInTime, |(_, length)| Outlook::WinIn(length))
    };
    let replies = game.legal_moves().into_iter().map(|mv| (mv, after(game, mv, outlook)));
    replies.max_by_key(|&(_, outlook)| outlook).expect("the game is not over")
}

fn quickest_win(game: &mut Game, plies: u8) -> Option<(Move, u8)> {
    (1..=plies).step_by(2).find_map(|length| Some((win_within(game, length)?, length)))
}

fn win_within(game: &mut Game, plies: u8) -> Option<Move> {
    let is_helpless = |game: &mut Game| {
        let loses = |game: &mut Game| win_within(game, plies - 2).is_some();
        game.outcome().is_none()
            && win_in_one(game).is_none()
            && game.legal_moves().into_iter().all(|answer| after(game, answer, loses))
    };
    win_in_one(game)
        .or_else(|| game.legal_moves().into_iter().find(|&mv| plies >= 3 && after(game, mv, is_helpless)))
}
