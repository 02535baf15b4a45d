//! What a second thread is worth.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::duel::{LONGEST_GAME, random_opening};
use crate::computer::{Engine, Limits, SearchPosition};
use crate::game::Tree;
use crate::rules::{Rules, Side, Variant};

const THREADS: [usize; 2] = [1, 2];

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

fn engines(rules: &Rules) -> [Engine; 2] {
    THREADS.map(|threads| {
        let mut engine = Engine::new(rules);
        engine.use_threads(threads);
        engine
    })
}

/// Has `engines`, White's first, play on until the game ends or has this many `plies`.
fn play(mut tree: Tree, mut engines: [&mut Engine; 2], limits: Limits, plies: u32) -> Tree {
    let mut node = tree.main_line_end();
    while tree.outcome(node).is_none() && tree[node].ply < plies {
        let engine = &mut engines[tree[node].position.turn().index()];
        let Some(result) = engine.search(&SearchPosition::at(&tree, node), limits, &|| false, None) else { break };
        node = tree.add_move(node, result.best);
    }
    tree
}

impl Benchmark {
    pub(super) fn report(&self) {
        let rules = self.variant.rules();
        let mut random = Rng::with_seed(1);
        let mut times = [Duration::ZERO; 2];
        for _ in 0..self.positions {
            let opening = random_opening(rules, 4, &mut random);
            let [mut white, mut black] = Side::BOTH.map(|_| Engine::new(rules));
            let tree = play(opening, [&mut white, &mut black], Limits::nodes(5000), random.u32(6..40));
            let position = SearchPosition::at(&tree, tree.main_line_end());
            for (time, mut engine) in times.iter_mut().zip(engines(rules)) {
                let began = Instant::now();
                engine.search(&position, Limits { depth: self.depth, ..Limits::NONE }, &|| false, None);
                *time += began.elapsed();
            }
        }
        println!("one thread {:.1?}, two {:.1?}: {:.2}", times[0], times[1], times[1].div_duration_f32(times[0]));
        let limits = Limits { time: Some(Duration::from_millis(self.ms)), ..Limits::NONE };
        let mut tally = [0; 3];
        for _ in 0..self.games / 2 {
            let opening = random_opening(rules, 4, &mut random);
            for side in Side::BOTH {
                let [mut one, mut two] = engines(rules);
                let seated = if side == Side::White { [&mut two, &mut one] } else { [&mut one, &mut two] };
                let tree = play(opening.clone(), seated, limits, LONGEST_GAME);
                tally[tree.outcome(tree.main_line_end()).map_or(1, |outcome| outcome.half_points(side)) as usize] += 1;
            }
        }
        println!("two threads against one: +{} ={} -{}", tally[2], tally[1], tally[0]);
    }
}
