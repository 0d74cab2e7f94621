//! What has been learnt so far, as changes to the network that training began from, and the step that improves it.
//!
//! The changes decay toward zero. So where the games say little, the network keeps what it knew from earlier games,
//! which may no longer exist.

use anyhow::{Result, ensure};
use komadai_network::inputs::ROWS;
use komadai_network::{Parameters, WIDTH};

use super::adam::{self, Learnt};
use super::factors;
use super::gradient::{Lanes, add};

/// An input's own row has less evidence than a shared one, so it moves more slowly and decays sooner.
const OWN_RATE: f32 = 0.5;
const OWN_DECAY: f32 = 1.0;
const SHARED_DECAY: f32 = 0.2;
/// The output weights are in hundredths of a pawn, so their steps are this many times the size.
const OUTPUT_RATE: f32 = 1500.0;
/// The bias, the two rows of output weights, and a row that holds the tempo.
const OTHER_ROWS: usize = 4;

pub(super) struct Learner {
    base: Parameters,
    /// The base with the changes.
    pub(super) weights: Parameters,
    factors: Vec<Vec<usize>>,
    /// The changes to each input's own row, then the factors, and then the others.
    learnt: Vec<Learnt<WIDTH>>,
    gradient: Vec<Lanes>,
}

impl Learner {
    pub(super) fn new(base: Parameters) -> Learner {
        let (factors, count) = factors::by_row();
        let (rows, zero) = (ROWS + count + OTHER_ROWS, [0.0; WIDTH]);
        let learnt = vec![Learnt::from(zero); rows];
        Learner { weights: base.clone(), base, factors, learnt, gradient: vec![zero; rows] }
    }

    /// Follows the sum of `shares`, which are left zero.
    pub(super) fn step(&mut self, shares: &mut [Parameters], rate: f32) {
        let others = self.gradient.len() - OTHER_ROWS;
        self.gradient.fill([0.0; WIDTH]);
        for share in shares {
            let rest = [share.bias, share.output[0], share.output[1], [share.tempo; WIDTH]];
            for (sum, row) in self.gradient.iter_mut().zip(&share.rows) {
                add(sum, row);
            }
            self.gradient[others..].iter_mut().zip(&rest).for_each(|(sum, row)| add(sum, row));
            share.rows.fill([0.0; WIDTH]);
            (share.bias, share.output, share.tempo) = ([0.0; WIDTH], [[0.0; WIDTH]; 2], 0.0);
        }
        let (own, shared) = self.gradient.split_at_mut(ROWS);
        for (row, factors) in own.iter().zip(&self.factors) {
            factors.iter().for_each(|&factor| add(&mut shared[factor], row));
        }
        for (rows, multiplier, decay) in [
            (0..ROWS, OWN_RATE, OWN_DECAY),
            (ROWS..others + 1, 1.0, SHARED_DECAY),
            (others + 1..others + OTHER_ROWS, OUTPUT_RATE, 0.0),
        ] {
            adam::step(
                &mut self.learnt[rows.clone()],
                &self.gradient[rows],
                rate * multiplier,
                1.0 - rate * decay,
            );
        }
        self.merge();
    }

    fn merge(&mut self) {
        let Learner { base, weights, learnt, .. } = self;
        for (row, factors) in self.factors.iter().enumerate() {
            let mut sum = base.rows[row];
            add(&mut sum, &learnt[row].value);
            factors.iter().for_each(|&factor| add(&mut sum, &learnt[ROWS + factor].value));
            // The gradient is that of the rows as a file will have them, so the rest learns to bear their rounding.
            weights.rows[row] = sum.map(Parameters::as_stored);
        }
        let [.., bias, mover, opponent, tempo] = &learnt[..] else { unreachable!() };
        (weights.bias, weights.output, weights.tempo) = (base.bias, base.output, base.tempo + tempo.value[0]);
        add(&mut weights.bias, &bias.value);
        add(&mut weights.output[0], &mover.value);
        add(&mut weights.output[1], &opponent.value);
        for weight in weights.output.as_flattened_mut() {
            *weight = weight.clamp(-Parameters::MOST_OUTPUT, Parameters::MOST_OUTPUT);
        }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let rows = self.learnt.iter().flat_map(|row| [row.value, row.mean, row.mean_square]);
        rows.flatten().flat_map(f32::to_le_bytes).collect()
    }

    pub(super) fn restore(&mut self, bytes: &[u8]) -> Result<()> {
        ensure!(bytes.len() == size_of_val(&self.learnt[..]), "it has the wrong length");
        let numbers =
            self.learnt.iter_mut().flat_map(|row| [&mut row.value, &mut row.mean, &mut row.mean_square]);
        numbers
            .flatten()
            .zip(bytes.as_chunks().0)
            .for_each(|(number, &bytes)| *number = f32::from_le_bytes(bytes));
        self.merge();
        Ok(())
    }
}
