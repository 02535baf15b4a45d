//! Games of the engine against itself, as positions to learn from.
//!
//! A position's target blends the scores of the searches after it with the game's result, as in TD(λ) learning.

use fastrand::Rng;

use super::duel::{LONGEST_GAME, advance, random_opening};
use crate::computer::{Engine, Limits, SearchPosition};
use crate::rules::{Position, RawPosition};

/// How much of a target comes from the next ply's target, and not from this ply's search.
const LAMBDA: f32 = 0.9;
/// How often a move is random, so that the games also visit positions which good play avoids.
const EXPLORATION: f32 = 0.02;
/// A game is broken off once the searches have called it won for this many plies in a row.
const DECIDED_PLIES: u32 = 6;

/// A quiet position, and what its evaluation should be.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) position: RawPosition<u64>,
    /// The share of the points that the side to move went on to earn.
    pub(super) target: f32,
}

struct Ply {
    position: Position,
    /// The share of the points that the search expected.
    expected: f32,
    /// The move made here was random, so the rest of the game says nothing about the position.
    was_random: bool,
}

/// Plays one game with searches of `depth` plies.
pub(super) fn self_play(engine: &mut Engine, depth: u8, random: &mut Rng) -> Vec<Sample> {
    let rules = engine.rules;
    let mut tree = random_opening(&rules, random.usize(2..=8), random);
    let mut node = tree.main_line_end();
    let mut plies = Vec::new();
    let mut decided_for = 0;
    while tree.outcome(node).is_none() && tree[node].ply < LONGEST_GAME && decided_for < DECIDED_PLIES {
        let root = SearchPosition::at(&tree, node);
        let Some(result) = engine.search(&root, Limits { depth, ..Limits::NONE }, &|| false, None) else { break };
        let was_random = random.f32() < EXPLORATION && root.position.kings().is_empty();
        let mut played = result.best;
        if was_random {
            played = random.choice(rules.legal_moves(&root.position).as_slice()).copied().unwrap_or(played);
        }
        let expected = result.score.expectation();
        plies.push(Ply { position: root.position, expected, was_random });
        decided_for = if (expected - 0.5).abs() > 0.495 { decided_for + 1 } else { 0 };
        node = advance(&mut tree, node, played);
    }
    let mut samples = Vec::new();
    let mut next_target =
        tree.outcome(node).map(|outcome| outcome.half_points(tree[node].position.turn()) as f32 / 2.0);
    for Ply { position, expected, was_random } in plies.into_iter().rev() {
        let target = match next_target {
            Some(next_target) if !was_random => LAMBDA * (1.0 - next_target) + (1.0 - LAMBDA) * expected,
            _ => expected,
        };
        next_target = Some(target);
        if !rules.can_capture(&position) {
            samples.push(Sample { position: position.0.cast(), target });
        }
    }
    samples
}
