//! Writing games over an existing file without losing anything that it held.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::atomic::{write_atomically, write_atomically_with};
use super::error::SaveError;
use super::games::{check_readable, open_games, read_start};
use crate::formats::{Format, Notice, PdnLines, to_pdn};
use crate::rules::Variant;

/// What is known of a new file while its games are written one by one.
pub(crate) struct Replacement {
    format: Format,
    count: usize,
    size: u64,
    whole: DefaultHasher,
    games: HashSet<u64>,
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    hasher.finish()
}

impl Replacement {
    pub(crate) fn new(format: Format) -> Self {
        Self { format, count: 0, size: 0, whole: DefaultHasher::new(), games: HashSet::new() }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// Notes the next game, and fails if the file could not be read again with it.
    pub(crate) fn add_game(&mut self, text: &str) -> Result<(), SaveError> {
        check_readable(self.format, text.as_bytes())?;
        self.count += 1;
        self.size += text.len() as u64;
        self.whole.write(text.as_bytes());
        self.games.insert(hash(text));
        let limit = self.format.largest_file();
        if self.size > limit { Err(SaveError::TooLarge(limit)) } else { Ok(()) }
    }

    /// Keeps the file at `path` under another name if it holds anything that the new one lacks, and returns that
    /// name. `variant` is that of PDN games which name none.
    pub(crate) fn back_up_if_anything_is_lost(
        &self,
        path: &Path,
        variant: Option<Variant>,
    ) -> io::Result<Option<PathBuf>> {
        let Ok(old) = fs::metadata(path) else { return Ok(None) };
        let is_unchanged = || old.len() == self.size && self.is_content_of(path).unwrap_or(false);
        if old.len() == 0 || is_unchanged() || self.has_every_game_of(path, variant) {
            return Ok(None);
        }
        back_up(path).map(Some)
    }

    fn is_content_of(&self, path: &Path) -> io::Result<bool> {
        let mut file = File::open(path)?;
        let mut hasher = DefaultHasher::new();
        let mut buffer = vec![0; 1 << 16];
        loop {
            match file.read(&mut buffer)? {
                0 => return Ok(hasher.finish() == self.whole.finish()),
                length => hasher.write(&buffer[..length]),
            }
        }
    }

    /// In any doubt the answer is no: a spare copy does less harm than a lost game.
    fn has_every_game_of(&self, path: &Path, variant: Option<Variant>) -> bool {
        let Ok((old, _)) = open_games(path, &mut |_| ControlFlow::Continue(())) else { return false };
        let is_kept = |index| {
            let read = old.game(index, variant);
            let is_certain = read.fault().is_none() && read.notices.iter().all(|it| *it == Notice::VariantGuessed);
            is_certain && self.games.contains(&hash(&to_pdn(read.game(), PdnLines::All)))
        };
        old.count() <= self.count && !old.may_have_text_outside_games() && (0..old.count()).all(is_kept)
    }
}

/// Writes a sheet to `path`. Any other kind of file that is there is kept, and its new name returned.
pub(crate) fn save_pdf(path: &Path, pdf: &[u8]) -> Result<Option<PathBuf>, SaveError> {
    const SIGNATURE: &[u8] = b"%PDF-";
    let is_other_kind = read_start(path, SIGNATURE.len() as u64).is_ok_and(|start| !SIGNATURE.starts_with(&start));
    let backup = is_other_kind.then(|| back_up(path)).transpose()?;
    write_atomically(path, pdf)?;
    Ok(backup)
}

/// Gives the file a second name beside the first, and never one that is in use.
pub(super) fn back_up(path: &Path) -> io::Result<PathBuf> {
    let original = fs::canonicalize(path)?;
    let mut names = (1..).map(|number| backup_name(path, number));
    let backup = names.find(|name| fs::symlink_metadata(name).is_err()).ok_or(ErrorKind::AlreadyExists)?;
    // The new file takes over only the name, so a link costs no space. Not every disk has links.
    fs::hard_link(&original, &backup)
        .or_else(|_| write_atomically_with(&backup, |copy| io::copy(&mut File::open(&original)?, copy).map(|_| ())))?;
    Ok(backup)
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
