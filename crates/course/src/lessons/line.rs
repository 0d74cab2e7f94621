//! Playing one side of a named tesuji, while the other side's moves are played in reply.

use komadai_family::Move;
use komadai_words::say;

use super::board::{Board, Ruling};
use super::goal::other_piece;
use super::winning::net;

pub(super) struct Line<'a> {
    /// Both sides' moves that are still to come, the learner's first.
    left: std::str::SplitWhitespace<'a>,
}

impl<'a> Line<'a> {
    pub(super) fn new(moves: &'a str) -> Self {
        Line { left: moves.split_whitespace() }
    }

    pub(super) fn next_move(&self, board: &Board) -> Option<Move> {
        Some(board.game.parse_move(self.left.clone().next()?).expect("lessons have legal lines"))
    }

    pub(super) fn answer(&mut self, board: &mut Board, mv: Move) -> Ruling {
        let wanted = self.next_move(board).expect("a line that is over takes no answer");
        if mv != wanted {
            return Ruling::Wrong(refuse(board, mv, wanted));
        }
        board.play(mv);
        self.left.next();
        let Some(reply) = self.next_move(board) else { return Ruling::Right };
        self.left.next();
        Ruling::Onward(board.play(reply))
    }
}

/// Shows what `mv` loses. If that is no more than the line gives up, the move is only beside the point.
fn refuse(board: &mut Board, mv: Move, wanted: Move) -> String {
    let (position, voice) = (board.game.position().clone(), board.voice);
    board.play(mv);
    if let Some(fault) = board.ending().or_else(|| board.punishment()) {
        return fault;
    }
    if let (points @ ..0, Some(reply)) = net(&position, mv, 0)
        && points < net(&position, wanted, 0).0
    {
        let reply = board.play(reply);
        return say!(voice, "lesson-gain-loses", reply = reply, points = -points);
    }
    if (mv.from(), mv.to()) == (wanted.from(), wanted.to()) && mv.from().is_some() {
        return match wanted.is_promotion() {
            true => say!(voice, "lesson-must-promote"),
            false => say!(voice, "lesson-must-not-promote"),
        };
    }
    let other = say!(voice, "lesson-line-other");
    match position.moved_kind(wanted).and_then(|kind| other_piece(&position, mv, kind, voice)) {
        Some(advice) => voice.then(other, advice),
        None => other,
    }
}
