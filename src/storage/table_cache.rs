//! The folder in which solved endings are kept between runs.
//!
//! A file is a table's bytes, then a CRC-32 of its name and those bytes. Any of them may be deleted at any time.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::SystemTime;

use super::atomic::write_atomically_with;
use crate::computer::TableStore;

const MOST_BYTES: u64 = 500_000_000;
const DISK_SHARE: u64 = 10;
const EXTENSION: &str = "ending";
const CHECKSUM_BYTES: usize = 4;

/// At most 500 MB of tables, and a tenth of the room that the disk has for them. Those that have gone unused the longest make room.
/// The folder need not exist yet.
#[derive(Clone, Debug)]
pub(crate) struct TableCache {
    folder: PathBuf,
    most_bytes: u64,
}

impl TableCache {
    /// In the system's usual folder; `None` if the user has no home.
    pub(crate) fn of_user() -> Option<Self> {
        Some(Self::new(directories::ProjectDirs::from("", "", "Draughts")?.cache_dir().join("endings")))
    }

    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder, most_bytes: MOST_BYTES }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.{EXTENSION}"))
    }

    fn read(&self, name: &str, length: usize) -> io::Result<Vec<u8>> {
        let path = self.path(name);
        let found = fs::metadata(&path)?;
        if !found.is_file() || found.len() != (length + CHECKSUM_BYTES) as u64 {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let mut bytes = vec![0; length];
        let mut stored = [0; CHECKSUM_BYTES];
        let mut file = File::open(&path)?;
        file.read_exact(&mut bytes)?;
        file.read_exact(&mut stored)?;
        if stored != checksum(name, &bytes) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        // The date says when a table was last used. A folder that cannot be written still serves.
        File::options().write(true).open(&path).and_then(|file| file.set_modified(SystemTime::now())).ok();
        Ok(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let path = self.path(name);
        fs::remove_file(&path).ok();
        self.make_room((bytes.len() + CHECKSUM_BYTES) as u64, fs4::available_space(&self.folder)?)?;
        write_atomically_with(&path, |file| {
            file.write_all(bytes)?;
            file.write_all(&checksum(name, bytes))
        })
    }

    /// Deletes tables until `needed` more bytes are within the limits. Files that are not ours stay.
    fn make_room(&self, needed: u64, free: u64) -> io::Result<()> {
        let mut tables = Vec::new();
        for entry in fs::read_dir(&self.folder)?.flatten() {
            let Some(found) = entry.metadata().ok().filter(fs::Metadata::is_file) else { continue };
            if entry.path().extension().is_some_and(|extension| extension == EXTENSION) {
                tables.push((found.modified()?, entry.path(), found.len()));
            }
        }
        tables.sort_by_key(|&(used, ..)| used);
        let mut total: u64 = tables.iter().map(|(.., bytes)| bytes).sum();
        let most = self.most_bytes.min(free.saturating_add(total) / DISK_SHARE);
        let room = most.checked_sub(needed).ok_or(io::ErrorKind::FileTooLarge)?;
        for (_, path, bytes) in tables {
            if total > room && (fs::remove_file(&path).is_ok() || !path.exists()) {
                total -= bytes;
            }
        }
        if total > room { Err(io::ErrorKind::QuotaExceeded.into()) } else { Ok(()) }
    }
}

impl TableStore for TableCache {
    fn load(&self, name: &str, length: usize) -> Option<Vec<u8>> {
        self.read(name, length).ok()
    }

    fn save(&self, name: &str, bytes: &[u8]) {
        self.write(name, bytes).ok();
    }
}

/// The name counts too, so that a file under another's name is not believed.
fn checksum(name: &str, bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::computer::{Tables, Verdict};
    use crate::rules::Variant;

    fn set_age(path: &std::path::Path, hours: u64) {
        let then = SystemTime::now() - Duration::from_secs(3600 * hours);
        File::options().write(true).open(path).unwrap().set_modified(then).unwrap();
    }

    #[test]
    fn a_file_that_is_changed_cut_lengthened_or_renamed_is_not_believed() {
        let folder = tempfile::tempdir().unwrap();
        let cache = TableCache::new(folder.path().join("not/there/yet"));
        assert_eq!(cache.load("a", 3), None);
        cache.save("a", &[1, 2, 3]);
        assert_eq!(cache.load("a", 3), Some(vec![1, 2, 3]));
        let whole = fs::read(cache.path("a")).unwrap();
        fs::write(cache.path("b"), &whole).unwrap();
        assert_eq!(cache.load("b", 3), None);
        for place in 0..whole.len() {
            let mut changed = whole.clone();
            changed[place] ^= 1;
            for damaged in [changed, whole[..place].to_vec(), [&whole, &whole[place..]].concat()] {
                fs::write(cache.path("a"), damaged).unwrap();
                assert_eq!(cache.load("a", 3), None);
            }
        }
    }

    #[test]
    fn the_tables_unused_the_longest_make_room_and_other_files_stay() {
        let folder = tempfile::tempdir().unwrap();
        let cache = TableCache { folder: folder.path().to_owned(), most_bytes: 350 };
        let [notes, abandoned] = ["notes.txt", ".draughts-0.tmp"].map(|name| folder.path().join(name));
        for path in [&notes, &abandoned] {
            fs::write(path, [0; 1000]).unwrap();
            set_age(path, 9);
        }
        for (name, hours) in [("a", 3), ("b", 2), ("c", 1)] {
            cache.save(name, &[7; 100]);
            set_age(&cache.path(name), hours);
        }
        assert!(cache.load("a", 100).is_some());
        cache.save("d", &[7; 100]);
        cache.save("huge", &[7; 350]);
        let kept = ["a", "b", "c", "d", "huge"].map(|name| cache.path(name).exists());
        assert_eq!(kept, [true, false, true, true, false]);
        assert!(notes.exists() && !abandoned.exists());
        assert!(cache.make_room(104, 700).is_err() && cache.make_room(104, 1800).is_ok());
        assert_eq!(["a", "c", "d"].into_iter().filter(|name| cache.path(name).exists()).count(), 1);
    }

    #[test]
    fn a_damaged_or_missing_table_is_made_again_and_a_cache_that_cannot_be_written_does_no_harm() {
        let folder = tempfile::tempdir().unwrap();
        let rules = Variant::English.rules();
        let position = rules.parse_fen("W:WK14,K15:BK1").unwrap();
        let solve = |cache: &TableCache| {
            let tables = Tables::new(rules);
            assert!(tables.prepare(&position, Some(cache), &|| false, &mut |_| {}));
            tables.verdict_without_limits(&position)
        };
        let cache = TableCache::new(folder.path().to_owned());
        let verdict = solve(&cache);
        assert!(matches!(verdict, Verdict::Win(_)));
        let paths: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()).collect();
        let contents = || paths.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>();
        let whole = contents();
        assert_eq!(paths.len(), 3);
        for (path, bytes) in paths.iter().zip(&whole) {
            fs::write(path, vec![0; bytes.len()]).unwrap();
            assert_eq!(solve(&cache), verdict);
            assert_eq!(contents(), whole);
            fs::remove_file(path).unwrap();
            assert_eq!(solve(&cache), verdict);
            assert_eq!(contents(), whole);
        }
        assert_eq!(solve(&TableCache::new(paths[0].join("below-a-file"))), verdict);
    }
}
