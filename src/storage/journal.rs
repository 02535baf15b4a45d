//! The unsaved edits of a file, kept until they are saved or given up.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folders::UserFolders;
use super::games::{is_same_path, read_start};
use super::locked_file::{LockedFile, files_in};
use crate::formats::ron_options;
use crate::library::Edits;

const EXTENSION: &str = "edits";
const LARGEST: u64 = 1 << 30;

/// Fields may be added, each with a default, but never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Journal {
    /// `None` for pasted games, and for a path that is not text.
    pub(crate) path: Option<PathBuf>,
    /// The id of the variant that the user chose for games that name none; empty if none.
    pub(crate) read_as: String,
    pub(crate) edits: Edits,
    /// Without a path, the text that was edited.
    #[serde(default)]
    pub(crate) text: String,
    /// The name of the encoding that the file was read in; empty for a guess.
    #[serde(default)]
    pub(crate) encoding: String,
}

impl Journal {
    pub(crate) fn claim_new(home: &UserFolders) -> LockedFile {
        LockedFile::on_new(home.recovery.join(format!("{:016x}.{EXTENSION}", fastrand::u64(..))))
    }

    pub(crate) fn write(&self, claim: &LockedFile) -> io::Result<()> {
        claim.write(&ron_options().to_string(self).map_err(io::Error::other)?)
    }

    /// Claims, one by one, those that no window is using: of `file`, or else any. One that cannot be read stays.
    pub(crate) fn adopt(home: &UserFolders, file: Option<&Path>) -> impl Iterator<Item = (Self, LockedFile)> {
        files_in(&home.recovery, EXTENSION).into_iter().filter_map(move |path| {
            let journal: Self = ron_options().from_bytes(&read_start(&path, LARGEST).ok()?).ok()?;
            let own = journal.path.as_deref();
            let is_wanted = match file {
                Some(file) => own.is_some_and(|own| is_same_path(own, file)),
                // Edits to a file on a drive that is not there wait for the drive.
                None => own.and_then(Path::parent).is_none_or(Path::is_dir),
            };
            is_wanted.then(|| LockedFile::on(&path)).flatten().map(|claim| (journal, claim))
        })
    }
}
