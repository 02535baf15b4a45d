//! A file of many games: a first look at it, and saving it.

use std::path::{Path, PathBuf};

use super::atomic::{Step, write_in_steps};
use super::error::SaveError;
use super::games::{Fingerprint, read_start};
use super::replacement::back_up;
use crate::formats::{Format, GameFile, ReadError};
use crate::library::{Encoding, Library, Row};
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

/// What a save may replace. If the file is gone, it is always written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    /// Nothing but a blank file.
    Nothing,
    /// The file as it was when it was read or last saved.
    Unchanged(Fingerprint),
    /// Whatever is there, since the user has said so. It is kept under another name.
    Anything,
}

/// A library as it now is on the disk.
#[derive(Debug)]
pub(crate) struct SavedLibrary {
    /// See [`Library::written`].
    pub(crate) library: Library,
    pub(crate) fingerprint: Fingerprint,
    /// Where the file is kept that [`Overwrite::Anything`] replaced.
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
    before: impl Fn(Step) -> Result<(), SaveError>,
) -> Result<SavedLibrary, SaveError> {
    let library = library.written(encoding)?;
    let mut fingerprint = Fingerprint::EMPTY;
    library.write_original(&mut fingerprint)?;
    let mut backup = None;
    let check = |step| {
        before(step)?;
        // At the last moment, since writing a large file takes long enough for something else to change the old one.
        if step == Step::Replace {
            backup = make_way(path, overwrite, fingerprint)?;
        }
        Ok::<_, SaveError>(())
    };
    write_in_steps(path, |out| Ok(library.write_original(out)?), check)?;
    Ok(SavedLibrary { library, fingerprint, backup })
}

/// Fails if the file at `path` may not be replaced by one with the `new` fingerprint. Returns any backup.
fn make_way(path: &Path, overwrite: Overwrite, new: Fingerprint) -> Result<Option<PathBuf>, SaveError> {
    let Some(found) = Fingerprint::of_file(path)? else { return Ok(None) };
    match overwrite {
        Overwrite::Unchanged(known) if found == known || found == new => Ok(None),
        Overwrite::Nothing | Overwrite::Anything if is_blank(path) => Ok(None),
        Overwrite::Anything if found == new => Ok(None),
        Overwrite::Anything => Ok(Some(back_up(path)?)),
        Overwrite::Nothing | Overwrite::Unchanged(_) => Err(SaveError::ChangedElsewhere),
    }
}

fn is_blank(path: &Path) -> bool {
    read_start(path, Format::HEAD as u64)
        .is_ok_and(|start| start.len() < Format::HEAD && matches!(GameFile::read(start), Err(ReadError::Empty)))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::ErrorKind;
    use std::ops::ControlFlow;
    use std::sync::Arc;

    use super::*;
    use crate::library::GameId;
    use crate::storage::open_games_to_edit;

    const OLD: &str = "[Round \"1\"]\n1. 32-28 *\n\n[Round \"2\"]\n1. 31-27 *\n";
    const NEW: &str = "[Round \"2\"]\n1. 31-27 *\n";

    /// A file, opened, with its first game deleted.
    fn edited_in(folder: &Path) -> (PathBuf, Library, Overwrite) {
        let path = folder.join("club.pdn");
        fs::write(&path, OLD).unwrap();
        let (file, fingerprint) = open_games_to_edit(&path, &mut |_| ControlFlow::Continue(())).unwrap();
        let mut library = Library::open(Arc::new(file), None);
        library.delete(GameId::from_index(0));
        (path, library, Overwrite::Unchanged(fingerprint))
    }

    #[test]
    fn a_save_that_fails_at_any_step_leaves_the_file_whole_and_can_be_tried_again() {
        for failing in [Step::Create, Step::Write, Step::Flush, Step::Replace] {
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
        for moment in [Step::Create, Step::Flush, Step::Replace] {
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
