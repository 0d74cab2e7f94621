//! The weights as whole numbers, and the arithmetic on them. It is written as plain loops over rows of a fixed
//! length, which compilers turn into vector instructions on any processor.

use std::{array, fmt};

use komadai_rules::VariantId;

use crate::WIDTH;
use crate::inputs::{Input, ROWS};
use crate::policy::Policy;

/// The whole number that stands for 1 in a sum, and in its square.
const ONE: i16 = 1024;
const ONE_SQUARED: i64 = 4096;

/// An input's weights, or a sum of them. A sum may wrap on its way, and still end right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; WIDTH]);

impl Row {
    /// The row is taken by value, or the compiler would check at run time that it does not overlap the sum.
    #[inline(always)]
    pub(crate) fn add(&mut self, row: Row) {
        self.0.iter_mut().zip(&row.0).for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, row: Row) {
        self.0.iter_mut().zip(&row.0).for_each(|(sum, weight)| *sum = sum.wrapping_sub(*weight));
    }

    /// Clips each number to between 0 and 1, squares it, and weighs it.
    #[inline(always)]
    fn activate(&self, weights: &Row) -> i32 {
        let squares: [i16; WIDTH] = array::from_fn(|lane| {
            // So scaled, the square is the high half of a product of 16 bits, which is one instruction.
            let scaled = i32::from(self.0[lane].clamp(0, ONE) << 4);
            ((scaled * scaled) >> 16) as i16
        });
        let products =
            squares.iter().zip(&weights.0).map(|(&square, &weight)| i32::from(square) * i32::from(weight));
        products.fold(0, i32::wrapping_add)
    }
}

/// A network for one game.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    pub(crate) variant: VariantId,
    pub(crate) rows: Box<[Row; ROWS]>,
    pub(crate) bias: Row,
    /// For the mover's sum, and for the opponent's.
    pub(crate) output: [Row; 2],
    pub(crate) tempo: i16,
    pub(crate) policy: Option<Policy>,
}

/// A network's weights as a trainer has them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parameters {
    /// One for each of [`ROWS`].
    pub rows: Vec<[f32; WIDTH]>,
    /// What each sum starts from.
    pub bias: [f32; WIDTH],
    /// For the mover's sum and for the opponent's, in hundredths of a pawn, up to [`Parameters::MOST_OUTPUT`].
    pub output: [[f32; WIDTH]; 2],
    /// Added to every score.
    pub tempo: f32,
}

impl Parameters {
    /// A larger weight could overflow a score.
    pub const MOST_OUTPUT: f32 = 4000.0;

    /// All zero.
    pub fn zero() -> Parameters {
        Parameters {
            rows: vec![[0.0; WIDTH]; ROWS],
            bias: [0.0; WIDTH],
            output: [[0.0; WIDTH]; 2],
            tempo: 0.0,
        }
    }
}

impl Network {
    /// The nearest network to `parameters`. It has no policy.
    ///
    /// # Panics
    /// If they have fewer than [`ROWS`] rows.
    pub fn quantise(variant: VariantId, parameters: &Parameters) -> Network {
        let whole = |row: &[f32; WIDTH]| Row(row.map(|weight| (weight * f32::from(ONE)).round() as i16));
        let row = |index| Input::of(index).map_or(Row([0; WIDTH]), |_| whole(&parameters.rows[index]));
        let bounded =
            |weight: f32| weight.clamp(-Parameters::MOST_OUTPUT, Parameters::MOST_OUTPUT).round() as i16;
        Network {
            variant,
            rows: Vec::from_iter((0..ROWS).map(row)).try_into().expect("there are that many"),
            bias: whole(&parameters.bias),
            output: parameters.output.map(|row| Row(row.map(bounded))),
            tempo: bounded(parameters.tempo),
            policy: None,
        }
    }

    /// The same, with this policy.
    pub fn with_policy(self, policy: Policy) -> Network {
        Network { policy: Some(policy), ..self }
    }

    /// Its guess at the best quiet moves. The first versions of the file have none.
    pub fn policy(&self) -> Option<&Policy> {
        self.policy.as_ref()
    }

    /// Its weights, for training to go on from.
    pub fn parameters(&self) -> Parameters {
        let real = |row: &Row| row.0.map(|weight| f32::from(weight) / f32::from(ONE));
        Parameters {
            rows: self.rows.iter().map(real).collect(),
            bias: real(&self.bias),
            output: self.output.map(|row| row.0.map(f32::from)),
            tempo: self.tempo.into(),
        }
    }

    /// The game that it was trained for.
    pub fn variant(&self) -> VariantId {
        self.variant
    }

    /// In hundredths of a pawn.
    #[inline(always)]
    pub(crate) fn score(&self, mover: &Row, opponent: &Row) -> i32 {
        let total =
            i64::from(mover.activate(&self.output[0])) + i64::from(opponent.activate(&self.output[1]));
        (total / ONE_SQUARED) as i32 + i32::from(self.tempo)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Network").field("variant", &self.variant).finish_non_exhaustive()
    }
}
