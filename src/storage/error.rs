//! Why a game file cannot be opened or saved.

use std::io;

use crate::formats::{Problem, ReadError};
use crate::library::WriteError;

/// Why a file's games cannot be had.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Disk(#[from] io::Error),
    #[error(transparent)]
    Content(#[from] ReadError),
    #[error("the opening was cancelled")]
    Cancelled,
}

/// Why a game was not written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error(transparent)]
    Disk(#[from] io::Error),
    /// One game would replace a file of several.
    #[error("the file holds several games")]
    HoldsManyGames,
    /// It would be larger than this many bytes, and so could not be opened again.
    #[error("the file would be larger than {0} bytes")]
    TooLarge(u64),
    /// It is PDN that could not be read again.
    #[error(transparent)]
    PastLimit(Problem),
    /// Games are to be added to a save file or an import.
    #[error("the file is not PDN")]
    NotPdn,
    /// Games are to be added to a file that cannot be read.
    #[error(transparent)]
    Unreadable(ReadError),
    /// The file is not as it was when it was read.
    #[error("the file was changed by something else")]
    ChangedElsewhere,
    #[error(transparent)]
    Library(#[from] WriteError),
}
