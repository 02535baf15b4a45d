//! `endgame`: the exact result of each position that it is given.

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::{Failure, tell};
use crate::computer::{TableStore, Tables, Verdict};
use crate::rules::{Position, Variant};
use crate::storage::TableCache;
use crate::words;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The rules, as `draughts-cli variants` lists them
    #[arg(long, value_name = "ID", value_parser = words::parse_variant)]
    variant: Variant,
    #[command(flatten)]
    cache: CacheArguments,
}

/// Where solved endings are kept.
#[derive(clap::Args)]
pub(super) struct CacheArguments {
    /// Keep solved endings here [default: the user's cache folder]
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
    /// Neither read solved endings from the disk nor write them there
    #[arg(long, conflicts_with = "cache")]
    no_cache: bool,
}

impl CacheArguments {
    pub(super) fn store(self) -> Option<Arc<dyn TableStore>> {
        let cache = self.cache.map(TableCache::new).or_else(TableCache::of_user).filter(|_| !self.no_cache)?;
        Some(Arc::new(cache))
    }
}

impl Arguments {
    /// A line that is no position gets `unknown` too, so that the answers stay beside their questions.
    pub(super) fn run(self, input: impl BufRead, out: &mut impl Write) -> Result<(), Failure> {
        let rules = self.variant.rules();
        let tables = Tables::new(rules);
        let store = self.cache.store();
        let mut has_bad_line = false;
        for (number, line) in (1u64..).zip(input.split(b'\n')) {
            let verdict = match rules.parse_fen(String::from_utf8_lossy(&line?).trim()) {
                Ok(position) => solve(&tables, &position, store.as_deref()),
                Err(error) => {
                    tell(&format!("{number}: {}", words::fen_error(&error)));
                    has_bad_line = true;
                    Verdict::Unknown
                }
            };
            writeln!(out, "{verdict}")?;
            // Whoever asks may wait for each answer.
            out.flush()?;
        }
        if has_bad_line { Err(Failure::BadInput(None)) } else { Ok(()) }
    }
}

fn solve(tables: &Tables, position: &Position, store: Option<&dyn TableStore>) -> Verdict {
    let is_small_enough = position.occupied().len() <= tables.most_pieces();
    if is_small_enough && tables.verdict_without_limits(position) == Verdict::Unknown {
        tables.prepare(position, store, &|| false, &mut |_| {});
    }
    tables.verdict_without_limits(position)
}
