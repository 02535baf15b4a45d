//! Opening a PDN file as a library, with any edits to it that a window did not live to save. All of it is for a worker.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use crate::app::document::{Excerpt, LibraryFile};
use crate::formats::{Format, GameFile, Watch};
use crate::game::Game;
use crate::library::{Edits, Library};
use crate::rules::Variant;
use crate::storage::{Claim, Fingerprint, Journal, OpenError, UserFolders, open_games_to_edit};

/// A library that is about to become the open one.
#[derive(Clone, Debug, Default)]
pub(crate) struct OpenedLibrary {
    pub(in crate::app) file: LibraryFile,
    /// The journal that its edits came from, and go on into.
    pub(in crate::app) journal: Option<Arc<Claim>>,
}

/// Opening a pipe or a device could wait for ever.
pub(super) fn open_plain_file(path: &Path, watch: Watch) -> Result<(GameFile, Fingerprint), OpenError> {
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Err(OpenError::Disk(ErrorKind::Unsupported.into()));
    }
    open_games_to_edit(path, watch)
}

/// `library` with `edits`, even if its file has changed since they were made.
pub(super) fn with_edits(library: &Library, edits: &Edits) -> Library {
    library.with_edits(edits).unwrap_or_else(|_| library.carry_over(edits).library)
}

impl OpenedLibrary {
    /// `read` is `None` for a file that is not there.
    pub(super) fn new(
        path: &Path,
        read: Option<(GameFile, Fingerprint)>,
        read_as: Option<Variant>,
        home: Option<&UserFolders>,
    ) -> Self {
        let journal = home.and_then(|home| Journal::adopt(&home.recovery, Some(path)));
        Self::with_journal(Some(path), read, read_as, journal)
    }

    fn with_journal(
        path: Option<&Path>,
        read: Option<(GameFile, Fingerprint)>,
        read_as: Option<Variant>,
        journal: Option<(Journal, Claim)>,
    ) -> Self {
        let read_as = read_as.or_else(|| journal.as_ref()?.0.read_as.parse().ok());
        let (games, fingerprint) = read.unzip();
        let mut library = games.map_or_else(Library::empty, |games| Library::open(Arc::new(games), read_as));
        let (journal, claim) = journal.unzip();
        if let Some(journal) = journal {
            library = with_edits(&library, &journal.edits);
        }
        Self {
            file: LibraryFile { library, path: path.map(Path::to_owned), fingerprint },
            journal: claim.map(Arc::new),
        }
    }

    /// Any library with edits that no window has. If its file cannot be read, the changed games come back alone.
    pub(super) fn orphan(home: &UserFolders, watch: Watch) -> Option<Self> {
        let (journal, claim) = Journal::adopt(&home.recovery, None)?;
        let path = journal.path.clone();
        let read = path.as_deref().and_then(|path| open_pdn(path, watch));
        Some(Self::with_journal(path.as_deref(), read, None, Some((journal, claim))))
    }

    /// The file that `excerpt` is from; `None` if it is gone.
    pub(super) fn of(excerpt: &Excerpt, home: Option<&UserFolders>, watch: Watch) -> Option<Self> {
        let path = excerpt.path.as_deref()?;
        Some(Self::new(path, Some(open_pdn(path, watch)?), excerpt.read_as, home))
    }

    /// Where it has the game that `old` was, and that has since become `game`; `None` if another stands there now.
    pub(super) fn find_again(&self, old: &Excerpt, game: &Game) -> Option<Excerpt> {
        let found = self.file.known_excerpt(old.id).filter(|found| found.path == old.path)?;
        let has_same_moves = || {
            let there = self.file.library.game(old.id).map(|read| read.game);
            there.is_some_and(|there| {
                found.count == old.count && there.players == game.players && there.moves().eq(game.moves())
            })
        };
        old.as_read.map_or_else(has_same_moves, |as_read| found.as_read == Some(as_read)).then_some(found)
    }
}

fn open_pdn(path: &Path, watch: Watch) -> Option<(GameFile, Fingerprint)> {
    open_plain_file(path, watch).ok().filter(|(file, _)| file.format() == Format::Pdn)
}
