//! Reading users' game files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::{OpenError, SaveError};
use crate::formats::{Format, GameFile, Watch};

/// A hash of a file's content, to notice that something else has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    /// FNV-1a. Recovery copies store it, so it must not change between releases as the standard hasher may.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// Whether the file at `path` exists and has other content.
    pub(crate) fn differs_from(self, path: &Path) -> bool {
        read_start(path, Format::Save.largest_file() + 1).is_ok_and(|bytes| Self::of(&bytes) != self)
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
pub(crate) fn open_games(path: &Path, watch: Watch) -> Result<(GameFile, Option<Fingerprint>), OpenError> {
    const CHUNK: u64 = 16 << 20;
    let found = fs::metadata(path)?;
    if found.is_dir() {
        return Err(OpenError::Disk(ErrorKind::IsADirectory.into()));
    }
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(Format::HEAD as u64).read_to_end(&mut bytes)?;
    let format = Format::recognise(&bytes, found.len())?;
    bytes.try_reserve_exact(usize::try_from(found.len()).unwrap_or(usize::MAX)).map_err(io::Error::from)?;
    // A pipe has no size to check beforehand.
    while file.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0 {
        Format::recognise(&bytes, bytes.len() as u64)?;
        if watch(0.0).is_break() {
            return Err(OpenError::Cancelled);
        }
    }
    let fingerprint = (format == Format::Save).then(|| Fingerprint::of(&bytes));
    let mut is_cancelled = false;
    let games = GameFile::read_watched(bytes, &mut |share| {
        let answer = watch(share);
        is_cancelled |= answer.is_break();
        answer
    });
    if is_cancelled {
        return Err(OpenError::Cancelled);
    }
    Ok((games?, fingerprint))
}

/// Whether two paths, of which at least one exists, lead to one file.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().ok() == other.canonicalize().ok()
}

/// Fails if writing one game to `path` would replace several.
pub(crate) fn check_not_collection(path: &Path) -> Result<(), SaveError> {
    let holds_several =
        |length| read_start(path, length).is_ok_and(|start| GameFile::read(start).is_ok_and(|file| file.count() > 1));
    // A short look settles nearly every file. The long one passes the longest game, so that a second one shows.
    let looks = [64 << 10, Format::Pdn.largest_game() + (1 << 20)];
    if looks.into_iter().any(holds_several) { Err(SaveError::HoldsManyGames) } else { Ok(()) }
}

/// Fails if one game of this many `bytes` would be refused on opening.
pub(crate) fn check_readable_size(format: Format, bytes: usize) -> Result<(), SaveError> {
    let limit = format.largest_game();
    if bytes as u64 > limit { Err(SaveError::TooLarge(limit)) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::formats::ReadError;

    #[test]
    fn each_reason_not_to_open_has_its_own_error() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.pdn");
        let open = |answer: ControlFlow<()>| open_games(&path, &mut |_| answer);
        assert!(matches!(open(ControlFlow::Continue(())), Err(OpenError::Disk(_))));
        fs::write(&path, "A shopping list").unwrap();
        assert!(matches!(open(ControlFlow::Continue(())), Err(OpenError::Content(ReadError::NoGame))));
        fs::write(&path, "1. 32-28 * 1. 31-27 *").unwrap();
        assert!(matches!(open(ControlFlow::Break(())), Err(OpenError::Cancelled)));
        assert_eq!(open(ControlFlow::Continue(())).unwrap().0.count(), 2);
        assert!(matches!(check_not_collection(&path), Err(SaveError::HoldsManyGames)));
    }

    #[test]
    fn a_game_may_be_written_exactly_when_it_can_be_read() {
        let limit = Format::Pdn.largest_game() as usize;
        for size in [limit, limit + 1] {
            let pdn = format!("1. 32-28 {{{}}}", "a".repeat(size - "1. 32-28 {}".len()));
            let is_read = GameFile::read(pdn.into()).unwrap().game(0, None).fault().is_none();
            assert_eq!(check_readable_size(Format::Pdn, size).is_ok(), is_read);
        }
        let limit = Format::Save.largest_game();
        for size in [limit, limit + 1] {
            let is_read = Format::recognise(b"(version: 1", size).is_ok();
            assert_eq!(check_readable_size(Format::Save, size as usize).is_ok(), is_read);
        }
    }
}
