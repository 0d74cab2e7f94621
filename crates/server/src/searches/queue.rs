//! A fair queue for a few workers. Clients take turns, and each one's smaller jobs go before its larger ones.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::clients::Client;

/// How many jobs may wait.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) for_one_client: usize,
    pub(crate) in_all: usize,
}

pub(super) struct Queue {
    room: Room,
    state: Mutex<State>,
}

struct State {
    idle_workers: usize,
    /// The client at the front is served next, and then goes to the back.
    clients: VecDeque<(Client, Vec<Waiter>)>,
}

struct Waiter {
    /// A job is overtaken by smaller ones that come after it, but only until then.
    due: Instant,
    call: oneshot::Sender<Turn>,
}

/// The use of a worker, which passes on when this is dropped.
pub(super) struct Turn(Option<Arc<Queue>>);

impl Queue {
    pub(super) fn new(workers: usize, room: Room) -> Arc<Queue> {
        Arc::new(Queue { room, state: Mutex::new(State { idle_workers: workers, clients: VecDeque::new() }) })
    }

    /// Waits for a worker, unless there is no room to. The job lets others of its client pass for `patience`.
    pub(super) async fn turn(self: &Arc<Self>, client: Client, patience: Duration) -> Option<Turn> {
        let (call, called) = oneshot::channel();
        {
            let mut state = self.state();
            if state.idle_workers > 0 {
                state.idle_workers -= 1;
                return Some(Turn(Some(self.clone())));
            }
            state.forget_the_gone();
            let waiting: usize = state.clients.iter().map(|(_, jobs)| jobs.len()).sum();
            let place = state.clients.iter().position(|(other, _)| *other == client);
            let own = place.map_or(0, |place| state.clients[place].1.len());
            if waiting >= self.room.in_all || own >= self.room.for_one_client {
                return None;
            }
            let waiter = Waiter { due: Instant::now() + patience, call };
            match place {
                Some(place) => state.clients[place].1.push(waiter),
                None => state.clients.push_back((client, vec![waiter])),
            }
        }
        called.await.ok()
    }

    pub(super) fn is_anyone_waiting(&self) -> bool {
        self.state().clients.iter().flat_map(|(_, jobs)| jobs).any(|waiter| !waiter.call.is_closed())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn forget_the_gone(&mut self) {
        self.clients.retain_mut(|(_, jobs)| {
            jobs.retain(|waiter| !waiter.call.is_closed());
            !jobs.is_empty()
        });
    }

    /// The next job; with none, the worker becomes idle.
    fn next(&mut self) -> Option<Waiter> {
        let Some((client, mut jobs)) = self.clients.pop_front() else {
            self.idle_workers += 1;
            return None;
        };
        let next = jobs.remove((0..jobs.len()).min_by_key(|&index| jobs[index].due).expect("it has a job"));
        self.clients.extend((!jobs.is_empty()).then_some((client, jobs)));
        Some(next)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let Some(queue) = self.0.take() else { return };
        while let Some(waiter) = { queue.state().next() } {
            match waiter.call.send(Turn(Some(queue.clone()))) {
                Ok(()) => return,
                // Its client has gone away.
                Err(mut unused) => unused.0 = None,
            }
        }
    }
}
