//! The mate solver's answers as people read them: solutions, a composer's checks, threats and hisshi.

mod composer;
mod threats;

use komadai_engine::Host;
use komadai_family::{Game, Move, Position};
use komadai_tsume::{FamilySolver, LONGEST, LONGEST_HISSHI, Solution, Solved, patience, with_the_rest};
use komadai_words::say;
use serde::Serialize;

pub use self::composer::TreeEntry;
use crate::mates::until_stopped;
use crate::moves::describe_line;
use crate::{Coach, Error, GameRecord, PlayedMove, Voice};

const MEGABYTES: usize = 128;
/// How many nodes a quicker mate is sought for.
const PATIENCE: u64 = 2_000_000;
/// For a question that may never be settled.
const MOST_NODES: u64 = 10_000_000;
/// The part of those that goes to a threat against the side to move.
const THREAT_NODES: u64 = 1_000_000;

/// What the mate solver has to say of a position.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MateSearch {
    /// The mate or the hisshi, if one is proved.
    pub moves: Vec<PlayedMove>,
    /// The result in words.
    pub verdict: String,
    /// What else there is to say.
    pub findings: Vec<Finding>,
    /// After a check for composers, the solution with every line beside it.
    pub tree: Vec<TreeEntry>,
    /// If a problem's defender holds nothing, the SFEN of the problem that a book would mean.
    pub with_the_rest: Option<String>,
}

/// A sentence, and the moves that show it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Finding {
    /// The sentence.
    pub text: String,
    /// Moves from the position that was asked about, or none.
    pub moves: Vec<PlayedMove>,
    /// How many of those only lead up to the point.
    pub shared: usize,
}

/// Puts the solver's answers about one position into words.
#[derive(Clone, Copy)]
pub struct Telling<'a> {
    position: &'a Position,
    previous: Option<Move>,
    voice: Voice,
}

impl<'a> Telling<'a> {
    /// For a position that no move has led to.
    pub fn new(position: &'a Position, voice: Voice) -> Telling<'a> {
        Telling { position, previous: None, voice }
    }

    pub(crate) fn in_game(game: &'a Game, voice: Voice) -> Telling<'a> {
        Telling { position: game.position(), previous: game.moves().next_back(), voice }
    }

    fn line(self, moves: &[Move]) -> Vec<PlayedMove> {
        describe_line(self.position, self.previous, moves.iter().copied(), self.voice)
    }

    /// A sentence with a line, whose first `shared` moves only lead up to the point.
    pub fn finding(self, text: String, moves: &[Move], shared: usize) -> Finding {
        Finding { text, moves: self.line(moves), shared }
    }

    fn after(self, moves: &[Move]) -> Position {
        self.position.after_line(moves)
    }

    fn answer(self, key: &str, moves: &[Move]) -> MateSearch {
        let side = self.voice.side(self.position.turn());
        MateSearch {
            verdict: say!(self.voice, key, side = side, plies = moves.len()),
            moves: self.line(moves),
            with_the_rest: with_the_rest(self.position).map(|full| full.to_string()),
            ..MateSearch::default()
        }
    }

    /// The book's solution, or why there is none.
    pub fn solved(self, solved: &Solved) -> MateSearch {
        match solved {
            Solved::Mate(solution) => self.solution(solution),
            Solved::NoMate if self.position.king(!self.position.turn()).is_none() => {
                self.answer("search-no-king", &[])
            }
            Solved::NoMate => self.answer("search-no-mate", &[]),
            Solved::Unknown => self.answer("search-unknown", &[]),
        }
    }

    fn solution(self, Solution { line, longer_variation, is_certain }: &Solution) -> MateSearch {
        let mut answer = self.answer(if *is_certain { "search-shortest" } else { "search-mate" }, line);
        if !self.after(line).legal_moves().is_empty() {
            answer.findings.push(self.finding(say!(self.voice, "search-futile"), &[], 0));
        }
        if let Some(longer) = longer_variation {
            let key = if *is_certain { "search-classical" } else { "search-classical-within" };
            let side = self.voice.side(self.position.turn());
            answer.verdict = say!(self.voice, key, side = side, plies = line.len(), longest = longer.len());
            let shared = line.iter().zip(longer).take_while(|(one, other)| one == other).count();
            answer.findings.push(self.finding(say!(self.voice, "search-longer"), longer, shared));
        }
        answer
    }
}

impl Coach {
    fn ask_solver(
        &self,
        record: &GameRecord,
        question: impl FnOnce(&mut FamilySolver, Telling) -> MateSearch,
    ) -> Result<MateSearch, Error> {
        let game = record.replay()?;
        if !record.variant.has_check() && record.variant.bitboard_variant().is_none() {
            return Err(Error::NoCheck);
        }
        Ok(question(&mut FamilySolver::new(MEGABYTES), Telling::in_game(&game, self.voice(&game))))
    }

    /// Looks for a mate by checks for the side to move, as a book would print it, until `host` stops it.
    pub fn find_mate(&self, record: &GameRecord, host: &mut dyn Host) -> Result<MateSearch, Error> {
        let (mut is_wanted, mut is_patient) = (until_stopped(host, u64::MAX), patience(PATIENCE));
        self.ask_solver(record, |solver, telling| {
            telling.solved(&solver.book(telling.position, LONGEST, &mut |progress| {
                is_wanted(progress)?;
                is_patient(progress)
            }))
        })
    }

    /// Solves the position as a problem, and looks for its flaws.
    pub fn check_problem(&self, record: &GameRecord, host: &mut dyn Host) -> Result<MateSearch, Error> {
        self.ask_solver(record, |solver, telling| {
            match solver.inspect(telling.position, &mut until_stopped(host, MOST_NODES)) {
                Ok(inspection) => telling.inspection(&inspection),
                Err(solved) => telling.solved(&solved),
            }
        })
    }

    /// Looks for hisshi for the side to move, and says whether that side is threatened with mate itself.
    pub fn find_hisshi(&self, record: &GameRecord, host: &mut dyn Host) -> Result<MateSearch, Error> {
        self.ask_solver(record, |solver, telling| {
            let (position, voice) = (telling.position, telling.voice);
            let side = voice.side(position.turn());
            let threat = match solver.threat(position, &mut until_stopped(host, THREAT_NODES)) {
                Ok(threat) => telling.threat(&threat),
                Err(_) if position.in_check() || position.king(position.turn()).is_none() => Vec::new(),
                Err(Solved::NoMate) => {
                    vec![telling.finding(say!(voice, "tsumero-none", side = side), &[], 0)]
                }
                Err(_) => vec![telling.finding(say!(voice, "tsumero-unknown", side = side), &[], 0)],
            };
            let mut answer = telling.hisshi(&solver.hisshi(
                position,
                LONGEST_HISSHI,
                &mut until_stopped(host, MOST_NODES),
            ));
            answer.findings.extend(threat);
            answer
        })
    }
}
