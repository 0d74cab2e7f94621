//! Tunes the search by SPSA. Each pair of games is between two engines whose numbers are all nudged, at random and in
//! opposite ways, and the numbers then move toward the winner's.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use komadai_engine::{Action, Engine, Network, Options, Tuning};
use komadai_rules::{Color, Game, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::self_play::{MOVE_LIMIT, opening};

/// A game is stopped when both sides see such a lead, as its end would tell little.
const DECISIVE: i32 = 3000;
const MEGABYTES: usize = 4;

/// How to tune.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// For the openings and the nudges.
    pub seed: u64,
    /// How many pairs of games.
    pub pairs: u64,
    /// A limit of nodes would not charge for what a number costs in time.
    pub move_time: Duration,
    /// The share of its step by which a number moves for a game won, at first. It falls to a third of that.
    pub rate: f32,
}

/// Plays on the current rayon pool. `progress` hears how many pairs are done.
pub fn tune<V: Variant>(
    network: &Arc<Network>,
    start: Tuning,
    plan: &Plan,
    progress: &(dyn Fn(u64) + Sync),
) -> Tuning {
    let moved = |steps: &[f32]| {
        let mut tuning = start;
        for (knob, steps) in tuning.knobs().into_iter().zip(steps) {
            *knob.value += (steps * knob.step as f32).round() as i32;
        }
        tuning
    };
    let state = Mutex::new((0, vec![0.0; start.clone().knobs().len()]));
    let lock = || state.lock().expect("no game panics");
    (0..plan.pairs).into_par_iter().for_each(|pair| {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(plan.seed << 32 | pair);
        let centre = lock().1.clone();
        let nudges = Vec::from_iter(centre.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }));
        let sides = [1.0, -1.0].map(|way| {
            let steps = centre.iter().zip(&nudges).map(|(steps, nudge)| steps + way * nudge);
            moved(&Vec::from_iter(steps))
        });
        let lead = play_pair::<V>(network, sides, plan.move_time, rng);
        let (done, steps) = &mut *lock();
        let rate = plan.rate / (1.0 + 2.0 * *done as f32 / plan.pairs as f32);
        steps.iter_mut().zip(nudges).for_each(|(steps, nudge)| *steps += rate * nudge * lead as f32);
        *done += 1;
        progress(*done);
    });
    moved(&lock().1)
}

/// The first side's wins less its losses, in a game with each colour from one opening.
fn play_pair<V: Variant>(
    network: &Arc<Network>,
    sides: [Tuning; 2],
    move_time: Duration,
    rng: &mut Xoshiro256PlusPlus,
) -> i32 {
    let start = opening(&mut Engine::<V>::new(1), rng);
    let lead_as = |color: Color| {
        let mut engines = sides.map(|tuning| {
            let mut engine = Engine::new(MEGABYTES);
            engine.set_network(Some(network.clone()));
            engine.set_tuning(tuning);
            engine
        });
        engines.rotate_left(color.index());
        winner(start.clone(), engines, move_time).map_or(0, |winner| if winner == color { 1 } else { -1 })
    };
    Color::ALL.map(lead_as).iter().sum()
}

fn winner<V: Variant>(mut game: Game<V>, mut engines: [Engine<V>; 2], move_time: Duration) -> Option<Color> {
    let mut last_score = 0;
    while game.position().move_number() <= MOVE_LIMIT {
        let (mover, end) = (game.position().turn(), Instant::now() + move_time);
        let host = &mut || Instant::now() >= end;
        let Some(report) = engines[mover.index()].search(&game, &Options::default(), host) else { break };
        let Action::Play(mv) = report.action else { return Some(mover) };
        let score = report.score.centipawns();
        if score.min(-last_score) >= DECISIVE {
            return Some(mover);
        }
        last_score = score;
        game.play(mv).expect("the engine plays legal moves");
    }
    game.outcome().and_then(|outcome| outcome.winner)
}
