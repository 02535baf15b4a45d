//! Reading users' game files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::formats::{Format, GameFile, Watch};

/// A hash of a file's content, to notice that something else has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    /// FNV-1a. Recovery copies store it, so it must not change between releases as the standard hasher may.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(
            bytes
                .iter()
                .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)),
        )
    }

    /// Whether the file at `path` exists and has other content.
    pub(crate) fn differs_from(self, path: &Path) -> bool {
        read_start(path, 65 << 20).is_ok_and(|bytes| Self::of(&bytes) != self)
    }
}

pub(super) fn read_start(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::Unsupported.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The games of a file, and its fingerprint if it is a save file.
///
/// What is wrong with the content comes back as a [`ReadError`](crate::formats::ReadError) inside the error.
pub(crate) fn read_games(path: &Path, watch: Watch) -> io::Result<(GameFile, Option<Fingerprint>)> {
    const CHUNK: u64 = 16 << 20;
    let found = fs::metadata(path)?;
    if found.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.by_ref().take(Format::HEAD as u64).read_to_end(&mut bytes)?;
    let format = Format::recognise(&bytes, found.len()).map_err(io::Error::other)?;
    bytes.try_reserve_exact(usize::try_from(found.len()).unwrap_or(usize::MAX))?;
    // A pipe has no size to check beforehand.
    while file.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0 {
        Format::recognise(&bytes, bytes.len() as u64).map_err(io::Error::other)?;
        if watch(0.0).is_break() {
            return Err(ErrorKind::Interrupted.into());
        }
    }
    let fingerprint = (format == Format::Save).then(|| Fingerprint::of(&bytes));
    Ok((GameFile::read_watched(bytes, watch).map_err(io::Error::other)?, fingerprint))
}

/// Whether two paths, of which at least one exists, lead to one file.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().ok() == other.canonicalize().ok()
}

/// Fails with [`ErrorKind::AlreadyExists`] if writing one game to `path` would replace several.
pub(crate) fn refuse_to_replace_collection(path: &Path) -> io::Result<()> {
    let holds_several =
        |length| read_start(path, length).is_ok_and(|start| GameFile::read(start).is_ok_and(|file| file.count() > 1));
    // A short look settles nearly every file. The long one passes the longest game, so that a second one shows.
    if [64 << 10, 17 << 20].into_iter().any(holds_several) { Err(ErrorKind::AlreadyExists.into()) } else { Ok(()) }
}
