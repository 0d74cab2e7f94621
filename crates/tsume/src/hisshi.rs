//! Threats of mate (tsumero), and those that no reply lifts (hisshi).

use komadai_family::{Color, Move, Position};

use crate::interposition::waivers;
use crate::meter::Meter;
use crate::{FamilySolver, LONGEST, Solution, Solved, Watch};

/// The most moves in which hisshi is sought.
pub const LONGEST_HISSHI: u16 = 5;
/// The nodes for each search for a mate in the first round. Each round has four times as many as the one before.
const FIRST_BUDGET: u64 = 4096;
/// Once hisshi is found, a quicker one or a mate is sought only in the rounds up to this.
const LAST_BUDGET_WITH_ONE_FOUND: u64 = 1 << 18;
/// For the line of a mate that is proved.
const LINE_NODES: u64 = 500_000;

/// Whether the side to move can force hisshi.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hisshi {
    /// It needs none, as it has a mate.
    Mate(Solution),
    /// Both sides' moves, to the one after which every reply is mated. Each of the attacker's is a check or a threat.
    Forced(Vec<Move>),
    /// It is proved that it cannot within the moves allowed.
    None,
    /// The search was stopped first.
    Unknown,
}

/// A mate that the side to move would suffer if it passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The mate.
    pub mate: Solution,
    /// The moves that lift it, without check.
    pub defences: Vec<Move>,
    /// The checks that put it off, for a move at least.
    pub checks: Vec<Move>,
    /// The moves after which neither a mate nor safety was proved.
    pub unsettled: Vec<Move>,
}

impl FamilySolver {
    /// Finds the quickest hisshi of at most `within` moves, and no more than [`LONGEST_HISSHI`].
    pub fn hisshi(&mut self, position: &Position, within: u16, watch: &mut Watch) -> Hisshi {
        let (attacker, meter) = (position.turn(), &mut Meter::new(watch));
        let mut open = Vec::from_iter((1..=within.min(LONGEST_HISSHI)).step_by(2));
        let (mut budget, mut found) = (FIRST_BUDGET, None);
        let mut killers = Vec::new();
        loop {
            let has_mate = self.has_mate(position, attacker, budget.saturating_mul(16), meter);
            if has_mate == Some(true) {
                let solved = meter.run(LINE_NODES, |watch| self.book(position, LONGEST, watch));
                return solved.mate().map_or(Hisshi::Unknown, Hisshi::Mate);
            }
            for moves in std::mem::take(&mut open) {
                let is_narrow = budget == FIRST_BUDGET && moves == LONGEST_HISSHI;
                // A deeper search has many more positions to share the round between.
                let budget = budget >> (3 * (moves / 2));
                let mut search = Search {
                    solver: self,
                    attacker,
                    meter,
                    budget,
                    is_narrow,
                    killers: &mut killers,
                    is_settled: true,
                };
                if let Some(line) = search.attack(position, moves) {
                    open.retain(|&moves| usize::from(moves) < line.len());
                    found = Some(line);
                    break;
                }
                open.extend((!search.is_settled).then_some(moves));
            }
            let is_settled = open.is_empty() && has_mate.is_some();
            if is_settled || meter.is_stopped() || found.is_some() && budget >= LAST_BUDGET_WITH_ONE_FOUND {
                return found.map_or(if is_settled { Hisshi::None } else { Hisshi::Unknown }, Hisshi::Forced);
            }
            budget = budget.saturating_mul(4);
        }
    }

    /// The threat against the side to move, which is not in check; or else whether there is none or it is unknown.
    pub fn threat(&mut self, position: &Position, watch: &mut Watch) -> Result<Threat, Solved> {
        let (passed, meter) = (position.passed().ok_or(Solved::NoMate)?, &mut Meter::new(watch));
        if !self.has_mate(&passed, passed.turn(), u64::MAX, meter).ok_or(Solved::Unknown)? {
            return Err(Solved::NoMate);
        }
        let mate = meter
            .run(LINE_NODES, |watch| self.book(&passed, LONGEST, watch))
            .mate()
            .ok_or(Solved::Unknown)?;
        let mut threat =
            Threat { mate, defences: Vec::new(), checks: Vec::new(), unsettled: position.legal_moves() };
        let mut budget = FIRST_BUDGET / 16;
        while !threat.unsettled.is_empty() && !meter.is_stopped() {
            for mv in std::mem::take(&mut threat.unsettled) {
                let next = position.after(mv);
                match self.has_mate(&next, passed.turn(), budget, meter) {
                    Some(true) => {}
                    Some(false) if next.in_check() => threat.checks.push(mv),
                    Some(false) => threat.defences.push(mv),
                    None => threat.unsettled.push(mv),
                }
            }
            budget = budget.saturating_mul(4);
        }
        Ok(threat)
    }
}

