//! Making a PDF of games. It is for a worker.

use std::path::Path;

use super::save_library::backup_remark;
use crate::app::document::file_name;
use crate::formats::sheet::Paper;
use crate::library::Library;
use crate::storage::save_pdf;
use crate::words::{self, Sentence, sentence, tr};

/// What to print.
#[derive(Debug)]
pub(crate) struct Printout {
    pub(in crate::app) games: Library,
    /// Empty for one that the games suggest themselves.
    pub(in crate::app) title: String,
}

/// A file that is written, and is no document's own.
pub(in crate::app) struct Exported {
    pub(in crate::app) confirmation: Sentence,
    pub(in crate::app) remarks: Vec<String>,
}

impl Printout {
    pub(in crate::app) fn write(&self, path: &Path, paper: Paper) -> Result<Exported, Sentence> {
        let games = self.games.ids().filter_map(|id| Some(self.games.game(id)?.game));
        let cannot_save = |error| Sentence::new(tr!("cannot-save", file = file_name(path)), words::sheet_error(&error));
        let printed = words::sheet(games, &self.title, paper).map_err(cannot_save)?;
        let backup = save_pdf(path, &printed.pdf).map_err(|error| words::save_error(path, &error))?;
        Ok(Exported {
            confirmation: sentence!("printed", file = file_name(path), count = printed.pages),
            remarks: words::missing_letters(&printed).into_iter().chain(backup.as_deref().map(backup_remark)).collect(),
        })
    }
}
