//! The maintainers' tools. They are not for outside use, and may change in any release.

mod careless;
mod duel;
mod endings;
#[cfg(feature = "gui")]
mod frames;
mod games;
mod library;
mod model;
mod outside;
mod puzzles;
mod self_play;
mod tables;
mod teacher;
mod threads;
mod train;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::rules::Variant;

/// Trains the computer's weights and measures its play.
#[derive(Parser)]
enum Tool {
    Train(train::Training),
    /// Holds the helper and the review against a deeper search, over games of random moves.
    Careless {
        variant: Variant,
        #[arg(long, default_value_t = 100)]
        games: u64,
    },
    /// Play two players against each other from random openings, each opening with both colours.
    Duel(duel::Duel),
    /// Time two threads against one, and have them play each other.
    Threads(threads::Benchmark),
    /// Let level 1 play won endings of kings from random squares, against the tables and a search of 200,000 nodes.
    Endings {
        /// Positions of each kind.
        #[arg(long, default_value_t = 50)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Solve every ending of a variant, and print the time and each table's wins, draws, losses and longest win.
    Tables {
        variant: Variant,
        /// The most pieces, if fewer than the board allows.
        #[arg(long)]
        pieces: Option<u8>,
        /// A folder to keep the tables in.
        #[arg(long)]
        cache: Option<PathBuf>,
    },
    /// Play out the endings of tests/data/named-endings.tsv: 0.1 s a move within the tables, and 1 s outside them.
    NamedEndings {
        /// Only the rows that contain this text.
        #[arg(default_value = "")]
        filter: String,
        /// A folder to keep the tables in.
        #[arg(long)]
        cache: Option<PathBuf>,
    },
    /// Start a Hub engine as the window does, and have it analyse and play one game.
    Outside {
        program: PathBuf,
        variant: Variant,
    },
    /// Time opening, indexing and searching a file of games, against `draughts-cli check`.
    Library(library::Benchmark),
    /// Find puzzles, time that, and check them with a larger search.
    Puzzles(puzzles::Benchmark),
    /// Time the building of the window's frames, for games of several lengths.
    #[cfg(feature = "gui")]
    Frames,
}

/// Gives `bytes` to the Hub engine as its input, with every search cut to a few hundred nodes. No input may panic.
pub fn fuzz_hub(bytes: &[u8]) {
    assert!(crate::hub::answer_script(bytes).is_ok(), "writing to memory cannot fail");
}

/// Runs the tool that the command line names.
pub fn run() -> ExitCode {
    let done = match Tool::parse() {
        Tool::Train(training) => training.run(),
        Tool::Duel(duel) => duel.report(),
        Tool::Careless { variant, games } => {
            careless::report(variant.rules(), games);
            Ok(())
        }
        Tool::Threads(benchmark) => benchmark.report(),
        Tool::Endings { count, seed } => endings::report(count, seed),
        Tool::Tables { variant, pieces, cache } => tables::report_counts(variant, pieces, cache),
        Tool::NamedEndings { filter, cache } => tables::play_named_endings(&filter, cache),
        Tool::Outside { program, variant } => outside::try_engine(&program, variant.rules()),
        Tool::Library(benchmark) => benchmark.report(),
        Tool::Puzzles(benchmark) => benchmark.report(),
        #[cfg(feature = "gui")]
        Tool::Frames => frames::report(),
    };
    done.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
