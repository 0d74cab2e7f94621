//! A position in the search, and what is known of each of its moves.

use komadai_rules::{Move, Position, Variant};

use crate::key::Key;
use crate::value::Value;

/// How a search counts the moves of a mate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counting {
    /// Every move counts.
    Exact,
    /// An interposed drop and its capture may be *waived*: neither counts, but the defender has the piece back. Books
    /// waive only a futile one, so this length is never more than theirs, and it is seldom less.
    Lenient,
}

/// A position in the search.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) key: Key,
    pub(crate) is_attack: bool,
    /// The moves left in which to mate.
    pub(crate) remaining: u16,
    /// After a drop that may be waived, the checking piece's capture of it.
    pub(crate) retake: Option<Move>,
}

impl Node {
    /// Turns a proof and a disproof number into how hard it is for the mover to win and to be beaten, or back.
    #[inline(always)]
    pub(crate) fn sided(self, [first, second]: [u32; 2]) -> [u32; 2] {
        if self.is_attack { [first, second] } else { [second, first] }
    }

    /// The key after `mv`, which counts as `cost` moves.
    #[inline(always)]
    pub(crate) fn key_after<V: Variant>(self, position: &Position<V>, mv: Move, cost: u8) -> Key {
        let mut key = self.key.after(position, mv, self.is_attack);
        if let Some(retake) = self.retake {
            key.toggle_interposed(retake.to());
            if cost == 0 {
                key.hand = self.key.hand;
            }
        } else if cost == 0 {
            key.toggle_interposed(mv.to());
        }
        key
    }

    /// The node after a move that counts as one.
    pub(crate) fn after<V: Variant>(self, position: &Position<V>, mv: Move) -> Node {
        let (key, remaining) = (self.key_after(position, mv, 1), self.remaining.saturating_sub(1));
        Node { key, is_attack: !self.is_attack, remaining, retake: None }
    }

    #[inline(always)]
    pub(crate) fn child<V: Variant>(self, position: &Position<V>, child: &Child) -> Node {
        let checker = (!self.is_attack && child.cost == 0).then(|| position.checkers().into_iter().next());
        Node {
            key: child.key,
            is_attack: !self.is_attack,
            remaining: self.remaining.saturating_sub(child.cost.into()),
            retake: checker.flatten().map(|from| Move::board(from, child.mv.to(), false)),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub(crate) mv: Move,
    /// How many moves it counts as. A drop that may be waived costs none; the check after it then pays for both,
    /// unless it is the capture that waives it.
    pub(crate) cost: u8,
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
    /// The length of its value, with its own move.
    #[inline(always)]
    pub(crate) fn length(&self) -> u16 {
        self.value.length.saturating_add(self.cost.into())
    }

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
