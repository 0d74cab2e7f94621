//! Pieces that a problem can do without (飾り駒).

use komadai_family::{Piece, Position, Square, Waivers};

use super::cooks::CookSearch;
use super::replayed;
use crate::meter::Meter;
use crate::{FamilySolver, Solution, Solved};

/// The position with a piece taken off the board and, as it is then one of the rest, given to the defender.
fn without(position: &Position, square: Square) -> Option<Position> {
    let (mut setup, kind) = (position.setup(), position.piece_at(square)?.kind.unpromoted());
    setup.set_piece(square, None);
    if kind.can_be_held() {
        let held = Piece { color: !position.turn(), kind };
        setup.set_held(held, setup.count_held(held) + 1);
    }
    setup.validate(Waivers::ALL).ok()
}

/// The pieces without which the solution can still be played, and leaves the same in hand.
pub(super) fn candidates(position: &Position, solution: &Solution) -> Vec<Square> {
    let left = position.after_line(&solution.line).hand(position.turn());
    let is_candidate = |&square: &Square| {
        let end = |line| replayed(&without(position, square)?, line);
        position.king(!position.turn()) != Some(square)
            && end(solution.longest()).is_some()
            && end(&solution.line).is_some_and(|end| end.hand(position.turn()) == left)
    };
    position.pieces().map(|(square, _)| square).filter(is_candidate).collect()
}

impl FamilySolver {
    /// Whether the problem without the piece on `square` has the same solution and no other cooks, if that is settled.
    pub(super) fn is_idle(
        &mut self,
        position: &Position,
        square: Square,
        solution: &Solution,
        cooks: &CookSearch,
        budget: u64,
        meter: &mut Meter,
    ) -> Option<bool> {
        let (start, line) = (without(position, square)?, solution.longest());
        let mut is_settled = true;
        // From the end, where a difference shows soonest, each check must mate as quickly as it did and no more so.
        for index in (0..line.len()).rev().step_by(2) {
            let (checked, left) = (start.after_line(&line[..=index]), line.len() - index - 1);
            if meter.is_stopped() {
                return None;
            }
            match meter.run(budget, |watch| self.book_defence(&checked, left as u16, watch)) {
                Solved::Mate(mate) if mate.longest().len() == left => {}
                Solved::Unknown => is_settled = false,
                _ => return Some(false),
            }
        }
        let mut others = CookSearch::new(&start, &solution.line);
        others.wants_reasons = false;
        others.search(self, budget, meter);
        if cooks.lacks_a_cook_of(&others) {
            // The problem may yet turn out to have that cook as it stands.
            return cooks.is_settled().then_some(false);
        }
        (is_settled && others.is_settled()).then_some(true)
    }
}
