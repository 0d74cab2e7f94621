//! Counting a proved mate by the book's rule.
//!
//! Whether a drop is futile depends on how long the *other* defences last, so no search for a mate within so many moves
//! can decide it. This walks the proof instead, and asks for a quicker mate wherever that would shorten the whole.
//! Throughout, `limit` is a length within which the lenient count has a mate, and a length of at most `enough` need not
//! be improved on, as a longer defence is known elsewhere.

use std::cmp::Reverse;

use komadai_family::{Color, Move, Position};

use super::lengths::{Counted, Length};
use crate::FamilySolver;
use crate::interposition::{checks, waivers};
use crate::meter::Meter;
use crate::questions::{Lead, Reply};
use crate::search::with_stack;

/// The nodes for each attempt in the first round, and after a stop.
const FIRST_BUDGET: u64 = 32;

/// The grace after a stop has run out.
pub(super) struct Stopped;

pub(super) struct Counter<'a, 'm, 'w> {
    solver: &'a mut FamilySolver,
    pub(super) attacker: Color,
    pub(super) meter: &'a mut Meter<'m, 'w>,
    /// The nodes for each attempt at a quicker mate.
    budget: u64,
}

/// An evasion that is not futile.
#[derive(Clone, Copy)]
pub(super) struct Defence {
    pub(super) mv: Move,
    /// With the move itself.
    pub(super) length: Length,
    /// The limit for the position after it.
    pub(super) limit: u16,
}

impl<'a, 'm, 'w> Counter<'a, 'm, 'w> {
    pub(super) fn new(solver: &'a mut FamilySolver, attacker: Color, meter: &'a mut Meter<'m, 'w>) -> Self {
        solver.lengths.round += 1;
        Counter { solver, attacker, meter, budget: FIRST_BUDGET }
    }

    pub(super) fn begin_round(&mut self) {
        self.solver.lengths.round += 1;
        self.budget = self.budget.saturating_mul(3);
    }

    fn search(&mut self, position: &Position, within: u16, budget: u64) -> Reply<Move> {
        let budget = budget.min(self.meter.left());
        self.meter.run(budget, |watch| self.solver.ask(position, self.attacker, within, budget, watch))
    }

    pub(super) fn attempt(&mut self, position: &Position, within: u16) -> Reply<Move> {
        self.search(position, within, if self.meter.is_stopped() { FIRST_BUDGET } else { self.budget })
    }

    /// The mate that there is known to be. It is searched again if the table has dropped it.
    fn recover(&mut self, position: &Position, limit: u16) -> Result<Lead<Move>, Stopped> {
        while self.meter.left() > 0 {
            match self.search(position, limit, u64::MAX) {
                Reply::Mate(lead) => return Ok(lead),
                Reply::Unknown if self.meter.is_stopped() => {}
                _ => break,
            }
        }
        Err(Stopped)
    }

    /// Counts a position with either side to move.
    pub(super) fn count(&mut self, position: &Position, limit: u16, enough: u16) -> Result<Counted, Stopped> {
        let (hash, round) = (position.hash() ^ self.attacker.index() as u64, self.solver.lengths.round);
        if let Some(known) = self.solver.lengths.recall(hash, limit, enough) {
            return Ok(known);
        }
        let mut lead = self.recover(position, limit)?;
        let is_attack = position.turn() == self.attacker;
        if is_attack
            && enough > 0
            && lead.length > enough
            && let Reply::Mate(quicker) = self.attempt(position, enough)
        {
            lead = quicker;
        }
        if lead.surely <= enough {
            let length = Length::at_most(lead.surely);
            return Ok(Counted { length, check: lead.check, lenient: lead.length, round, is_whole: false });
        }
        let (length, check) = with_stack(|| {
            if is_attack {
                self.attack(position, &mut lead, enough).map(|(length, check)| (length, Some(check)))
            } else {
                self.defend(position, lead.length, enough).map(|(length, _)| (length, None))
            }
        })?;
        if length.moves < lead.length {
            // The moves from here are in the search's table, so this only records the length there.
            self.attempt(position, length.moves);
        }
        let lenient = lead.length.min(length.moves);
        let counted =
            Counted { length, check, lenient, round, is_whole: length.moves > enough || length.is_least };
        self.solver.lengths.keep(hash, counted);
        Ok(counted)
    }

    fn after(&mut self, position: &Position, mv: Move, limit: u16, enough: u16) -> Result<Length, Stopped> {
        Ok(self.count(&position.after(mv), limit, enough.saturating_sub(1))?.length.with_one_more())
    }

