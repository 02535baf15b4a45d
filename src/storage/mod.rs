//! The disk: reading game files, atomic writes, recovery copies and the user's folders.

mod atomic;
mod games;
#[cfg(feature = "gui")]
mod home;
#[cfg(feature = "gui")]
mod recovery;

pub(crate) use atomic::{write_atomically, write_atomically_with};
pub(crate) use games::{Fingerprint, is_same_file, read_games, refuse_to_replace_collection};
#[cfg(feature = "gui")]
pub(crate) use {
    home::{Home, set_aside},
    recovery::{Bookmark, Claim, CopyHeader, RecoveryCopy, RecoveryFolder},
};
