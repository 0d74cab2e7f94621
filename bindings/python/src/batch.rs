//! `komadai.Batch`: many games as NumPy arrays.

use std::num::NonZeroUsize;
use std::thread;

use komadai_bindings::games::parse;
use komadai_bindings::{Error, Fault};
use komadai_family::{Game, Move};
use numpy::{PyArray1, PyArray2, PyArray4, PyArrayLike1, PyArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::encoding::Encoding;
use crate::error::{Result, bad_argument};
use crate::game::{self, taken_from};
use crate::values::{self, Object};

/// A thread is worth starting for this many games.
const LEAST_SHARE: usize = 1024;

type Vector<'py, T> = Bound<'py, PyArray1<T>>;

/// Games of one variant that are played in step.
#[pyclass(module = "komadai")]
pub(crate) struct Batch {
    encoding: Encoding,
    slots: Vec<Slot>,
    max_moves: usize,
    threads: usize,
}

struct Slot {
    /// As it was given, to begin again from.
    first: Game,
    game: Game,
    /// Each has its own, so that the number of threads changes nothing.
    rng: Xoshiro256PlusPlus,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (games, *, max_moves = 512, seed = None, threads = None))]
    fn new(
        games: &Object,
        max_moves: usize,
        seed: Option<u64>,
        threads: Option<NonZeroUsize>,
    ) -> Result<Batch> {
        // Without NumPy this raises, where making an array would panic.
        games.py().import("numpy")?;
        let seed = seed
            .map_or_else(|| games.py().import("random")?.call_method1("getrandbits", (64,))?.extract(), Ok)?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut slot = |game: Game| Slot { first: game.clone(), game, rng: SeedableRng::from_rng(&mut rng) };
        let slots: Vec<_> =
            games.try_iter()?.map(|game| taken_from(&game?).map(&mut slot)).collect::<PyResult<_>>()?;
        let rules =
            slots.first().ok_or_else(|| bad_argument("a batch needs at least one game"))?.game.rules();
        if let Some(other) = slots.iter().map(|slot| slot.game.rules()).find(|&other| other != rules) {
            return Err(bad_argument(format_args!(
                "a batch is of one variant, and this has {rules} and {other}"
            )));
        }
        let threads = threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        let threads = threads.min(slots.len() / LEAST_SHARE).max(1);
        Ok(Batch { encoding: Encoding::new(rules), slots, max_moves, threads })
    }

    #[getter]
    fn action_count(&self) -> usize {
        self.encoding.actions()
    }

    /// Of shape (games, planes, ranks, files), as the side to move sees each game.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray4<f32>>> {
        let [planes, ranks, files] = self.encoding.shape();
        let array: Bound<PyArray4<f32>> =
            zeros(py, &[self.slots.len(), planes, ranks, files], "float32")?.cast_into()?;
        let mut borrowed = array.readwrite();
        let each = borrowed.as_slice_mut()?.chunks_mut(planes * ranks * files);
        let fill =
            |(planes, slot): &mut (&mut [f32], &Slot)| self.encoding.fill(slot.game.position(), planes);
        py.detach(|| in_parallel(self.threads, &mut Vec::from_iter(each.zip(&self.slots)), fill));
        Ok(array)
    }

    /// Of shape (games, action_count).
    fn legal_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let array: Bound<PyArray2<bool>> =
            zeros(py, &[self.slots.len(), self.action_count()], "bool")?.cast_into()?;
        let mut borrowed = array.readwrite();
        let each = borrowed.as_slice_mut()?.chunks_mut(self.action_count());
        let fill = |(mask, Slot { game, .. }): &mut (&mut [bool], &Slot)| {
            game.legal_moves()
                .into_iter()
                .for_each(|mv| mask[self.encoding.action(mv, game.position().turn())] = true);
        };
        py.detach(|| in_parallel(self.threads, &mut Vec::from_iter(each.zip(&self.slots)), fill));
        Ok(array)
    }

    /// A legal action for each game, each as likely as another.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Vector<'py, i64> {
        let choose = |Slot { game, rng, .. }: &mut Slot| {
            let chosen = game
                .position()
                .pick_legal_move(|count| rng.random_range(..count))
                .filter(|_| game.outcome().is_none());
            chosen.map_or(-1, |mv| self.encoding.action(mv, game.position().turn()) as i64)
        };
        PyArray1::from_vec(py, py.detach(|| in_parallel(self.threads, &mut self.slots, choose)))
    }

    /// Plays an action in each game, or in none if any is illegal.
    ///
    /// Gives each mover's reward, of 1, 0 or -1, which games have ended, and which are cut short at `max_moves`. Either
    /// kind begins again as it was given.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &Object<'py>,
    ) -> Result<(Vector<'py, f32>, Vector<'py, bool>, Vector<'py, bool>)> {
        let moves = self.decode(actions)?;
        let mut turns = Vec::from_iter(self.slots.iter_mut().zip(moves));
        let step = |(slot, mv): &mut (&mut Slot, Option<Move>)| slot.step(*mv, self.max_moves);
        let (rewards, ends, cuts) =
            py.detach(|| in_parallel(self.threads, &mut turns, step)).into_iter().collect();
        Ok((PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, ends), PyArray1::from_vec(py, cuts)))
    }

    /// Puts every game back as it was given.
    fn reset(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.game = slot.first.clone());
    }

    /// The move that each action stands for, or None in a game that was over when it was given.
    fn moves_of<'py>(&self, actions: &Object<'py>) -> Result<Vec<Option<Object<'py>>>> {
        Ok(self.decode(actions)?.into_iter().map(|mv| Some(values::of_move(actions.py(), mv?))).collect())
    }

    /// The action of each game's move, or -1 for None.
    fn actions_of<'py>(&self, py: Python<'py>, moves: Vec<Option<String>>) -> Result<Vector<'py, i64>> {
        self.require_one_each(moves.len())?;
        let encode = |(index, (Slot { game, .. }, text)): (usize, (&Slot, Option<String>))| {
            let Some(text) = text else { return Ok(-1) };
            let mv = parse(game, &text)
                .map_err(|it| it.fault.saying(format_args!("in game {index}, {}", it.message)))?;
            Ok(self.encoding.action(mv, game.position().turn()) as i64)
        };
        let actions = self
            .slots
            .iter()
            .zip(moves)
            .enumerate()
            .map(encode)
            .collect::<std::result::Result<_, Error>>()?;
        Ok(PyArray1::from_vec(py, actions))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.slots.iter().map(|slot| game::Game(slot.game.clone())))?.try_iter()
    }

    /// A copy has the same games, and random actions of its own.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let games = |of: fn(&Slot) -> &Game| {
            Vec::from_iter(self.slots.iter().map(|slot| game::Game(of(slot).clone())))
        };
        let state = (games(|slot| &slot.game), self.max_moves, self.threads);
        (py.get_type::<Batch>(), (games(|slot| &slot.first),), state).into_bound_py_any(py)
    }

    fn __setstate__(&mut self, state: (Vec<PyRef<game::Game>>, usize, usize)) {
        self.slots.iter_mut().zip(state.0).for_each(|(slot, game)| slot.game = game.0.clone());
        (self.max_moves, self.threads) = (state.1, state.2);
    }

    fn __len__(&self) -> usize {
        self.slots.len()
    }

    fn __getitem__(&self, index: isize) -> PyResult<game::Game> {
        let index = if index < 0 { self.slots.len().wrapping_add_signed(index) } else { index as usize };
        let slot =
            self.slots.get(index).ok_or_else(|| pyo3::exceptions::PyIndexError::new_err("no such game"))?;
        Ok(game::Game(slot.game.clone()))
    }
}

