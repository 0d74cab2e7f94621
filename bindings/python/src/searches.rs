//! What `komadai._searches` wraps. Answers are JSON.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, TryLockError};
use std::thread;

use directories::ProjectDirs;
use komadai_api::review_report;
use komadai_bindings::searches::{self, Limits};
use komadai_bindings::{Error, Fault, games};
use komadai_coach::{Coach, Language, Pacing, Strategy, annotate, review_game};
use komadai_players::{Computer, MAX_PLIES, THINKING_LIMIT, animal};
use komadai_rules::Animal;
use komadai_tablebase::{Store, Value};
use pyo3::prelude::*;

use crate::error::{Result, bad_argument};
use crate::game::taken_from;
use crate::interrupt::{in_background, interruptibly, seconds};
use crate::records::Record;
use crate::values::Object;

#[pyclass(module = "komadai._core", frozen)]
pub(crate) struct Engine(Mutex<searches::Engine>);

#[pymethods]
impl Engine {
    #[new]
    fn new(variant: &str, megabytes: usize, threads: usize) -> Result<Engine> {
        Ok(Engine(Mutex::new(searches::Engine::new(
            games::variant(variant)?,
            megabytes,
            threads,
            komadai_players::Network::built_in,
        )?)))
    }

    fn analyse(
        &self,
        game: &Object,
        time: Option<f64>,
        nodes: Option<u64>,
        depth: Option<u64>,
        lines: usize,
    ) -> Result<String> {
        let (py, game, limits) = (game.py(), taken_from(game)?, Limits { nodes, depth, lines });
        let analysis =
            interruptibly(py, time.map(seconds).transpose()?, |should_stop| match self.0.try_lock() {
                Ok(mut engine) => engine.analyse(&game, &limits, should_stop),
                Err(TryLockError::Poisoned(_)) => {
                    Err(Fault::Argument.saying("this engine has failed: make another"))
                }
                Err(TryLockError::WouldBlock) => {
                    Err(Fault::Argument.saying("this engine is busy: give each thread its own"))
                }
            });
        Ok(analysis??.to_string())
    }
}

/// A result, and its distance in plies.
type Verdict = (&'static str, Option<u8>);

/// The solution of Animal Shogi.
#[pyclass(module = "komadai._core", frozen)]
pub(crate) struct Table {
    table: Arc<komadai_tablebase::Table>,
    #[pyo3(get)]
    warnings: Vec<String>,
}

#[pymethods]
impl Table {
    /// With no folder, it shares the file of the program `komadai`.
    #[new]
    fn new(py: Python, folder: Option<PathBuf>) -> Result<Table> {
        let usual = || Some(ProjectDirs::from("", "", "komadai")?.data_local_dir().to_owned());
        let folder = folder.or_else(|| std::env::var_os("KOMADAI_DATA").map(PathBuf::from)).or_else(usual);
        let store = Store::new(
            folder.ok_or_else(|| bad_argument("there is no home folder: name one for the table"))?,
        );
        let loaded = in_background(py, move || store.load_or_solve(&|_| {}))?;
        Ok(Table { warnings: loaded.warnings().collect(), table: loaded.table.into() })
    }

    fn probe(&self, game: &Object) -> Result<Verdict> {
        Ok(verdict(animal::value(&self.table, &mut animal_game(game)?).map_err(bad_argument)?))
    }

    fn rank_moves(&self, game: &Object) -> Result<Vec<(String, Verdict)>> {
        let ranked = animal::rank_moves(&self.table, &mut animal_game(game)?).map_err(bad_argument)?;
        Ok(ranked.into_iter().map(|(mv, value)| (mv.to_string(), verdict(value))).collect())
    }
}

fn animal_game(game: &Object) -> Result<komadai_rules::Game<Animal>> {
    taken_from(game)?.on_bitboards().ok_or_else(|| bad_argument("the table knows only Animal Shogi"))
}

fn verdict(value: Value) -> Verdict {
    let result = match value {
        Value::Win(_) => "win",
        Value::Draw => "draw",
        Value::Loss(_) => "loss",
    };
    (result, value.plies())
}

#[pyfunction]
pub(crate) fn computer_move(
    game: &Object,
    level: i64,
    seed: u64,
    table: Option<&Table>,
) -> Result<Option<String>> {
    let (py, game) = (game.py(), taken_from(game)?);
    let computer = Computer { table: table.map(|it| it.table.clone()), ..Computer::default() };
    let choose = |should_stop: &(dyn Fn() -> bool + Sync)| {
        searches::computer_move(&computer, &game, level, seed, should_stop)
    };
    Ok(interruptibly(py, Some(THINKING_LIMIT), choose)??)
}

#[pyfunction]
pub(crate) fn solve(game: &Object, hisshi: bool, rest: bool, time: Option<f64>) -> Result<String> {
    let (py, game, time) = (game.py(), taken_from(game)?, time.map(seconds).transpose()?);
    Ok(interruptibly(py, time, |should_stop| searches::solve(game.position(), hisshi, rest, should_stop))??
        .to_string())
}

/// The report, and the record with the review as comments and variations.
#[pyfunction]
pub(crate) fn review(
    py: Python,
    record: &Record,
    time: Option<f64>,
    is_japanese: bool,
    table: Option<&Table>,
) -> Result<(String, Record)> {
    let (mut record, time) = (record.0.clone(), time.map(seconds).transpose()?);
    let (moves, language) =
        (Vec::from_iter(record.moves()), if is_japanese { Language::Japanese } else { Language::English });
    if moves.len() > MAX_PLIES {
        return Err(bad_argument(komadai_coach::Error::TooLong));
    }
    let coach = table
        .into_iter()
        .fold(Coach::new().speaking(language), |coach, it| coach.with_table(it.table.clone()));
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let reviews = interruptibly(py, None, |should_stop| {
        review_game(&coach, &record, Pacing { time, threads, progress: &|_, _| {}, should_stop })
    });
    let reviews = reviews?.map_err(Error::from)?;
    let report = review_report(&reviews, &Strategy::of(record.start(), &moves, language));
    annotate(&mut record, &reviews).map_err(bad_argument)?;
    Ok((report.to_string(), Record(record)))
}
