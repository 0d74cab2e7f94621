//! Problems from a player's own collection, made into puzzles.

use komadai_coach::mates::until_stopped;
use komadai_coach::{GameRecord, read_start};
use komadai_engine::Host;
use komadai_family::{Move, Position, Rules};
use komadai_tsume::{FamilySolver, LONGEST, Solution, Solved, nodes, patience, with_the_rest};
use komadai_words::Language;
use serde::{Deserialize, Serialize};

use crate::Error;

const MEGABYTES: usize = 128;
/// How many nodes a quicker mate is sought for.
const PATIENCE: u64 = 1_000_000;
/// For confirming each check of a recorded solution.
const CONFIRMING_NODES: u64 = 20_000;

/// A player's own problem, as the solver has found it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct OwnPuzzle {
    /// Which game it is of.
    pub variant: Rules,
    /// The position. If the defender held nothing, it has the rest of the pieces.
    pub sfen: String,
    /// The solution, in USI.
    pub line: Vec<String>,
    /// For each of the attacker's turns on that line, the most moves in all for a mate that leaves the line there.
    /// That is more than the line has where the defender might yet choose a longer variation.
    pub limits: Vec<u8>,
    /// What is asked, such as "Mate in 3".
    pub task: String,
}

/// Solves the start of `record`. Its moves are kept as the solution if the solver confirms them.
pub fn own_puzzle(record: &GameRecord, language: Language, host: &mut dyn Host) -> Result<OwnPuzzle, Error> {
    let variant = record.variant;
    let written = record.replay()?.start().clone();
    if !variant.has_check() {
        return Err(komadai_coach::Error::NoCheck.into());
    }
    let mut solver = FamilySolver::new(MEGABYTES);
    let full = with_the_rest(&written);
    for position in full.iter().chain([&written]) {
        let (mut is_wanted, mut is_patient) = (until_stopped(host, u64::MAX), patience(PATIENCE));
        let solved = solver.book(position, LONGEST, &mut |progress| {
            is_wanted(progress)?;
            is_patient(progress)
        });
        let solution = match solved {
            Solved::Mate(solution) => solution,
            Solved::NoMate => continue,
            Solved::Unknown => return Err(Error::Unsolved),
        };
        let line = confirmed(&mut solver, position, &record.moves, &solution)
            .unwrap_or_else(|| solution.line.clone());
        let limits = limits(&mut solver, position, &line, solution.longest().len()).ok_or(Error::TooLong)?;
        let key = match () {
            _ if full.as_ref().is_some_and(|full| full != position) => "task-mate-bare",
            _ if solution.is_certain || line != solution.line => "task-mate",
            _ => "task-mate-within",
        };
        let task = language.say(key, &[("plies", &line.len())]);
        return Ok(OwnPuzzle {
            variant,
            sfen: position.to_string(),
            line: line.iter().map(Move::to_string).collect(),
            limits,
            task,
        });
    }
    Err(Error::NoMate)
}

/// The recorded moves, if each of the attacker's mates by force and they end in mate, neither sooner
/// than the solver's solution nor later than its longest defence.
fn confirmed(
    solver: &mut FamilySolver,
    start: &Position,
    moves: &[String],
    solution: &Solution,
) -> Option<Vec<Move>> {
    let is_fit = (solution.line.len()..=solution.longest().len()).contains(&moves.len());
    let (mut position, mut line, mut rest) = (is_fit.then(|| start.clone())?, Vec::new(), None);
    for text in moves {
        line.push(position.parse_move(text).ok()?);
        position.play_unchecked(*line.last()?);
        if position.turn() != start.turn() {
            position.in_check().then_some(())?;
            rest = Some(
                solver.book_defence(&position, LONGEST, &mut nodes(CONFIRMING_NODES)).mate()?.line.len(),
            );
        }
    }
    (rest == Some(0)).then_some(line)
}

/// There are none if one is more than a puzzle may take.
fn limits(solver: &mut FamilySolver, start: &Position, line: &[Move], mut longest: usize) -> Option<Vec<u8>> {
    let (mut position, mut limits) = (start.clone(), Vec::new());
    for (ply, &mv) in line.iter().enumerate() {
        if ply % 2 == 0 {
            if longest > line.len()
                && let Some(mate) = solver.book(&position, LONGEST, &mut nodes(CONFIRMING_NODES)).mate()
            {
                longest = longest.min(ply + mate.longest().len());
            }
            limits.push(longest.max(line.len()).try_into().ok()?);
        }
        position.play_unchecked(mv);
    }
    Some(limits)
}

impl OwnPuzzle {
    /// The most moves in all for an attempt that has come so far.
    pub(super) fn limit(&self, moves: &[String]) -> u8 {
        let kept = self.line.iter().zip(moves).take_while(|(usual, played)| usual == played).count();
        self.limits.get(kept / 2).or(self.limits.last()).copied().unwrap_or(0)
    }

    pub(super) fn start(&self) -> Result<Position, Error> {
        Ok(read_start(self.variant, &self.sfen, true).map_err(komadai_coach::Error::Position)?)
    }
}