    /// The attacker's quickest check. `lead` becomes the quickest by the lenient count.
    fn attack(
        &mut self,
        position: &Position,
        lead: &mut Lead<Move>,
        enough: u16,
    ) -> Result<(Length, Move), Stopped> {
        let mut best: Option<(Length, Move)> = None;
        let is_quickest = loop {
            let check = lead.check.expect("it is the attacker's turn");
            let length = self.after(position, check, lead.length - 1, enough)?;
            let (length, _) = *best.insert(
                best.filter(|best| best.1 != check && best.0.moves < length.moves).unwrap_or((length, check)),
            );
            let Some(within) = length.moves.min(lead.length).checked_sub(2) else { break true };
            if length.moves <= enough {
                break false;
            }
            match self.attempt(position, within) {
                Reply::Mate(quicker) => *lead = quicker,
                reply => break matches!(reply, Reply::NoMate),
            }
        };
        let (mut length, mut best) = best.expect("a check has been counted");
        if length.moves <= lead.length.max(enough) {
            return Ok((Length { is_least: is_quickest && length.moves <= lead.length, ..length }, best));
        }
        // The lenient count has waived a drop that is not futile, so any other check may be the quickest.
        let mut is_least = true;
        for check in checks(position) {
            let Some(within) = length.moves.checked_sub(3) else { break };
            match self.attempt(&position.after(check), within) {
                Reply::Mate(lead) => {
                    let other = self.after(position, check, lead.length, enough)?;
                    is_least &= other.is_least;
                    if other.moves < length.moves {
                        (length, best) = (other, check);
                    }
                }
                reply => is_least &= matches!(reply, Reply::NoMate),
            }
        }
        Ok((Length { is_least, ..length }, best))
    }

    /// How long the defender holds out, and each defence that is not futile.
    pub(super) fn defend(
        &mut self,
        position: &Position,
        limit: u16,
        enough: u16,
    ) -> Result<(Length, Vec<Defence>), Stopped> {
        let (mut drops, moves): (Vec<_>, Vec<_>) =
            position.legal_moves().into_iter().partition(|mv| mv.from().is_none());
        // A drop that is not futile after all adds two moves.
        let enough = if drops.is_empty() { enough } else { enough.saturating_sub(2) };
        let mut limits = Vec::new();
        for mv in moves {
            limits.push((self.recover(&position.after(mv), limit - 1)?.length, mv));
        }
        limits.sort_by_key(|&(limit, _)| Reverse(limit));
        let (mut longest, mut defences, mut perhaps) = (Length::CHECKMATE, Vec::new(), 0);
        for (limit, mv) in limits {
            let length = self.after(position, mv, limit, longest.moves.max(enough))?;
            longest = longer(longest, length);
            defences.push(Defence { mv, length, limit });
        }

        let king = position.king(position.turn());
        drops.sort_by_key(|drop| {
            (king.map(|king| king.distance(drop.to())), drop.to().file(), drop.to().rank())
        });
        for drops in drops.chunk_by(|one, other| one.to() == other.to()) {
            let bar = longest.moves.max(enough);
            match self.waive(position, drops[0], bar)? {
                Ok(waived) if longest.moves > enough || longest.is_least && waived.moves <= longest.moves => {
                    longest.is_firm &= waived.is_firm && (waived.moves < longest.moves || longest.is_least);
                }
                Ok(waived) => {
                    // The other defences were not counted in full, so this one may be real, and two moves longer.
                    perhaps = perhaps.max(waived.moves + 2);
                    longest.is_firm &= waived.is_firm;
                }
                Err(is_proved) => {
                    for &mv in drops {
                        let length = self.after(position, mv, limit + 1, longest.moves.max(enough))?;
                        longest =
                            longer(longest, Length { is_least: length.is_least && is_proved, ..length });
                        defences.push(Defence { mv, length, limit: limit + 1 });
                    }
                }
            }
        }
        Ok((longer(longest, Length::at_most(perhaps)), defences))
    }

    /// The mate, within `bar`, after `drop` is taken and given back; or else whether it is proved that there is none.
    fn waive(&mut self, position: &Position, drop: Move, bar: u16) -> Result<Result<Length, bool>, Stopped> {
        let mut is_proved = true;
        for waived in waivers(position, drop) {
            match self.attempt(&waived, bar) {
                Reply::Mate(lead) => match self.count(&waived, lead.length, bar)?.length {
                    length if length.moves <= bar => return Ok(Ok(length)),
                    length => is_proved &= length.is_least,
                },
                reply => is_proved &= matches!(reply, Reply::NoMate),
            }
        }
        Ok(Err(is_proved))
    }
}

fn longer(one: Length, other: Length) -> Length {
    let longer = if (other.moves, other.is_least) > (one.moves, one.is_least) { other } else { one };
    Length { is_firm: one.is_firm && other.is_firm, ..longer }
}
