//! Writing the game on the board to wherever it belongs, after every change.

use std::sync::Arc;

use super::Workspace;
use crate::formats::to_save;
use crate::library::GameId;
use crate::storage::{self, Bookmark, FilePlace, GamesFolder, LockedFile};

/// Where the game on the board is kept. One that is played here and saved too is in both places.
#[derive(Default)]
pub(super) struct Places {
    /// Its file in Our games. A new game gets one with its first edit.
    pub(super) kept: Option<Arc<LockedFile>>,
    pub(super) in_file: Option<GameId>,
    /// The text that it was pasted as, to read it as another variant.
    pub(super) pasted: Option<Arc<str>>,
}

impl Workspace {
    /// Waits until the latest edit is on the disk, so that no frame shows it at rest before it is safe.
    pub(in crate::app) fn secure(&mut self) {
        self.keep();
        if std::mem::take(&mut self.is_unconfirmed) {
            self.autosave.flush();
            self.our_games.note_change();
        }
    }

    /// Writes the game on the board to its places, if it has changed.
    pub(super) fn keep(&mut self) {
        let stamps = self.document.stamps();
        let is_edited = stamps.content != self.written.content;
        let has_changed = std::mem::replace(&mut self.written, stamps) != stamps;
        let game = self.document.own_game();
        if is_edited && self.places.kept.is_none() && (self.places.in_file.is_none() || !game.imported) {
            self.places.kept = Some(self.home.games.claim_new(game).into());
        }
        // A game in progress comes back with its clocks and its move on view. Any other is not written for a look.
        if let Some(claim) = self.places.kept.clone().filter(|_| is_edited || has_changed && game.is_in_progress()) {
            let game = storage::marked(&self.document.game_as_of(self.now));
            let path = claim.path().to_owned();
            self.autosave.write(&path, move || GamesFolder::write(&claim, &game));
        }
        if let Some((file, id)) = self.file.as_mut().zip(self.places.in_file).filter(|_| is_edited) {
            file.games.library_mut().replace(id, &self.document.game_as_of(self.now));
            file.write_journal(&self.home, &self.autosave);
        }
        self.is_unconfirmed |= is_edited;
        if is_edited || has_changed && self.bookmark.is_some() {
            self.write_bookmark();
        }
    }

    pub(super) fn write_bookmark(&mut self) {
        let game = self.document.own_game();
        let kept = self.places.kept.as_ref().map(|claim| GamesFolder::name_of(claim.path()));
        let is_view_kept = kept.is_some() && game.is_in_progress();
        let place = (!is_view_kept).then(|| game.tree().all().iter().position(|&node| node == game.current()));
        let viewing = place.flatten().map(|place| (place, game.rules().fen(game.position())));
        let in_file = self.file.as_ref().zip(self.places.in_file).map(|(file, game)| FilePlace {
            path: file.storable_path(),
            fingerprint: None,
            read_as: file.read_as_id(),
            game,
        });
        let unplayed = (kept.is_none() && in_file.is_none()).then(|| to_save(game));
        let other_files = self.other_files.iter().filter_map(|file| file.storable_path()).collect();
        let bookmark = Bookmark { kept, in_file, other_files, viewing, unplayed };
        if self.bookmark.replace(bookmark.clone()).as_ref() != Some(&bookmark) {
            let home = self.home.clone();
            self.autosave.write(&self.home.bookmark, move || Ok(bookmark.write(&home)?));
        }
    }
}
