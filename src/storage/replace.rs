//! Writing over one of the user's files without losing anything that it held.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::atomic::{WriteStage, flush, write_in_steps};
use super::error::SaveError;
use super::games::{Fingerprint, read_start};
use crate::formats::{Format, GameFile, ReadError};

/// What a save may replace. If the file is gone, it is always written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    /// Nothing but a blank file.
    Nothing,
    /// The file as it was when it was read or last saved.
    Unchanged(Fingerprint),
    /// The same, but it may have been misread, and so is kept under another name.
    UnchangedButKept(Fingerprint),
    /// Whatever is there, since the user has said so. It is kept under another name.
    Anything,
}

pub(crate) struct Replaced {
    /// Where the old file now is. It is not kept if the new one begins with all its bytes.
    pub(crate) backup: Option<PathBuf>,
}

/// Puts what `write` produces at `path`, atomically.
pub(crate) fn replace_file<E: From<SaveError> + From<io::Error>>(
    path: &Path,
    overwrite: Overwrite,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<Replaced, E> {
    replace_in_steps(path, overwrite, write, |_| Ok(()))
}

pub(super) fn replace_in_steps<E: From<SaveError> + From<io::Error>>(
    path: &Path,
    overwrite: Overwrite,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    before: impl Fn(WriteStage) -> Result<(), E>,
) -> Result<Replaced, E> {
    // At the last moment, since writing a large file takes long enough for something else to change the old one.
    let backup = write_in_steps(path, write, before, |new| Ok(make_way(path, overwrite, new)?))?;
    Ok(Replaced { backup })
}

/// Fails if the file at `path` may not be replaced by `new`. Returns any backup.
fn make_way(path: &Path, overwrite: Overwrite, mut new: &File) -> Result<Option<PathBuf>, SaveError> {
    let Some(found) = Fingerprint::of_file(path)? else { return Ok(None) };
    let mut keep = || {
        new.rewind()?;
        let new_start = Fingerprint::of_all(new.take(fs::metadata(path)?.len()))?;
        Ok(if new_start == found { None } else { Some(back_up(path)?) })
    };
    match overwrite {
        Overwrite::Unchanged(known) if found == known => Ok(None),
        Overwrite::UnchangedButKept(known) if found == known => keep(),
        Overwrite::Nothing | Overwrite::Anything if is_blank(path) => Ok(None),
        Overwrite::Anything => keep(),
        _ => Err(SaveError::ChangedElsewhere),
    }
}

fn is_blank(path: &Path) -> bool {
    read_start(path, Format::HEAD as u64)
        .is_ok_and(|start| start.len() < Format::HEAD && matches!(GameFile::read(start), Err(ReadError::Empty)))
}

/// Gives the file a second name beside the first, and never one that is in use.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let original = fs::canonicalize(path)?;
    let mut names = (1..).map(|number| backup_name(path, number));
    let backup = names.find(|name| fs::symlink_metadata(name).is_err()).ok_or(ErrorKind::AlreadyExists)?;
    // The new file takes over only the name, so a link costs no space. Not every disk has links.
    fs::hard_link(&original, &backup).or_else(|_| copy(&original, &backup))?;
    Ok(backup)
}

/// It is made while a write has the folder locked, so it cannot be an atomic write of its own.
fn copy(original: &Path, backup: &Path) -> io::Result<()> {
    let copy = File::create_new(backup)?;
    fs::copy(original, backup).and_then(|_| flush(&copy)).inspect_err(|_| _ = fs::remove_file(backup))
}

/// `games.old.pdn`, then `games.old2.pdn`. The extension stays, so that the copy opens like the original.
fn backup_name(path: &Path, number: u32) -> PathBuf {
    // Leaves room for the suffix within the usual limit of 255 bytes.
    const LONGEST_STEM: usize = 220;
    let mut name = OsString::from(path.file_stem().unwrap_or_default());
    if name.len() > LONGEST_STEM {
        let stem = name.to_string_lossy().into_owned();
        name = stem[..stem.floor_char_boundary(LONGEST_STEM)].into();
    }
    name.push(if number == 1 { ".old.".to_owned() } else { format!(".old{number}.") });
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_file_is_kept_unless_the_new_one_begins_with_all_of_it() {
        for (new, is_kept) in [("old", false), ("old and more", false), ("ol", true), ("odd and more", true)] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("club.pdn");
            fs::write(&path, "old").unwrap();
            let write = |out: &mut dyn Write| Ok::<_, SaveError>(out.write_all(new.as_bytes())?);
            let backup = replace_file(&path, Overwrite::Anything, write).unwrap().backup;
            assert_eq!(backup.map(|backup| fs::read_to_string(backup).unwrap()).as_deref(), is_kept.then_some("old"));
            assert_eq!(fs::read_to_string(&path).unwrap(), new);
        }
    }
}
