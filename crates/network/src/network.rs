//! A network, and its weights as a trainer has them.

use std::fmt;

use komadai_rules::VariantId;

use crate::WIDTH;
use crate::inputs::ROWS;
use crate::layer::{Narrow, Weight, Wide};
use crate::policy::Policy;

/// A network for one game.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    pub(crate) variant: VariantId,
    pub(crate) evaluation: Evaluation,
    pub(crate) policy: Option<Policy>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Evaluation {
    Narrow(Box<Narrow>),
    Wide(Box<Wide>),
}

/// A network's weights as a trainer has them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parameters {
    /// One for each of [`ROWS`]. A network keeps them [rounded](Parameters::as_stored).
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
    pub const MOST_OUTPUT: f32 = 2000.0;

    /// The nearest weight that a network's row can hold: a number of 128ths, from -1 to just under 1.
    #[inline(always)]
    pub fn as_stored(weight: f32) -> f32 {
        // Adding this leaves no bits for a fraction. `round` is a call for each weight on some processors.
        const ROUNDER: f32 = (3 << 22) as f32;
        let one = f32::from(i8::ONE);
        ((weight * one).clamp(i8::MIN.into(), i8::MAX.into()) + ROUNDER - ROUNDER) / one
    }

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
        Network { variant, evaluation: Evaluation::Wide(Wide::quantise(parameters).into()), policy: None }
    }

    /// The same, with this policy.
    pub fn with_policy(self, policy: Policy) -> Network {
        Network { policy: Some(policy), ..self }
    }

    /// Its guess at the best quiet moves. Version 1 files have none.
    pub fn policy(&self) -> Option<&Policy> {
        self.policy.as_ref()
    }

    /// Its weights, for training to go on from.
    pub fn parameters(&self) -> Parameters {
        match &self.evaluation {
            Evaluation::Narrow(layer) => layer.parameters(),
            Evaluation::Wide(layer) => layer.parameters(),
        }
    }

    /// The game that it was trained for.
    pub fn variant(&self) -> VariantId {
        self.variant
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Network").field("variant", &self.variant).finish_non_exhaustive()
    }
}
