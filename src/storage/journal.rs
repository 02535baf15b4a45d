//! The unsaved edits of a file of games, kept beside the recovery copies until they are saved or given up.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::games::read_start;
use super::{Claim, RecoveryFolder, SaveError, is_same_path};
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
}

impl Journal {
    pub(crate) fn claim_new(folder: &RecoveryFolder) -> std::io::Result<Claim> {
        folder.claim_with_extension(EXTENSION)
    }

    pub(crate) fn write(&self, claim: &Claim) -> Result<(), SaveError> {
        // Serialising fails only on a path that is not text, and a journal holds none.
        claim.write_text(&ron_options().to_string(self).unwrap_or_default())
    }

    /// Claims one that no window is using: that of `file`, or else any. One that cannot be read is left where it is.
    pub(crate) fn adopt(folder: &RecoveryFolder, file: Option<&Path>) -> Option<(Self, Claim)> {
        folder.unclaimed_paths(EXTENSION).find_map(|path| {
            let journal: Self = ron_options().from_bytes(&read_start(&path, LARGEST).ok()?).ok()?;
            let own = journal.path.as_deref();
            let is_wanted = match file {
                Some(file) => own.is_some_and(|own| is_same_path(own, file)),
                // Edits to a file on a drive that is not there wait for the drive.
                None => own.and_then(Path::parent).is_none_or(Path::is_dir),
            };
            let claim = if is_wanted { Claim::on(&path).ok()? } else { return None };
            Some((journal, claim))
        })
    }
}
