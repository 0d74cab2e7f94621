//! Putting the questions about one problem to the solver, against the clock.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use komadai_family::{Move, Position};
use komadai_tsume::{
    Answer, FamilySolver, Hisshi, Inspection, LONGEST, LONGEST_HISSHI, Progress, Proof, Solved, patience,
};

use super::Arguments;

/// Unless a time is given, a quicker mate is sought for this many nodes, which take about five seconds.
const PATIENCE: u64 = 5_000_000;

pub(super) struct Findings {
    /// The book's solution.
    pub(super) solved: Solved,
    /// A line to checkmate, which is the exact one if that was asked for.
    pub(super) answer: Answer<Move>,
    /// Whether time ran out on it: for a mate, while its line was being chosen.
    pub(super) timed_out: bool,
    /// A mate that is proved where no line can be given.
    pub(super) bound: Option<u16>,
    pub(super) first_moves: Option<Vec<(Move, Proof<Move>)>>,
    pub(super) is_checked: bool,
    pub(super) inspection: Option<Inspection>,
    pub(super) hisshi: Option<Hisshi>,
    pub(super) nodes: u64,
    pub(super) time: Duration,
}

pub(super) fn search(
    position: &Position,
    arguments: &Arguments,
    megabytes: usize,
    bar: &ProgressBar,
) -> Findings {
    let (mut solver, time) = (FamilySolver::new(megabytes), arguments.time());
    // A length can take any amount of time, and must leave some for the first moves.
    let limit = if arguments.first_moves { time / 2 } else { time };
    let mut clock = Clock { began: Instant::now(), limit, bar, earlier_nodes: 0, nodes: 0, bound: None };
    let exact = arguments.shortest.then(|| solver.shortest(position, LONGEST, &mut clock.watch(u64::MAX)));
    let (exact_bound, exact_timed_out) = (clock.bound, clock.has_run_out());

    let (mut inspection, mut hisshi) = (None, None);
    let solved = if arguments.hisshi {
        hisshi = Some(solver.hisshi(position, LONGEST_HISSHI, &mut clock.watch(u64::MAX)));
        Solved::Unknown
    } else if arguments.check {
        let inspected = solver.inspect(position, &mut clock.watch(u64::MAX));
        inspected
            .map_or_else(|solved| solved, |found| Solved::Mate(inspection.insert(found).solution.clone()))
    } else if exact == Some(Answer::NoMate) {
        Solved::NoMate
    } else {
        let is_thorough = arguments.time.is_some() && !arguments.shortest;
        // A mate that is not yet found may take all the time that there is.
        clock.limit = time;
        let mut watch = clock.watch(if is_thorough { u64::MAX } else { PATIENCE });
        let began = Instant::now();
        solver.book(position, LONGEST, &mut |progress: Progress| {
            let must_yield = progress.mate_within.is_some() && began.elapsed() >= limit;
            if must_yield { ControlFlow::Break(()) } else { watch(progress) }
        })
    };
    let timed_out = if arguments.shortest { exact_timed_out } else { clock.has_run_out() };
    let answer = exact.unwrap_or_else(|| match &solved {
        Solved::Mate(solution) => Answer::Mate(solver.to_checkmate(position, solution.longest())),
        Solved::NoMate => Answer::NoMate,
        Solved::Unknown => Answer::Unknown,
    });
    let bound = exact_bound.or(clock.bound).filter(|_| answer == Answer::Unknown);
    clock.limit = time;
    let first_moves =
        arguments.first_moves.then(|| solver.first_moves(position, LONGEST, &mut clock.watch(u64::MAX)));
    let (nodes, time) = (clock.nodes, clock.began.elapsed());
    Findings {
        solved,
        answer,
        timed_out,
        bound,
        first_moves,
        is_checked: arguments.check,
        inspection,
        hisshi,
        nodes,
        time,
    }
}

struct Clock<'a> {
    began: Instant,
    limit: Duration,
    bar: &'a ProgressBar,
    /// Those of the questions before this one.
    earlier_nodes: u64,
    nodes: u64,
    bound: Option<u16>,
}

impl Clock<'_> {
    /// A problem that takes less than this shows no bar.
    const QUIET: Duration = Duration::from_millis(500);

    fn has_run_out(&self) -> bool {
        self.began.elapsed() >= self.limit
    }

    /// The watch for the next question, which seeks a quicker mate for `most_patience` nodes.
    fn watch(&mut self, most_patience: u64) -> impl FnMut(Progress) -> ControlFlow<()> {
        let mut is_patient = patience(most_patience);
        self.earlier_nodes = self.nodes;
        move |progress| {
            let elapsed = self.began.elapsed();
            (self.nodes, self.bound) = (self.earlier_nodes + progress.nodes, progress.mate_within);
            if elapsed > Self::QUIET && elapsed.as_millis() as u64 > self.bar.position() + 100 {
                let found = self.bound.map(|length| format!(", a mate within {length}")).unwrap_or_default();
                self.bar.set_message(format!("{} nodes{found}", HumanCount(self.nodes)));
                self.bar.set_position(elapsed.as_millis() as u64);
            }
            if elapsed < self.limit { is_patient(progress) } else { ControlFlow::Break(()) }
        }
    }
}
