//! Depth-first proof-number search (Nagai, 2002).

mod expansion;

use komadai_rules::{Color, Move, MoveList, Piece, Position, Variant};

use self::expansion::{Listed, expand};
use crate::Solver;
use crate::estimate::Estimator;
use crate::key::Key;
use crate::node::{Child, Counting, Node};
use crate::settled;
use crate::tally::Tally;
use crate::value::{Ancestors, INFINITE, Value};
use crate::watch::{NODES_BETWEEN_WATCHES, Progress, Watch};

const NODES_OF_GRACE: u64 = 30_000;

/// One question to a solver.
pub(crate) struct Search<'a, V: Variant> {
    pub(crate) solver: &'a mut Solver,
    pub(crate) position: Position<V>,
    pub(crate) defender: Color,
    pub(crate) moves: MoveList,
    /// Those moves as they are searched.
    pub(crate) listed: Vec<Listed>,
    pub(crate) counting: Counting,
    /// Whether captures that waive a drop are tried. They only shorten a mate, so a search for any does without.
    pub(crate) waives: bool,
    pub(crate) progress: Progress,
    watch: &'a mut Watch<'a>,
    /// Whether the watch has asked to stop.
    pub(crate) is_stopped: bool,
    stopped_at: u64,
    /// The count of nodes at which the search in hand gives up.
    deadline: u64,
    /// How many loops on the line are owed a visit to a new position.
    owed: u32,
    /// The move that settled the position searched last.
    pub(crate) decisive: Option<Move>,
}

impl<'a, V: Variant> Search<'a, V> {
    pub(crate) fn new(solver: &'a mut Solver, position: &Position<V>, watch: &'a mut Watch<'a>) -> Self {
        Search {
            solver,
            position: position.clone(),
            defender: !position.turn(),
            moves: MoveList::new(),
            listed: Vec::new(),
            counting: Counting::Exact,
            waives: false,
            progress: Progress::default(),
            watch,
            is_stopped: false,
            stopped_at: 0,
            deadline: 0,
            owed: 0,
            decisive: None,
        }
    }

    /// The position now, with `remaining` moves in which to mate.
    pub(crate) fn node(&self, remaining: u16) -> Node {
        let key = Key::of(&self.position, !self.defender, self.counting);
        Node { key, is_attack: self.position.turn() != self.defender, remaining, retake: None }
    }

    /// Plays `mv` in `node`, looks, and takes the move back.
    pub(crate) fn after<T>(&mut self, node: Node, mv: Move, look: impl FnOnce(&mut Self, Node) -> T) -> T {
        let child = node.after(&self.position, mv);
        let undo = self.position.play_unchecked(mv);
        let seen = look(self, child);
        self.position.undo(undo);
        seen
    }

    /// Searches the position as a root until it is settled, or for at most `budget` nodes.
    pub(crate) fn settle(&mut self, node: Node, budget: u64) -> Value {
        self.settle_until(node, if self.is_stopped { 0 } else { self.progress.nodes.saturating_add(budget) })
    }

    /// As [`Search::settle`], but a stop leaves it a little longer, so that a mate once proved can be shown.
    pub(crate) fn settle_despite_stop(&mut self, node: Node) -> Value {
        let value = self.settle(node, u64::MAX);
        if value.is_settled() { value } else { self.settle_until(node, self.stopped_at + NODES_OF_GRACE) }
    }

    fn settle_until(&mut self, node: Node, deadline: u64) -> Value {
        (self.deadline, self.owed) = (deadline, 0);
        if node.is_attack && node.remaining == 0 {
            return Value::no_mate(1, node.key.hand, Ancestors::NONE);
        }
        with_stack(|| self.visit(node, [INFINITE; 2], false))
    }

