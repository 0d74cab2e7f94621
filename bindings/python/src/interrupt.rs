//! Long calls, which let other threads run and obey Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::error::{Result, bad_argument};

const BETWEEN_CHECKS: Duration = Duration::from_millis(20);
/// The mate solver goes deep.
const STACK_BYTES: usize = 64 << 20;

pub(crate) fn seconds(time: f64) -> Result<Duration> {
    Duration::try_from_secs_f64(time)
        .map_err(|_| bad_argument(format_args!("{time} is not a number of seconds")))
}

/// Runs `work` on a thread of its own, as only the calling one can hear of a signal. `work` is given a function that says
/// when to stop: after a signal, or once `time` is up.
pub(crate) fn interruptibly<T: Send>(
    py: Python,
    time: Option<Duration>,
    work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send,
) -> PyResult<T> {
    let (is_interrupted, began) = (AtomicBool::new(false), Instant::now());
    let should_stop = || is_interrupted.load(Relaxed) || time.is_some_and(|time| began.elapsed() >= time);
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, result) = mpsc::channel();
            let work = move || _ = sender.send(work(&should_stop));
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
            wait_for(&result).inspect_err(|_| is_interrupted.store(true, Relaxed))
        })
    })
}

/// For work that cannot be stopped. After a signal it goes on by itself.
pub(crate) fn in_background<T: Send + 'static>(
    py: Python,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    py.detach(|| {
        let (sender, result) = mpsc::channel();
        thread::Builder::new().spawn(move || _ = sender.send(work()))?;
        wait_for(&result)
    })
}

fn wait_for<T>(result: &Receiver<T>) -> PyResult<T> {
    loop {
        match result.recv_timeout(BETWEEN_CHECKS) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
            Err(RecvTimeoutError::Disconnected) => panic!("the work panicked"),
        }
    }
}
