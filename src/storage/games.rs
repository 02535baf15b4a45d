//! Reading users' game files.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::{OpenError, SaveError};
use crate::formats::{Charset, Format, GameFile, Watch, passed_limit};

/// A hash of a file's content, to notice that something else has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self::EMPTY.followed_by(bytes)
    }

    /// FNV-1a. Bookmarks store it, so it must not change between releases as the standard hasher may.
    fn followed_by(self, bytes: &[u8]) -> Self {
        let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(self.0, mix))
    }

    /// That of the file at `path`; `None` if there is none.
    pub(super) fn of_file(path: &Path) -> io::Result<Option<Self>> {
        match open_ordinary_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            opened => Self::of_all(opened?).map(Some),
        }
    }

    pub(super) fn of_all(mut content: impl Read) -> io::Result<Self> {
        let mut fingerprint = Self::EMPTY;
        io::copy(&mut content, &mut fingerprint)?;
        Ok(fingerprint)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl Write for Fingerprint {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        *self = self.followed_by(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A pipe or a device might never end, and what is read from it is gone.
fn open_ordinary_file(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.is_file() { File::open(path) } else { Err(ErrorKind::Unsupported.into()) }
}

pub(super) fn read_start(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_ordinary_file(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `charset` is that of a file which is not Unicode.
pub(crate) fn open_games(path: &Path, charset: Option<Charset>, watch: Watch) -> Result<GameFile, OpenError> {
    find_games(read_bytes(path, charset, watch)?, charset, watch)
}

/// The same with its fingerprint, which takes one more pass over the bytes.
pub(crate) fn open_games_to_edit(
    path: &Path,
    charset: Option<Charset>,
    watch: Watch,
) -> Result<(GameFile, Fingerprint), OpenError> {
    // Opening a pipe or a device could wait for ever, and it could not be written back.
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Err(OpenError::Disk(ErrorKind::Unsupported.into()));
    }
    let bytes = read_bytes(path, charset, watch)?;
    let fingerprint = Fingerprint::of(&bytes);
    Ok((find_games(bytes, charset, watch)?, fingerprint))
}

fn read_bytes(path: &Path, charset: Option<Charset>, watch: Watch) -> Result<Vec<u8>, OpenError> {
    const CHUNK: u64 = 16 << 20;
    let found = fs::metadata(path)?;
    if found.is_dir() {
        return Err(OpenError::Disk(ErrorKind::IsADirectory.into()));
    }
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    (&mut file).take(Format::HEAD as u64).read_to_end(&mut bytes)?;
    Format::recognise(&bytes, found.len(), charset)?;
    bytes.try_reserve_exact(usize::try_from(found.len()).unwrap_or(usize::MAX)).map_err(io::Error::from)?;
    // A pipe has no size to check beforehand.
    while (&mut file).take(CHUNK).read_to_end(&mut bytes)? > 0 {
        Format::recognise(&bytes, bytes.len() as u64, charset)?;
        if watch(0.0).is_break() {
            return Err(OpenError::Cancelled);
        }
    }
    Ok(bytes)
}

fn find_games(bytes: Vec<u8>, charset: Option<Charset>, watch: Watch) -> Result<GameFile, OpenError> {
    let mut is_cancelled = false;
    let games = GameFile::read_watched(bytes, charset, &mut |share| {
        let answer = watch(share);
        is_cancelled |= answer.is_break();
        answer
    });
    if is_cancelled {
        return Err(OpenError::Cancelled);
    }
    Ok(games?)
}

/// Whether two paths, of which at least one exists, lead to one file.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().ok() == other.canonicalize().ok()
}

/// The same, for paths of which neither need exist.
pub(crate) fn is_same_path(one: &Path, other: &Path) -> bool {
    one == other || one.exists() && is_same_file(one, other)
}

/// Fails if writing one game to `path` would replace several.
pub(crate) fn check_not_collection(path: &Path) -> Result<(), SaveError> {
    let holds_several =
        |length| read_start(path, length).is_ok_and(|start| GameFile::read(start).is_ok_and(|file| file.count() > 1));
    // A short look settles nearly every file. The long one passes the longest game, so that a second one shows.
    let looks = [64 << 10, Format::Pdn.largest_game() + (1 << 20)];
    if looks.into_iter().any(holds_several) { Err(SaveError::HoldsManyGames) } else { Ok(()) }
}

/// Fails if a game that was written as `text` would be refused on opening.
pub(crate) fn check_readable(format: Format, text: &str) -> Result<(), SaveError> {
    check_readable_size(format, text.len())?;
    let problem = (format == Format::Pdn).then(|| passed_limit(text)).flatten();
    problem.map_or(Ok(()), |problem| Err(SaveError::PastLimit(problem)))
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
        let open = |answer: ControlFlow<()>| open_games(&path, None, &mut |_| answer);
        assert!(matches!(open(ControlFlow::Continue(())), Err(OpenError::Disk(_))));
        fs::write(&path, "A shopping list").unwrap();
        assert!(matches!(open(ControlFlow::Continue(())), Err(OpenError::Content(ReadError::NoGame))));
        fs::write(&path, "1. 32-28 * 1. 31-27 *").unwrap();
        assert!(matches!(open(ControlFlow::Break(())), Err(OpenError::Cancelled)));
        assert_eq!(open(ControlFlow::Continue(())).unwrap().count(), 2);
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
            let is_read = Format::recognise(b"(version: 1", size, None).is_ok();
            assert_eq!(check_readable_size(Format::Save, size as usize).is_ok(), is_read);
        }
    }
}