    /// Searches until the position is settled or one of its numbers reaches its limit.
    fn visit(&mut self, node: Node, limits: [u32; 2], is_new: bool) -> Value {
        self.count_node();
        let (first, nodes_before) = (self.solver.children.len(), self.progress.nodes);
        self.solver.loops.enter(node.key);
        expand(self, node);
        let tally = self.search_children(node, first, node.sided(limits), is_new);

        let children = &self.solver.children[first..];
        let value = match node.sided([tally.to_win, tally.to_lose]) {
            _ if tally.to_win == 0 => settled::won(&self.position, node, &children[tally.best]),
            _ if tally.to_lose == 0 => settled::lost(&self.position, node, children),
            [proof, disproof] => Value::open(proof, disproof),
        };
        self.decisive = children.get(tally.best).map(|child| child.mv);
        self.solver.children.truncate(first);
        self.solver.loops.leave();
        if value.ancestors != Ancestors::NONE {
            self.solver.loops.remember(node.key, value);
        }
        self.solver.table.store(
            node.key,
            value,
            self.solver.loops.depth(),
            self.progress.nodes - nodes_before + 1,
        );
        value
    }

    /// Round a loop numbers feed on themselves, and pass any limit with nothing searched. So below an old child
    /// the limits give way until a new position is reached (Kishimoto, 2010).
    #[inline(always)]
    fn search_children(&mut self, node: Node, first: usize, limits: [u32; 2], is_new: bool) -> Tally {
        let mut tally = Tally::of(&self.solver.children[first..], node);
        let is_repaying = self.owed > 0 && !is_new;
        self.owed = self.owed.saturating_sub(is_new.into());
        if is_new && !tally.is_within(limits) {
            return tally;
        }
        self.owed += u32::from(self.solver.children[first..].iter().any(|child| child.is_old));
        while !tally.is_settled() && self.progress.nodes < self.deadline {
            let given_way = [limits[0].max(tally.to_win + 1), limits[1].max(tally.to_lose + 1)];
            let limits = if self.owed > 0 { given_way } else { limits };
            if !tally.is_within(limits) {
                break;
            }
            let child = self.solver.children[first + tally.best];
            let value = self.visit_child(node, &child, node.sided(tally.limits_for_best(limits, node)));
            self.update(node, first + tally.best, value);
            tally = Tally::of(&self.solver.children[first..], node);
            if is_repaying && self.owed == 0 {
                break;
            }
        }
        tally
    }

    #[inline(always)]
    fn visit_child(&mut self, node: Node, child: &Child, limits: [u32; 2]) -> Value {
        let below = node.child(&self.position, child);
        let undo = self.position.play_unchecked(child.mv);
        let given_back = undo.captured().filter(|_| child.cost == 0);
        if let Some(piece) = given_back {
            self.position.hand_over(Piece { color: !self.defender, ..piece });
        }
        let value = with_stack(|| self.visit(below, limits, child.is_new));
        if let Some(piece) = given_back {
            self.position.hand_over(piece);
        }
        self.position.undo(undo);
        value
    }

    /// Takes a child's new value, and turns to those that waited for it to fail.
    #[inline(always)]
    fn update(&mut self, node: Node, mut index: usize, value: Value) {
        let child = &mut self.solver.children[index];
        (child.value, child.is_new) = (value, false);
        while let [child, next, ..] = &self.solver.children[index..]
            && next.is_waiting
            && child.has_failed(node)
        {
            index += 1;
            self.look_up(node, index, &mut Estimator::default());
        }
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.progress.nodes += 1;
        if self.progress.nodes.is_multiple_of(NODES_BETWEEN_WATCHES)
            && !self.is_stopped
            && (self.watch)(self.progress).is_break()
        {
            (self.is_stopped, self.stopped_at, self.deadline) = (true, self.progress.nodes, 0);
        }
    }
}

/// The longest line takes over 2 MB of stack, which is more than a thread has. WebAssembly's is set when it is linked.
#[inline(always)]
pub(crate) fn with_stack<T>(visit: impl FnOnce() -> T) -> T {
    #[cfg(not(target_family = "wasm"))]
    let visit = || stacker::maybe_grow(128 << 10, 8 << 20, visit);
    visit()
}

/// The watch is told the final count too.
impl<V: Variant> Drop for Search<'_, V> {
    fn drop(&mut self) {
        _ = (self.watch)(self.progress);
    }
}
