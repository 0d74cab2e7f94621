//! Exercises on threats of mate: lifting one, making one, and making one that cannot be lifted.

use komadai_coach::mates::{solver, until_stopped};
use komadai_coach::{Error, Host};
use komadai_family::{Move, Position};
use komadai_tsume::{FamilySolver, Proof};
use komadai_words::say;

use super::board::{Board, Ruling};
use crate::mates::quickest;

/// The longest mate that counts. Ruling out every longer one can take minutes, even with few pieces.
pub(super) const HORIZON: u16 = 11;

/// The most moves that the side to move needs to mate, if it can.
fn mate_within(
    solver: &mut FamilySolver,
    position: &Position,
    host: &mut dyn Host,
) -> Result<Option<u16>, Error> {
    match solver.prove(position, HORIZON, &mut until_stopped(host, u64::MAX)) {
        Proof::Mate(_, plies) => Ok(Some(plies)),
        Proof::NoMate => Ok(None),
        Proof::Unknown => Err(Error::Stopped),
    }
}

/// If the learner's move allows a mate, plays it out, and says so.
fn show_mate(board: &mut Board, host: &mut dyn Host) -> Result<Option<String>, Error> {
    let (solver, position) = (&mut solver(), board.game.position());
    let Some(plies) = mate_within(solver, position, host)? else { return Ok(None) };
    let line = quickest(solver, position, plies.try_into().unwrap_or(u8::MAX), host)?.unwrap_or_default();
    let first = line.iter().map(|&mv| board.play(mv)).reduce(|first, _| first).unwrap_or_default();
    Ok(Some(say!(board.voice, "lesson-mated", reply = first, plies = line.len())))
}

/// The answers to the learner's move, with the plainest first: captures, then other moves on the board.
fn replies(position: &Position) -> Vec<Move> {
    let mut replies = position.legal_moves();
    replies.sort_by_key(|mv| (position.piece_at(mv.to()).is_none(), mv.from().is_none(), !mv.is_promotion()));
    replies
}

/// Right if `mv` leaves the other side no mate. A check must leave none however it is answered.
pub(super) fn defend(board: &mut Board, mv: Move, host: &mut dyn Host) -> Result<Ruling, Error> {
    board.play(mv);
    let (solver, position) = (&mut solver(), board.game.position().clone());
    if !position.in_check() {
        return Ok(show_mate(board, host)?.map_or(Ruling::Right, Ruling::Wrong));
    }
    for reply in replies(&position) {
        let is_in_danger = match position.after(reply).passed() {
            Some(passed) => mate_within(solver, &passed, host)?.is_some(),
            None => true,
        };
        if is_in_danger {
            let reply = board.play(reply);
            return Ok(Ruling::Wrong(say!(board.voice, "lesson-mere-check", reply = reply)));
        }
    }
    Ok(Ruling::Right)
}

/// Right if `mv` gives no check, threatens mate, and allows none.
pub(super) fn threaten(board: &mut Board, mv: Move, host: &mut dyn Host) -> Result<Ruling, Error> {
    board.play(mv);
    let Some(passed) = board.game.position().passed() else {
        return Ok(Ruling::Wrong(say!(board.voice, "lesson-must-not-check")));
    };
    if let Some(fault) = show_mate(board, host)? {
        return Ok(Ruling::Wrong(fault));
    }
    Ok(match mate_within(&mut solver(), &passed, host)? {
        Some(_) => Ruling::Right,
        None => Ruling::Wrong(say!(board.voice, "lesson-no-threat")),
    })
}

/// Right if `mv` threatens a mate that no reply lifts.
pub(super) fn hisshi(board: &mut Board, mv: Move, host: &mut dyn Host) -> Result<Ruling, Error> {
    if let wrong @ Ruling::Wrong(_) = threaten(board, mv, host)? {
        return Ok(wrong);
    }
    let (solver, position) = (&mut solver(), board.game.position().clone());
    for reply in replies(&position) {
        if mate_within(solver, &position.after(reply), host)?.is_none() {
            let reply = board.play(reply);
            return Ok(Ruling::Wrong(say!(board.voice, "lesson-threat-lifted", reply = reply)));
        }
    }
    Ok(Ruling::Right)
}
