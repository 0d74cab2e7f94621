//! From a proof to a line of play.
//!
//! The lengths that a proof leaves in the table are only upper bounds, and loose ones: the search took the
//! first mate that it found. Followed as they are, they have the attacker dawdle and the defender pick a
//! feeble evasion, so they are tightened first.

use std::cmp::Reverse;
use std::collections::HashMap;

use komadai_rules::{Move, Variant};

use crate::node::Node;
use crate::search::Search;
use crate::value::Value;

/// The nodes for one attempt at a quicker mate.
const ATTEMPT_NODES: u64 = 4000;
/// The nodes for all attempts: these, and half as many as the proof took.
const LEAST_TIGHTENING_NODES: u64 = 300_000;

/// What has been tightened, and the count of nodes at which to leave the rest as it is.
struct Tightening {
    lengths: HashMap<u64, u16>,
    until: u64,
}

impl<V: Variant> Search<'_, V> {
    /// A bound on the mate that is proved here, of at most `length`.
    pub(crate) fn shorten(&mut self, length: u16) -> u16 {
        self.progress.mate_within = Some(length);
        let until = self.progress.nodes + self.progress.nodes / 2 + LEAST_TIGHTENING_NODES;
        let (mut root, mut work) = (self.node(length), Tightening { lengths: HashMap::new(), until });
        // The nodes that tightening leaves go to one attempt at the root, where a quicker mate matters most.
        loop {
            let length = self.tighten(root, &mut work);
            let quicker = self.settle(
                Node { remaining: length.saturating_sub(2), ..root },
                until.saturating_sub(self.progress.nodes),
            );
            if !quicker.is_mate() {
                return length;
            }
            root.remaining = quicker.length;
            work.lengths.clear();
        }
    }

    /// `node` is a mate within its remaining moves.
    fn tighten(&mut self, mut node: Node, work: &mut Tightening) -> u16 {
        if let Some(&length) = work.lengths.get(&node.key.digest()) {
            return length.min(node.remaining);
        }
        if self.is_stopped || self.progress.nodes > work.until || node.remaining < 2 {
            return node.remaining;
        }
        while let Some(moves) = self.ranked_moves(node) {
            let mut longest = 0;
            for (mv, value) in moves {
                if value.length >= longest {
                    let tighten = |search: &mut Self, child| {
                        search.tighten(Node { remaining: value.length, ..child }, work)
                    };
                    longest = longest.max(1 + self.after(node, mv, tighten));
                }
            }
            node.remaining = longest;
            // The children are in the table, so this only records the length.
            self.settle(node, ATTEMPT_NODES);
            let quicker = node.remaining.checked_sub(2).filter(|_| node.is_attack);
            match quicker.map(|remaining| self.settle(Node { remaining, ..node }, ATTEMPT_NODES)) {
                Some(value) if value.is_mate() => node.remaining = value.length,
                _ => break,
            }
        }
        work.lengths.insert(node.key.digest(), node.remaining);
        node.remaining
    }

    /// The line of a mate within `length`, or if it `is_exact`, of just that length. There is none if the
    /// search is stopped while something that the line needs is not in the table.
    pub(crate) fn play_out(&mut self, length: u16, is_exact: bool) -> Option<Vec<Move>> {
        self.progress.mate_within = Some(length);
        let (mut node, mut line) = (self.node(length), Vec::new());
        loop {
            let mut moves = self.ranked_moves(node)?;
            // Each defence but the last in the list may prove to be quicker than its bound says.
            while is_exact && node.remaining > 2 && moves.len() > 1 {
                let hasten = |search: &mut Self, child: Node| {
                    search.settle(Node { remaining: child.remaining - 2, ..child }, u64::MAX)
                };
                let value = Some(self.after(node, moves[0].0, hasten)).filter(|value| value.is_settled())?;
                if !value.is_mate() {
                    break;
                }
                moves.remove(0);
            }
            let Some(&(mv, value)) = moves.first() else { return Some(line) };
            node = Node { remaining: value.length, ..node.after(&self.position, mv) };
            self.position.play_unchecked(mv);
            line.push(mv);
        }
    }

    /// The attacker's quickest check that is proved, or all of the defender's evasions, the stubbornest first.
    fn ranked_moves(&mut self, node: Node) -> Option<Vec<(Move, Value)>> {
        let mut ranked = Vec::new();
        self.list_moves(node);
        for mv in Vec::from_iter(self.listed.iter().map(|listed| listed.mv)) {
            let child = node.after(&self.position, mv);
            let known = self.solver.table.find(child.key, child.remaining, 0).value;
            if known.is_mate() {
                ranked.push((mv, known));
            } else if !node.is_attack {
                ranked.push((mv, self.after(node, mv, Self::prove_again)?));
            }
        }
        if node.is_attack {
            let quickest = ranked.into_iter().min_by_key(|(_, value)| value.length);
            let found_again = |search: &mut Self| {
                let value = search.prove_again(node)?;
                Some((search.decisive?, Value { length: value.length - 1, ..value }))
            };
            return Some(vec![quickest.or_else(|| found_again(self))?]);
        }
        // Of equally long defences, a composer means the one that leaves the attacker nothing to spare.
        ranked.sort_by_key(|&(mv, value)| {
            let captures = self.position.piece_at(mv.to()).is_some();
            Reverse((value.length, value.pieces == node.key.hand, mv.from().is_some(), captures))
        });
        Some(ranked)
    }

    /// Proves what was proved before, but has been dropped from the table.
    fn prove_again(&mut self, node: Node) -> Option<Value> {
        Some(self.settle_despite_stop(node)).filter(|value| value.is_mate())
    }
}