/// Not on a pool that stays, as that would hang in a process that `multiprocessing` has forked.
fn in_parallel<T: Send, R: Send>(
    threads: usize,
    items: &mut [T],
    work: impl Fn(&mut T) -> R + Sync,
) -> Vec<R> {
    let run = &|share: &mut [T]| Vec::from_iter(share.iter_mut().map(&work));
    thread::scope(|scope| {
        let mut shares = items.chunks_mut(items.len().div_ceil(threads));
        let first = shares.next().unwrap_or_default();
        let others = Vec::from_iter(shares.map(|share| scope.spawn(move || run(share))));
        let mut results = run(first);
        others.into_iter().for_each(|thread| results.extend(thread.join().expect("the work does not panic")));
        results
    })
}

/// By way of Python, so that too large an array is a `MemoryError`.
fn zeros<'py>(py: Python<'py>, shape: &[usize], kind: &str) -> PyResult<Object<'py>> {
    py.import("numpy")?.call_method1("zeros", (shape, kind))
}

impl Batch {
    /// A game that was over when it was given has no move, whatever its action.
    fn decode(&self, actions: &Object) -> Result<Vec<Option<Move>>> {
        let py = actions.py();
        let array = py.import("numpy")?.call_method1("asarray", (actions,))?;
        let actions: PyArrayLike1<i64> =
            array.call_method1("astype", ("int64", "K", "same_kind"))?.extract()?;
        let actions = actions.as_array();
        self.require_one_each(actions.len())?;
        let find = |&mut (Slot { game, .. }, action): &mut (&Slot, i64)| {
            let mv = self
                .encoding
                .decode(action as usize, game.position())
                .filter(|&mv| game.validate(mv).is_ok());
            mv.map(Some).or(game.outcome().map(|_| None))
        };
        let mut pairs = Vec::from_iter(self.slots.iter().zip(actions.iter().copied()));
        let moves = py.detach(|| in_parallel(self.threads, &mut pairs, find));
        let refuse = |index: usize| {
            Fault::IllegalMove.saying(format_args!("action {} is not legal in game {index}", actions[index]))
        };
        moves.into_iter().enumerate().map(|(index, mv)| Ok(mv.ok_or_else(|| refuse(index))?)).collect()
    }

    fn require_one_each(&self, given: usize) -> Result<()> {
        let games = self.slots.len();
        if given == games {
            Ok(())
        } else {
            Err(bad_argument(format_args!("{given} moves are given for {games} games")))
        }
    }
}

impl Slot {
    /// The reward of the side that was to move, whether the game has ended, and whether it is cut short instead.
    fn step(&mut self, mv: Option<Move>, max_moves: usize) -> (f32, bool, bool) {
        let (Some(mv), mover) = (mv, self.game.position().turn()) else { return (0.0, true, false) };
        self.game.play(mv).expect("it has been checked");
        let (outcome, played) = (self.game.outcome(), self.game.moves().len() - self.first.moves().len());
        if outcome.is_some() || played >= max_moves {
            self.game = self.first.clone();
        }
        let winner = outcome.and_then(|outcome| outcome.winner);
        let reward = winner.map_or(0.0, |winner| if winner == mover { 1.0 } else { -1.0 });
        (reward, outcome.is_some(), outcome.is_none() && played >= max_moves)
    }
}
