//! Lets a test fill the disk under a folder of its own.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

static FULL: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(crate) fn set(folder: &Path, is_full: bool) {
    let mut full = FULL.lock().unwrap_or_else(PoisonError::into_inner);
    full.retain(|known| known != folder);
    full.extend(is_full.then(|| folder.to_owned()));
}

pub(super) fn check(folder: &Path) -> io::Result<()> {
    let full = FULL.lock().unwrap_or_else(PoisonError::into_inner);
    if full.iter().any(|full| folder.starts_with(full)) { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
}
