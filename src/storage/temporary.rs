//! The file that a write goes to until it is whole. None stays behind for good, however the program ends.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const PREFIX: &str = ".draughts-";
const SUFFIX: &str = ".tmp";

/// A signal ends the process without running destructors, so its handler needs a list.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// On Ctrl+C or a request to terminate, runs `first`, deletes the temporary file of every write under way, and exits
/// with `status`. It holds for this thread and those that it starts from now on.
pub(crate) fn exit_cleanly_on_signal(status: i32, first: impl Fn() + Clone + Send + 'static) {
    let handler = move || {
        first();
        // While the list is held, no write begins or finishes.
        let mut paths = unfinished();
        paths.drain(..).for_each(|path| _ = fs::remove_file(path));
        std::process::exit(status)
    };
    // This fails if the parent has asked for a signal to be ignored, as `nohup` does.
    if ctrlc::try_set_handler(handler.clone()).is_err() {
        #[cfg(unix)]
        nix::sys::signal::SigSet::from(nix::sys::signal::SIGHUP).thread_block().ok();
        ctrlc::set_handler(handler).ok();
    }
}

/// Deletes what killed writes have left in the folder of `path`.
pub(crate) fn remove_abandoned_beside(path: &Path) {
    let Some(Ok(entries)) = std::path::absolute(path).ok().and_then(|path| path.parent().map(fs::read_dir)) else {
        return;
    };
    for entry in entries.flatten() {
        let is_temporary = entry.file_name().to_str().is_some_and(|it| it.starts_with(PREFIX) && it.ends_with(SUFFIX));
        if is_temporary && is_abandoned(&entry).unwrap_or(false) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn is_abandoned(entry: &fs::DirEntry) -> io::Result<bool> {
    let found = entry.metadata()?;
    // An empty one may have been made this instant, and be about to get its lock.
    let is_begun = found.len() > 0 || found.modified()?.elapsed().is_ok_and(|age| age > Duration::from_secs(5));
    Ok(found.is_file() && is_begun && File::open(entry.path())?.try_lock().is_ok())
}

/// The name of a new file, which is deleted unless it is moved into place.
pub(super) struct TemporaryPath(PathBuf);

impl TemporaryPath {
    /// The name owes nothing to that of the final file, which may already be as long as the system allows.
    pub(super) fn create_in(folder: &Path) -> io::Result<(Self, File)> {
        let path = folder.join(format!("{PREFIX}{:016x}{SUFFIX}", fastrand::u64(..)));
        let mut paths = unfinished();
        let file = File::create_new(&path)?;
        // The system releases the lock when the program is killed, which marks the file as abandoned.
        file.try_lock().ok();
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
