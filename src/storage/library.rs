//! A file of games: a first look at it, and saving it.

use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::atomic::WriteStage;
use super::error::{OpenError, SaveError};
use super::games::{Fingerprint, check_readable_size, open_games_to_edit, read_start};
use super::replace::{Overwrite, replace_file, replace_in_steps};
use crate::formats::{Charset, Format, GameFile, ReadError, to_save};
use crate::game::Game;
use crate::library::{Encoding, Library, Row, WriteError};
use crate::rules::Variant;

/// The rows of a PDN file's first games, from its first bytes alone, to show while the whole of it is opened.
///
/// The last game that is seen is left out, since it may be cut off. Any error is left for the real opening to report.
pub(crate) fn first_rows(path: &Path, read_as: Option<Variant>) -> Vec<Row> {
    const LOOK: u64 = 128 << 10;
    const ROWS: usize = 100;
    let Some(file) = read_start(path, LOOK).ok().and_then(|start| GameFile::read(start).ok()) else {
        return Vec::new();
    };
    (0..file.count() - 1).take(ROWS).map(|index| Row::of_read(&file.game(index, read_as))).collect()
}

/// A library as it now is on the disk.
#[derive(Debug)]
pub(crate) struct SavedLibrary {
    /// See [`Library::written`].
    pub(crate) library: Library,
    pub(crate) fingerprint: Fingerprint,
    /// Where the old file is kept, if it is.
    pub(crate) backup: Option<PathBuf>,
}

/// Writes `library` to `path` atomically.
pub(crate) fn save_library(
    path: &Path,
    library: &Library,
    encoding: Encoding,
    overwrite: Overwrite,
) -> Result<SavedLibrary, SaveError> {
    save_in_steps(path, library, encoding, overwrite, |_| Ok(()))
}

fn save_in_steps(
    path: &Path,
    library: &Library,
    encoding: Encoding,
    overwrite: Overwrite,
    before: impl Fn(WriteStage) -> Result<(), SaveError>,
) -> Result<SavedLibrary, SaveError> {
    let overwrite = match overwrite {
        Overwrite::Unchanged(known) if library.is_encoding_in_doubt() => Overwrite::UnchangedButKept(known),
        other => other,
    };
    let library = library.written(encoding)?;
    let bytes = library.stored();
    let backup = replace_in_steps(path, overwrite, |out| Ok(out.write_all(&bytes)?), before)?.backup;
    let fingerprint = Fingerprint::of(&bytes);
    Ok(SavedLibrary { library, fingerprint, backup })
}

/// Writes `game` to `path` as a save file, atomically.
pub(crate) fn save_game(path: &Path, game: &Game, overwrite: Overwrite) -> Result<SavedLibrary, SaveError> {
    let text = to_save(game);
    check_readable_size(Format::Save, text.len())?;
    let read_back = GameFile::read(text.clone().into()).map_err(|_| WriteError::Unreadable { number: 1 })?;
    let backup = replace_file::<SaveError>(path, overwrite, |out| Ok(out.write_all(text.as_bytes())?))?.backup;
    let fingerprint = Fingerprint::of(text.as_bytes());
    Ok(SavedLibrary { library: Library::open(read_back.into(), None), fingerprint, backup })
}

