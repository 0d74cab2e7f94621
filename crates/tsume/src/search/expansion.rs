//! Listing a position's moves, and giving each its first value.

use komadai_rules::{Kind, Move, Position, Selection, Variant};
use multiversion::multiversion;

use super::Search;
use crate::estimate::Estimator;
use crate::node::{Child, Counting, Node};
use crate::settled;
use crate::value::Value;

/// A move to be searched.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    rank: u32,
    pub(crate) mv: Move,
    cost: u8,
}

/// Adds the children of `node` to the stack of them, as far as one that wins.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn expand<V: Variant>(search: &mut Search<'_, V>, node: Node) {
    search.list_moves(node);
    let first = search.solver.children.len();
    let mut previous = None;
    for &Listed { mv, cost, .. } in &search.listed {
        let is_waiting =
            previous.replace(mv).is_some_and(|previous| waits_for(&search.position, previous, mv, node));
        let key = node.key_after(&search.position, mv, cost);
        if !is_waiting {
            search.solver.table.prefetch(key);
        }
        search.solver.children.push(Child {
            mv,
            cost,
            key,
            value: Value::default(),
            is_waiting,
            is_new: false,
            is_old: false,
        });
    }
    let mut estimator = Estimator::default();
    for index in first..search.solver.children.len() {
        let children = &search.solver.children;
        if !children[index].is_waiting || children[index - 1].has_failed(node) {
            search.look_up(node, index, &mut estimator);
            if search.solver.children[index].numbers(node)[0] == 0 {
                return search.solver.children.truncate(index + 1);
            }
        }
    }
}

impl<V: Variant> Search<'_, V> {
    /// Lists the checks or the evasions: a capture that waives a drop first, then those near the king, interposed drops last, and each
    /// promotion just before the same move without it.
    #[inline(always)]
    pub(crate) fn list_moves(&mut self, node: Node) {
        self.position
            .generate(if node.is_attack { Selection::Checks } else { Selection::Evasions }, &mut self.moves);
        let king = self.position.king(self.defender);
        self.listed.clear();
        for &mv in self.moves.iter() {
            let is_interposed = !node.is_attack && mv.from().is_none();
            let distance = king.map_or(0, |king| king.distance(mv.to()));
            // The bits of a move hold its destination, its origin and its promotion, from the lowest.
            let (to, origin) = (mv.to().index() as u8, (mv.to_bits() >> 7) as u8);
            let origin = origin << 1 | u8::from(!mv.is_promotion());
            let rank = |group: u8| u32::from_be_bytes([group, distance, to, origin]);
            let cost = match node.retake {
                Some(retake) => {
                    if self.waives && (mv.from(), mv.to()) == (retake.from(), retake.to()) {
                        self.listed.push(Listed { rank: rank(0), mv, cost: 0 });
                    }
                    2
                }
                None => u8::from(!is_interposed || self.counting == Counting::Exact),
            };
            self.listed.push(Listed { rank: rank(1 + u8::from(is_interposed)), mv, cost });
        }
        self.listed.sort_unstable_by_key(|listed| listed.rank);
    }

    /// Gives a child its value.
    #[inline(always)]
    pub(crate) fn look_up(&mut self, node: Node, index: usize, estimator: &mut Estimator) {
        let (solver, position) = (&mut *self.solver, &self.position);
        let child = &mut solver.children[index];
        child.is_waiting = false;
        let remaining = match node.remaining.checked_sub(child.cost.into()) {
            None if node.is_attack => return child.value = settled::too_late(position, child.mv),
            None | Some(0) if !node.is_attack && child.cost > 0 => {
                return child.value = settled::out_of_moves(position, child.mv);
            }
            remaining => remaining.unwrap_or(0),
        };
        let found = solver.table.find(child.key, remaining, solver.loops.depth());
        let by_loop = || {
            solver
                .loops
                .repetition(child.key)
                .or_else(|| found.has_looped.then(|| solver.loops.recall(child.key, remaining))?)
        };
        if found.value.is_settled() {
            child.value = found.value;
        } else if let Some(disproof) = by_loop() {
            child.value = disproof;
        } else if found.is_known {
            (child.value, child.is_old) = (found.value, found.is_old);
        } else {
            let guess = if node.is_attack {
                estimator.check(position, child.mv, child.key.hand)
            } else {
                estimator.evasion(position, child.mv, child.key.hand)
            };
            child.value =
                Value::open(guess.proof.max(found.value.proof), guess.disproof.max(found.value.disproof));
            (child.is_new, child.is_old) = (true, found.is_old);
        }
    }
}

/// Whether `mv` is put off until `previous` has failed: another piece dropped in the way, or the same move
/// without a promotion that gives up nothing. Such moves rarely differ, but each is tried in the end.
#[inline(always)]
fn waits_for<V: Variant>(position: &Position<V>, previous: Move, mv: Move, node: Node) -> bool {
    match mv.from() {
        None => !node.is_attack && previous.from().is_none(),
        Some(from) => {
            previous == Move::board(from, mv.to(), true)
                && matches!(position.moved_kind(mv), Some(Kind::Pawn | Kind::Bishop | Kind::Rook))
        }
    }
}