struct Search<'a, 'm, 'w> {
    solver: &'a mut FamilySolver,
    attacker: Color,
    meter: &'a mut Meter<'m, 'w>,
    budget: u64,
    /// Whether it tries only moves that bear on the king. Few others threaten anything, and they are most of the work.
    is_narrow: bool,
    /// The replies that lifted a threat most recently, the latest last. They will likely lift the next one too.
    killers: &'a mut Vec<Move>,
    /// Whether each failure is proved, and does not rest on a search that ran out of nodes.
    is_settled: bool,
}

impl Search<'_, '_, '_> {
    const KILLERS: usize = 24;

    fn has_mate(&mut self, position: &Position) -> Option<bool> {
        self.solver.has_mate(position, self.attacker, self.budget, self.meter)
    }

    fn attack(&mut self, position: &Position, within: u16) -> Option<Vec<Move>> {
        let (mut moves, king) = (position.legal_moves(), position.king(!self.attacker)?);
        moves.sort_by_key(|mv| (position.piece_at(mv.to()).is_none(), king.distance(mv.to())));
        for mv in moves {
            let next = position.after(mv);
            let bears_on_the_king = || {
                position.piece_at(mv.to()).is_some()
                    || next.attacks_from(mv.to()).into_iter().any(|square| king.distance(square) <= 1)
            };
            if self.is_narrow && !bears_on_the_king() {
                self.is_settled = false;
                continue;
            }
            let presses = match next.passed() {
                Some(passed) => self.has_mate(&passed),
                None => Some(within > 1 && next.in_check()),
            };
            if presses == Some(false) {
                continue;
            }
            // A threat that is not settled matters only if no reply is found to it.
            let before = std::mem::replace(&mut self.is_settled, true);
            let defended = (presses.is_some() || within == 1).then(|| self.defend(&next, within - 1));
            match defended {
                Some(Some(line)) if presses.is_some() && !(line.is_empty() && next.in_check()) => {
                    self.is_settled = before;
                    return Some([vec![mv], line].concat());
                }
                Some(None) => self.is_settled &= before,
                _ => self.is_settled = false,
            }
            if self.meter.is_stopped() {
                self.is_settled = false;
                break;
            }
        }
        None
    }

    /// The longest defence, which is empty if every reply is mated. There is none if a reply gets away.
    fn defend(&mut self, position: &Position, within: u16) -> Option<Vec<Move>> {
        let mut replies = position.legal_moves();
        let king = position.king(position.turn());
        replies.sort_by_cached_key(|reply| {
            let age = self.killers.iter().rev().position(|killer| killer == reply).unwrap_or(Self::KILLERS);
            (age, position.piece_at(reply.to()).is_none(), king.map(|king| king.distance(reply.to())))
        });
        let (mut longest, mut is_in_doubt) = (Vec::new(), false);
        for reply in replies {
            let next = position.after(reply);
            let has_mate = self.has_mate(&next);
            if has_mate == Some(true) {
                continue;
            }
            self.is_settled = has_mate.is_some();
            if let Some(line) = (1..within).step_by(2).find_map(|moves| self.attack(&next, moves)) {
                if line.len() >= longest.len() {
                    longest = [vec![reply], line].concat();
                }
            } else if !self.is_futile(position, reply, within) {
                // One that may be mated after all does not end the search for one that surely gets away.
                is_in_doubt = true;
                if self.is_settled || within > 0 || self.meter.is_stopped() {
                    self.killers.retain(|&killer| killer != reply);
                    self.killers.drain(..self.killers.len().saturating_sub(Self::KILLERS - 1));
                    self.killers.push(reply);
                    return None;
                }
            }
        }
        self.is_settled = !is_in_doubt;
        (!is_in_doubt).then_some(longest)
    }

    /// Whether `reply` is a drop in the way of a check that can be taken, and given back, at no cost.
    fn is_futile(&mut self, position: &Position, reply: Move, within: u16) -> bool {
        let was_settled = self.is_settled;
        let waived =
            if position.in_check() && reply.from().is_none() { waivers(position, reply) } else { Vec::new() };
        let is_futile = waived.iter().any(|waived| self.defend(waived, within).is_some());
        self.is_settled &= was_settled;
        is_futile
    }
}