/// Saves the PDN file at `path`, which need not exist, after `add` has added to it. If another window or command gets
/// there first, it starts again from what that has left.
pub(crate) fn add_to_file(
    path: &Path,
    charset: Option<Charset>,
    encoding: Encoding,
    add: impl Fn(Library) -> Library,
) -> Result<SavedLibrary, SaveError> {
    const MOST_TRIES: usize = 1000;
    let attempt = |_| {
        let (library, overwrite) = match open_games_to_edit(path, charset, &mut |_| ControlFlow::Continue(())) {
            Ok((old, _)) if old.format() != Format::Pdn || !old.is_document() => return Err(SaveError::NotPdn),
            Ok((old, fingerprint)) => (Library::open(old.into(), None), Overwrite::Unchanged(fingerprint)),
            Err(OpenError::Disk(error)) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            Err(OpenError::Content(error)) if error != ReadError::Empty => return Err(SaveError::Unreadable(error)),
            Err(_) => (Library::empty(), Overwrite::Nothing),
        };
        save_library(path, &add(library), encoding, overwrite)
    };
    let mut outcomes = (0..MOST_TRIES).map(attempt);
    outcomes.find(|it| !matches!(it, Err(SaveError::ChangedElsewhere))).unwrap_or(Err(SaveError::ChangedElsewhere))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::Arc;

    use super::*;
    use crate::library::GameId;

    const OLD: &str = "[Round \"1\"]\n1. 32-28 *\n\n[Round \"2\"]\n1. 31-27 *\n";
    const NEW: &str = "[Round \"2\"]\n1. 31-27 *\n";

    /// A file, opened, with its first game deleted.
    fn edited_in(folder: &Path) -> (PathBuf, Library, Overwrite) {
        let path = folder.join("club.pdn");
        fs::write(&path, OLD).unwrap();
        let (file, fingerprint) = open_games_to_edit(&path, None, &mut |_| ControlFlow::Continue(())).unwrap();
        let mut library = Library::open(Arc::new(file), None);
        library.delete(GameId::from_index(0));
        (path, library, Overwrite::Unchanged(fingerprint))
    }

    #[test]
    fn a_save_that_fails_at_any_step_leaves_the_file_whole_and_can_be_tried_again() {
        for failing in [WriteStage::Create, WriteStage::Write, WriteStage::Flush, WriteStage::Replace] {
            let folder = tempfile::tempdir().unwrap();
            let (path, library, overwrite) = edited_in(folder.path());
            let before =
                |step| if step == failing { Err(SaveError::Disk(ErrorKind::StorageFull.into())) } else { Ok(()) };
            assert!(save_in_steps(&path, &library, Encoding::Keep, overwrite, before).is_err());
            assert_eq!(fs::read_to_string(&path).unwrap(), OLD);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
            let saved = save_library(&path, &library, Encoding::Keep, overwrite).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), NEW);
            assert_eq!(saved.fingerprint, Fingerprint::of(NEW.as_bytes()));
        }
    }

    #[test]
    fn a_change_by_something_else_is_noticed_even_during_the_save() {
        for moment in [WriteStage::Create, WriteStage::Flush, WriteStage::Replace] {
            let folder = tempfile::tempdir().unwrap();
            let (path, library, overwrite) = edited_in(folder.path());
            let theirs = OLD.replace("32-28", "33-28");
            let before = |step| if step == moment { Ok(fs::write(&path, &theirs)?) } else { Ok(()) };
            let refused = save_in_steps(&path, &library, Encoding::Keep, overwrite, before);
            assert!(matches!(refused, Err(SaveError::ChangedElsewhere)));
            assert_eq!(fs::read_to_string(&path).unwrap(), theirs);

            let saved = save_library(&path, &library, Encoding::Keep, Overwrite::Anything).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), NEW);
            assert_eq!(fs::read_to_string(saved.backup.unwrap()).unwrap(), theirs);
        }
    }

    #[test]
    fn a_new_file_does_not_replace_one_that_has_appeared() {
        let folder = tempfile::tempdir().unwrap();
        let (path, library, _) = edited_in(folder.path());
        let save = || save_library(&path, &library, Encoding::Keep, Overwrite::Nothing);
        assert!(matches!(save(), Err(SaveError::ChangedElsewhere)));
        fs::remove_file(&path).unwrap();
        assert_eq!(save().unwrap().library.count(), 1);
    }

    #[test]
    fn a_file_whose_encoding_was_guessed_is_kept_when_it_is_first_rewritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.pdn");
        let old = [b"[White \"Andr\xe9\"]\n1. 33-28 *\n\n", OLD.as_bytes()].concat();
        fs::write(&path, &old).unwrap();
        let (file, mut fingerprint) = open_games_to_edit(&path, None, &mut |_| ControlFlow::Continue(())).unwrap();
        let mut library = Library::open(Arc::new(file), None);
        for is_first in [true, false] {
            library.delete(GameId::from_index(1));
            let saved = save_library(&path, &library, Encoding::Keep, Overwrite::Unchanged(fingerprint)).unwrap();
            assert_eq!(saved.backup.map(|backup| fs::read(backup).unwrap()), is_first.then(|| old.clone()));
            (library, fingerprint) = (saved.library, saved.fingerprint);
        }
    }

    #[test]
    fn games_that_are_added_at_the_same_time_are_all_there() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.pdn");
        let add = |mut library: Library| {
            library.add_text(NEW.to_owned());
            library
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..5).for_each(|_| drop(add_to_file(&path, None, Encoding::Keep, add).unwrap())));
            }
        });
        assert_eq!(GameFile::read(fs::read(&path).unwrap()).unwrap().count(), 20);
    }

    #[test]
    fn the_first_rows_are_those_of_the_whole_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("large.pdn");
        let game = |round| format!("[Round \"{round}\"]\n1. 32-28 {{{}}} 19-23 2-0\n\n", "long ".repeat(1000));
        fs::write(&path, (0..50).map(game).collect::<String>()).unwrap();
        let whole = GameFile::read(fs::read(&path).unwrap()).unwrap();
        let rows = first_rows(&path, None);
        assert!((20..50).contains(&rows.len()));
        assert!(rows.into_iter().zip(whole.games()).all(|(row, read)| row == Row::of_read(&read)));
    }
}
