//! Teaches the policy which quiet move the search chose, by cross-entropy over the quiet moves.

use std::array;

use komadai_network::policy::{Features, MOST, NAT, OUTPUT_ROWS, Policy, ROWS, WIDTH};
use komadai_rules::{Bitboard, Color, Move, MoveList, Position, Selection, Square, Variant};
use multiversion::multiversion;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::adam::Learnt;
use crate::games_file::StoredGame;

/// A batch is the positions of this many games.
const GAMES_PER_BATCH: usize = 32;
const RATE: f32 = 0.008;
/// This also keeps the sums within the range of a byte.
const DECAY: f32 = 0.03;

/// A pull of the odds toward a sum of 1, so that a logit means something without those of the other moves.
const NORMALISING: f32 = 0.04;

type Lanes = [f32; WIDTH];

/// A position in which a quiet move was the best.
struct Choice<V: Variant> {
    position: Position<V>,
    last: Move,
    quiets: MoveList,
    /// Its place among those.
    best: usize,
}

fn choices<V: Variant>(game: &StoredGame) -> impl Iterator<Item = Choice<V>> {
    game.samples::<V>().zip(usize::from(game.opening_plies)..).filter_map(|(sample, ply)| {
        let (last, _) = game.plies[ply.checked_sub(1)?];
        let mut quiets = MoveList::new();
        sample.position.generate(Selection::Quiets, &mut quiets);
        let best = quiets.iter().position(|&mv| mv == sample.played)?;
        Some(Choice { position: sample.position, last, quiets, best })
    })
}

/// One pass over `games` for each epoch, on from `base` or from nothing.
pub(super) fn train<V: Variant>(
    mut games: Vec<&StoredGame>,
    base: Option<&Policy>,
    seed: u64,
    epochs: u32,
) -> Policy {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let fresh = |_| array::from_fn(|_| rng.random_range(-0.05..0.05));
    let mut weights = base.map_or_else(|| (0..ROWS + OUTPUT_ROWS).map(fresh).collect(), Policy::rows);
    let mut learnt = Vec::from_iter(weights.iter().map(|&row| Learnt::from(row)));
    let mut gradient = vec![[0.0; WIDTH]; weights.len()];
    let (mut step, steps) = (0.5, (epochs as usize * games.len().div_ceil(GAMES_PER_BATCH)) as f32);
    for _ in 0..epochs {
        games.shuffle(rng);
        for batch in games.chunks(GAMES_PER_BATCH) {
            for choice in batch.iter().flat_map(|game| choices::<V>(game)) {
                accumulate(&weights, &choice, &mut gradient);
            }
            let rate = RATE * super::schedule(step / steps);
            super::adam::step(&mut learnt, &gradient, rate, 1.0 - rate * DECAY);
            for (row, learnt) in weights.iter_mut().zip(&learnt) {
                *row = learnt.value.map(|weight| weight.clamp(-MOST, MOST));
            }
            gradient.fill([0.0; WIDTH]);
            step += 1.0;
        }
    }
    Policy::quantise(&weights)
}

/// The mean cross-entropy on `games`, and the share of their quiet moves that the policy puts first.
pub(super) fn assess<'a, V: Variant>(
    policy: &Policy,
    games: impl Iterator<Item = &'a StoredGame>,
) -> [f64; 2] {
    let (mut totals, mut count) = ([0.0; 2], 0.0);
    for Choice { position, last, quiets, best } in games.flat_map(choices::<V>) {
        let (coverage, mut logits) = (Color::ALL.map(|it| position.coverage(it)), vec![0; quiets.len()]);
        policy.logits(&position, &coverage, Some(last), &quiets, &mut logits);
        let lead = |logit: &i32| f64::from(logit - logits[best]) / f64::from(NAT);
        totals[0] += logits.iter().map(|logit| lead(logit).exp()).sum::<f64>().ln();
        totals[1] += f64::from(logits.iter().filter(|&logit| lead(logit) >= 0.0).count() == 1);
        count += 1.0;
    }
    totals.map(|total| total / count)
}

#[inline(always)]
fn add_scaled(sum: &mut Lanes, row: Lanes, scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += scale * value);
}

/// Adds to `gradient` that of the loss on one choice.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn accumulate<V: Variant>(weights: &[Lanes], choice: &Choice<V>, gradient: &mut [Lanes]) {
    let Choice { position, last, quiets, best } = choice;
    let coverage = Color::ALL.map(|color| position.coverage(color));
    let Some(features) = Features::new(position, &coverage, Some(*last)) else { return };
    let ends = |mv: Move| [Some(mv.to()), mv.from()].into_iter().zip(features.outputs(mv));
    let squares: Bitboard = quiets.iter().flat_map(|&mv| ends(mv)).filter_map(|it| it.0).collect();

    let (mut shared, mut hidden) = ([0.0; WIDTH], [[0.0; WIDTH]; Square::COUNT]);
    features.everywhere(
        #[inline(always)]
        |row| add_scaled(&mut shared, weights[row], 1.0),
    );
    for square in squares {
        let mut sum = shared;
        features.at(
            square,
            #[inline(always)]
            |row| add_scaled(&mut sum, weights[row], 1.0),
        );
        for lane in 0..WIDTH {
            hidden[square.index()][lane] = sum[lane].clamp(0.0, MOST);
        }
    }
    let mut odds = Vec::with_capacity(quiets.len());
    for &mv in quiets {
        let mut terms = [0.0; 8];
        for (square, row) in ends(mv) {
            let Some(square) = square else { continue };
            for lane in 0..WIDTH {
                terms[lane % 8] += hidden[square.index()][lane] * weights[ROWS + row][lane];
            }
        }
        odds.push(terms.iter().sum::<f32>());
    }
    let highest = odds.iter().copied().fold(f32::MIN, f32::max);
    odds.iter_mut().for_each(|logit| *logit = (*logit - highest).max(-30.0).exp());
    let total: f32 = odds.iter().sum();
    let excess = 1.0 + NORMALISING * (highest + total.ln());

    let mut by_hidden = [[0.0; WIDTH]; Square::COUNT];
    for (place, (&mv, odds)) in quiets.iter().zip(odds).enumerate() {
        let slope = excess * odds / total - f32::from(place == *best);
        for (square, row) in ends(mv) {
            let Some(square) = square else { continue };
            add_scaled(&mut gradient[ROWS + row], hidden[square.index()], slope);
            add_scaled(&mut by_hidden[square.index()], weights[ROWS + row], slope);
        }
    }
    let mut by_shared = [0.0; WIDTH];
    for square in squares {
        let mut by_sum = by_hidden[square.index()];
        for (slope, value) in by_sum.iter_mut().zip(hidden[square.index()]) {
            *slope = if value > 0.0 && value < MOST { *slope } else { 0.0 };
        }
        add_scaled(&mut by_shared, by_sum, 1.0);
        features.at(
            square,
            #[inline(always)]
            |row| add_scaled(&mut gradient[row], by_sum, 1.0),
        );
    }
    features.everywhere(
        #[inline(always)]
        |row| add_scaled(&mut gradient[row], by_shared, 1.0),
    );
}
