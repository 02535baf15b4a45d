//! Writing over one of the user's files without losing anything that it held.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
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
    pub(crate) fingerprint: Fingerprint,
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
    let old_length = fs::metadata(path).map_or(0, |old| old.len());
    let new = Cell::new(NewFile { start_left: old_length, start: Fingerprint::EMPTY, whole: Fingerprint::EMPTY });
    let mut backup = None;
    let check = |step| {
        before(step)?;
        // At the last moment, since writing a large file takes long enough for something else to change the old one.
        if step == WriteStage::Replace {
            backup = make_way(path, overwrite, new.get().start)?;
        }
        Ok::<_, E>(())
    };
    write_in_steps(path, |out| write(&mut Watched { out, new: &new }), check)?;
    Ok(Replaced { fingerprint: new.get().whole, backup })
}

/// The fingerprints of what has been written: of as much as the old file is long, and of all.
#[derive(Clone, Copy)]
struct NewFile {
    start_left: u64,
    start: Fingerprint,
    whole: Fingerprint,
}

struct Watched<'a> {
    out: &'a mut dyn Write,
    new: &'a Cell<NewFile>,
}

impl Write for Watched<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = &bytes[..self.out.write(bytes)?];
        let NewFile { start_left, start, whole } = self.new.get();
        let (of_start, rest) = written.split_at(start_left.min(written.len() as u64) as usize);
        let whole = whole.followed_by(of_start);
        let start = if of_start.is_empty() { start } else { whole };
        self.new.set(NewFile { start_left: start_left - of_start.len() as u64, start, whole: whole.followed_by(rest) });
        Ok(written.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Fails if the file at `path` may not be replaced. Returns any backup.
fn make_way(path: &Path, overwrite: Overwrite, new_start: Fingerprint) -> Result<Option<PathBuf>, SaveError> {
    let Some(found) = Fingerprint::of_file(path)? else { return Ok(None) };
    let keep = || Ok((found != new_start).then(|| back_up(path)).transpose()?);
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
