//! A game together with where it came from and where it is kept.

use std::path::PathBuf;
use std::sync::Arc;

use super::saving::file_name;
use crate::formats::GameFile;
use crate::game::Game;
use crate::storage::{Bookmark, Claim, CopyHeader, Fingerprint};

/// A game of a PDN file. Such a file is only ever read.
#[derive(Clone, Debug)]
pub(super) struct Excerpt {
    pub(super) file: Arc<GameFile>,
    pub(super) index: usize,
}

#[derive(Debug)]
pub(crate) struct Document {
    pub(super) game: Game,
    /// The game's own save file, as it was last read or written.
    pub(super) file: Option<(PathBuf, Fingerprint)>,
    /// The name of the PDN file that the game came from; empty if none.
    pub(super) source: String,
    pub(super) excerpt: Option<Excerpt>,
    pub(super) bookmark: Option<Bookmark>,
    /// It has changes that no file of the user's holds.
    pub(super) unsaved: bool,
    pub(super) claim: Option<Arc<Claim>>,
    /// What to tell the user once the game is on the board.
    pub(super) remarks: Vec<String>,
    pub(super) variant_is_guess: bool,
}

impl Document {
    pub(super) fn new(game: Game) -> Self {
        Self {
            game,
            file: None,
            source: String::new(),
            excerpt: None,
            bookmark: None,
            unsaved: false,
            claim: None,
            remarks: Vec::new(),
            variant_is_guess: false,
        }
    }

    pub(super) fn name(&self) -> Option<String> {
        let own = self.file.as_ref().map(|(path, _)| file_name(path));
        let place = self.bookmark.as_ref().map(|it| format!(" ({}/{})", it.index.saturating_add(1), it.count));
        own.or_else(|| (!self.source.is_empty()).then(|| format!("{}{}", self.source, place.unwrap_or_default())))
    }

    pub(super) fn header(&self, reopen: bool) -> CopyHeader {
        let short = |name: &str| name.chars().take(40).collect();
        CopyHeader {
            reopen,
            unsaved: self.unsaved,
            // RON holds only paths that are text.
            file: self.file.clone().filter(|(path, _)| path.to_str().is_some()),
            source: self.source.clone(),
            bookmark: self.bookmark.clone().filter(|bookmark| bookmark.path.to_str().is_some()),
            variant: self.game.rules().variant().to_string(),
            players: self.game.players.each_ref().map(|player| short(&player.name)),
            plies: self.game.line().len() - 1,
        }
    }
}
