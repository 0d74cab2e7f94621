//! A position in the search, and what is known of each of its moves.

use komadai_rules::Move;

use crate::key::Key;
use crate::value::Value;

/// A position in the search.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) key: Key,
    pub(crate) is_attack: bool,
    /// The moves left in which to mate.
    pub(crate) remaining: u16,
}

impl Node {
    /// Turns a proof and a disproof number into how hard it is for the mover to win and to be beaten, or back.
    #[inline(always)]
    pub(crate) fn sided(self, [first, second]: [u32; 2]) -> [u32; 2] {
        if self.is_attack { [first, second] } else { [second, first] }
    }

    pub(crate) fn child(self, key: Key) -> Node {
        Node { key, is_attack: !self.is_attack, remaining: self.remaining.saturating_sub(1) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub(crate) mv: Move,
    pub(crate) key: Key,
    pub(crate) value: Value,
    /// Whether it is put off until the child before it has failed, as it differs little from that one.
    pub(crate) is_waiting: bool,
    /// Whether its value is only an estimate.
    pub(crate) is_new: bool,
    /// Whether its value comes from nearer the root.
    pub(crate) is_old: bool,
}

impl Child {
    /// How hard it is for the mover at `parent` to win by this move, and to be shown that it fails.
    #[inline(always)]
    pub(crate) fn numbers(&self, parent: Node) -> [u32; 2] {
        parent.sided([self.value.proof, self.value.disproof])
    }

    #[inline(always)]
    pub(crate) fn has_failed(&self, parent: Node) -> bool {
        !self.is_waiting && self.numbers(parent)[1] == 0
    }
}
