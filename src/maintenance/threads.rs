//! What a second thread is worth.

use std::io;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::games::{LONGEST_GAME, play_match, play_on, random_opening};
use crate::computer::{Engine, Limits, SearchPosition};
use crate::game::Tree;
use crate::rules::{Rules, Side, Variant};

#[derive(clap::Args)]
pub(super) struct Benchmark {
    variant: Variant,
    /// Each position is searched this deep, by one thread and then by two.
    #[arg(long, default_value_t = 20)]
    depth: u8,
    #[arg(long, default_value_t = 50)]
    positions: usize,
    /// Games of two threads against one, each opening with both colours.
    #[arg(long, default_value_t = 0)]
    games: usize,
    /// The time for each of their moves.
    #[arg(long, default_value_t = 10)]
    ms: u64,
}

fn engines(rules: &Rules, threads: [usize; 2]) -> [Engine; 2] {
    threads.map(|threads| {
        let mut engine = Engine::new(rules);
        engine.use_threads(threads);
        engine
    })
}

/// Has the first of `engines` play `side`, and the second the other, until the game ends or has this many `plies`.
fn play(tree: Tree, mut engines: [Engine; 2], side: Side, limits: Limits, plies: u32) -> Tree {
    play_on(tree, plies, |root| {
        let engine = &mut engines[usize::from(root.position.turn() != side)];
        Some(engine.search(root, limits, &|| false, None)?.best)
    })
}

impl Benchmark {
    pub(super) fn report(&self) -> io::Result<()> {
        let rules = self.variant.rules();
        let mut random = Rng::with_seed(1);
        let mut times = [Duration::ZERO; 2];
        for _ in 0..self.positions {
            let opening = random_opening(rules, &mut random);
            let tree = play(opening, engines(rules, [1, 1]), Side::White, Limits::nodes(5000), random.u32(6..40));
            let position = SearchPosition::at(&tree, tree.main_line_end());
            for (time, mut engine) in times.iter_mut().zip(engines(rules, [1, 2])) {
                let began = Instant::now();
                engine.search(&position, Limits { depth: self.depth, ..Limits::NONE }, &|| false, None);
                *time += began.elapsed();
            }
        }
        println!("one thread {:.1?}, two {:.1?}: {:.2}", times[0], times[1], times[1].div_duration_f32(times[0]));
        let limits = Limits { time: Some(Duration::from_millis(self.ms)), ..Limits::NONE };
        let [won, drawn, lost] = play_match(rules, self.games, &mut random, |opening, side, _| {
            play(opening, engines(rules, [2, 1]), side, limits, LONGEST_GAME)
        });
        println!("two threads against one: +{won} ={drawn} -{lost}");
        Ok(())
    }
}
