//! Games of the teacher against itself, as positions to learn from.
//!
//! A position's target blends the scores of the searches after it with the game's result, as in TD(λ) learning.

use fastrand::Rng;

use super::model::{Sample, logistic};
use super::teacher::Teacher;
use crate::computer::Score;
use crate::game::DrawCounts;
use crate::rules::{Bitboard, MoveRules, Piece, Position, RawPosition, Rules, Side};

/// How much of a target comes from the next ply's target, and not from this ply's search.
const LAMBDA: f32 = 0.65;
/// How often a move is random, so that the games also visit positions which good play avoids.
const EXPLORATION: f32 = 0.02;
/// Most games are broken off once the searches have given a lead of this size for some plies in a row.
const DECIDING_LEAD: i32 = 450;
const DECIDED_PLIES: u32 = 4;
/// Likewise, when kings have only been shuffled and no search has seen more than this lead.
const LEVEL_LEAD: i32 = 12;
const LEVEL_PLIES: u32 = 8;
const LONGEST_GAME: usize = 300;

struct Ply<B> {
    position: RawPosition<B>,
    /// The share of the points that the search expected; `None` if there was only one move.
    expected: Option<f32>,
    /// The move made here was random, so the rest of the game says nothing about the position.
    was_random: bool,
}

/// Plays one game at about `nodes` a move, and adds its quiet positions to `samples`.
pub(super) fn self_play<R: MoveRules, B: Bitboard>(
    teacher: &mut Teacher<R, B>,
    rules: &Rules,
    nodes: u32,
    random: &mut Rng,
    samples: &mut Vec<Sample<B>>,
) {
    let start = random_start(rules, random);
    let is_played_out = random.u8(..10) == 0;
    let mut position = start.0.cast();
    let mut counts = DrawCounts::starting(rules, &start);
    let mut past = Vec::new();
    let mut moves = Vec::new();
    let mut plies = Vec::new();
    let mut decided_for = 0;
    let mut level_for = 0;
    let result = loop {
        let current = Position(position.cast());
        moves.clear();
        teacher.generator.moves(&position, &mut moves);
        if moves.is_empty() {
            break Some(f32::from(rules.winner(&current) == Some(position.turn)));
        } else if past.contains(&position) || counts.reached(rules, &current).is_some() || level_for >= LEVEL_PLIES {
            break Some(0.5);
        } else if plies.len() >= LONGEST_GAME || (decided_for >= DECIDED_PLIES && !is_played_out) {
            break None;
        }
        let mut ply = Ply { position, expected: None, was_random: false };
        let mut played = moves[0];
        if moves.len() > 1 || !played.victims.any() {
            let choice = teacher.choose(&position, &mut moves, &past, nodes);
            ply.expected = Some(logistic(choice.score as f32 / Score::SCALE));
            ply.was_random = random.f32() < EXPLORATION && !position.kings.any();
            played = if ply.was_random { moves[random.u32(..moves.len() as u32) as usize] } else { choice.played };
            decided_for = if choice.score.abs() > DECIDING_LEAD { decided_for + 1 } else { 0 };
            level_for = if choice.score.abs() <= LEVEL_LEAD && counts.quiet_plies > 0 { level_for + 1 } else { 0 };
        }
        plies.push(ply);
        past.push(position);
        position = teacher.generator.play(&position, played);
        counts = counts.after(rules, &current, played.into(), &Position(position.cast()));
        if counts.quiet_plies == 0 {
            past.clear();
        }
    };
    add_samples(teacher, plies, result, samples);
}

/// Works the targets out backwards from `result`, the points of the side to move at the end if the game was finished.
fn add_samples<R: MoveRules, B: Bitboard>(
    teacher: &Teacher<R, B>,
    plies: Vec<Ply<B>>,
    result: Option<f32>,
    samples: &mut Vec<Sample<B>>,
) {
    let mut target = result;
    for Ply { position, expected, was_random } in plies.into_iter().rev() {
        let later = target.filter(|_| !was_random).map(|later| 1.0 - later);
        target = match (later, expected) {
            (Some(later), Some(expected)) => Some(LAMBDA * later + (1.0 - LAMBDA) * expected),
            _ => later.or(expected),
        };
        if let Some(target) = target.filter(|_| !teacher.generator.can_capture(&position)) {
            let material = teacher.evaluation.unlearned_score(&position) as f32 / Score::SCALE;
            samples.push(Sample { position, material, target });
        }
    }
}

/// Mostly a random opening. The rest are for what people set up: games with fewer men, and endings of all kinds.
fn random_start(rules: &Rules, random: &mut Rng) -> Position {
    let mut position = rules.start();
    match random.u8(..16) {
        0..3 => return scattered(rules, random),
        3 => {
            let percent_taken = random.u8(5..75);
            for square in rules.start().occupied().iter().filter(|_| random.u8(..100) < percent_taken) {
                position = position.with_piece(square, None);
            }
        }
        _ => {}
    }
    for _ in 0..random.u8(2..=8) {
        let legal = rules.legal_moves(&position);
        if !legal.is_empty() {
            position = rules.play(&position, legal.as_slice()[random.u32(..legal.len() as u32) as usize]);
        }
    }
    position
}

/// A few pieces each, on random squares.
fn scattered(rules: &Rules, random: &mut Rng) -> Position {
    let squares: Vec<_> = rules.board().squares().iter().collect();
    let mut position = Position::empty(rules.start().turn());
    let count = random.u8(1..=6);
    let kings_in_ten = random.u8(..=8);
    for side in Side::BOTH {
        for _ in 0..count + random.u8(..=2) {
            let piece = if random.u8(..10) < kings_in_ten { Piece::king(side) } else { Piece::man(side) };
            position = position.with_piece(squares[random.u32(..squares.len() as u32) as usize], Some(piece));
        }
    }
    rules.crown_stranded_men(&position).0
}
