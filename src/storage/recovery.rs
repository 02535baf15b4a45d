//! Recovery copies: one file for each game that is or was on the board.
//!
//! A copy is an ordinary save file under one more comment line, its [`CopyHeader`]. A window holds a lock on the
//! copy of its game, which the system releases however the program ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::games::read_start;
use super::{Fingerprint, SaveError, check_readable_size, write_atomically};
use crate::formats::{Format, ron_options};

const HEADER_PREFIX: &str = "// Recovery copy: ";

/// What a copy knows beyond its game. Fields may be added, each with a default, but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CopyHeader {
    /// It was on the board when its window ended, so the next launch carries on with it.
    pub(crate) reopen: bool,
    pub(crate) unsaved: bool,
    /// All that is unsaved is moves that were tried in a game of a PDN file.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) tried: bool,
    /// The game's own file, as it was last read or written.
    pub(crate) file: Option<(PathBuf, Fingerprint)>,
    /// The name of the PDN file that it came from.
    pub(crate) source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) bookmark: Option<Bookmark>,
    /// The moves that Redo would play next.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) undone: Vec<String>,
    // The rest lets a menu list the copy without reading its game.
    pub(crate) variant: String,
    pub(crate) players: [String; 2],
    pub(crate) plies: usize,
}

impl CopyHeader {
    /// Whether the game's own file has gone or changed, so that this copy may be the only one.
    pub(crate) fn is_orphan(&self) -> bool {
        self.file.as_ref().is_some_and(|(path, known)| !path.is_file() || known.differs_from(path))
    }
}

/// A game's place in a PDN file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    pub(crate) path: PathBuf,
    /// From 0.
    pub(crate) index: usize,
    pub(crate) count: usize,
    /// The id of the variant that the user chose for games that name none; empty if none.
    pub(crate) read_as: String,
    /// That of the game as the file had it, to know it again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<Fingerprint>,
}

/// A copy that no window is using.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RecoveryCopy {
    pub(crate) path: PathBuf,
    /// `None` if the file is damaged.
    pub(crate) header: Option<CopyHeader>,
    pub(crate) written: SystemTime,
}

/// The sole right to write one copy.
#[derive(Debug)]
pub(crate) struct Claim {
    path: PathBuf,
    _lock: File,
}

fn lock_path(copy: &Path) -> PathBuf {
    copy.with_extension("lock")
}

impl Claim {
    /// Fails with [`ErrorKind::WouldBlock`] if a window has the copy at `path`.
    pub(crate) fn on(path: &Path) -> io::Result<Self> {
        let lock = File::create(lock_path(path))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            // Some network folders cannot lock. A copy without a lock is still better than none.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path: path.to_owned(), _lock: lock }),
        }
    }

    pub(crate) fn write(&self, header: &CopyHeader, save: &str) -> Result<(), SaveError> {
        // Serialising fails only on a path that is not text, and a header holds none.
        let header = ron_options().to_string(header).unwrap_or_default();
        let text = format!("{HEADER_PREFIX}{header}\n{save}");
        check_readable_size(Format::Save, text.len())?;
        self.write_text(&text)
    }

    pub(super) fn write_text(&self, text: &str) -> Result<(), SaveError> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(write_atomically(&self.path, text.as_bytes())?)
    }

    pub(crate) fn remove(&self) -> io::Result<()> {
        fs::remove_file(&self.path)
            .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // A lock file that stays behind is unlocked, and so harmless.
        fs::remove_file(lock_path(&self.path)).ok();
    }
}

/// The folder of recovery copies.
#[derive(Clone, Debug)]
pub(crate) struct RecoveryFolder(PathBuf);

impl RecoveryFolder {
    /// How many earlier games stay reachable.
    pub(crate) const KEPT: usize = 20;

    pub(super) fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub(crate) fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.0)
    }

    pub(crate) fn claim_new(&self) -> io::Result<Claim> {
        self.claim_with_extension(Format::Save.extension())
    }

    pub(super) fn claim_with_extension(&self, extension: &str) -> io::Result<Claim> {
        fs::create_dir_all(&self.0)?;
        Claim::on(&self.0.join(format!("{:016x}.{extension}", fastrand::u64(..))))
    }

    pub(super) fn unclaimed_paths(&self, extension: &'static str) -> impl Iterator<Item = PathBuf> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_claimed = |path: &Path| {
            File::open(lock_path(path))
                .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
        };
        paths.filter(move |path| path.extension().is_some_and(|it| it == extension) && !is_claimed(path))
    }

    /// The copies that no window is using, the newest first.
    pub(crate) fn unclaimed(&self) -> Vec<RecoveryCopy> {
        let mut copies: Vec<_> = self.unclaimed_paths(Format::Save.extension()).filter_map(read_copy).collect();
        copies.sort_by_key(|copy| std::cmp::Reverse(copy.written));
        copies
    }

    /// Deletes the copies that hold nothing of their own or are past the limit, and returns the rest.
    ///
    /// Games that a window was still playing, unsaved games, tried moves and saved games are counted apart, so that no
    /// run of one kind pushes out another. A saved game is kept because its file may be deleted.
    pub(crate) fn tidy(&self) -> Vec<RecoveryCopy> {
        let mut kept = Vec::new();
        let mut in_play = 0;
        let mut put_away = 0;
        let mut tried = 0;
        let mut saved_files = Vec::new();
        for copy in self.unclaimed() {
            let Some(header) = &copy.header else { continue };
            let is_wanted = if header.reopen && (header.unsaved || !header.undone.is_empty() || in_play == 0) {
                in_play += 1;
                in_play <= Self::KEPT
            } else if header.tried {
                tried += 1;
                tried <= Self::KEPT
            } else if header.unsaved {
                put_away += 1;
                put_away <= Self::KEPT
            } else if let Some((path, _)) = header.file.as_ref().filter(|(path, _)| !saved_files.contains(path)) {
                saved_files.push(path.clone());
                saved_files.len() <= Self::KEPT
            } else {
                false
            };
            if is_wanted || Claim::on(&copy.path).and_then(|claim| claim.remove()).is_err() {
                kept.push(copy);
            }
        }
        kept
    }
}

fn read_copy(path: PathBuf) -> Option<RecoveryCopy> {
    let start = read_start(&path, 64 << 10).ok()?;
    let written = fs::metadata(&path).and_then(|it| it.modified()).ok()?;
    let start = String::from_utf8_lossy(&start);
    let header = start.lines().next().and_then(|line| ron_options().from_str(line.strip_prefix(HEADER_PREFIX)?).ok());
    Some(RecoveryCopy { path, header, written })
}
