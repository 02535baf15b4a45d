//! The user's own folders, where the settings, people, Our games, unsaved edits, log and solved endings live.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::TableCache;
use super::games_folder::GamesFolder;
use super::locked_file::files_in;
use super::private::create_folder_for;
use crate::game::PersonId;

/// In bytes.
const LONGEST_LOG: usize = 32 << 10;
/// In characters.
const LONGEST_ERROR: usize = 1000;

/// Where the program keeps what it remembers. None of it need exist yet.
#[derive(Clone, Debug)]
pub(crate) struct UserFolders {
    pub(crate) settings: PathBuf,
    pub(crate) games: GamesFolder,
    people: PathBuf,
    /// The journals of unsaved edits.
    pub(super) recovery: PathBuf,
    pub(crate) bookmark: PathBuf,
    pub(crate) log: PathBuf,
    pub(crate) tables: TableCache,
}

impl UserFolders {
    /// The system's usual folders; `None` if the user has no home.
    pub(crate) fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "Draughts")?;
        Some(Self { tables: TableCache::of_user()?, ..Self::within(folders.config_dir(), folders.data_local_dir()) })
    }

    pub(crate) fn within(config: &Path, data: &Path) -> Self {
        Self {
            settings: config.join("settings.ron"),
            games: GamesFolder(data.join("games")),
            people: data.join("people"),
            recovery: data.join("recovery"),
            bookmark: data.join("bookmark.ron"),
            log: data.join("errors.log"),
            tables: TableCache::new(data.join("endings")),
        }
    }

    /// For a user without a home. No system takes this path, so nothing is found and every write fails.
    pub(crate) fn nowhere() -> Self {
        Self::within("\0".as_ref(), "\0".as_ref())
    }

    /// Shuts other users out of folders that are there already. New ones are made that way.
    pub(crate) fn make_private(&self) {
        #[cfg(unix)]
        for folder in [&self.settings, &self.log].into_iter().filter_map(|file| file.parent()) {
            fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(super::private::PRIVATE)).ok();
        }
    }

    /// The user's documents folder, or else their home.
    pub(crate) fn documents() -> Option<PathBuf> {
        let folders = directories::UserDirs::new()?;
        folders.document_dir().into_iter().chain([folders.home_dir()]).find(|it| it.is_dir()).map(Path::to_owned)
    }

    pub(crate) fn person(&self, id: PersonId) -> PathBuf {
        self.people.join(format!("{}.ron", id.0))
    }

    pub(crate) fn people(&self) -> Vec<PathBuf> {
        files_in(&self.people, "ron")
    }

    pub(crate) fn read_log(&self) -> String {
        let bytes = super::games::read_start(&self.log, LONGEST_LOG as u64).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Adds a dated line to the log, and drops its oldest lines to keep it small. A log that fails is no error.
    pub(crate) fn write_to_log(&self, error: &str) {
        let error: String = error.chars().take(LONGEST_ERROR).collect();
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d %H:%M:%S UTC");
        let text = format!("{}{time}  {}\n", self.read_log(), error.replace(char::is_control, " "));
        let mut kept = text.as_str();
        while kept.len() > LONGEST_LOG {
            kept = kept.split_once('\n').map_or("", |(_, rest)| rest);
        }
        create_folder_for(&self.log).ok();
        super::write_atomically(&self.log, kept.as_bytes()).ok();
    }
}

/// The bytes of the settings or of a person's file; `None` if there are none to read.
pub(crate) fn read_own_file(path: &Path) -> Option<Vec<u8>> {
    super::games::read_start(path, 16 << 20).ok()
}

/// Replaces such a file by what `change` makes of its bytes, with no other window in between.
pub(crate) fn change_own_file(path: &Path, change: impl FnOnce(Option<&[u8]>) -> io::Result<String>) -> io::Result<()> {
    create_folder_for(path)?;
    let lock = fs::File::create(path.with_extension("lock"))?;
    // Some network folders cannot lock.
    lock.lock().ok();
    let text = change(read_own_file(path).as_deref())?;
    super::write_atomically(path, text.as_bytes())
}

/// Renames a damaged file so that it is out of the way but not lost, and returns where it now is.
pub(crate) fn set_aside(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = OsString::from(path);
        name.push(if number == 1 { ".damaged".to_owned() } else { format!(".damaged-{number}") });
        PathBuf::from(name)
    };
    let free = (1..u32::MAX).map(numbered).find(|candidate| !candidate.exists());
    free.filter(|free| fs::rename(path, free).is_ok()).unwrap_or_else(|| path.to_owned())
}
