//! The file that a write goes to until it is whole. None is left behind, not even by a program told to stop.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

const PREFIX: &str = ".draughts-";
const SUFFIX: &str = ".tmp";

/// A signal ends the process without running destructors, so its handler needs a list.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this is alive, no write begins or finishes.
pub(crate) struct WritesPaused {
    _lock: MutexGuard<'static, Vec<PathBuf>>,
}

/// Deletes the temporary file of every write under way. Keep the result until the process exits.
pub(crate) fn remove_unfinished_writes() -> WritesPaused {
    let mut paths = unfinished();
    for path in paths.drain(..) {
        fs::remove_file(path).ok();
    }
    WritesPaused { _lock: paths }
}

/// Whether `path` has the name of a write's temporary file.
pub(super) fn is_temporary(path: &Path) -> bool {
    path.file_name()
        .and_then(|name| name.to_str())
        .is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
}

/// The name of a new file, which is deleted unless it is moved into place.
pub(super) struct TemporaryPath(PathBuf);

impl TemporaryPath {
    /// The name owes nothing to that of the final file, which may already be as long as the system allows.
    pub(super) fn create_in(folder: &Path) -> io::Result<(Self, File)> {
        let path = folder.join(format!("{PREFIX}{:016x}{SUFFIX}", fastrand::u64(..)));
        let mut paths = unfinished();
        let file = File::create_new(&path)?;
        paths.push(path.clone());
        Ok((Self(path), file))
    }

    pub(super) fn rename_to(self, target: &Path) -> io::Result<()> {
        let mut paths = unfinished();
        fs::rename(&self.0, target)?;
        paths.retain(|path| *path != self.0);
        Ok(())
    }
}

impl Drop for TemporaryPath {
    fn drop(&mut self) {
        let mut paths = unfinished();
        if let Some(index) = paths.iter().position(|path| *path == self.0) {
            // The error that led here is the one worth reporting.
            fs::remove_file(paths.swap_remove(index)).ok();
        }
    }
}
