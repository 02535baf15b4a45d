//! Counting the leaves of the move tree, which proves a generator right and measures its speed.

use super::list::Tally;
use super::{Bitboards, Generator, MoveRules, Position, RawMove, Rules, Word, with_fastest_generator};

impl Rules {
    /// The number of ways to play `depth` plies from `position`. Draws are ignored.
    pub fn perft(&self, position: &Position, depth: u8) -> u64 {
        match depth {
            0 => 1,
            _ => {
                with_fastest_generator!(self, |generator| leaves(generator, &position.0.cast(), depth, &mut Vec::new()))
            }
        }
    }
}

/// `stack` holds the move lists of all the plies above this one. The processor picks a version as the program runs.
#[multiversion::multiversion(targets("x86_64+popcnt+lzcnt+bmi1+bmi2"))]
fn leaves<R: MoveRules, W: Word>(
    generator: Generator<R, W>,
    position: &Bitboards<W>,
    depth: u8,
    stack: &mut Vec<RawMove<W>>,
) -> u64 {
    let first = stack.len();
    generator.moves(position, stack);
    let listed = first..stack.len();
    let count = match depth {
        1 => listed.len() as u64,
        2 => {
            let mut tally = Tally { count: 0, scratch: stack };
            for index in listed {
                generator.moves(&generator.play(position, tally.scratch[index]), &mut tally);
            }
            tally.count
        }
        _ => listed.map(|index| leaves(generator, &generator.play(position, stack[index]), depth - 1, stack)).sum(),
    };
    stack.truncate(first);
    count
}
