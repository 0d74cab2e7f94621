//! What a composer wants to know of a problem: its cooks, what it leaves over, and what it could do without.

mod cooks;
mod idle;
mod tree;

use komadai_family::{Kind, Move, Position, Square};

use self::cooks::CookSearch;
pub use self::cooks::{Alternative, Excuse, Rivals};
pub use self::tree::{Branch, Remark};
use crate::meter::Meter;
use crate::{FamilySolver, LONGEST, Solution, Solved, Watch, patience};

/// How long the solution's length is sought before the rest is begun.
const PATIENCE: u64 = 2_000_000;
/// The nodes for each check in the first round. Each round has four times as many as the one before.
const FIRST_BUDGET: u64 = 1024;

/// The findings on a problem that has a solution.
#[derive(Clone, Debug)]
pub struct Inspection {
    /// The solution.
    pub solution: Solution,
    /// The attacker's hand at its end.
    pub left_in_hand: Vec<(Kind, u8)>,
    /// The other checks along it.
    pub rivals: Rivals,
    /// The pieces that can be removed, one at a time, with no change to the solution and no new cook.
    pub removable: Vec<Square>,
    /// Those of which that was not settled.
    pub unsettled_pieces: Vec<Square>,
    /// The lines that leave the solution, in order.
    pub branches: Vec<Branch>,
}

impl Inspection {
    /// Whether the problem has no cook, if that was settled.
    pub fn is_sound(&self) -> Option<bool> {
        self.rivals.is_sound().filter(|&is_sound| !is_sound || self.solution.is_certain)
    }
}

impl FamilySolver {
    /// Solves a problem and looks for its flaws, until all is settled or the watch stops it. The error says why there is no solution.
    pub fn inspect(&mut self, position: &Position, watch: &mut Watch) -> Result<Inspection, Solved> {
        let (meter, mut is_patient) = (&mut Meter::new(watch), patience(PATIENCE));
        let solved = meter.run(u64::MAX, |watch| {
            self.book(position, LONGEST, &mut |progress| {
                watch(progress)?;
                is_patient(progress)
            })
        });
        let Solved::Mate(solution) = solved else { return Err(solved) };
        meter.progress.mate_within = Some(solution.line.len() as u16);
        let mut branches = self.variations(position, &solution, meter);

        // Nothing that cannot be settled may keep the rest waiting.
        let (mut cooks, mut budget) = (CookSearch::new(position, &solution.line), FIRST_BUDGET);
        let (mut removable, mut unsettled_pieces) = (Vec::new(), idle::candidates(position, &solution));
        while !(cooks.is_settled() && unsettled_pieces.is_empty() || meter.is_stopped()) {
            cooks.search(self, budget, meter);
            unsettled_pieces.retain(|&square| {
                let is_idle = self.is_idle(position, square, &solution, &cooks, budget, meter);
                removable.extend((is_idle == Some(true)).then_some(square));
                is_idle.is_none()
            });
            budget = budget.saturating_mul(4);
        }
        let rivals = cooks.finish();
        branches.extend(tree::of_rivals(&solution.line, &rivals));
        let branches = tree::gather(&solution.line, None, &mut branches);
        let left_in_hand = position.after_line(&solution.line).hand(position.turn());
        Ok(Inspection { solution, left_in_hand, rivals, removable, unsettled_pieces, branches })
    }

    /// Only the search for cooks along a solution's `line`. It ends at the first, if it finds one.
    pub fn first_cook(&mut self, position: &Position, line: &[Move], watch: &mut Watch) -> Rivals {
        let (mut cooks, mut budget, meter) =
            (CookSearch::new(position, line), FIRST_BUDGET / 16, &mut Meter::new(watch));
        cooks.wants_reasons = false;
        while !(cooks.is_settled() || cooks.count() > 0 || meter.is_stopped()) {
            cooks.search(self, budget, meter);
            budget = budget.saturating_mul(4);
        }
        cooks.finish()
    }
}

/// The position after `line`, if its moves are legal and each of the attacker's is a check.
fn replayed(position: &Position, line: &[Move]) -> Option<Position> {
    let (attacker, mut position) = (position.turn(), position.clone());
    for &mv in line {
        position.play(mv).ok().filter(|_| position.turn() == attacker || position.in_check())?;
    }
    Some(position)
}
