//! The time that clocks run on: milliseconds for which the server has been able to take moves, in all its runs.
//! It stands still while the server is down or cannot write, so neither is charged to a player.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How long pages have to find the server again before the clocks go on.
const GRACE: Duration = Duration::from_secs(3);

pub(super) struct Uptime(Mutex<State>);

struct State {
    /// The uptime when it last stood still.
    before: u64,
    /// When it went on, or will.
    since: Option<Instant>,
}

impl Uptime {
    /// It stands at `stored` until it is started.
    pub(super) fn new(stored: u64) -> Uptime {
        Uptime(Mutex::new(State { before: stored, since: None }))
    }

    pub(super) fn now(&self) -> u64 {
        self.state().now()
    }

    /// How long it will yet stand still: nothing if it runs, and `None` if that is not known.
    pub(super) fn delay(&self) -> Option<Duration> {
        self.state().since.map(|since| since.saturating_duration_since(Instant::now()))
    }

    pub(super) fn start(&self) {
        self.state().since.get_or_insert_with(|| Instant::now() + GRACE);
    }

    pub(super) fn halt(&self) {
        let mut state = self.state();
        *state = State { before: state.now(), since: None };
    }

    pub(super) fn is_halted(&self) -> bool {
        self.state().since.is_none()
    }

    #[cfg(test)]
    pub(super) fn skip(&self, milliseconds: u64) {
        let mut state = self.state();
        // It is then held still, so that a slow machine changes nothing.
        *state = State {
            before: state.now() + milliseconds,
            since: Some(Instant::now() + Duration::from_secs(3600)),
        };
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn now(&self) -> u64 {
        self.before + self.since.map_or(0, |since| since.elapsed().as_millis() as u64)
    }
}
