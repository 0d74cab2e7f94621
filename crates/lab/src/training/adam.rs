//! The optimiser, AdamW.

use multiversion::multiversion;

/// How soon it forgets a gradient, and its square.
const BETAS: [f32; 2] = [0.9, 0.999];

/// A row of numbers that is learnt.
#[derive(Clone, Copy)]
pub(super) struct Learnt<const WIDTH: usize> {
    pub(super) value: [f32; WIDTH],
    pub(super) mean: [f32; WIDTH],
    pub(super) mean_square: [f32; WIDTH],
}

impl<const WIDTH: usize> From<[f32; WIDTH]> for Learnt<WIDTH> {
    fn from(value: [f32; WIDTH]) -> Self {
        Learnt { value, mean: [0.0; WIDTH], mean_square: [0.0; WIDTH] }
    }
}

/// One step, which leaves the share `kept` of each value. The rate's warm-up stands in for Adam's correction of the
/// first steps.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn step<const WIDTH: usize>(
    rows: &mut [Learnt<WIDTH>],
    gradients: &[[f32; WIDTH]],
    rate: f32,
    kept: f32,
) {
    for (Learnt { value, mean, mean_square }, gradient) in rows.iter_mut().zip(gradients) {
        for lane in 0..WIDTH {
            // The tiny term keeps an unseen row's numbers from becoming subnormal, which is slow.
            let slope = gradient[lane] + 1e-15;
            mean[lane] += (1.0 - BETAS[0]) * (slope - mean[lane]);
            mean_square[lane] += (1.0 - BETAS[1]) * (slope * slope - mean_square[lane]);
            value[lane] = kept * value[lane] - rate * mean[lane] / (mean_square[lane].sqrt() + 1e-8);
        }
    }
}
