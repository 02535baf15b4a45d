//! Replacing a file so that it is always either the old one or the new one, whole.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// The steps of a write, each of which a test can make fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Create,
    Write,
    Flush,
    Replace,
}

/// Replaces the file at `path`, keeping its permissions and following a symbolic link.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomically_with(path, |file| file.write_all(bytes))
}

/// The same, for content that `write` produces piece by piece.
pub(crate) fn write_atomically_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    write_in_steps(path, write, |_| Ok(()))
}

fn write_in_steps(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    before: impl Fn(Step) -> io::Result<()>,
) -> io::Result<()> {
    let path = follow_links(path)?;
    // A rename would succeed in each of these cases, and replace what the user meant to keep.
    match fs::metadata(&path) {
        Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Err(ErrorKind::Unsupported.into()),
        Ok(found) if found.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    before(Step::Create)?;
    let mut file = BufWriter::new(AtomicWriteFile::open(&path)?);
    before(Step::Write)?;
    write(&mut file)?;
    before(Step::Flush)?;
    let file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
    before(Step::Replace)?;
    file.commit()
}

/// The file that `path` leads to, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    fs::canonicalize(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with_old_file() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.draughts");
        fs::write(&path, "old").unwrap();
        (folder, path)
    }

    #[test]
    fn a_failure_at_any_step_leaves_the_old_file_whole_and_no_litter() {
        for failing in [Step::Create, Step::Write, Step::Flush, Step::Replace] {
            let (folder, path) = folder_with_old_file();
            let before = |step| if step == failing { Err(ErrorKind::StorageFull.into()) } else { Ok(()) };
            let error = write_in_steps(&path, |file| file.write_all(&[b'n'; 100_000]), before).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::StorageFull);
            assert_eq!(fs::read_to_string(&path).unwrap(), "old");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }

    #[test]
    fn a_disk_that_fills_halfway_leaves_the_old_file_whole() {
        let (_folder, path) = folder_with_old_file();
        let half = |file: &mut dyn Write| file.write_all(&[b'n'; 100_000]).and(Err(ErrorKind::StorageFull.into()));
        assert!(write_atomically_with(&path, half).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }

    #[test]
    fn a_read_only_file_or_a_folder_is_not_replaced() {
        let (folder, path) = folder_with_old_file();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(write_atomically(&path, b"new").unwrap_err().kind(), ErrorKind::PermissionDenied);
        assert_eq!(write_atomically(folder.path(), b"new").unwrap_err().kind(), ErrorKind::IsADirectory);
    }

    #[cfg(unix)]
    #[test]
    fn a_write_follows_a_link_and_keeps_the_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let (folder, path) = folder_with_old_file();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        let link = folder.path().join("link.draughts");
        symlink("game.draughts", &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
