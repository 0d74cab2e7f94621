//! The engine, the levels and the mate solver. The caller keeps the time.

use std::ops::ControlFlow;

use komadai_engine::{Options, Score};
use komadai_family::{Game, Move, Position, Rules};
use komadai_players::{Action, AnyEngine, Computer, Level, Networks};
use komadai_tsume::{
    FamilySolver, Hisshi, LONGEST, LONGEST_HISSHI, Progress, Solved, patience, with_the_rest,
};
use serde_json::{Value, json};

use crate::{Fault, Result};

const SOLVER_MEGABYTES: usize = 256;
/// Once a mate is found, a quicker one is sought for this many nodes.
const PATIENCE: u64 = 5_000_000;
const MOST_THREADS: usize = 256;

pub struct Engine {
    rules: Rules,
    search: AnyEngine,
    threads: usize,
}

pub struct Limits {
    pub nodes: Option<u64>,
    pub depth: Option<u64>,
    pub lines: usize,
}

impl Engine {
    pub fn new(rules: Rules, megabytes: usize, threads: usize, networks: Networks) -> Result<Engine> {
        if megabytes == 0 || !(1..=MOST_THREADS).contains(&threads) {
            let wanted = format_args!("an engine needs a megabyte or more, and 1 to {MOST_THREADS} threads");
            return Err(Fault::Argument.saying(wanted));
        }
        let search = AnyEngine::new(rules, megabytes, rules.bitboard_variant().and_then(networks));
        let search = search
            .map_err(|_| Fault::Argument.saying(format_args!("cannot get {megabytes} MB of memory")))?;
        Ok(Engine { rules, search, threads })
    }

    pub fn analyse(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<Value> {
        if game.rules() != self.rules {
            return Err(Fault::Argument.saying(format_args!(
                "this engine plays {}, not {}",
                self.rules,
                game.rules()
            )));
        }
        let mut options = Options::default();
        (options.threads, options.lines, options.solves_mates) =
            (self.threads, limits.lines.min(game.legal_moves().len()).max(1), true);
        (options.max_nodes, options.max_depth) = (
            limits.nodes.unwrap_or(u64::MAX),
            limits.depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u8::MAX),
        );
        let report = self.search.search(game, &options, &mut should_stop).ok_or_else(game_over)?;
        let line = |score: Score, moves: &[Move]| json!({"moves": in_usi(moves), "score": score.centipawns(), "mate": score.plies_to_end()});
        Ok(json!({
            "move": move_of(report.action),
            "score": report.score.centipawns(),
            "mate": report.score.plies_to_end(),
            "lines": Vec::from_iter(report.lines.iter().map(|it| line(it.score, &it.moves))),
            "depth": report.depth,
            "nodes": report.nodes,
        }))
    }
}

/// `None` is a declaration.
pub fn computer_move(
    computer: &Computer,
    game: &Game,
    level: i64,
    seed: u64,
    mut should_stop: impl FnMut() -> bool,
) -> Result<Option<String>> {
    let levels = Level::all(game.rules());
    let unknown = || {
        Fault::Argument.saying(format_args!(
            "there is no level {level}: {} has 1 to {}",
            game.rules(),
            levels.len()
        ))
    };
    let level = levels.iter().zip(1..).find(|it| it.1 == level).ok_or_else(unknown)?.0;
    computer.play(level, game, Default::default(), seed, &mut should_stop).map(move_of).ok_or_else(game_over)
}

/// The solution as a book prints it, or with `hisshi` the way to a position from which every reply is mated.
/// With `rest`, the defender of a problem that is written as in a book holds every piece that is not shown.
pub fn solve(
    position: &Position,
    hisshi: bool,
    rest: bool,
    mut should_stop: impl FnMut() -> bool,
) -> Result<Value> {
    if !position.rules().has_check() {
        return Err(Fault::Argument.saying(format_args!("{} has no checkmate", position.rules())));
    }
    if position.king(!position.turn()).is_none() {
        return Err(Fault::Position.saying(format_args!("{} has no king to mate", !position.turn())));
    }
    let position = &with_the_rest(position).filter(|_| rest).unwrap_or_else(|| position.clone());
    let (mut solver, mut is_patient) = (FamilySolver::new(SOLVER_MEGABYTES), patience(PATIENCE));
    let watch =
        &mut |progress: Progress| if should_stop() { ControlFlow::Break(()) } else { is_patient(progress) };
    let (result, moves, is_certain) = if hisshi {
        match solver.hisshi(position, LONGEST_HISSHI, watch) {
            Hisshi::Mate(solution) => ("mate", solution.line, solution.is_certain),
            Hisshi::Forced(line) => ("hisshi", line, true),
            Hisshi::None => ("none", Vec::new(), true),
            Hisshi::Unknown => ("unknown", Vec::new(), false),
        }
    } else {
        match solver.book(position, LONGEST, watch) {
            Solved::Mate(solution) => ("mate", solution.line, solution.is_certain),
            Solved::NoMate => ("none", Vec::new(), true),
            Solved::Unknown => ("unknown", Vec::new(), false),
        }
    };
    Ok(
        json!({"result": result, "moves": in_usi(&moves), "certain": is_certain, "sfen": position.to_string()}),
    )
}

fn game_over() -> crate::Error {
    Fault::Argument.saying("the game is over")
}

fn move_of(action: Action<Move>) -> Option<String> {
    if let Action::Play(mv) = action { Some(mv.to_string()) } else { None }
}

fn in_usi(moves: &[Move]) -> Value {
    moves.iter().map(Move::to_string).collect()
}
