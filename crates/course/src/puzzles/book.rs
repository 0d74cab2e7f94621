//! What the mate solver makes of a check in a puzzle, which counts its moves as books do.

use komadai_coach::Error;
use komadai_coach::mates::{solver, until_stopped};
use komadai_engine::Host;
use komadai_family::{EndError, Move, Position};
use komadai_tsume::{Progress, Solved, Watch, nodes};

use crate::mates::Outlook;

/// For judging one move. Only a long problem from a player's own collection ever uses them up.
const MOST_NODES: u64 = 1_500_000;
/// Once a mate is proved in time, these are for finding its longest defence.
const SHORTENING_NODES: u64 = 300_000;

/// Asks one question. It is an error if `host` stopped it before there was an answer.
fn ask(host: &mut dyn Host, left: u8, question: impl FnOnce(&mut Watch) -> Solved) -> Result<Solved, Error> {
    let solved = {
        let mut is_wanted = until_stopped(host, MOST_NODES);
        question(&mut |progress: Progress| {
            is_wanted(progress)?;
            let is_in_time = progress.mate_within.is_some_and(|length| length <= left.into());
            nodes(if is_in_time { SHORTENING_NODES } else { u64::MAX })(progress)
        })
    };
    if solved == Solved::Unknown && host.should_stop() { Err(Error::Stopped) } else { Ok(solved) }
}

/// The first check of a mate of at most `left` moves.
pub(super) fn winning_check(
    position: &Position,
    left: u8,
    host: &mut dyn Host,
) -> Result<Option<Move>, Error> {
    Ok(ask(host, left, |watch| solver().book(position, left.into(), watch))?.mate().map(|mate| mate.line[0]))
}

/// The best answer to a check, with `left` moves to go. There is none if every answer is a futile drop.
pub(super) fn best_answer(
    position: &Position,
    left: u8,
    host: &mut dyn Host,
) -> Result<Option<(Move, Outlook)>, Error> {
    let mut solver = solver();
    let failure = match ask(host, left, |watch| solver.book_defence(position, left.into(), watch))? {
        Solved::Mate(mate) => {
            return Ok(mate
                .longest()
                .first()
                .map(|&answer| (answer, Outlook::WinIn(mate.longest().len() as u8 - 1))));
        }
        Solved::NoMate => Outlook::NotInTime,
        Solved::Unknown => Outlook::Unproved,
    };
    let escape = solver
        .escape(position, left.into(), &mut until_stopped(host, MOST_NODES))
        .ok_or(EndError::GameOver)?;
    Ok(Some((escape.evasion, if escape.is_for_good { Outlook::Never } else { failure })))
}
