//! Why a check fails.

use komadai_family::{Move, Position};

use crate::meter::Meter;
use crate::{FamilySolver, LONGEST, Solved, Watch};

/// The nodes for each answer in each round of looking for one that ends the attack.
const ROUNDS: [u64; 3] = [200, 2_000, 20_000];
/// For each look at how long a mate takes.
const COUNTING_NODES: u64 = 100_000;

/// The answer that refutes a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Escape {
    /// The move.
    pub answer: Move,
    /// Whether it is proved that there is no mate after it, however long.
    pub is_for_good: bool,
}

impl FamilySolver {
    /// The best answer for a defender who is in check, and is not known to be mated within `within` moves. Of equally
    /// good ones it takes a capture, or else a move on the board, which shows best why the check fails.
    pub fn escape(&mut self, position: &Position, within: u16, watch: &mut Watch) -> Option<Escape> {
        let (attacker, meter) = (!position.turn(), &mut Meter::new(watch));
        let mut open = position.legal_moves();
        open.sort_by_key(|mv| {
            (position.piece_at(mv.to()).is_none(), mv.from().is_none(), !mv.is_promotion())
        });
        let first = *open.first()?;
        for budget in ROUNDS {
            for answer in std::mem::take(&mut open) {
                match self.has_mate(&position.after(answer), attacker, budget, meter) {
                    Some(false) => return Some(Escape { answer, is_for_good: true }),
                    Some(true) => {}
                    None => open.push(answer),
                }
            }
        }
        let mut holds = |answer: &Move| {
            let solved = meter.run(COUNTING_NODES, |watch| {
                self.book(&position.after(*answer), within.saturating_sub(1), watch)
            });
            !matches!(solved, Solved::Mate(_))
        };
        let answer = open.iter().copied().find(|answer| within >= LONGEST || holds(answer)).or_else(|| {
            let slow = meter.run(COUNTING_NODES, |watch| self.book_defence(position, LONGEST, watch));
            slow.mate()?.longest().first().copied()
        });
        Some(Escape { answer: answer.or(open.first().copied()).unwrap_or(first), is_for_good: false })
    }
}
