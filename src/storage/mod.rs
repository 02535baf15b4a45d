//! The disk: reading game files, atomic writes, Our games, unsaved edits, solved endings and the user's folders.

mod atomic;
#[cfg(feature = "gui")]
mod bookmark;
mod error;
#[cfg(feature = "gui")]
mod folders;
#[cfg(all(test, feature = "gui"))]
pub(crate) mod full_disk;
mod games;
#[cfg(feature = "gui")]
mod games_folder;
#[cfg(feature = "gui")]
mod journal;
mod library;
#[cfg(feature = "gui")]
mod locked_file;
#[cfg(feature = "gui")]
mod migration;
#[cfg(feature = "gui")]
mod private;
mod replace;
mod table_cache;
mod temporary;

pub(crate) use error::{OpenError, SaveError};
pub(crate) use games::{check_not_collection, check_readable, is_same_file, open_games};
pub(crate) use library::add_to_file;
pub(crate) use replace::{Overwrite, replace_file};
pub(crate) use table_cache::TableCache;
pub(crate) use temporary::exit_cleanly_on_signal;
#[cfg(any(feature = "gui", feature = "maintenance"))]
pub(crate) use {atomic::write_atomically, games::open_games_to_edit, library::first_rows};
#[cfg(feature = "gui")]
pub(crate) use {
    bookmark::{Bookmark, FilePlace},
    folders::{UserFolders, change_own_file, read_own_file, set_aside},
    games::{Fingerprint, is_same_path},
    games_folder::{GamesFolder, KeptFile},
    journal::Journal,
    library::{SavedLibrary, save_game, save_library},
    locked_file::LockedFile,
    migration::{add_earlier_games, marked, match_mark, migrate_recovery_copies},
    temporary::remove_abandoned_beside,
};
