//! The policy: how likely each quiet move is to be the best, for a search to order and reduce moves by.
//!
//! Every square has a small hidden layer, which sums a row of weights for each thing that is seen from there. A move's
//! logit weighs the layers of the square that it reaches and of the one that it leaves.

mod inputs;

use std::array;

use komadai_rules::{Bitboard, Coverage, Move, Position, Square, Variant};
use multiversion::multiversion;

pub use inputs::{Features, OUTPUT_ROWS, ROWS};

/// How many numbers a square's hidden layer has.
pub const WIDTH: usize = 32;

/// The whole number that stands for 1 in a weight. The product of two is a logit of 1.
const ONE: f32 = 32.0;

/// A move whose logit is this much higher than another's is e times as likely.
pub const NAT: i32 = (ONE * ONE) as i32;

/// The largest weight, and the largest sum of a hidden layer.
pub const MOST: f32 = i8::MAX as f32 / ONE;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Row(pub(crate) [i8; WIDTH]);

impl Row {
    #[inline(always)]
    fn add(&mut self, row: Row) {
        self.0.iter_mut().zip(&row.0).for_each(|(sum, weight)| *sum = sum.saturating_add(*weight));
    }
}

/// The [`ROWS`] of input weights, and then the [`OUTPUT_ROWS`].
#[derive(Clone, PartialEq, Eq)]
pub struct Policy(pub(crate) Box<[Row; ROWS + OUTPUT_ROWS]>);

impl Policy {
    /// The nearest policy to `rows`, which are the input weights and then the output weights.
    ///
    /// # Panics
    /// If there are too few.
    pub fn quantise(rows: &[[f32; WIDTH]]) -> Policy {
        Policy::from_fn(|row, lane| (rows[row][lane] * ONE).round() as i8)
    }

    pub(crate) fn from_fn(weight: impl Fn(usize, usize) -> i8) -> Policy {
        let rows = (0..ROWS + OUTPUT_ROWS).map(|row| Row(array::from_fn(|lane| weight(row, lane))));
        Policy(Vec::from_iter(rows).try_into().ok().expect("there are that many"))
    }

    /// Its weights, for training to go on from.
    pub fn rows(&self) -> Vec<[f32; WIDTH]> {
        self.0.iter().map(|row| row.0.map(|weight| f32::from(weight) / ONE)).collect()
    }

    /// Writes the logit of each of `moves`, which are legal, in units of [`NAT`]. `coverage` is by colour, and `last`
    /// is the move that led here.
    #[inline(always)]
    pub fn logits<V: Variant>(
        &self,
        position: &Position<V>,
        coverage: &[Coverage; 2],
        last: Option<Move>,
        moves: &[Move],
        logits: &mut [i32],
    ) {
        on_this_processor(self, position, coverage, last, moves, logits);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn on_this_processor<V: Variant>(
    policy: &Policy,
    position: &Position<V>,
    coverage: &[Coverage; 2],
    last: Option<Move>,
    moves: &[Move],
    logits: &mut [i32],
) {
    let Some(features) = Features::new(position, coverage, last) else { return logits.fill(0) };
    let (inputs, outputs) = policy.0.split_at(ROWS);
    let mut shared = Row([0; WIDTH]);
    features.everywhere(
        #[inline(always)]
        |row| shared.add(inputs[row]),
    );
    let mut squares = Bitboard::EMPTY;
    for mv in moves {
        squares |= Bitboard::from(mv.to()) | mv.from().unwrap_or(mv.to()).into();
    }
    let mut hidden = [Row([0; WIDTH]); Square::COUNT];
    for square in squares {
        let mut sum = shared;
        features.at(
            square,
            #[inline(always)]
            |row| sum.add(inputs[row]),
        );
        for lane in 0..WIDTH {
            hidden[square.index()].0[lane] = sum.0[lane].max(0);
        }
    }
    for (&mv, logit) in moves.iter().zip(logits) {
        let [arriving, leaving] = features.outputs(mv);
        let mut sums = products(&hidden[mv.to().index()], &outputs[arriving]);
        if let Some(from) = mv.from() {
            let more = products(&hidden[from.index()], &outputs[leaving]);
            (0..WIDTH / 2).for_each(|lane| sums[lane] = sums[lane].wrapping_add(more[lane]));
        }
        *logit = sums.into_iter().fold(0, i16::wrapping_add).into();
    }
}

/// Their sum is a logit of up to 32 nats either way, which may wrap on its way and still end right.
#[inline(always)]
fn products(hidden: &Row, weights: &Row) -> [i16; WIDTH / 2] {
    let mut sums = [0; _];
    for (lane, sum) in sums.iter_mut().enumerate() {
        let product = |lane: usize| i16::from(hidden.0[lane]) * i16::from(weights.0[lane]);
        *sum = product(lane) + product(lane + WIDTH / 2);
    }
    sums
}
