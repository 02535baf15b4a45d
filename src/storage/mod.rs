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
mod locked_file;
#[cfg(feature = "gui")]
mod migration;
mod private;
mod replace;
mod table_cache;
mod temporary;

pub(crate) use atomic::write_atomically;
pub(crate) use error::{OpenError, SaveError};
pub(crate) use games::{
    Fingerprint, check_not_collection, check_readable, is_same_file, is_same_path, open_games, open_games_to_edit,
};
pub(crate) use library::{SavedLibrary, add_to_file, first_rows, save_game, save_library};
pub(crate) use locked_file::LockedFile;
pub(crate) use replace::{Overwrite, replace_file};
pub(crate) use table_cache::TableCache;
pub(crate) use temporary::{exit_cleanly_on_signal, remove_abandoned_beside};
#[cfg(feature = "gui")]
pub(crate) use {
    bookmark::{Bookmark, FilePlace},
    folders::{UserFolders, change_own_file, read_own_file, set_aside},
    games_folder::{GamesFolder, KeptFile},
    journal::Journal,
    migration::{add_earlier_games, marked, match_mark, migrate_recovery_copies},
};
