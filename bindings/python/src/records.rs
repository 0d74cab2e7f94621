//! What `komadai._records` and `komadai._training` wrap.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use komadai_bindings::games::{self, color_name};
use komadai_bindings::{Error, Fault, records};
use komadai_family::Rules;
use komadai_records::training::{Packing, Sample};
use komadai_records::{Limit, Reading, read_expecting};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::error::Result;
use crate::interrupt::interruptibly;
use crate::position::Position;
use crate::values::{self, Object};

/// A file's records, and its warnings.
type Contents = (Vec<Record>, Vec<String>);

/// A record whose moves have all been checked.
#[pyclass(module = "komadai._core", frozen)]
pub(crate) struct Record(pub(crate) komadai_records::Record);

#[pymethods]
impl Record {
    #[new]
    fn new(notebook: &str) -> Result<Record> {
        Ok(Record(records::from_notebook(notebook)?))
    }

    fn notebook(&self) -> String {
        records::notebook(&self.0)
    }

    fn start(&self) -> Position {
        Position(self.0.start().clone())
    }

    fn headers(&self) -> Vec<(&str, &str)> {
        self.0.headers().collect()
    }

    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        values::of_moves(py, &Vec::from_iter(self.0.moves()))
    }

    fn outcome(&self) -> String {
        records::outcome(&self.0).to_string()
    }

    fn samples<'py>(&self, py: Python<'py>) -> Vec<Fields<'py>> {
        Sample::of_game(&self.0).map(|sample| fields(py, sample)).collect()
    }
}

fn contents(bytes: &[u8], variant: Option<Rules>) -> komadai_bindings::Result<Contents> {
    let Reading { games, warnings, .. } = read_expecting(bytes, variant)?;
    Ok((games.into_iter().map(Record).collect(), warnings.iter().map(ToString::to_string).collect()))
}

#[pyfunction]
pub(crate) fn read(py: Python, data: &[u8], variant: Option<&str>) -> Result<Contents> {
    let variant = variant.map(games::variant).transpose()?;
    Ok(py.detach(|| contents(data, variant))?)
}

/// On every core. Each result is the file's contents, or else what is wrong with it.
#[pyfunction]
pub(crate) fn read_files<'py>(
    py: Python<'py>,
    paths: Vec<PathBuf>,
    variant: Option<&str>,
) -> Result<Vec<Object<'py>>> {
    let (variant, next) = (variant.map(games::variant).transpose()?, AtomicUsize::new(0));
    let mut results = interruptibly(py, None, |should_stop| {
        let work = || {
            let (mut results, mut bytes) = (Vec::new(), Vec::new());
            while let index = next.fetch_add(1, Relaxed)
                && let Some(path) = paths.get(index).filter(|_| !should_stop())
            {
                let loaded = load(path, &mut bytes).map_err(|cause| Fault::Record.saying(cause));
                results.push((index, loaded.and_then(|()| contents(&bytes, variant))));
            }
            results
        };
        // Not a pool that stays, as that would hang in a process that `multiprocessing` has forked.
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
            Vec::from_iter(
                threads.into_iter().flat_map(|thread| thread.join().expect("reading does not panic")),
            )
        })
    })?;
    results.sort_unstable_by_key(|(index, _)| *index);
    let convert = |(_, result): (usize, komadai_bindings::Result<Contents>)| match result {
        Ok(contents) => contents.into_bound_py_any(py),
        Err(Error { message, .. }) => message.into_bound_py_any(py),
    };
    Ok(results.into_iter().map(convert).collect::<PyResult<_>>()?)
}

/// At most one byte more than a record may have, which the reader then refuses.
fn load(path: &Path, bytes: &mut Vec<u8>) -> io::Result<()> {
    bytes.clear();
    File::open(path)?.take(Limit::Bytes.most() as u64 + 1).read_to_end(bytes).map(drop)
}

/// The file, and a sentence on what it leaves out.
#[pyfunction]
pub(crate) fn write(
    games: Vec<PyRef<Record>>,
    format: Option<&str>,
    in_utf8: bool,
) -> Result<(Vec<u8>, Option<String>)> {
    let games = Vec::from_iter(games.iter().map(|game| game.0.clone()));
    let (written, loss) = records::write(&games, format, in_utf8)?;
    Ok((written.bytes().into_owned(), loss))
}

type Fields<'py> = (Position, Option<Object<'py>>, i16, Option<&'static str>);

fn fields(py: Python<'_>, Sample { position, best_move, score, winner }: Sample) -> Fields<'_> {
    (Position(position), best_move.map(|mv| values::of_move(py, mv)), score, winner.map(color_name))
}

/// The samples that are sound, and what is wrong with each of the others. Unless it `skips` those, it stops at the first.
#[pyfunction]
pub(crate) fn read_samples<'py>(
    py: Python<'py>,
    data: &[u8],
    is_hcpe: bool,
    skips: bool,
) -> PyResult<(Vec<Fields<'py>>, Vec<String>)> {
    let packing = if is_hcpe { Packing::Hcpe } else { Packing::PackedSfen };
    let (mut samples, mut faults) = (Vec::new(), Vec::new());
    interruptibly(py, None, |should_stop| {
        for sample in packing.read(data) {
            match sample {
                _ if should_stop() || !skips && !faults.is_empty() => break,
                Ok(sample) => samples.push(sample),
                Err(cause) => faults.push(cause.to_string()),
            }
        }
    })?;
    Ok((samples.into_iter().map(|sample| fields(py, sample)).collect(), faults))
}

#[pyfunction]
pub(crate) fn write_samples(py: Python, samples: &Object) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    for (sample, number) in samples.try_iter()?.zip(1..) {
        py.check_signals()?;
        let (position, mv, score, winner): (Bound<Position>, Option<String>, i64, Option<String>) =
            sample?.extract()?;
        let refuse = |cause: &dyn Display| Fault::Record.saying(format_args!("sample {number}: {cause}"));
        let position = position.get().0.clone();
        let best_move =
            mv.map(|text| position.parse_move(&text)).transpose().map_err(|cause| refuse(&cause))?;
        let score = score.try_into().map_err(|_| refuse(&"a score is from -32768 to 32767"))?;
        let winner = winner.as_deref().map(games::color).transpose()?;
        file.extend(Sample { position, best_move, score, winner }.to_hcpe().map_err(|fault| refuse(&fault))?);
    }
    Ok(file)
}
