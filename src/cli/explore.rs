//! `draughts-cli explore`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::files::{open, parse_encoding, watch_progress};
use super::{Failure, position};
use crate::formats::Charset;
use crate::library::{Library, PlayedHere, Query, Sought, Tally};

#[derive(clap::Args)]
pub(super) struct Exploration {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    position: position::Arguments,
    /// Only the games in which White's name has every word of this, in any order, case or accents
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// The same for Black
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// The encoding of a file that is not Unicode, such as windows-1257, instead of a guess
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    encoding: Option<Charset>,
}

impl Exploration {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let game = self.position.game()?;
        let sought = Sought { rules: *game.rules(), position: game.position().as_set_up() };
        let names = [&self.white, &self.black].map(|name| name.clone().unwrap_or_default());
        let query = Query { reaching: Some(sought), names, ..Query::default() };
        let mut parts = Vec::new();
        for path in &self.files {
            let library = Library::open(Arc::new(open(path, self.encoding)?), Some(sought.rules.variant()));
            library.build_index(&mut watch_progress());
            parts.extend(library.search(&query, &mut watch_progress()).map(|found| found.played));
        }
        let legal = sought.rules.legal_moves(&sought.position);
        for (played, Tally { games, won, drawn, lost }) in PlayedHere::sum(&parts, &sought.rules).moves {
            writeln!(out, "{}\t{games}\t{won}\t{drawn}\t{lost}", legal.full_text(played))?;
        }
        Ok(())
    }
}
