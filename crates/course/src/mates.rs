//! What the mate solver makes of a learner's check in a lesson, where every move counts, as it does in a game.

use komadai_coach::mates::{solver, until_stopped};
use komadai_coach::{Error, Voice};
use komadai_engine::Host;

use komadai_family::{EndError, Move, Position};
use komadai_tsume::{Answer, FamilySolver, LONGEST, Proof, nodes};
use komadai_words::say;

/// For telling a defence that escapes for good from one that only delays the mate.
const ESCAPE_NODES: u64 = 20_000;

/// An answer to the player's move, and how many more moves the win takes after it. Later is better for the
/// defender, and no win at all is best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outlook {
    WinIn(u8),
    /// Not in the moves that are left, and perhaps not at all.
    NotInTime,
    /// The solver found no win, and had no time to rule one out.
    Unproved,
    Never,
}

impl Outlook {
    /// What to tell the attacker, after the answer that is `spoken`.
    pub(crate) fn in_words(self, spoken: &str, voice: Voice) -> String {
        match self {
            Outlook::WinIn(plies) => say!(voice, "mate-on-course", moves = plies.div_ceil(2)),
            Outlook::NotInTime => voice.then(spoken, say!(voice, "mate-too-late")),
            Outlook::Unproved => voice.then(spoken, say!(voice, "mate-unproved")),
            Outlook::Never => voice.then(spoken, say!(voice, "mate-never")),
        }
    }
}

/// The shortest mate of at most `within` moves, if there is one.
pub(crate) fn quickest(
    solver: &mut FamilySolver,
    position: &Position,
    within: u8,
    host: &mut dyn Host,
) -> Result<Option<Vec<Move>>, Error> {
    match solver.shortest(position, within.into(), &mut until_stopped(host, u64::MAX)) {
        Answer::Mate(line) => Ok(Some(line)),
        Answer::NoMate => Ok(None),
        Answer::Unknown => Err(Error::Stopped),
    }
}

/// The best answer to a check, with `left` moves of the exercise to go. Of equally good ones it takes a capture,
/// or else a move on the board, which shows best why a check works or fails.
pub(crate) fn best_answer(
    position: &Position,
    left: u8,
    host: &mut dyn Host,
) -> Result<(Move, Outlook), Error> {
    let mut solver = solver();
    let mut evasions = position.legal_moves();
    evasions
        .sort_by_key(|mv| (position.piece_at(mv.to()).is_none(), mv.from().is_none(), !mv.is_promotion()));
    let mut best: Option<(Move, Outlook)> = None;
    for mv in evasions {
        let next = position.after(mv);
        let outlook = match quickest(&mut solver, &next, left.saturating_sub(1), host)? {
            Some(line) => Outlook::WinIn(line.len() as u8),
            None if solver.prove(&next, LONGEST, &mut nodes(ESCAPE_NODES)) == Proof::NoMate => {
                return Ok((mv, Outlook::Never));
            }
            None => Outlook::NotInTime,
        };
        best = best.filter(|best| best.1 >= outlook).or(Some((mv, outlook)));
    }
    Ok(best.ok_or(EndError::GameOver)?)
}
