//! Learning a network from the program's own games.
//!
//! Each round plays games with the weights so far, then fits the weights to positions drawn from the latest games.

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fastrand::Rng;

use super::model::{Model, Sample};
use super::self_play::self_play;
use super::teacher::Teacher;
use crate::computer::{Evaluation, Knowledge, Network, Weights};
use crate::rules::{Bitboard, Generator, MoveRules, Rules, Variant, with_fastest_generator};

const ROUNDS: u32 = 100;
const BATCH: usize = 1024;
/// The share of all positions so far that is drawn from. The older ones were played with worse weights.
const REMEMBERED_PERCENT: usize = 40;
/// How often a position is fitted, on average.
const PASSES: usize = 6;
const LEARNING_RATE: f32 = 0.004;

/// Learn weights from self-play.
#[derive(clap::Args)]
pub(super) struct Training {
    variant: Variant,
    /// The file to write.
    output: PathBuf,
    /// Games of self-play in all.
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Roughly the nodes searched for each move.
    #[arg(long, default_value_t = 200)]
    nodes: u32,
    /// Weights to start from, of any variant with as many squares. Without them, only the pieces' values are known.
    #[arg(long)]
    from: Option<PathBuf>,
    /// The size of the first steps, which falls evenly to nothing. Weights that are good already want a smaller one.
    #[arg(long, default_value_t = LEARNING_RATE)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    pub(super) fn run(&self) -> io::Result<()> {
        crate::storage::write_atomically(&self.output, &self.learn(ROUNDS)?)
    }

    /// The bytes of the file.
    fn learn(&self, rounds: u32) -> io::Result<Vec<u8>> {
        let rules = self.variant.rules();
        let mut random = Rng::with_seed(self.seed);
        let mut model = match &self.from {
            Some(path) => Model::continuing(rules, read_weights(rules, path)?),
            None => Model::untrained(rules, &mut random),
        };
        with_fastest_generator!(rules, |generator| self.play_and_fit(generator, rounds, &mut model, &mut random));
        Ok(model.rounded().parts().flatten().flat_map(|weight| weight.to_le_bytes()).collect())
    }

    fn play_and_fit<R: MoveRules, B: Bitboard>(
        &self,
        generator: Generator<R, B>,
        rounds: u32,
        model: &mut Model,
        random: &mut Rng,
    ) {
        let rules = self.variant.rules();
        let mut remembered: VecDeque<Sample<B>> = VecDeque::new();
        let mut fresh = Vec::new();
        let mut total = 0;
        for round in 1..=rounds {
            let network = Arc::new(Network::new(&model.rounded()));
            let mut teacher = Teacher::new(generator, Evaluation::new(rules, Knowledge::Learned(network)), rules.goal);
            // While the weights are still poor, deeper searches would teach little more.
            let nodes = if self.from.is_none() && round <= rounds / 5 { self.nodes / 4 } else { self.nodes };
            fresh.clear();
            for _ in 0..self.games.div_ceil(rounds) {
                self_play(&mut teacher, rules, nodes, random, &mut fresh);
            }
            total += fresh.len();
            remembered.extend(&fresh);
            remembered.drain(..remembered.len().saturating_sub(fresh.len().max(total * REMEMBERED_PERCENT / 100)));
            let rate = self.rate * (rounds + 1 - round) as f32 / rounds as f32;
            let batches = fresh.len().div_ceil(BATCH) * PASSES;
            let mut squared_errors = 0.0;
            for _ in 0..batches {
                let draw = |_| remembered[random.u64(..remembered.len() as u64) as usize];
                squared_errors += model.fit(&(0..BATCH).map(draw).collect::<Vec<_>>(), rate);
            }
            if round % 10 == 0 {
                let error = squared_errors / (batches * BATCH) as f32;
                println!("round {round} of {rounds}: mean squared error {error:.5}, {total} positions so far");
            }
        }
    }
}

pub(super) fn read_weights(rules: &Rules, path: &Path) -> io::Result<Weights<i16>> {
    let failure = |cause: &dyn std::fmt::Display| io::Error::other(format!("{}: {cause}", path.display()));
    let bytes = std::fs::read(path).map_err(|error| failure(&error))?;
    Weights::from_bytes(rules, &bytes).ok_or_else(|| failure(&"these are no weights for a board of this size"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, `assets/weights/train` no longer makes the files beside it. Run it, and put the new sums here.
    #[test]
    fn training_gives_the_same_bytes_as_when_the_built_in_weights_were_made() {
        let sums = [Variant::International, Variant::Italian, Variant::Turkish].map(|variant| {
            let training = Training {
                variant,
                output: PathBuf::new(),
                games: 12,
                nodes: 60,
                from: None,
                rate: LEARNING_RATE,
                seed: 1,
            };
            let bytes = training.learn(2).unwrap();
            assert!(Weights::from_bytes(variant.rules(), &bytes).is_some());
            bytes.into_iter().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
        });
        assert_eq!(sums, [3_217_884_182, 4_123_907_333, 1_396_282_416]);
    }

    #[test]
    fn weights_for_another_board_are_refused_by_name() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/weights/english.bin");
        assert!(read_weights(Variant::Spanish.rules(), &path).is_ok());
        let error = read_weights(Variant::Frisian.rules(), &path).err().unwrap().to_string();
        assert!(error.contains("english.bin") && error.contains("board of this size"), "{error}");
    }
}
