//! The disk: reading game files, atomic writes, recovery copies, solved endings and the user's folders.

mod atomic;
mod error;
#[cfg(feature = "gui")]
mod folders;
mod fonts;
mod games;
#[cfg(feature = "gui")]
mod journal;
mod library;
#[cfg(feature = "gui")]
mod recovery;
mod replacement;
mod table_cache;
mod temporary;

pub(crate) use atomic::{write_atomically, write_atomically_with};
pub(crate) use error::{OpenError, SaveError};
pub(crate) use fonts::SystemFonts;
pub(crate) use games::{
    Fingerprint, check_not_collection, check_readable, check_readable_size, is_same_file, is_same_path, open_games,
    open_games_to_edit,
};
pub(crate) use library::{Overwrite, first_rows, save_library};
pub(crate) use replacement::{Replacement, save_pdf};
pub(crate) use table_cache::TableCache;
pub(crate) use temporary::remove_unfinished_writes;
#[cfg(feature = "gui")]
pub(crate) use {
    folders::{UserFolders, set_aside},
    journal::Journal,
    recovery::{Bookmark, Claim, CopyHeader, RecoveryCopy, RecoveryFolder},
};
