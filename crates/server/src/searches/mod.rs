//! Keeps the coach's work off the async runtime, and in an order that keeps a room full of players moving.
//!
//! Each [`Lane`] has its own queue and a worker for each core, so short work never waits for long work to end.
//! While short work wants a core, long work pauses.

mod queue;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use komadai_api::Work;
use komadai_players::{Host, THINKING_LIMIT};
use queue::Queue;
pub(crate) use queue::Room;
use tokio::sync::oneshot;

use crate::Settings;
use crate::clients::Client;
use crate::failure::Failure;

/// A review keeps three questions open, and the engine's lines one more.
const WAITING_FOR_A_PERSON: usize = 4;
const WAITING_FOR_A_CORE: usize = 512;

/// A search on spare time has this long for certain, and at most this long.
const SURE_TIME: Duration = Duration::from_secs(1);
const SPARE_TIME: Duration = Duration::from_secs(20);

/// A search lets smaller ones pass for this long for each of its nodes, which is some ten times what it takes.
const PATIENCE_FOR_A_NODE: Duration = Duration::from_micros(10);
const MOST_PATIENCE: Duration = Duration::from_secs(20);

/// Long work gives way for this long at a time. Between pauses it runs a little, and so cannot starve.
const PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
enum Lane {
    Chore,
    Play,
    SlowPlay,
    Study,
}

fn lane(work: Work) -> Lane {
    match work {
        Work::Chore => Lane::Chore,
        Work::Play => Lane::Play,
        Work::SlowPlay => Lane::SlowPlay,
        Work::Review(_) | Work::Analysis(_) => Lane::Study,
    }
}

fn patience(work: Work) -> Duration {
    match work {
        Work::Review(nodes) | Work::Analysis(nodes) => (PATIENCE_FOR_A_NODE * nodes).min(MOST_PATIENCE),
        _ => Duration::ZERO,
    }
}

pub(crate) struct Searches {
    /// By lane.
    queues: [Arc<Queue>; 4],
    load: Arc<Load>,
}

/// What wants the cores.
struct Load {
    cores: usize,
    /// The long jobs that are running and not paused.
    awake: AtomicUsize,
    /// The short jobs that are running or waiting to.
    short: AtomicUsize,
}

/// One in a count, until it is dropped.
struct Counted<'a>(&'a AtomicUsize);

impl Searches {
    pub(crate) fn new(cores: usize, room: Room) -> Searches {
        let load = Arc::new(Load { cores, awake: 0.into(), short: 0.into() });
        Searches { queues: std::array::from_fn(|_| Queue::new(cores, room)), load }
    }

    pub(crate) fn for_this_machine(settings: &Settings) -> Searches {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let for_one_client = WAITING_FOR_A_PERSON * usize::from(settings.people_per_address.get());
        Searches::new(cores, Room { for_one_client, in_all: WAITING_FOR_A_CORE * cores })
    }

    /// Runs `search` with a host that stops it when its time is up, or when this future is dropped,
    /// as it is when the client goes away.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: Work,
        client: Client,
        search: impl FnOnce(&mut dyn Host) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (queue, load) = (self.queues[lane(work) as usize].clone(), self.load.clone());
        let busy = || Failure::say(StatusCode::SERVICE_UNAVAILABLE, "refused-busy");
        let is_short = matches!(work, Work::Chore | Work::Play);
        let _short = is_short.then(|| Counted::new(&self.load.short));
        let turn = queue.turn(client, patience(work)).await.ok_or_else(busy)?;
        let (answer, answered) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let awake = (!is_short).then(|| Counted::new(&load.awake));
            // Pauses do not count, so that a level is as strong on a busy server as on an idle one.
            let mut started = Instant::now();
            let result = search(&mut || {
                if !is_short {
                    started += load.give_way();
                }
                let spent = started.elapsed();
                answer.is_closed()
                    || match work {
                        Work::Analysis(_) => {
                            spent >= SPARE_TIME || spent >= SURE_TIME && queue.is_anyone_waiting()
                        }
                        _ => spent >= THINKING_LIMIT,
                    }
            });
            drop((awake, turn));
            _ = answer.send(result);
        });
        answered.await.map_err(|_| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "the search failed"))
    }
}

impl Load {
    /// Pauses if short work has to share a core, and says for how long.
    fn give_way(&self) -> Duration {
        let short = self.short.load(Relaxed);
        let step_back = |awake: usize| (awake + short > self.cores).then(|| awake - 1);
        if short == 0 || self.awake.fetch_update(Relaxed, Relaxed, step_back).is_err() {
            return Duration::ZERO;
        }
        let since = Instant::now();
        std::thread::sleep(PAUSE);
        self.awake.fetch_add(1, Relaxed);
        since.elapsed()
    }
}

impl<'a> Counted<'a> {
    fn new(count: &'a AtomicUsize) -> Counted<'a> {
        count.fetch_add(1, Relaxed);
        Counted(count)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
