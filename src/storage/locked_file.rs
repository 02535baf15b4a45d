//! A window's sole right to write one of the program's own files. The system takes it back however the program ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::atomic::write_atomically;
use super::private::create_folder_for;

#[derive(Debug)]
pub(crate) struct LockedFile {
    path: PathBuf,
    lock: OnceLock<File>,
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

impl LockedFile {
    /// For a name that nobody else will think of. It touches the disk only with its first write.
    pub(super) fn on_new(path: PathBuf) -> Self {
        Self { path, lock: OnceLock::new() }
    }

    /// `None` if another window has the file at `path`. One in a folder that cannot be written can still be read.
    pub(crate) fn on(path: &Path) -> Option<Self> {
        let claim = Self::on_new(path.to_owned());
        (!claim.lock().is_err_and(|error| error.kind() == ErrorKind::WouldBlock)).then_some(claim)
    }

    pub(crate) fn is_taken(path: &Path) -> bool {
        File::open(lock_path(path)).is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    fn lock(&self) -> io::Result<()> {
        if self.lock.get().is_none() {
            let lock = File::create(lock_path(&self.path))?;
            // Some network folders cannot lock. A file without a lock is still better than none.
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                return Err(ErrorKind::WouldBlock.into());
            }
            self.lock.get_or_init(|| lock);
        }
        Ok(())
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn write(&self, text: &str) -> io::Result<()> {
        create_folder_for(&self.path)?;
        self.lock()?;
        write_atomically(&self.path, text.as_bytes())
    }

    pub(crate) fn remove(&self) -> io::Result<()> {
        fs::remove_file(&self.path).or_else(|error| if self.path.exists() { Err(error) } else { Ok(()) })
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        // A lock file that stays behind is unlocked, and so harmless.
        if self.lock.get().is_some() {
            fs::remove_file(lock_path(&self.path)).ok();
        }
    }
}

/// The files in `folder` that have this extension, by name.
pub(super) fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect();
    paths.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    paths
}
