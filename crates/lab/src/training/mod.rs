//! From games to a network. The same games and plan give the same network, on any number of threads, and however
//! often training is killed and begun again.

mod adam;
mod examples;
mod factors;
mod gradient;
mod learner;
mod policy;

use std::hash::Hash;
use std::path::Path;
use std::sync::mpsc;
use std::{fs, io, thread};

use anyhow::{Context, Result, ensure};
use komadai_network::{Network, Parameters, WIDTH};
use komadai_rules::Variant;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::games_file::StoredGame;
use crate::self_play::checksum;
use examples::Examples;
use learner::Learner;

const BATCH: usize = 8192;
/// A batch is split among this many tasks. It is fixed, as the order of a sum of floats changes it.
const SHARDS: usize = 2;
/// So many games' positions are in memory at once, and shuffled together.
const GAMES_AT_ONCE: usize = 8192;
/// One game in this many is held out, up to the limit. Whole games are, as neighbouring positions are alike.
const HELD_OUT: usize = 25;
const MOST_HELD_OUT: usize = 4000;
/// The rate climbs for this share of the training, and then falls steadily to nothing.
const WARM_UP: f32 = 0.1;

/// How to train.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// For the first weights and the order of the positions.
    pub seed: u64,
    /// How many times the evaluation sees each position. With none, it stays as it is.
    pub epochs: u32,
    /// How many times the policy sees it.
    pub policy_epochs: u32,
    /// The highest learning rate.
    pub rate: f32,
    /// The share of a position's target that comes from the next one's, and so at last from the result.
    pub td_lambda: f32,
    /// The score at which the odds of winning are e to 1.
    pub scale: f32,
}

impl Plan {
    /// Refuses figures with which training on from `base` would write nonsense.
    pub fn check(&self, base: Option<&Network>) -> Result<()> {
        ensure!(self.epochs > 0 || base.is_some(), "--epochs 0 needs a network to go on from");
        let has_policy = base.and_then(Network::policy).is_some();
        ensure!(self.policy_epochs > 0 || has_policy, "--policy-epochs 0 needs a network that has a policy");
        ensure!(self.rate > 0.0 && self.rate <= 1.0, "the rate is above 0, and at most 1");
        ensure!((0.0..=1.0).contains(&self.td_lambda), "--foresight is from 0 to 1");
        ensure!((10.0..=10_000.0).contains(&self.scale), "the scale is from 10 to 10,000");
        Ok(())
    }
}

/// What training tells of itself.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// This share is done.
    Share(f32),
    /// A pass over the games has ended.
    Epoch {
        /// From 1.
        number: u32,
        /// How many positions were quiet enough to learn from.
        positions: usize,
        /// The mean cross-entropy on them.
        loss: f64,
        /// That on the games that were held out, against their targets and against their results.
        held_out: [f64; 2],
    },
    /// The policy is trained, and has been tried on the games that were held out.
    Policy {
        /// Its mean cross-entropy.
        loss: f64,
        /// The share of the quiet moves played that it puts first.
        first: f64,
    },
}

/// Trains on from `base`, or from nothing. After each epoch the state goes to `checkpoint`, from which the same
/// training carries on.
pub fn train<V: Variant>(
    games: &[StoredGame],
    base: Option<&Network>,
    plan: &Plan,
    checkpoint: &Path,
    tell: &mut dyn FnMut(Progress),
) -> Result<Network> {
    ensure!(V::HAS_CHECK, "{} is solved, and has no network", V::ID);
    plan.check(base)?;
    ensure!(games.len() >= HELD_OUT, "there are {} games, and at least {HELD_OUT} are needed", games.len());
    let spacing = HELD_OUT.max(games.len() / MOST_HELD_OUT);
    let held_out = Examples::of::<V>(games.iter().step_by(spacing), plan);
    let taught = Vec::from_iter(games.chunks(spacing).flat_map(|games| &games[1..]));

    let mut learner = Learner::new(first_weights(base, plan.seed));
    let identity = identity(games, base, plan);
    let done = resume(&mut learner, checkpoint, identity)
        .with_context(|| format!("cannot read {}", checkpoint.display()))?;
    for epoch in done..plan.epochs {
        let (positions, loss) = teach::<V>(&mut learner, taught.clone(), plan, epoch, tell);
        ensure!(loss.is_finite(), "the loss is {loss}: try a lower rate");
        let state = [&identity.to_le_bytes()[..], &(epoch + 1).to_le_bytes(), &learner.to_bytes()].concat();
        save(checkpoint, &state)?;
        let held_out = gradient::losses(&learner.weights, &held_out, plan.scale);
        tell(Progress::Epoch { number: epoch + 1, positions, loss, held_out });
    }
    let policy = policy::train::<V>(taught, base.and_then(Network::policy), plan.seed, plan.policy_epochs);
    let [loss, first] = policy::assess::<V>(&policy, games.iter().step_by(spacing));
    tell(Progress::Policy { loss, first });
    // Lanes that were begun afresh would be only noise without an epoch.
    let kept = base.filter(|_| plan.epochs == 0).cloned();
    Ok(kept.unwrap_or_else(|| Network::quantise(V::ID, &learner.weights)).with_policy(policy))
}

