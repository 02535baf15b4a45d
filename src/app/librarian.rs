//! What happens between the game on the board and the open library.
//!
//! A game with a correction, such as a comment, goes into the library as it stands when it leaves the board. One in
//! which moves were only tried goes in on Save alone.

use std::path::Path;

use super::action::Action;
use super::document::{Document, LibraryFile};
use super::files::{Collection, Departure, Printout, Saved, Way};
use super::notices::Subject;
use super::shared::{Request, Shared};
use super::view;
use crate::library::{GameId, Library, Row};
use crate::storage::is_same_path;
use crate::words::{self, Sentence, sentence, tr};

/// Whether `action` can be done with the open library, while the game is on screen.
pub(super) fn allows(action: Action, shared: &Shared) -> bool {
    let Some(collection) = &shared.collection else { return false };
    let is_its_game = shared.library_game().is_some();
    match action {
        Action::PreviousGame => collection.neighbour(Way::Previous).is_some(),
        Action::NextGame => collection.neighbour(Way::Next).is_some(),
        Action::AddToLibrary => !is_its_game,
        // A file without games could not be opened again.
        Action::DeleteGame => is_its_game && collection.library().count() > 1,
        Action::RestoreGame => collection.can_restore(),
        Action::SaveLibrary => collection.library().has_edits() || is_its_game && shared.document.is_unsaved(),
        Action::ExportListed | Action::PrintListed => collection.is_listed() && !collection.listed().is_empty(),
        Action::SaveLibraryAs | Action::CloseLibrary => true,
        _ => false,
    }
}

/// Does one of the actions that need no file and no question.
pub(super) fn perform(action: Action, shared: &mut Shared) {
    keep_corrections(shared);
    let Some(collection) = &mut shared.collection else { return };
    if let Some(id) = collection.id_of(&shared.document).filter(|_| action == Action::DeleteGame) {
        let name = view::game_entry(id, &Row::of(shared.document.game())).lead;
        shared.notices.flash = Some(sentence!("library-deleted", game = words::shortened(&name, words::LONGEST_NAME)));
    }
    let shown = match action {
        Action::PreviousGame => collection.neighbour(Way::Previous),
        Action::NextGame => collection.neighbour(Way::Next),
        Action::DeleteGame => delete(collection, &mut shared.document),
        Action::RestoreGame => collection.restore(),
        _ => None,
    };
    shared.requests.extend(shown.map(Request::OpenGame));
}

/// Returns the game to show instead.
fn delete(collection: &mut Collection, document: &mut Document) -> Option<GameId> {
    let id = collection.id_of(document)?;
    let neighbour = collection.neighbour(Way::Next).or(collection.neighbour(Way::Previous));
    collection.delete(id);
    // Moves that were tried in it are no reason for a question.
    document.mark_saved(document.origin().clone());
    neighbour.or_else(|| collection.library().ids().next())
}

pub(super) fn keep_corrections(shared: &mut Shared) {
    if let Some(collection) = shared.collection.as_mut().filter(|_| shared.document.is_corrected()) {
        collection.take_changes(&mut shared.document);
    }
}

pub(super) fn add_board_game(shared: &mut Shared) {
    let game = shared.document.game_as_of(shared.now);
    if let Some(collection) = &mut shared.collection {
        collection.add(&mut shared.document, &game);
        shared.notices.flash = Some(sentence!("library-added"));
    }
}

/// The games that the list shows, in its order.
pub(super) fn listed_games(shared: &mut Shared) -> Library {
    keep_corrections(shared);
    shared.collection.as_ref().map(|collection| collection.library().subset(collection.listed())).unwrap_or_default()
}

/// The listed games, under the name of their file.
pub(super) fn printout(shared: &mut Shared) -> Printout {
    let path = shared.collection.as_ref().and_then(|collection| collection.file().path.as_deref());
    let title = path.and_then(Path::file_stem).unwrap_or_default().to_string_lossy().replace('_', " ");
    Printout { games: listed_games(shared), title }
}

/// The library that comes with `document`, unless that is the open one. One pasted game is no library.
pub(super) fn other_library<'a>(document: &'a Document, open: Option<&Collection>) -> Option<&'a LibraryFile> {
    let excerpt = document.origin().excerpt().filter(|excerpt| !open.is_some_and(|open| open.holds(excerpt)))?;
    excerpt.file.as_ref().filter(|_| !excerpt.is_pasted_alone())
}

/// Makes `file` the open library. If it has edits, they are from a window that did not live to save them.
pub(super) fn open(file: LibraryFile, shared: &mut Shared) {
    if file.library.has_edits() {
        shared.notices.add(Subject::Library, tr!("library-recovered", file = title(&file)));
    }
    shared.collection = Some(Collection::new(file));
}

pub(crate) fn title(file: &LibraryFile) -> String {
    if file.path.is_some() { words::shortened(&file.name(), words::LONGEST_NAME) } else { tr!("games-pasted") }
}

/// Has the list mark the game on the board.
pub(super) fn follow_board(shared: &mut Shared) {
    if let Some(collection) = &mut shared.collection {
        collection.on_board = collection.id_of(&shared.document);
    }
}

pub(super) fn take_saved(Saved { file, on_board, remarks }: Saved, shared: &mut Shared) {
    shared.notices.forget(Subject::Library);
    shared.notices.flash = Some(Sentence::new(tr!("saved"), file.name()));
    for remark in remarks {
        shared.notices.add(Subject::Library, remark);
    }
    if let Some(path) = &file.path {
        shared.settings.remember_file(path);
    }
    if let Some(excerpt) = on_board.and_then(|id| file.known_excerpt(id)) {
        shared.document.relink(excerpt);
    }
    if let Some(collection) = &mut shared.collection {
        collection.renew(file);
    }
    follow_board(shared);
}

pub(super) fn is_open(path: &Path, shared: &Shared) -> bool {
    let open = shared.collection.as_ref().and_then(|collection| collection.file().path.as_deref());
    open.is_some_and(|open| is_same_path(open, path))
}

pub(super) fn close(shared: &mut Shared) {
    shared.collection = None;
    shared.notices.forget(Subject::Library);
}

/// Closes it without its edits. The game on the board keeps its own, and so stays among the recent games.
pub(super) fn discard(shared: &mut Shared) {
    if shared.library_game().is_some_and(|(collection, id)| collection.library().is_edited(id)) {
        shared.document.mark_unsaved();
    }
    close(shared);
}

pub(super) fn stays_open(departure: &Departure, shared: &Shared) -> bool {
    let Departure::Replace(arrival) = departure else { return false };
    arrival.is_rereading || other_library(&arrival.document, shared.collection.as_ref()).is_none()
}
