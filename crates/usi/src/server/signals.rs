//! What the reading thread can tell a search that is under way.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::Go;

/// One `go`, from when it is read until its `bestmove`.
pub(super) struct Signals {
    pub(super) asked_at: Instant,
    /// Whether it is a `go mate`, which is answered as soon as there is an answer.
    pub(super) is_for_mate: bool,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    limits: Go,
    /// When the engine's clock began to run: not until `ponderhit`, if it ponders.
    on_clock_since: Option<Instant>,
    is_stopped: bool,
    is_answered: bool,
}

impl State {
    fn is_open_ended(&self) -> bool {
        self.on_clock_since.is_none() || self.limits.is_endless()
    }
}

impl Signals {
    pub(super) fn new(limits: Go, is_for_mate: bool) -> Signals {
        let asked_at = Instant::now();
        let on_clock_since = (!limits.ponder).then_some(asked_at);
        let state = State { limits, on_clock_since, is_stopped: false, is_answered: false };
        Signals { asked_at, is_for_mate, state: Mutex::new(state), changed: Condvar::new() }
    }

    pub(super) fn stop(&self) {
        self.change(|state| state.is_stopped = true);
    }

    /// The opponent played the move that was pondered on. Any times in `limits` replace the old ones.
    pub(super) fn hit(&self, limits: &Go) {
        self.change(|state| {
            if state.on_clock_since.is_none() {
                state.on_clock_since = Some(Instant::now());
                state.limits.clocks = limits.clocks.or(state.limits.clocks);
                state.limits.move_time = limits.move_time.or(state.limits.move_time);
                // Nothing else would end a bare `go ponder`, and the client now waits for a move.
                state.is_stopped |= !state.limits.has_limit() && !state.limits.infinite;
            }
        });
    }

    pub(super) fn limits(&self) -> Go {
        self.state().limits.clone()
    }

    pub(super) fn on_clock_since(&self) -> Option<Instant> {
        self.state().on_clock_since
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.state().is_stopped
    }

    /// Stops it if it might otherwise never end.
    pub(super) fn stop_if_open_ended(&self) {
        self.change(|state| state.is_stopped |= state.is_open_ended());
    }

    pub(super) fn is_answered(&self) -> bool {
        self.state().is_answered
    }

    /// Waits until an answer is allowed, then gives it through `answer`.
    pub(super) fn answer_when_allowed(&self, answer: impl FnOnce()) {
        drop(self.changed.wait_while(self.state(), |state| {
            !self.is_for_mate && state.is_open_ended() && !state.is_stopped
        }));
        self.change(|state| {
            answer();
            state.is_answered = true;
        });
    }

    pub(super) fn await_answer(&self, longest: Duration) {
        drop(self.changed.wait_timeout_while(self.state(), longest, |state| !state.is_answered));
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state());
        self.changed.notify_all();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
