//! The PDN file that is open, as a document: its games, and the edits to them that are not saved yet.

use std::sync::Arc;

use super::search::Search;
use crate::app::document::{Document, Excerpt, LibraryFile, Origin, Stamp};
use crate::app::job::{Job, Jobs};
use crate::game::Game;
use crate::library::{GameId, Library, Query};
use crate::rules::Variant;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Way {
    Previous,
    Next,
}

pub(crate) struct Collection {
    file: LibraryFile,
    /// It changes with each edit.
    revision: Stamp,
    /// The library as it was before each deletion, the latest last.
    deleted: Vec<(GameId, Library)>,
    /// The game that is on the board, or that the one on the board was made from.
    pub(crate) on_board: Option<GameId>,
    /// The guess at the variant which the user has seen and let stand.
    pub(in crate::app) accepted_guess: Option<Variant>,
    /// Which games the list shows.
    pub(crate) query: Query,
    listing: Search,
    indexing: Option<Job<()>>,
}

impl Collection {
    pub(in crate::app) fn new(file: LibraryFile) -> Self {
        Self {
            file,
            revision: Stamp::fresh(),
            deleted: Vec::new(),
            on_board: None,
            accepted_guess: None,
            query: Query::default(),
            listing: Search::default(),
            indexing: None,
        }
    }

    pub(crate) fn file(&self) -> &LibraryFile {
        &self.file
    }

    pub(crate) fn library(&self) -> &Library {
        &self.file.library
    }

    pub(in crate::app) fn revision(&self) -> Stamp {
        self.revision
    }

    /// Whether `excerpt` is one of these games, read in the same way.
    pub(in crate::app) fn holds(&self, excerpt: &Excerpt) -> bool {
        let bytes = |library: &Library| library.file().map(Arc::as_ptr);
        let is_same =
            |theirs: &LibraryFile| bytes(&theirs.library) == bytes(self.library()) && theirs.path == self.file.path;
        excerpt.file.as_ref().is_some_and(is_same)
            && excerpt.read_as == self.library().read_as()
            && self.library().contains(excerpt.id)
    }

    /// The game that saving `document` would replace.
    pub(crate) fn id_of(&self, document: &Document) -> Option<GameId> {
        document.origin().excerpt().filter(|excerpt| self.holds(excerpt)).map(|excerpt| excerpt.id)
    }

    /// Whether Save is due, counting what has been corrected in `document`.
    pub(crate) fn is_unsaved(&self, document: &Document) -> bool {
        self.library().has_edits() || self.id_of(document).is_some() && document.is_corrected()
    }

    /// Takes the game of `document` as it now is, if it is one of these.
    pub(in crate::app) fn take_changes(&mut self, document: &mut Document) {
        if let Some(id) = self.id_of(document).filter(|_| document.is_unsaved()) {
            self.edit().replace(id, document.game());
            self.link(id, document);
        }
    }

    /// Adds the game of `document`. One that was played here stays a game of its own, so that its match can go on.
    pub(in crate::app) fn add(&mut self, document: &mut Document, game: &Game) {
        let id = self.edit().add(game);
        self.on_board = Some(id);
        self.query = Query { sort: self.query.sort, descending: self.query.descending, ..Query::default() };
        if game.imported && document.origin().save_file().is_none() {
            self.link(id, document);
        }
    }

    fn link(&self, id: GameId, document: &mut Document) {
        if let Some(excerpt) = self.file.known_excerpt(id) {
            document.mark_saved(Origin::Pdn(excerpt));
        }
    }

    pub(in crate::app) fn delete(&mut self, id: GameId) {
        self.deleted.push((id, self.library().clone()));
        self.edit().delete(id);
    }

    pub(in crate::app) fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Brings back the game that was deleted last.
    pub(in crate::app) fn restore(&mut self) -> Option<GameId> {
        let (id, before) = self.deleted.pop()?;
        self.edit().replace(id, &before.game(id)?.game);
        Some(id)
    }

    fn edit(&mut self) -> &mut Library {
        self.revision = Stamp::fresh();
        &mut self.file.library
    }

    /// Goes on with the same games, saved or read anew, under the ids that they now have.
    pub(in crate::app) fn renew(&mut self, file: LibraryFile) {
        *self = Self { query: self.query.clone(), accepted_guess: self.accepted_guess, ..Self::new(file) };
    }

    pub(crate) fn listed(&self) -> &[GameId] {
        &self.listing.found().listed
    }

    /// How much of the file is indexed, until all of it is.
    pub(crate) fn progress(&self) -> Option<f32> {
        Some(self.library().indexed_share()).filter(|&share| share < 1.0)
    }

    /// Whether the list is whole and answers the query.
    pub(crate) fn is_listed(&self) -> bool {
        self.listing.answers(self, &self.query)
    }

    /// The next or previous game in the list, or in the file if the list does not have the one on the board.
    pub(in crate::app) fn neighbour(&self, way: Way) -> Option<GameId> {
        let id = self.on_board?;
        let is_there = |id: &GameId| self.library().contains(*id);
        match self.listed().iter().position(|&listed| listed == id) {
            Some(place) if way == Way::Previous => self.listed()[..place].iter().rev().copied().find(is_there),
            Some(place) => self.listed()[place + 1..].iter().copied().find(is_there),
            None if way == Way::Previous => (0..id.index()).rev().map(GameId::from_index).find(is_there),
            None => self.library().ids().find(|&other| other > id),
        }
    }

    /// Goes on indexing the file, and keeps the list up to date with that and with the query.
    pub(in crate::app) fn list(&mut self, jobs: &Jobs) {
        if self.indexing.is_none() {
            let library = self.library().clone();
            self.indexing = Some(jobs.spawn(move |worker| _ = library.build_index(&mut |share| worker.watch(share))));
        }
        let mut listing = std::mem::take(&mut self.listing);
        listing.follow(self, &self.query, jobs);
        self.listing = listing;
    }
}
