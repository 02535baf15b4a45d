//! Learning the pattern weights from the program's own games.
//!
//! Each round plays games with the weights so far, then fits the weights to the quiet positions of the latest games
//! by logistic regression.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;

use super::self_play::{Sample, self_play};
use crate::computer::{Engine, Evaluation, Knowledge, Patterns, Score, Weights};
use crate::rules::Rules;

const ROUNDS: usize = 40;
/// The rounds whose positions are kept for fitting.
const REMEMBERED_ROUNDS: usize = 20;
const LEARNING_RATE: f32 = 0.04;
/// Pulls rarely seen weights towards zero.
const DECAY: f32 = 0.002;

/// One weight in training.
#[derive(Clone, Copy)]
struct Parameter {
    /// In units of log-odds.
    value: f32,
    /// AdaGrad divides each step by the root of this, so that a weight which is seen often moves slowly.
    squared_gradients: f32,
}

/// The weights being learned, each for the opening and for the ending.
struct Model {
    patterns: Patterns,
    /// The evaluation with all weights at zero, to which the weights are added.
    base: Evaluation,
    weights: Vec<[Parameter; 2]>,
}

impl Model {
    fn new(rules: &Rules) -> Self {
        let patterns = Patterns::new(rules);
        let zero = Knowledge::Learned(Arc::new(Weights(vec![[0; 2]; patterns.weight_count()])));
        let untrained = Parameter { value: 0.0, squared_gradients: 0.3 };
        Self { patterns, base: Evaluation::new(rules, zero), weights: vec![[untrained; 2]; patterns.weight_count()] }
    }

    fn rounded(&self) -> Weights {
        let unit = Score::SCALE * Weights::UNITS_PER_POINT as f32;
        Weights(self.weights.iter().map(|pair| pair.map(|weight| (weight.value * unit).round() as i16)).collect())
    }

    /// Takes one step towards each sample, and returns the mean squared error before those steps.
    fn fit(&mut self, samples: impl ExactSizeIterator<Item = Sample>) -> f64 {
        let count = samples.len();
        let mut squared_error = 0.0;
        let mut indices = Vec::new();
        for Sample { position, target } in samples {
            indices.clear();
            let opening =
                self.patterns.each_weight(&position, |index| indices.push(index)) as f32 / Patterns::OPENING as f32;
            let shares = [opening, 1.0 - opening];
            let learned: f32 = indices
                .iter()
                .map(|&at| self.weights[at][0].value * shares[0] + self.weights[at][1].value * shares[1])
                .sum();
            let error = 1.0 / (1.0 + (-learned - self.base.score(&position) as f32 / Score::SCALE).exp()) - target;
            squared_error += f64::from(error * error);
            for &index in &indices {
                for (weight, share) in self.weights[index].iter_mut().zip(shares) {
                    let gradient = (error + DECAY * weight.value) * share;
                    weight.squared_gradients += gradient * gradient;
                    weight.value -= LEARNING_RATE * gradient / weight.squared_gradients.sqrt();
                }
            }
        }
        squared_error / count as f64
    }
}

pub(super) fn train(rules: &Rules, output: &Path, games: usize, depth: u8, seed: u64) -> io::Result<()> {
    if rules.board().is_wide() {
        return Err(io::Error::other("patterns need a diagonal board of 8x8 or 10x10"));
    }
    let mut model = Model::new(rules);
    let mut random = Rng::with_seed(seed);
    let mut rounds = VecDeque::new();
    for round in 1..=ROUNDS {
        let mut engine = Engine::with_knowledge(rules, Knowledge::Learned(Arc::new(model.rounded())), 15);
        let mut fresh = Vec::new();
        // While the weights are still poor, deeper searches would teach little more.
        let depth = if round <= ROUNDS / 10 { 2 } else { depth };
        for _ in 0..games / ROUNDS {
            fresh.extend(self_play(&mut engine, depth, &mut random));
        }
        random.shuffle(&mut fresh);
        let error = model.fit(fresh.iter().copied());
        rounds.push_back(fresh);
        while rounds.len() > REMEMBERED_ROUNDS.min(round.div_ceil(2)) {
            rounds.pop_front();
        }
        // Going over a few earlier rounds again keeps the weights from following only the latest games.
        for _ in 0..if round == ROUNDS { REMEMBERED_ROUNDS } else { 3 } {
            model.fit(rounds[random.usize(..rounds.len())].iter().copied());
        }
        let bytes: Vec<u8> = model.rounded().0.into_iter().flatten().flat_map(i16::to_le_bytes).collect();
        crate::storage::write_atomically(output, &bytes)?;
        println!("round {round} of {ROUNDS}: error {error:.5} on {} new positions", rounds.back().map_or(0, Vec::len));
    }
    Ok(())
}
