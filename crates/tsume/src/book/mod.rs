//! The solution as a book prints it: the shortest attack against the longest defence, with no futile interposition.
//!
//! The search by the lenient count finds the attacks, and `count` goes over them by the book's rule. Each round gives
//! every attempt at a quicker mate more nodes, until none is left open or the watch says to stop.

mod count;
mod lengths;
mod main_line;

use komadai_family::{Color, Move, Position};

use self::count::Counter;
pub(crate) use self::lengths::Lengths;
use crate::interposition::retakes;
use crate::meter::Meter;
use crate::questions::Reply;
use crate::{FamilySolver, LONGEST, Watch, nodes};

/// A mate, as a book prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Both sides' moves. After the last the defender has no evasion but a futile drop.
    pub line: Vec<Move>,
    /// In a long composed problem, the longest defence if the solution is not that (変長). Books print the line that
    /// leaves nothing in hand and gives up most pieces, though another lasts a few moves longer.
    pub longer_variation: Option<Vec<Move>>,
    /// Whether its length is proved. If not, a mate takes at most as many moves.
    pub is_certain: bool,
}

impl Solution {
    /// The line in which the defender holds out longest.
    pub fn longest(&self) -> &[Move] {
        self.longer_variation.as_ref().unwrap_or(&self.line)
    }
}

/// Whether there is a mate by checks, and its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solved {
    /// There is one.
    Mate(Solution),
    /// It is proved that there is none within the moves allowed.
    NoMate,
    /// The search was stopped first.
    Unknown,
}

impl Solved {
    /// The solution, if there is one.
    pub fn mate(self) -> Option<Solution> {
        match self {
            Solved::Mate(solution) => Some(solution),
            _ => None,
        }
    }
}

impl FamilySolver {
    /// Finds the book's solution, if no defence to it lasts more than `within` moves. On a long problem this goes on
    /// until the watch stops it: see [`patience`](crate::patience).
    pub fn book(&mut self, position: &Position, within: u16, watch: &mut Watch) -> Solved {
        self.solution(position, position.turn(), within, watch)
    }

    /// As [`FamilySolver::book`], with the defender in check and to move. The line is empty if that is mate already.
    pub fn book_defence(&mut self, position: &Position, within: u16, watch: &mut Watch) -> Solved {
        self.solution(position, !position.turn(), within, watch)
    }

    /// A solution's `line` with the futile drops at its end, and their captures, as far as checkmate.
    pub fn to_checkmate(&mut self, position: &Position, line: &[Move]) -> Vec<Move> {
        let (mut position, mut line) = (position.clone(), line.to_vec());
        line.iter().for_each(|&mv| _ = position.play_unchecked(mv));
        let distance = |position: &Position, drop: &Move| {
            position.king(position.turn()).map(|king| king.distance(drop.to()))
        };
        while let Some(drop) = position.legal_moves().into_iter().max_by_key(|drop| distance(&position, drop))
        {
            let blocked = position.after(drop);
            let mates = |&retake: &Move| {
                self.book_defence(&blocked.after(retake), 0, &mut nodes(u64::MAX)).mate().is_some()
            };
            let Some(retake) = retakes(&position, drop).into_iter().find(mates) else { break };
            position = blocked.after(retake);
            line.extend([drop, retake]);
        }
        line
    }

    fn solution(&mut self, position: &Position, attacker: Color, within: u16, watch: &mut Watch) -> Solved {
        let mut meter = Meter::new(watch);
        let mut limit =
            match meter.run(u64::MAX, |watch| self.ask(position, attacker, within, u64::MAX, watch)) {
                Reply::Mate(lead) => lead.length,
                Reply::NoMate => return Solved::NoMate,
                Reply::Unknown => return Solved::Unknown,
            };
        let (mut counter, mut best) = (Counter::new(self, attacker, &mut meter), None);
        while let Ok(solution) = counter.main_line(position, limit) {
            limit = limit.min(solution.longest().len() as u16);
            counter.meter.progress.mate_within = Some(solution.line.len() as u16);
            if best.insert(solution).is_certain || counter.meter.is_stopped() {
                break;
            }
            counter.begin_round();
        }
        best.iter_mut().for_each(|solution| counter.finish_cleanly(position, &mut solution.line));
        match best {
            Some(solution) if solution.longest().len() <= within.into() => Solved::Mate(solution),
            Some(solution) if solution.is_certain && within < LONGEST => Solved::NoMate,
            _ => Solved::Unknown,
        }
    }

    /// The evasions that are not futile, where the defender is known to be mated.
    pub(crate) fn defences(&mut self, position: &Position, meter: &mut Meter) -> Option<Vec<Move>> {
        let mut counter = Counter::new(self, !position.turn(), meter);
        let limit = counter.count(position, LONGEST, 0).ok()?.lenient;
        Some(counter.defend(position, limit, 0).ok()?.1.iter().map(|defence| defence.mv).collect())
    }

    /// Whether `attacker` has a mate of any length, if `budget` nodes show that.
    pub(crate) fn has_mate(
        &mut self,
        position: &Position,
        attacker: Color,
        budget: u64,
        meter: &mut Meter,
    ) -> Option<bool> {
        if meter.is_stopped() {
            return None;
        }
        match meter.run(budget, |watch| self.ask(position, attacker, LONGEST, budget, watch)) {
            Reply::Mate(_) => Some(true),
            Reply::NoMate => Some(false),
            Reply::Unknown => None,
        }
    }
}
