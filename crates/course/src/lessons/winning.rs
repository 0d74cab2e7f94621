//! Exercises against the best defence: winning the game, and winning material.

use komadai_coach::mates::solver;
use komadai_coach::tactics::{best_material_gain, captured_value};
use komadai_engine::Host;
use komadai_family::{Game, Move, Position, Reason};
use komadai_words::say;

use super::board::{Board, Ruling};
use crate::Error;
use crate::exhaustive::{best_defence, forced_win};
use crate::mates::{Outlook, best_answer, quickest};

/// Judges `mv`, with `plies` left for the win, this move included.
pub(super) fn win(board: &mut Board, mv: Move, plies: u8, host: &mut dyn Host) -> Result<Ruling, Error> {
    let (learner, voice, has_check) =
        (board.game.position().turn(), board.voice, board.game.rules().has_check());
    board.play(mv);
    // To leave the other side without a move wins too, but is no mate.
    if board
        .game
        .outcome()
        .is_some_and(|outcome| outcome.winner == Some(learner) && outcome.reason != Reason::NoMoves)
    {
        return Ok(Ruling::Right);
    }
    if let Some(fault) = board.ending().or_else(|| board.punishment()) {
        return Ok(Ruling::Wrong(fault));
    }
    if has_check && !board.game.position().in_check() {
        return Ok(Ruling::Wrong(say!(voice, "lesson-must-check")));
    }
    let (reply, outlook) = match has_check {
        true => best_answer(board.game.position(), plies - 1, host)?,
        false => best_defence(&mut board.game, plies - 1),
    };
    let reply = board.play(reply);
    Ok(match outlook {
        Outlook::WinIn(_) => Ruling::Onward(outlook.in_words(&reply, voice)),
        _ if plies == 1 || board.is_for_children => {
            Ruling::Wrong(say!(voice, "lesson-not-won", reply = reply))
        }
        _ => Ruling::Wrong(outlook.in_words(&reply, voice)),
    })
}

/// A move that wins within `plies`.
pub(super) fn winning_move(game: &mut Game, plies: u8, host: &mut dyn Host) -> Result<Option<Move>, Error> {
    Ok(match game.rules().has_check() {
        true => quickest(&mut solver(), game.position(), plies, host)?.map(|line| line[0]),
        false => forced_win(game, plies),
    })
}

/// What `mv` nets, and the best answer to it.
pub(super) fn net(position: &Position, mv: Move, plies: u8) -> (i32, Option<Move>) {
    let next = position.after(mv);
    let (lost, reply) = best_material_gain(&next, plies);
    (captured_value(position, mv) - lost, reply)
}

pub(super) fn gain(board: &mut Board, mv: Move, wanted: i32, plies: u8) -> Ruling {
    let ((points, reply), voice) = (net(board.game.position(), mv, plies), board.voice);
    board.play(mv);
    if points >= wanted {
        return Ruling::Right;
    }
    Ruling::Wrong(board.punishment().unwrap_or_else(|| {
        let reply = reply.map(|reply| board.play(reply)).unwrap_or_default();
        match points {
            ..0 => say!(voice, "lesson-gain-loses", reply = reply, points = -points),
            0 => say!(voice, "lesson-gain-nothing", reply = reply).trim_start().into(),
            _ => say!(voice, "lesson-gain-less", points = points, wanted = wanted),
        }
    }))
}
