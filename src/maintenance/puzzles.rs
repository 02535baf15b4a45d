//! How fast puzzles are found, and how many of them a larger search confirms.

use std::io;

use super::library::timed;
use crate::coach::{Grade, PuzzleFinder};
use crate::formats::{PdnLines, to_pdn};
use crate::rules::Variant;

#[derive(clap::Args)]
pub(super) struct Benchmark {
    /// All of them, if none is named.
    variants: Vec<Variant>,
    /// Puzzles of each variant.
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// How many times larger the confirming search is; 0 leaves it out.
    #[arg(long, default_value_t = 10)]
    confirm: u64,
    /// The grade to ask for, from 1 to 6.
    #[arg(long)]
    grade: Option<u8>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Benchmark {
    pub(super) fn report(&self) -> io::Result<()> {
        let grade = self.grade.map(|number| Grade::new(number).ok_or(io::ErrorKind::InvalidInput)).transpose()?;
        let variants = if self.variants.is_empty() { Variant::ALL } else { &self.variants };
        for &variant in variants {
            self.measure(variant, grade);
        }
        Ok(())
    }

    fn measure(&self, variant: Variant, grade: Option<Grade>) {
        let mut finder = PuzzleFinder::new(variant.rules(), self.seed);
        let mut puzzles = Vec::new();
        let mut waits = Vec::new();
        while puzzles.len() < self.count {
            let (found, wait) = timed(|| finder.find(grade, None, &|| false));
            waits.push(wait.as_secs_f64());
            let Some(puzzle) = found else { break };
            puzzles.push(puzzle);
        }
        let rate = puzzles.len() as f64 / waits.iter().sum::<f64>();
        let first = waits.first().copied().unwrap_or_default();
        let slowest = waits.iter().copied().fold(0.0, f64::max);
        let grades: Vec<_> =
            Grade::all().map(|grade| puzzles.iter().filter(|it| it.grade() == grade).count()).collect();
        println!(
            "{variant}: {} puzzles, {rate:.1} a CPU second, first in {first:.2} s, slowest {slowest:.2} s, by grade {grades:?}",
            puzzles.len()
        );
        if self.confirm > 0 {
            let doubted: Vec<_> = puzzles.iter().filter(|puzzle| !puzzle.is_confirmed(self.confirm)).collect();
            for puzzle in &doubted {
                eprint!("{}", to_pdn(&puzzle.to_game(), PdnLines::MainOnly));
            }
            println!("{variant}: {} of {} confirmed", puzzles.len() - doubted.len(), puzzles.len());
        }
    }
}
