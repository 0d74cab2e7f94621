//! Sharing a game's moves among the cores, and its time among the moves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use komadai_family::Game;
use komadai_records::Record;

use crate::{Coach, Error, Look, ReviewedMove, resume_after_repetition, settle};

/// The first guess at what a first look takes for each node of its search.
const SECONDS_A_NODE: f64 = 2e-6;
/// That guess counts as much as this many moves that have been timed.
const WEIGHT_OF_GUESS: f64 = 3.0;
const LEAST_NODES: f64 = 200.0;
/// No one move may take more than this many times its share.
const MOST_SHARES: f64 = 6.0;
/// The part of the time for the first look at every move. The rest is for second looks at the faults.
const FIRST_LOOKS: f64 = 0.4;

/// How to review a whole game, for a program that has threads and a clock. A browser asks about one move at a time.
#[derive(Clone, Copy)]
pub struct Pacing<'a> {
    /// About how long it should all take. With none, each move has a fixed search.
    pub time: Option<Duration>,
    /// How many moves are looked at together.
    pub threads: usize,
    /// Hears how many searches are done, and of how many. The second number grows, as faults get a second look.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
    /// Once this is true, the review ends with [`Error::Stopped`].
    pub should_stop: &'a (dyn Fn() -> bool + Sync),
}

struct Reviewer<'a> {
    coach: &'a Coach,
    record: &'a Record,
    pacing: Pacing<'a>,
    done: AtomicUsize,
    planned: usize,
}

/// Judges each move of the main line.
pub fn review_game(coach: &Coach, record: &Record, pacing: Pacing) -> Result<Vec<ReviewedMove>, Error> {
    let (planned, time, started) = (record.moves().count(), pacing.time, Instant::now());
    let mut reviewer = Reviewer { coach, record, pacing, done: 0.into(), planned };
    let (mut reviews, mut sizes): (Vec<_>, Vec<_>) =
        reviewer.first_looks(time.map(|time| time.mul_f64(FIRST_LOOKS)))?.into_iter().unzip();
    sizes.sort_unstable();
    while let wanted = settle(&mut reviews)
        && !wanted.is_empty()
    {
        reviewer.planned += wanted.len();
        let again = reviewer.in_parallel(wanted.len(), || {
            |job: usize| {
                let (index, hindsight) = wanted[job];
                let is_late = time.is_some_and(|time| started.elapsed() > time);
                let nodes = if is_late { Some(LEAST_NODES as u32) } else { sizes[sizes.len() / 2] };
                reviewer.look(index + 1, nodes, Look::Second(hindsight), None)
            }
        })?;
        wanted.iter().zip(again).for_each(|((index, _), review)| reviews[*index] = review);
    }
    Ok(reviews)
}

impl Reviewer<'_> {
    /// Each move's judgement, and the size of its search.
    fn first_looks(&self, time: Option<Duration>) -> Result<Vec<(ReviewedMove, Option<u32>)>, Error> {
        let (plies, started) = (self.record.moves().count(), Instant::now());
        self.in_parallel(plies, || {
            let (mut pace, mut timed) = (SECONDS_A_NODE, 0.0);
            move |index: usize| {
                let (begun, rounds) = (Instant::now(), (plies - index).div_ceil(self.pacing.threads));
                let left = time.map(|time| time.saturating_sub(started.elapsed()).as_secs_f64());
                let share = left.map(|left| left / rounds as f64);
                let nodes = share.map(|share| (share / pace).max(LEAST_NODES));
                let limit = left.zip(share).map(|(left, share)| left.min(MOST_SHARES * share).max(0.005));
                let size = nodes.map(|nodes| nodes as u32);
                let review = self.look(index + 1, size, Look::First, limit)?;
                timed += 1.0;
                pace += (nodes.map_or(pace, |nodes| begun.elapsed().as_secs_f64() / nodes) - pace)
                    / (WEIGHT_OF_GUESS + timed);
                Ok((review, size))
            }
        })
    }

    fn look(
        &self,
        ply: usize,
        nodes: Option<u32>,
        look: Look,
        seconds: Option<f64>,
    ) -> Result<ReviewedMove, Error> {
        let (mut game, begun) = (Game::from(self.record.start().clone()), Instant::now());
        for mv in self.record.moves().take(ply) {
            resume_after_repetition(&mut game);
            game.play(mv).expect("a record's moves are legal");
        }
        let Pacing { should_stop, progress, .. } = self.pacing;
        let mut host =
            || should_stop() || seconds.is_some_and(|seconds| begun.elapsed().as_secs_f64() > seconds);
        let review = self.coach.look_at(game, ply, Default::default(), nodes, Some(look), &mut host);
        progress(self.done.fetch_add(1, Relaxed) + 1, self.planned);
        if should_stop() { Err(Error::Stopped) } else { review }
    }

    /// Does `count` jobs in order, each thread with a worker of its own, and stops at the first error.
    fn in_parallel<T: Send, W: FnMut(usize) -> Result<T, Error>>(
        &self,
        count: usize,
        worker: impl Fn() -> W + Sync,
    ) -> Result<Vec<T>, Error> {
        let next = AtomicUsize::new(0);
        let work = || {
            let (mut done, mut worker) = (Vec::new(), worker());
            while let job = next.fetch_add(1, Relaxed)
                && job < count
            {
                done.push((job, worker(job).inspect_err(|_| next.store(count, Relaxed))?));
            }
            Ok(done)
        };
        let shares: Vec<Vec<(usize, T)>> = thread::scope(|scope| {
            let threads = Vec::from_iter((0..self.pacing.threads).map(|_| scope.spawn(work)));
            threads
                .into_iter()
                .map(|thread| thread.join().expect("a review does not panic"))
                .collect::<Result<_, Error>>()
        })?;
        let mut done = Vec::from_iter(shares.into_iter().flatten());
        done.sort_by_key(|(job, _)| *job);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }
}
