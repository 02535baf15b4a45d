//! A network in training: its weights as fractions, and gradient descent on them.
//!
//! Only the four basic operations and square roots are used, in a fixed order, so every processor gets the same bits.

use std::array::from_fn;

use fastrand::Rng;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};

use crate::computer::{HIDDEN, Inputs, PRODUCTS, UNIT, WIDTH, Weights};
use crate::rules::{Bitboard, RawPosition, Rules};

/// Where a game is won anyway, this pull towards the plain material keeps a greater lead worth more.
const MATERIAL_PULL: f32 = 0.002;
/// Pulls the weights of rare inputs towards zero.
const DECAY: f32 = 0.05;
/// How quickly Adam's two running averages forget.
const MOMENTUM_RATE: f32 = 0.1;
const VARIANCE_RATE: f32 = 0.005;
/// Keeps a step finite where the gradient hardly varies.
const LEAST_DEVIATION: f32 = 1e-3;
/// Keeps the averages of unused weights away from denormal numbers, which are slow.
const TINY: f32 = 1e-12;

/// A quiet position, and what its evaluation should be.
#[derive(Clone, Copy)]
pub(super) struct Sample<B> {
    pub(super) position: RawPosition<B>,
    /// The part of the evaluation that is not learned, in log-odds.
    pub(super) material: f32,
    /// The share of the points that the side to move went on to earn.
    pub(super) target: f32,
}

/// The share of the points that `log_odds` stands for. The system's `exp` differs between platforms.
pub(super) fn logistic(log_odds: f32) -> f32 {
    let small = -log_odds.clamp(-16.0, 16.0) / 64.0;
    let root = 1.0 + small * (1.0 + small * (0.5 + small / 6.0));
    1.0 / (1.0 + (0..6).fold(root, |power, _| power * power))
}

pub(super) struct Model {
    rules: Rules,
    inputs: Inputs,
    weights: Weights<f32>,
    gradients: Weights<f32>,
    momenta: Weights<f32>,
    variances: Weights<f32>,
}

impl Model {
    /// Small random weights that add nothing to the material yet.
    pub(super) fn untrained(rules: &Rules, random: &mut Rng) -> Self {
        let mut weights = Weights::zero(rules);
        let mut within = |limit: f32| (2.0 * random.f32() - 1.0) * limit;
        weights.rows.as_flattened_mut().fill_with(|| within(0.1));
        weights.rows[Inputs::BIAS].fill(0.25);
        let hidden = from_fn(|_| from_fn(|_| within(0.2)));
        for head in &mut weights.heads {
            head.hidden = hidden;
            head.hidden_bias.fill(0.2);
            head.output = from_fn(|unit| if unit % 2 == 0 { 0.1 } else { -0.1 });
        }
        Self::with_weights(rules, weights)
    }

    pub(super) fn continuing(rules: &Rules, mut stored: Weights<i16>) -> Self {
        let mut weights = Weights::zero(rules);
        for (weight, stored) in weights.parts().flatten().zip(stored.parts().flatten()) {
            *weight = f32::from(*stored) / UNIT as f32;
        }
        Self::with_weights(rules, weights)
    }

    fn with_weights(rules: &Rules, weights: Weights<f32>) -> Self {
        let zero = Weights::zero(rules);
        let mut variances = zero.clone();
        // The first steps are small, until the true variances are known.
        variances.parts().for_each(|part| part.fill(1.0));
        let inputs = Inputs::new(rules.board());
        Self { rules: *rules, inputs, weights, gradients: zero.clone(), momenta: zero, variances }
    }

    pub(super) fn rounded(&mut self) -> Weights<i16> {
        let mut stored = Weights::zero(&self.rules);
        for (stored, weight) in stored.parts().flatten().zip(self.weights.parts().flatten()) {
            *stored = (*weight * UNIT as f32).round() as i16;
        }
        stored
    }

    /// Takes one step of size `rate` towards `batch`, and returns the sum of the squared errors before it.
    pub(super) fn fit<B: Bitboard>(&mut self, batch: &[Sample<B>], rate: f32) -> f32 {
        dispatch!(Level::new(), simd => self.fit_with(simd, batch, rate))
    }

    #[inline(always)]
    fn fit_with<S: Simd, B: Bitboard>(&mut self, simd: S, batch: &[Sample<B>], rate: f32) -> f32 {
        let mut rows = Vec::new();
        let mut squared_errors = 0.0;
        for sample in batch {
            let error = self.add_gradient(simd, sample, &mut rows);
            squared_errors += error * error;
        }
        self.step(rate);
        squared_errors
    }

