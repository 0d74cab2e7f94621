//! What the numbers of a position's children add up to.

use crate::node::{Child, Node};
use crate::value::INFINITE;

/// A part in 64ths of one number, and a constant. Those below are fitted along with the estimates.
struct Linear(u64, u64);

impl Linear {
    #[inline(always)]
    fn of(&self, number: u64, constants: u64) -> u64 {
        number * self.0 / 64 + constants * self.1
    }
}

/// What each child but the hardest adds: for the defender, and for the attacker.
const OTHER_CHILD: [Linear; 2] = [Linear(54, 7), Linear(63, 2)];
/// What each child that is put off adds.
const WAITING_CHILD: u64 = 3;
/// How far the best child may pass the runner-up: for the defender, and for the attacker.
const MARGIN: [Linear; 2] = [Linear(34, 23), Linear(18, 9)];

/// From the mover's side.
pub(crate) struct Tally {
    /// How hard it is to win, which is by the `best` child.
    pub(crate) to_win: u32,
    pub(crate) best: usize,
    /// How hard it is to win by the next best.
    pub(crate) runner_up: u32,
    /// How hard it is to show that every child fails.
    pub(crate) to_lose: u32,
    /// What the children other than the best add to that.
    pub(crate) others: u32,
}

impl Tally {
    /// Moves often lead to the same positions, which a plain sum would count again at every fork. So only the
    /// hardest child counts in full, and each other in part, as in weak proof-number search (Ueda et al., 2008).
    #[inline(always)]
    pub(crate) fn of(children: &[Child], node: Node) -> Tally {
        let mut tally = Tally { to_win: INFINITE, best: 0, runner_up: INFINITE, to_lose: 0, others: 0 };
        let (mut sum, mut hardest, mut open, mut waiting) = (0, 0, 0, 0);
        for (index, child) in children.iter().enumerate() {
            if child.is_waiting {
                waiting += 1;
                continue;
            }
            let [to_win, to_lose] = child.numbers(node);
            (sum, hardest, open) =
                (sum + u64::from(to_lose), hardest.max(u64::from(to_lose)), open + u64::from(to_lose > 0));
            tally.runner_up = tally.runner_up.min(to_win.max(tally.to_win));
            if to_win < tally.to_win {
                (tally.to_win, tally.best) = (to_win, index);
            }
        }
        if tally.to_win == 0 {
            tally.to_lose = INFINITE;
        } else if open > 0 {
            let others = OTHER_CHILD[usize::from(node.is_attack)].of(sum - hardest, open - 1);
            let total = hardest + others + waiting * WAITING_CHILD;
            tally.to_lose = total.min(u64::from(INFINITE - 1)) as u32;
            tally.others = tally.to_lose - children[tally.best].numbers(node)[1];
        }
        tally
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.to_win == 0 || self.to_lose == 0
    }

    pub(crate) fn is_within(&self, [win_limit, lose_limit]: [u32; 2]) -> bool {
        self.to_win < win_limit && self.to_lose < lose_limit
    }

    /// The limits for the best child. It may pass the runner-up by a margin, which spares going to and fro
    /// between two that are about as good (Pawlewicz and Lew, 2007).
    #[inline(always)]
    pub(crate) fn limits_for_best(&self, [win_limit, lose_limit]: [u32; 2], node: Node) -> [u32; 2] {
        let margin = MARGIN[usize::from(node.is_attack)].of(self.runner_up.into(), 1) as u32;
        [
            win_limit.min(self.runner_up.saturating_add(margin)),
            if lose_limit == INFINITE { INFINITE } else { lose_limit - self.others },
        ]
    }
}
