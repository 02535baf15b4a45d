//! Tests of the coach, and what they share.

mod lessons;
mod problems;
mod puzzles;
mod review;

use super::*;
use crate::game::Game;
use crate::rules::{Move, Variant};

fn never() -> bool {
    false
}

/// A game of `moves` from `fen`, or from the usual start if that is empty.
fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let rules = variant.rules();
    let start = if fen.is_empty() { rules.start() } else { rules.parse_fen(fen).unwrap() };
    let mut game = Game::from_position(rules, start);
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    game
}

fn parse(attempt: &Attempt, text: &str) -> Move {
    attempt.exercise().rules().legal_moves(attempt.position()).parse(text).unwrap()
}

fn play(attempt: &mut Attempt, text: &str) -> Answer {
    attempt.play(parse(attempt, text), &never).unwrap()
}

fn wrong_try(attempt: &mut Attempt, text: &str) -> WrongTry {
    match play(attempt, text) {
        Answer::Wrong(wrong) => wrong,
        answer => panic!("{text}: {answer:?}"),
    }
}

/// Follows "Show me" to the end, checking that every move and reply is legal.
fn finish(attempt: &mut Attempt) {
    while let Some(next) = attempt.next_move() {
        let answer = attempt.play(next, &never).unwrap();
        assert_eq!(matches!(answer, Answer::Solved { .. }), attempt.is_solved());
    }
    assert_legal(attempt.exercise(), attempt.moves());
}

fn assert_legal(exercise: &Exercise, moves: &[Move]) {
    let mut position = *exercise.start();
    for &played in moves {
        assert!(exercise.rules().legal_moves(&position).iter().any(|legal| legal == played));
        position = exercise.rules().play(&position, played);
    }
}
