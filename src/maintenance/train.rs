//! Learning the pattern weights from the program's own games.
//!
//! Each round plays games with the weights so far, then fits the weights to the quiet positions of the latest games
//! by logistic regression. A position's target blends the scores of the searches after it with the game's result.

use std::collections::VecDeque;
use std::io;
use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;

use super::duel::{LONGEST_GAME, advance, random_opening};
use crate::computer::{Engine, Evaluation, Knowledge, Limits, Patterns, Score, SearchPosition, Weights};
use crate::rules::{Bitboards, Rules};

const ROUNDS: usize = 40;
/// The share of all games whose positions are kept for fitting.
const REMEMBERED_ROUNDS: usize = 20;
/// How much of a target comes from the next ply's target, and not from this ply's search.
const FORESIGHT: f32 = 0.9;
/// How often a move is random, so that the games also visit positions which good play avoids.
const EXPLORATION: f32 = 0.02;
const LEARNING_RATE: f32 = 0.04;
/// Pulls rarely seen weights towards zero.
const DECAY: f32 = 0.002;

#[derive(Clone, Copy)]
struct Sample {
    position: Bitboards<u64>,
    /// The share of the points that the side to move went on to earn.
    target: f32,
}

/// The weights in units of log-odds, each with its sum of squared gradients for AdaGrad.
struct Model {
    patterns: Patterns,
    /// The evaluation with all weights at zero, to which the weights are added.
    base: Evaluation,
    weights: Vec<[(f32, f32); 2]>,
}

impl Model {
    fn new(rules: &Rules) -> Self {
        let patterns = Patterns::new(rules);
        let zero = Knowledge::Learned(Arc::new(Weights(vec![[0; 2]; patterns.weight_count()])));
        Self { patterns, base: Evaluation::new(rules, zero), weights: vec![[(0.0, 0.3); 2]; patterns.weight_count()] }
    }

    fn rounded(&self) -> Weights {
        let unit = Score::SCALE * Weights::FINENESS as f32;
        Weights(self.weights.iter().map(|pair| pair.map(|(weight, _)| (weight * unit).round() as i16)).collect())
    }

    /// Takes one step towards each sample, and returns the mean squared error before those steps.
    fn fit(&mut self, samples: impl ExactSizeIterator<Item = Sample>) -> f64 {
        let (count, mut squared_error, mut indices) = (samples.len(), 0.0, Vec::new());
        for Sample { position, target } in samples {
            indices.clear();
            let opening =
                self.patterns.each_weight(&position, |index| indices.push(index)) as f32 / Patterns::OPENING as f32;
            let shares = [opening, 1.0 - opening];
            let learned: f32 =
                indices.iter().map(|&at| self.weights[at][0].0 * shares[0] + self.weights[at][1].0 * shares[1]).sum();
            let error = 1.0 / (1.0 + (-learned - self.base.score(&position) as f32 / Score::SCALE).exp()) - target;
            squared_error += f64::from(error * error);
            for &index in &indices {
                for ((weight, history), share) in self.weights[index].iter_mut().zip(shares) {
                    let gradient = (error + DECAY * *weight) * share;
                    *history += gradient * gradient;
                    *weight -= LEARNING_RATE * gradient / history.sqrt();
                }
            }
        }
        squared_error / count as f64
    }
}

/// Plays one game, and appends its quiet positions.
fn self_play(rules: &Rules, engine: &mut Engine, depth: u8, random: &mut Rng, samples: &mut Vec<Sample>) {
    let (mut tree, mut node) = random_opening(rules, random.usize(2..=8), random);
    // Each position, the share that its search expected, and whether the move made there was random.
    let mut plies = Vec::new();
    let mut decided_for = 0;
    while tree.outcome(node).is_none() && tree[node].ply < LONGEST_GAME && decided_for < 6 {
        let situation = SearchPosition::at(&tree, node);
        let Some(finding) = engine.search(&situation, Limits { depth, ..Limits::NONE }, &|| false, None) else { break };
        let explores = random.f32() < EXPLORATION && situation.position.kings().is_empty();
        let explored =
            explores.then(|| random.choice(rules.legal_moves(&situation.position).as_slice()).copied()).flatten();
        plies.push((situation.position, finding.score.expectation(), explores));
        decided_for = if (finding.score.expectation() - 0.5).abs() > 0.495 { decided_for + 1 } else { 0 };
        node = advance(&mut tree, node, explored.unwrap_or(finding.best));
    }
    let result = tree.outcome(node).map(|outcome| outcome.half_points(tree[node].position.turn()) as f32 / 2.0);
    let mut later = result;
    for (position, expected, explored) in plies.into_iter().rev() {
        let target = later
            .filter(|_| !explored)
            .map_or(expected, |later| FORESIGHT * (1.0 - later) + (1.0 - FORESIGHT) * expected);
        later = Some(target);
        if !rules.can_capture(&position) {
            samples.push(Sample { position: position.0.cast(), target });
        }
    }
}

pub(super) fn train(rules: &Rules, output: &Path, games: usize, depth: u8, seed: u64) -> io::Result<()> {
    if rules.board().is_wide() {
        return Err(io::Error::other("patterns need a diagonal board of 8x8 or 10x10"));
    }
    let (mut model, mut random, mut rounds) = (Model::new(rules), Rng::with_seed(seed), VecDeque::new());
    for round in 1..=ROUNDS {
        let mut engine = Engine::with_knowledge(rules, Knowledge::Learned(Arc::new(model.rounded())), 15);
        let mut fresh = Vec::new();
        for _ in 0..games / ROUNDS {
            self_play(rules, &mut engine, if round <= ROUNDS / 10 { 2 } else { depth }, &mut random, &mut fresh);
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
