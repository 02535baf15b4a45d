//! Our games on the disk: one save file a game, named by its date. A deleted one waits in a folder of its own.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::error::SaveError;
use super::games::{check_readable_size, is_same_file, read_start};
use super::locked_file::{LockedFile, files_in};
use super::private::create_folder_for;
use crate::formats::{Format, GameFile, decode_file, is_same_save, to_save};
use crate::game::Game;

/// How long a deleted game can be brought back.
const DELETED_KEPT: Duration = Duration::from_secs(30 * 24 * 3600);

#[derive(Clone, Debug)]
pub(crate) struct GamesFolder(pub(super) PathBuf);

/// One file of the folder, with what shows that it has changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptFile {
    pub(crate) path: PathBuf,
    pub(crate) written: SystemTime,
    bytes: u64,
}

impl GamesFolder {
    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    pub(crate) fn path_of(&self, name: &str) -> PathBuf {
        self.0.join(name).with_added_extension(Format::Save.extension())
    }

    /// The name of the game at `path`, which is also the mark of a match that begins with it.
    pub(crate) fn name_of(path: &Path) -> String {
        path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn holds(&self, path: &Path) -> bool {
        path.parent().is_some_and(|folder| self.0.is_dir() && is_same_file(folder, &self.0))
    }

    /// The day that begins a game's name: its own, or else today.
    pub(crate) fn day_of(game: &Game) -> String {
        let date = game.detail("Date").and_then(|date| jiff::civil::Date::strptime("%Y.%m.%d", date).ok());
        date.unwrap_or_else(|| jiff::ZonedDateTime::now().date()).to_string()
    }

    /// A place for a game that has none yet.
    pub(crate) fn claim_new(&self, game: &Game) -> LockedFile {
        let time = jiff::ZonedDateTime::now().strftime("%H%M%S%3f").to_string();
        LockedFile::on_new(self.path_of(&format!("{}_{time}_{:04}", Self::day_of(game), fastrand::u16(..10_000))))
    }

    /// Every game's file, the earliest first.
    pub(crate) fn files(&self) -> Vec<KeptFile> {
        let describe = |path: PathBuf| {
            let found = path.metadata().ok()?;
            Some(KeptFile { written: found.modified().ok()?, bytes: found.len(), path })
        };
        files_in(&self.0, Format::Save.extension()).into_iter().filter_map(describe).collect()
    }

    pub(crate) fn read_text(path: &Path) -> Option<String> {
        Some(decode_file(&read_start(path, Format::Save.largest_file()).ok()?))
    }

    pub(crate) fn read(path: &Path) -> Option<Game> {
        Some(GameFile::read(Self::read_text(path)?.into()).ok()?.game(0, None).game)
    }

    pub(crate) fn write(claim: &LockedFile, game: &Game) -> Result<(), SaveError> {
        let text = to_save(game);
        check_readable_size(Format::Save, text.len())?;
        Ok(claim.write(&text)?)
    }

    /// The files that hold this very game. Only the latest, and those of its own day, are looked at.
    pub(crate) fn find(&self, game: &Game) -> impl Iterator<Item = PathBuf> {
        const LATEST: usize = 100;
        let day = Self::day_of(game);
        let is_same = |kept: Game| kept.moves().eq(game.moves()) && is_same_save(&kept, game);
        let paths = files_in(&self.0, Format::Save.extension()).into_iter().rev().enumerate();
        let near = paths.filter(move |(place, path)| *place < LATEST || Self::name_of(path).starts_with(&day));
        near.map(|(_, path)| path).filter(move |path| Self::read(path).is_some_and(is_same))
    }

    /// Each deletion has a folder in here, named by its time.
    fn deleted(&self) -> PathBuf {
        self.0.with_file_name("deleted games")
    }

    fn deletions(&self) -> impl Iterator<Item = (u128, PathBuf)> {
        let folders = fs::read_dir(self.deleted()).into_iter().flatten().flatten();
        folders.filter_map(|folder| Some((folder.file_name().to_str()?.parse().ok()?, folder.path())))
    }

    /// Deletes these games so that one [`restore`](Self::restore) brings them back.
    pub(crate) fn delete(&self, paths: &[PathBuf]) -> io::Result<()> {
        let folder = self.deleted().join(since_1970().as_micros().to_string());
        for path in paths {
            let target = folder.join(path.file_name().unwrap_or_default());
            create_folder_for(&target)?;
            fs::rename(path, target)?;
        }
        Ok(())
    }

    pub(crate) fn can_restore(&self) -> bool {
        self.deletions().next().is_some()
    }

    /// Brings back the games that were deleted last, and returns one of them.
    pub(crate) fn restore(&self) -> io::Result<Option<PathBuf>> {
        let Some((time, folder)) = self.deletions().max() else { return Ok(None) };
        let mut restored = None;
        for path in files_in(&folder, Format::Save.extension()) {
            let name = Self::name_of(&path);
            let free = Some(self.path_of(&name)).filter(|own| !own.exists());
            let target = free.unwrap_or_else(|| self.path_of(&format!("{name}_{time}")));
            create_folder_for(&target)?;
            fs::rename(path, &target)?;
            restored = Some(target);
        }
        fs::remove_dir_all(folder)?;
        Ok(restored)
    }

    /// Clears away old deletions, and the locks of windows that were killed.
    pub(crate) fn tidy(&self) {
        let oldest = since_1970().saturating_sub(DELETED_KEPT).as_micros();
        for (_, folder) in self.deletions().filter(|&(time, _)| time < oldest) {
            fs::remove_dir_all(folder).ok();
        }
        for lock in files_in(&self.0, "lock") {
            drop(LockedFile::on(&lock));
        }
    }
}

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
