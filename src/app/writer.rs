//! Has each change of the settings or of a person written, and nothing but the change.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use super::keeping::Autosave;
use crate::storage::change_own_file;

/// The text of a file that holds these bytes, once the change from an old value to a new one is in it.
type Rewrite<T> = fn(Option<&[u8]>, &T, &T) -> ron::Result<String>;

pub(super) struct Writer<T> {
    sent: T,
    /// This window's value as of its last write that succeeded.
    written: Arc<Mutex<T>>,
    rewrite: Rewrite<T>,
}

impl<T: Clone + PartialEq + Send + 'static> Writer<T> {
    pub(super) fn new(stored: T, rewrite: Rewrite<T>) -> Self {
        Self { sent: stored.clone(), written: Mutex::new(stored).into(), rewrite }
    }

    /// Says whether `value` has changed.
    pub(super) fn follow(&mut self, value: &T, path: &Path, autosave: &Autosave) -> bool {
        if *value == self.sent {
            return false;
        }
        self.sent = value.clone();
        let new = value.clone();
        let written = self.written.clone();
        let rewrite = self.rewrite;
        let file = path.to_owned();
        autosave.write(path, move || {
            let mut old = written.lock().unwrap_or_else(PoisonError::into_inner);
            change_own_file(&file, |on_disk| rewrite(on_disk, &old, &new).map_err(io::Error::other))?;
            old.clone_from(&new);
            Ok(())
        });
        true
    }
}
