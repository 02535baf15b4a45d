//! Replacing a file so that it is always either the old one or the new one, whole.
//!
//! The crates for this keep no access list, and leave no moment between the flush and the rename to look at the old file.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::temporary::{TemporaryPath, remove_abandoned_beside};

/// The steps of a write, each of which a test can make fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WriteStage {
    Create,
    Write,
    Flush,
    Replace,
}

/// Replaces the file at `path`, keeping its permissions and following a symbolic link.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomically_with(path, |file| file.write_all(bytes))
}

/// The same, for content that `write` produces piece by piece. If that fails, the old file stays.
pub(super) fn write_atomically_with<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    write_in_steps(path, write, |_| Ok(()), |_| Ok(()))
}

/// The same, asking `before` each step whether to go on. `last_look` is given the whole new file just before the
/// rename, and no other window or command gets in between the two.
pub(super) fn write_in_steps<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    before: impl Fn(WriteStage) -> Result<(), E>,
    last_look: impl FnOnce(&File) -> Result<T, E>,
) -> Result<T, E> {
    let path = follow_links(path)?;
    let old = replaceable_file(&path)?;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    remove_abandoned_beside(&path);
    #[cfg(all(test, feature = "gui"))]
    super::full_disk::check(folder)?;

    before(WriteStage::Create)?;
    let (temporary, file) = TemporaryPath::create_in(folder)?;
    if let Some(old) = &old {
        copy_ownership(old, &file);
        #[cfg(unix)]
        copy_attributes(&path, &file)?;
    }
    before(WriteStage::Write)?;
    let mut file = BufWriter::new(file);
    write(&mut file)?;
    before(WriteStage::Flush)?;
    let file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
    flush(&file)?;
    // Windows and some network folders can neither lock a folder nor flush it, which is no reason not to save.
    let folder = File::open(folder).ok();
    folder.as_ref().map(File::lock);
    before(WriteStage::Replace)?;
    let seen = last_look(&file)?;
    temporary.rename_to(&path)?;
    // This makes the rename outlast a power cut.
    folder.as_ref().map(File::sync_all);
    Ok(seen)
}

/// What is at `path` now. A rename would also replace the things refused here, which the user means to keep.
fn replaceable_file(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Err(ErrorKind::Unsupported.into()),
        Ok(found) if found.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        found => Ok(found.ok()),
    }
}

/// Only an administrator may give a file away, and a FAT stick has no permissions. Neither is a reason not to save.
fn copy_ownership(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid()))).ok();
    }
    new.set_permissions(old.permissions()).ok();
}

/// With an access list, the group bits of the mode are only its mask, and without the list they would be rights.
#[cfg(unix)]
fn copy_attributes(old: &Path, new: &File) -> io::Result<()> {
    use xattr::FileExt;
    const ACCESS_LIST: &str = "system.posix_acl_access";
    // The folder may have handed one down.
    new.remove_xattr(ACCESS_LIST).ok();
    for name in xattr::list(old).into_iter().flatten() {
        let copied = xattr::get(old, &name).and_then(|value| new.set_xattr(&name, &value.unwrap_or_default()));
        if name == ACCESS_LIST {
            copied?;
        }
    }
    Ok(())
}

/// Some network disks cannot be asked to flush a file, which is no reason not to save.
pub(super) fn flush(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if [nix::libc::ENOTSUP, nix::libc::ENOTTY].map(Some).contains(&error.raw_os_error()) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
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
        for failing in [WriteStage::Create, WriteStage::Write, WriteStage::Flush, WriteStage::Replace] {
            let (folder, path) = folder_with_old_file();
            let before = |step| if step == failing { Err(ErrorKind::StorageFull.into()) } else { Ok(()) };
            let error = write_in_steps(&path, |file| file.write_all(&[b'n'; 100_000]), before, |_| Ok(())).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::StorageFull);
            assert_eq!(fs::read_to_string(&path).unwrap(), "old");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }

    #[test]
    fn a_disk_that_fills_halfway_leaves_the_old_file_whole() {
        let (_folder, path) = folder_with_old_file();
        let half = |file: &mut dyn Write| -> io::Result<()> {
            file.write_all(&[b'n'; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        };
        assert!(write_atomically_with(&path, half).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }

    #[test]
    fn the_longest_file_name_can_be_written() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("n".repeat(255));
        write_atomically(&path, b"new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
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

    #[cfg(target_os = "linux")]
    #[test]
    fn a_write_keeps_an_access_list_and_needs_no_disk_that_can_flush() {
        // The owner and user 1234 may write, the group may read, and the mask allows writing.
        let entries =
            [(1u16, 6u16, u32::MAX), (2, 6, 1234), (4, 4, u32::MAX), (0x10, 6, u32::MAX), (0x20, 0, u32::MAX)];
        let entries = entries
            .map(|(tag, rights, id)| [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
        let (_folder, path) = folder_with_old_file();
        let list = || xattr::get(&path, "system.posix_acl_access").ok().flatten();
        // Not every disk has them.
        xattr::set(&path, "system.posix_acl_access", &[vec![2, 0, 0, 0], entries.concat()].concat()).ok();
        let before = list();
        write_atomically(&path, b"new").unwrap();
        assert_eq!(list(), before);

        let unflushable = File::open("/dev/null").unwrap();
        assert!(unflushable.sync_all().is_err() && flush(&unflushable).is_ok());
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
