//! Why a check fails.

use komadai_family::{Move, Position};

use crate::meter::Meter;
use crate::{FamilySolver, LONGEST, Solved, Watch};

/// The nodes for each evasion in each round of looking for one that ends the attack.
const ROUNDS: [u64; 3] = [200, 2_000, 20_000];
/// For each look at how long a mate takes.
const COUNTING_NODES: u64 = 100_000;

/// The evasion that refutes a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Escape {
    /// The move.
    pub evasion: Move,
    /// Whether it is proved that there is no mate after it, however long.
    pub is_for_good: bool,
}

impl FamilySolver {
    /// The best evasion for a defender who is in check, and is not known to be mated within `within` moves. Of equally
    /// good ones it takes a capture, or else a move on the board, which shows best why the check fails.
    pub fn escape(&mut self, position: &Position, within: u16, watch: &mut Watch) -> Option<Escape> {
        let (attacker, meter) = (!position.turn(), &mut Meter::new(watch));
        let mut open = position.legal_moves();
        open.sort_by_key(|mv| {
            (position.piece_at(mv.to()).is_none(), mv.from().is_none(), !mv.is_promotion())
        });
        let first = *open.first()?;
        for budget in ROUNDS {
            for evasion in std::mem::take(&mut open) {
                match self.has_mate(&position.after(evasion), attacker, budget, meter) {
                    Some(false) => return Some(Escape { evasion, is_for_good: true }),
                    Some(true) => {}
                    None => open.push(evasion),
                }
            }
        }
        let mut holds = |evasion: &Move| {
            let solved = meter.run(COUNTING_NODES, |watch| {
                self.book(&position.after(*evasion), within.saturating_sub(1), watch)
            });
            !matches!(solved, Solved::Mate(_))
        };
        let evasion =
            open.iter().copied().find(|evasion| within >= LONGEST || holds(evasion)).or_else(|| {
                let slow = meter.run(COUNTING_NODES, |watch| self.book_defence(position, LONGEST, watch));
                slow.mate()?.longest().first().copied()
            });
        Some(Escape { evasion: evasion.or(open.first().copied()).unwrap_or(first), is_for_good: false })
    }
}
