//! One thread's search: `root` deepens, `node` is alpha-beta, and `quiescence` plays out captures.
//! What a node leaves out is in `pruning`, and how deep it follows each move in `depth`. `leaf` looks at a position
//! without searching, `history_updates` feeds the histories, `correction` adjusts the evaluation, and `proofs` adds df-pn.

mod correction;
mod depth;
mod endings;
mod history_updates;
mod leaf;
mod node;
mod proofs;
mod pruning;
mod quiescence;
mod root;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use komadai_network::policy::Policy;
use komadai_rules::{Game, Kind, Move, Position, Undo, Variant};

use self::correction::Corrections;
use self::proofs::Prover;
use crate::exchange::arriving;
use crate::ordering::{Context, Guide, History, Landing, Picker};
use crate::path::Path;
use crate::table::Table;
use crate::{Host, MAX_PLY, Network, Options, Score, Tuning};

const NODES_BETWEEN_POLLS: u64 = 1024;

/// What the threads of one search have in common.
pub(crate) struct Shared<'a> {
    table: &'a Table,
    network: Option<&'a Network>,
    tuning: Tuning,
    options: &'a Options,
    pub(crate) stop: AtomicBool,
    /// Each thread adds its own now and then, and when it ends.
    pub(crate) nodes: AtomicU64,
}

impl<'a> Shared<'a> {
    pub(crate) fn new(
        table: &'a Table,
        network: Option<&'a Network>,
        tuning: Tuning,
        options: &'a Options,
    ) -> Self {
        Shared { table, network, tuning, options, stop: false.into(), nodes: 0.into() }
    }
}

/// What one thread keeps from search to search.
pub(crate) struct Memory {
    history: History,
    corrections: Corrections,
    /// By ply.
    frames: Vec<Frame>,
    prover: Prover,
}

impl Memory {
    pub(crate) fn new() -> Memory {
        let frame = Frame {
            picker: Picker::new(),
            context: [Landing::NONE; 2],
            last_move: None,
            last_quiet: None,
            eval: None,
            killer: None,
            reduction: 0,
            cutoffs: 0,
            line: Vec::new(),
            failed: Vec::new(),
        };
        Memory {
            history: History::new(),
            corrections: Corrections::new(),
            frames: vec![frame; MAX_PLY + 3],
            prover: Prover::default(),
        }
    }
}

/// The state of the node at one ply.
#[derive(Clone)]
struct Frame {
    picker: Picker,
    context: Context,
    /// `None` at the start of a game and after a pass.
    last_move: Option<Move>,
    /// The same with the piece that moved, unless it captured.
    last_quiet: Option<(Move, Kind)>,
    eval: Option<Score>,
    killer: Option<Move>,
    /// By how much the move that led here is reduced.
    reduction: i32,
    /// How many nodes at this ply have reached beta since their grandparent began.
    cutoffs: i32,
    /// The best play from here, kept only along the principal variation.
    line: Vec<Move>,
    /// The moves that were searched and did not become the best.
    failed: Vec<Move>,
}

/// The search ran out of nodes or was told to stop. It unwinds without taking its moves back.
#[derive(Clone, Copy)]
struct Stopped;

pub(crate) struct Search<'a, 'h, V: Variant> {
    shared: &'a Shared<'a>,
    table: &'a Table,
    history: &'a mut History,
    corrections: &'a mut Corrections,
    frames: &'a mut [Frame],
    prover: &'a mut Prover,
    /// What the solver has had of this search.
    solver_nodes: u64,
    /// Only the main thread has one.
    host: Option<&'h mut dyn Host>,
    path: Path<'a, V>,
    /// Whether a network evaluates. What is tuned with one is left out otherwise, as the levels that play by the
    /// hand-written evaluation must keep their strength.
    is_neural: bool,
    tuning: Tuning,
    policy: Option<&'a Policy>,
    /// From the root to the move limit.
    plies_left: u32,
    /// The depth of the iteration under way.
    iteration: i32,
    longest_line: usize,
    /// The nodes that `shared` has yet to hear of, and how many there may be before it does.
    unreported: u64,
    allowance: u64,
}

impl<'a, 'h, V: Variant> Search<'a, 'h, V> {
    pub(crate) fn new(
        game: &Game<V>,
        shared: &'a Shared<'a>,
        memory: &'a mut Memory,
        host: Option<&'h mut dyn Host>,
    ) -> Self {
        let path = Path::new(game, shared.network);
        memory.frames[0].last_move = game.moves().last();
        Search {
            shared,
            table: shared.table,
            history: &mut memory.history,
            corrections: &mut memory.corrections,
            frames: &mut memory.frames,
            prover: &mut memory.prover,
            solver_nodes: 0,
            host,
            is_neural: path.has_network(),
            tuning: if path.has_network() { shared.tuning } else { Tuning::HANDCRAFTED },
            policy: shared.network.filter(|_| path.has_network()).and_then(Network::policy),
            path,
            plies_left: shared
                .options
                .move_limit
                .unwrap_or(u32::MAX)
                .saturating_sub(game.position().move_number().saturating_sub(1)),
            iteration: 0,
            longest_line: 0,
            unreported: 0,
            allowance: NODES_BETWEEN_POLLS.min(shared.options.max_nodes),
        }
    }

    #[inline(always)]
    fn position(&self) -> &Position<V> {
        self.path.position()
    }

    /// The picker of the node that is being searched, and what it ranks moves by.
    #[inline(always)]
    fn picker(&mut self) -> (&mut Picker, Guide<'_, V>) {
        let frame = &mut self.frames[self.path.ply()];
        let guide = Guide {
            position: self.path.position(),
            last_move: frame.last_move,
            history: self.history,
            policy: self.policy,
            tuning: &self.tuning,
        };
        (&mut frame.picker, guide)
    }

    #[inline(always)]
    fn play(&mut self, mv: Move) -> Undo {
        let landing = Landing::new(arriving(self.position(), mv), mv.to());
        self.prepare_next_frame(Some(mv), landing);
        if self.position().piece_at(mv.to()).is_none() {
            self.frames[self.path.ply() + 1].last_quiet =
                self.position().moved_kind(mv).map(|kind| (mv, kind));
        }
        self.path.play(mv)
    }

    #[inline(always)]
    fn prepare_next_frame(&mut self, last_move: Option<Move>, landing: Landing) {
        let ply = self.path.ply();
        let context = [landing, self.frames[ply].context[0]];
        let next = &mut self.frames[ply + 1];
        (next.last_move, next.last_quiet, next.context) = (last_move, None, context);
        next.reduction = 0;
        next.line.clear();
    }

    /// Makes the line from here `mv`, followed by the line found after it.
    fn extend_line(&mut self, mv: Move) {
        if let [here, next, ..] = &mut self.frames[self.path.ply()..] {
            here.line.clear();
            here.line.push(mv);
            here.line.extend(&next.line);
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Stopped> {
        self.unreported += 1;
        if self.unreported < self.allowance { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        let left = self.shared.options.max_nodes.saturating_sub(self.report_nodes());
        self.allowance = left.min(NODES_BETWEEN_POLLS);
        let told_to = self.host.as_mut().is_some_and(|host| host.should_stop());
        if left == 0 || told_to || self.shared.stop.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// Adds this thread's nodes to the total, and returns that.
    fn report_nodes(&mut self) -> u64 {
        let nodes = std::mem::take(&mut self.unreported);
        self.shared.nodes.fetch_add(nodes, Relaxed) + nodes
    }
}
