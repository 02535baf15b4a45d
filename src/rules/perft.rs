//! Counting the leaves of the move tree, which proves a generator right and measures its speed.

use super::move_list::MoveCounter;
use super::{Bitboard, Generator, MoveRules, Position, RawMove, RawPosition, Rules, with_fastest_generator};

impl Rules {
    /// The number of ways to play `depth` plies from `position`. Draws are ignored.
    pub fn perft(&self, position: &Position, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        with_fastest_generator!(self, |generator| leaves(generator, &position.0.cast(), depth, &mut Vec::new()))
    }
}

/// `stack` holds the move lists of all the plies above this one. The processor picks a version as the program runs.
#[multiversion::multiversion(targets("x86_64+popcnt+lzcnt+bmi1+bmi2"))]
fn leaves<R: MoveRules, B: Bitboard>(
    generator: Generator<R, B>,
    position: &RawPosition<B>,
    depth: u8,
    stack: &mut Vec<RawMove<B>>,
) -> u64 {
    let first = stack.len();
    generator.moves(position, stack);
    let listed = first..stack.len();
    let count = match depth {
        1 => listed.len() as u64,
        // The moves of the last ply are counted a set at a time, and never listed.
        2 => {
            let mut counter = MoveCounter { count: 0, scratch: stack };
            for index in listed {
                generator.moves(&generator.play(position, counter.scratch[index]), &mut counter);
            }
            counter.count
        }
        _ => listed.map(|index| leaves(generator, &generator.play(position, stack[index]), depth - 1, stack)).sum(),
    };
    stack.truncate(first);
    count
}