/// The share of the highest rate when this share of the training is `done`.
fn schedule(done: f32) -> f32 {
    (done / WARM_UP).min((1.0 - done) / (1.0 - WARM_UP))
}

/// One epoch. Returns how many positions it had, and their mean loss.
fn teach<V: Variant>(
    learner: &mut Learner,
    mut games: Vec<&StoredGame>,
    plan: &Plan,
    epoch: u32,
    tell: &mut dyn FnMut(Progress),
) -> (usize, f64) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(plan.seed ^ u64::from(epoch + 1) << 32);
    games.shuffle(rng);
    let (mut shares, mut positions, mut loss) = (vec![Parameters::zero(); SHARDS], 0, 0.0);
    let parts = games.len().div_ceil(GAMES_AT_ONCE);
    thread::scope(|scope| {
        // The next part is made ready while this one is learnt, as a step leaves all but one core idle.
        let (sender, ready) = mpsc::sync_channel(0);
        let games = games.chunks(games.len().div_ceil(parts));
        scope.spawn(move || {
            games
                .map(|games| {
                    let mut examples = Examples::of::<V>(games.iter().copied(), plan);
                    examples.all.shuffle(rng);
                    examples
                })
                .try_for_each(|examples| sender.send(examples).ok())
        });
        for (part, examples) in ready.iter().enumerate() {
            positions += examples.all.len();
            let batches = examples.all.len().div_ceil(BATCH);
            for (index, batch) in examples.all.chunks(BATCH).enumerate() {
                let tasks = batch.par_chunks(batch.len().div_ceil(SHARDS)).zip(&mut shares);
                let losses = tasks.map(|(batch, share)| {
                    gradient::accumulate(&learner.weights, &examples, batch, plan.scale, share)
                });
                loss += losses.collect::<Vec<_>>().iter().sum::<f64>();
                let of_epoch = (part as f32 + (index as f32 + 0.5) / batches as f32) / parts as f32;
                let done = (epoch as f32 + of_epoch) / plan.epochs as f32;
                learner.step(&mut shares, plan.rate * schedule(done));
                tell(Progress::Share(done));
            }
        }
    });
    (positions, loss / positions as f64)
}

/// The weights of `base`, with new ones in any lane that it leaves unused. A new lane's sum starts where its slope is
/// not zero, and what is good for one side is as bad for the other.
fn first_weights(base: Option<&Network>, seed: u64) -> Parameters {
    let mut weights = base.map_or_else(Parameters::zero, Network::parameters);
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    // Beside lanes that have learnt, a new one should make little noise.
    let most_output = if base.is_some() { 60.0 } else { 200.0 };
    for lane in 0..WIDTH {
        if weights.output.iter().all(|row| row[lane] == 0.0) {
            weights.rows.iter_mut().for_each(|row| row[lane] = rng.random_range(-0.01..0.01));
            weights.bias[lane] = rng.random_range(0.1..0.5);
            weights.output[0][lane] = rng.random_range(-most_output..most_output);
            weights.output[1][lane] = -weights.output[0][lane];
        }
    }
    weights
}

/// A checksum of all that a training depends on.
fn identity(games: &[StoredGame], base: Option<&Network>, plan: &Plan) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    games.hash(&mut hasher);
    base.map(checksum).hash(&mut hasher);
    hasher.update(format!("{plan:?}").as_bytes());
    hasher.finalize()
}

/// Returns how many epochs are done. The checkpoint of some other training is passed over.
fn resume(learner: &mut Learner, checkpoint: &Path, identity: u32) -> Result<u32> {
    let bytes = match fs::read(checkpoint) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(0),
        other => other?,
    };
    let ours = bytes.strip_prefix(&identity.to_le_bytes()).and_then(<[u8]>::split_first_chunk);
    ours.map_or(Ok(0), |(&done, state)| learner.restore(state).map(|()| u32::from_le_bytes(done)))
}

/// Writes a file whole or not at all.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_added_extension("draft");
    let saved = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    saved.with_context(|| format!("cannot write {}", path.display()))
}
