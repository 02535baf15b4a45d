//! `draughts-cli explore`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::files::{open, watch_progress};
use super::{Failure, position};
use crate::library::{Library, PlayedMove, Query, Sought};

#[derive(clap::Args)]
pub(super) struct Exploration {
    file: PathBuf,
    #[command(flatten)]
    position: position::Arguments,
}

impl Exploration {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let game = self.position.game()?;
        let sought = Sought { rules: *game.rules(), position: game.position().as_set_up() };
        let library = Library::open(Arc::new(open(&self.file)?), Some(sought.rules.variant()));
        library.build_index(&mut watch_progress());
        let found = library.search(&Query { reaching: Some(sought), ..Query::default() }, &mut watch_progress());
        let legal = sought.rules.legal_moves(&sought.position);
        for PlayedMove { played, games, white_wins, draws, black_wins } in found.unwrap_or_default().played {
            writeln!(out, "{}\t{games}\t{white_wins}\t{draws}\t{black_wins}", legal.full_text(played))?;
        }
        Ok(())
    }
}
