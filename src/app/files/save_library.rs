//! Writing a file of many games. It may be large, so it never happens on the drawing thread.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::open_library::open_plain_file;
use crate::app::document::{LibraryFile, file_name};
use crate::formats::Format;
use crate::library::{Encoding, GameId, Library, WriteError};
use crate::storage::{OpenError, Overwrite, SaveError, save_library};
use crate::words::{self, Sentence, sentence, tr};

/// What to write where.
#[derive(Clone, Debug)]
pub(crate) struct SaveOrder {
    pub(in crate::app) path: PathBuf,
    library: Library,
    encoding: Encoding,
    overwrite: Overwrite,
    /// The edits are made again in the file as something else has left it.
    merges: bool,
    tags_variants: bool,
    /// The game whose new id is wanted.
    on_board: Option<GameId>,
    /// It is a copy of some games, and the open library stays as it is.
    pub(in crate::app) is_export: bool,
}

/// The library as it now is on the disk.
pub(in crate::app) struct Saved {
    pub(in crate::app) file: LibraryFile,
    pub(in crate::app) on_board: Option<GameId>,
    /// What the user has to be told.
    pub(in crate::app) remarks: Vec<String>,
}

/// A way past a refusal, if the user agrees to it.
#[derive(Debug)]
pub(crate) struct Remedy {
    pub(crate) question: Sentence,
    pub(crate) button: String,
    pub(in crate::app) order: SaveOrder,
}

impl SaveOrder {
    /// The user has agreed to replace whatever is at a `path` that is not the file's own.
    pub(in crate::app) fn new(file: &LibraryFile, path: PathBuf, on_board: Option<GameId>) -> Self {
        let overwrite = match file.fingerprint {
            _ if file.path.as_ref() != Some(&path) => Overwrite::Anything,
            Some(known) => Overwrite::Unchanged(known),
            None => Overwrite::Nothing,
        };
        let library = file.library.clone();
        Self {
            path,
            library,
            encoding: Encoding::Keep,
            overwrite,
            merges: false,
            tags_variants: false,
            on_board,
            is_export: false,
        }
    }

    pub(in crate::app) fn export(library: Library, path: PathBuf) -> Self {
        Self { is_export: true, ..Self::new(&LibraryFile { library, ..LibraryFile::default() }, path, None) }
    }

    pub(in crate::app) fn remedy(&self, error: &SaveError) -> Option<Remedy> {
        let name = file_name(&self.path);
        let refusal = words::save_error(&self.path, error).detail;
        let mut order = self.clone();
        let (question, button) = match error {
            SaveError::ChangedElsewhere => {
                order.merges = true;
                (sentence!("ask-merge", file = name), tr!("button-merge"))
            }
            SaveError::Library(error) if error.is_cured_by_utf8() && self.encoding == Encoding::Keep => {
                order.encoding = Encoding::Utf8;
                (sentence!("ask-utf8", file = name, cause = refusal), tr!("button-utf8"))
            }
            SaveError::Library(WriteError::NeedsVariantTags) if !self.tags_variants => {
                order.tags_variants = true;
                (sentence!("ask-tags", file = name, cause = refusal), tr!("button-tags"))
            }
            _ => return None,
        };
        Some(Remedy { question, button, order })
    }

    pub(in crate::app) fn carry_out(mut self) -> Result<Saved, SaveError> {
        let mut remarks = if self.merges { self.merge()? } else { Vec::new() };
        if self.tags_variants {
            self.library = self.library.with_variant_tags();
        }
        let saved = save_library(&self.path, &self.library, self.encoding, self.overwrite)?;
        remarks.extend(saved.backup.as_deref().map(backup_remark));
        Ok(Saved {
            file: LibraryFile { library: saved.library, path: Some(self.path), fingerprint: Some(saved.fingerprint) },
            on_board: self.on_board.and_then(|id| self.library.id_when_written(id)),
            remarks,
        })
    }

    /// Returns what there is to say about the games that both have changed.
    fn merge(&mut self) -> Result<Vec<String>, SaveError> {
        let (theirs, fingerprint) = match open_plain_file(&self.path, &mut |_| ControlFlow::Continue(())) {
            Ok((theirs, fingerprint)) if theirs.format() == Format::Pdn => (theirs, fingerprint),
            Err(OpenError::Disk(error)) => return Err(error.into()),
            // It holds no games any more, and is kept under another name.
            _ => {
                self.overwrite = Overwrite::Anything;
                return Ok(Vec::new());
            }
        };
        let carried = Library::open(Arc::new(theirs), self.library.read_as()).carry_over(&self.library.edits());
        self.on_board = self
            .on_board
            .and_then(|id| carried.ids.get(&id).copied().or_else(|| carried.library.find_again(&self.library, id)));
        self.library = carried.library;
        self.overwrite = Overwrite::Unchanged(fingerprint);
        let conflicts = [("library-both-changed", carried.added_instead), ("library-not-deleted", carried.not_deleted)];
        Ok(conflicts.into_iter().filter(|&(_, count)| count > 0).map(|(id, count)| tr!(id, count = count)).collect())
    }
}

pub(super) fn backup_remark(backup: &Path) -> String {
    tr!("library-backup", file = backup.display().to_string())
}