    /// Adds the gradient of the cross-entropy of `sample`, and returns its error.
    #[inline(always)]
    fn add_gradient<S: Simd, B: Bitboard>(&mut self, simd: S, sample: &Sample<B>, rows: &mut Vec<usize>) -> f32 {
        let position = &sample.position;
        rows.clear();
        rows.push(Inputs::BIAS);
        rows.extend((position.own | position.enemy).squares().map(|square| self.inputs.row(position, square)));
        let mut sums = [0.0; WIDTH];
        // A part at a time, which fits the processor's registers.
        for (part, sums) in sums.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut total = [0.0; 64];
            for &row in rows.iter() {
                add_scaled(&mut total, &self.weights.rows[row].as_chunks().0[part], 1.0);
            }
            *sums = total;
        }
        for sum in &mut sums {
            *sum = sum.clamp(0.0, 1.0);
        }
        let mut products = [0.0; PRODUCTS];
        for (at, product) in products.iter_mut().enumerate() {
            *product = sums[at] * sums[at + PRODUCTS];
        }
        let stage = self.inputs.stage(position);
        let head = &self.weights.heads[stage];
        let mut hidden = [0.0; HIDDEN];
        for (unit, value) in hidden.iter_mut().enumerate() {
            *value = (dot(simd, &products, &head.hidden[unit]) + head.hidden_bias[unit]).max(0.0);
        }
        let learned = dot(simd, &hidden, &head.output);
        let error = logistic(sample.material + learned) - sample.target;

        let slope = error + MATERIAL_PULL * learned;
        let head_gradients = &mut self.gradients.heads[stage];
        add_scaled(&mut head_gradients.output, &hidden, slope);
        let mut product_slopes = [0.0; PRODUCTS];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            let unit_slope = slope * head.output[unit];
            head_gradients.hidden_bias[unit] += unit_slope;
            add_scaled(&mut head_gradients.hidden[unit], &products, unit_slope);
            add_scaled(&mut product_slopes, &head.hidden[unit], unit_slope);
        }
        let mut sum_slopes = [0.0; WIDTH];
        let unless_held = |sum: f32, slope: f32| if (sum > 0.0) & (sum < 1.0) { slope } else { 0.0 };
        for (at, slope) in product_slopes.into_iter().enumerate() {
            sum_slopes[at] = unless_held(sums[at], slope * sums[at + PRODUCTS]);
            sum_slopes[at + PRODUCTS] = unless_held(sums[at + PRODUCTS], slope * sums[at]);
        }
        for (part, &slopes) in sum_slopes.as_chunks::<64>().0.iter().enumerate() {
            for &row in rows.iter() {
                add_scaled(&mut self.gradients.rows[row].as_chunks_mut().0[part], &slopes, 1.0);
            }
        }
        error
    }

    /// One step of Adam with weight decay.
    #[inline(always)]
    fn step(&mut self, rate: f32) {
        let averages = self.momenta.parts().zip(self.variances.parts());
        for ((weights, gradients), (momenta, variances)) in
            self.weights.parts().zip(self.gradients.parts()).zip(averages)
        {
            for ((weight, gradient), (momentum, variance)) in
                weights.iter_mut().zip(gradients).zip(momenta.iter_mut().zip(variances))
            {
                let gradient = std::mem::take(gradient) + TINY;
                *momentum += MOMENTUM_RATE * (gradient - *momentum);
                *variance += VARIANCE_RATE * (gradient * gradient - *variance);
                *weight -= rate * (*momentum / (variance.sqrt() + LEAST_DEVIATION) + DECAY * *weight);
            }
        }
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(totals: &mut [f32; N], values: &[f32; N], factor: f32) {
    for (total, value) in totals.iter_mut().zip(values) {
        *total += factor * value;
    }
}

/// Summed in eight lanes whatever the processor, since the order of the additions decides the last bits.
#[inline(always)]
fn dot<S: Simd, const N: usize>(simd: S, first: &[f32; N], second: &[f32; N]) -> f32 {
    let mut lanes = f32x8::splat(simd, 0.0);
    for (first, second) in first.as_chunks().0.iter().zip(second.as_chunks().0) {
        lanes += f32x8::load_array_ref(simd, first) * f32x8::load_array_ref(simd, second);
    }
    let (low, high) = lanes.split();
    let quarters = (low + high).to_array();
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::computer::{Evaluation, Knowledge, Network, Score};
    use crate::rules::Variant;
    use crate::rules::tests::random_position;

    #[test]
    fn the_engine_scores_a_position_as_the_model_in_training_does() {
        let rules = Variant::International.rules();
        let weights = Weights::from_bytes(rules, include_bytes!("../../assets/weights/international.bin")).unwrap();
        let mut evaluation = Evaluation::new(rules, Knowledge::Learned(Arc::new(Network::new(&weights))));
        let mut model = Model::continuing(rules, weights);
        let mut random = Rng::with_seed(1);
        for _ in 0..100 {
            let position = random_position(rules, &mut random).0;
            let learned = evaluation.score(&position) - evaluation.unlearned_score(&position);
            // With the engine's own part taken away, the model should find the position level.
            let sample = Sample { position, material: -learned as f32 / Score::SCALE, target: 0.5 };
            assert!(model.fit(&[sample], 0.0).sqrt() < 0.02, "{position:?}");
        }
    }
}
