//! The evaluation's weights as whole numbers, and the arithmetic on them. It is written as plain loops over rows of a
//! fixed length, which compilers turn into vector instructions on any processor.

use std::array;

use crate::inputs::{self, FIRST_BUCKETED, Input, ROWS};
use crate::{Parameters, WIDTH};

/// The whole number that stands for 1 in the square of a sum.
const ONE_SQUARED: i64 = 4096;

/// The shape of version 1 files, which minishogi's network has. It does not tell the king's buckets apart.
pub(crate) type Narrow = Layer<i16, 64, FIRST_BUCKETED>;
/// Its weights are bytes, so that the rows that a search uses stay in the cache.
pub(crate) type Wide = Layer<i8, WIDTH, ROWS>;

/// How an input's weights are kept.
pub(crate) trait Weight: Copy + Into<i16> {
    /// The whole number that stands for 1 in a weight, and in a sum.
    const ONE: i16;
}

impl Weight for i16 {
    const ONE: i16 = 1024;
}

impl Weight for i8 {
    const ONE: i16 = 128;
}

/// An input's weights, or a sum of them. A sum may wrap on its way, and still end right.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row<W, const LANES: usize>(pub(crate) [W; LANES]);

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Layer<W, const LANES: usize, const INPUTS: usize> {
    pub(crate) rows: Box<[Row<W, LANES>]>,
    pub(crate) bias: Row<i16, LANES>,
    /// For the mover's sum, and for the opponent's.
    pub(crate) output: [Row<i16, LANES>; 2],
    pub(crate) tempo: i16,
}

impl<W: Weight, const LANES: usize, const INPUTS: usize> Layer<W, LANES, INPUTS> {
    pub(crate) const HAS_BUCKETS: bool = INPUTS == ROWS;

    pub(crate) fn rows_from(weight: impl Fn(usize, usize) -> W) -> Box<[Row<W, LANES>]> {
        (0..INPUTS).map(|row| Row(array::from_fn(|lane| weight(row, lane)))).collect()
    }

    pub(crate) fn parameters(&self) -> Parameters {
        fn real(row: &[impl Weight], one: i16) -> [f32; WIDTH] {
            array::from_fn(|lane| {
                row.get(lane).map_or(0.0, |&weight| f32::from(weight.into()) / f32::from(one))
            })
        }
        let own = |row| if Self::HAS_BUCKETS { row } else { inputs::without_bucket(row) };
        Parameters {
            rows: (0..ROWS).map(|row| real(&self.rows[own(row)].0, W::ONE)).collect(),
            bias: real(&self.bias.0, W::ONE),
            output: self.output.map(|row| real(&row.0, 1)),
            tempo: self.tempo.into(),
        }
    }

    /// The row is copied, or the compiler would check at run time that it does not overlap the sum.
    #[inline(always)]
    pub(crate) fn add(&self, sum: &mut Row<i16, LANES>, row: usize) {
        let row = self.rows[row];
        (0..LANES).for_each(|lane| sum.0[lane] = sum.0[lane].wrapping_add(row.0[lane].into()));
    }

    #[inline(always)]
    pub(crate) fn subtract(&self, sum: &mut Row<i16, LANES>, row: usize) {
        let row = self.rows[row];
        (0..LANES).for_each(|lane| sum.0[lane] = sum.0[lane].wrapping_sub(row.0[lane].into()));
    }

    /// In hundredths of a pawn.
    #[inline(always)]
    pub(crate) fn score(&self, mover: &Row<i16, LANES>, opponent: &Row<i16, LANES>) -> i32 {
        let total = Self::activate(mover, &self.output[0]) + Self::activate(opponent, &self.output[1]);
        (total / ONE_SQUARED) as i32 + i32::from(self.tempo)
    }

    /// Clips each number to between 0 and 1, squares it, and weighs it.
    #[inline(always)]
    fn activate(sum: &Row<i16, LANES>, weights: &Row<i16, LANES>) -> i64 {
        let mut squares = [0; LANES];
        for (square, &sum) in squares.iter_mut().zip(&sum.0) {
            // So scaled, the square is the high half of a product of 16 bits, which is one instruction.
            let scaled = i32::from(sum.clamp(0, W::ONE) * ((1 << 14) / W::ONE));
            *square = ((scaled * scaled) >> 16) as i16;
        }
        let products =
            squares.iter().zip(&weights.0).map(|(&square, &weight)| i32::from(square) * i32::from(weight));
        products.fold(0, i32::wrapping_add).into()
    }
}

impl Wide {
    pub(crate) fn quantise(parameters: &Parameters) -> Wide {
        let is_input = Vec::from_iter((0..ROWS).map(|row| Input::of(row).is_some()));
        let whole = |weight: f32| (weight * f32::from(i8::ONE)).round();
        let bounded =
            |weight: f32| weight.clamp(-Parameters::MOST_OUTPUT, Parameters::MOST_OUTPUT).round() as i16;
        Layer {
            rows: Wide::rows_from(|row, lane| {
                if is_input[row] { whole(Parameters::as_stored(parameters.rows[row][lane])) as i8 } else { 0 }
            }),
            bias: Row(parameters.bias.map(|weight| whole(weight) as i16)),
            output: parameters.output.map(|row| Row(row.map(bounded))),
            tempo: bounded(parameters.tempo),
        }
    }
}
