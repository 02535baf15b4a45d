//! The user's own folders, where the settings, recovery copies, log and solved endings live.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{RecoveryFolder, TableCache};

/// In bytes.
const LONGEST_LOG: usize = 32 << 10;
/// In characters.
const LONGEST_ERROR: usize = 1000;

/// Where the program keeps what it remembers. None of it need exist yet.
#[derive(Clone, Debug)]
pub(crate) struct UserFolders {
    pub(crate) settings: PathBuf,
    pub(crate) recovery: RecoveryFolder,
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
            recovery: RecoveryFolder::new(data.join("recovery")),
            log: data.join("errors.log"),
            tables: TableCache::new(data.join("endings")),
        }
    }

    /// The user's documents folder, or else their home.
    pub(crate) fn documents() -> Option<PathBuf> {
        let folders = directories::UserDirs::new()?;
        folders.document_dir().into_iter().chain([folders.home_dir()]).find(|it| it.is_dir()).map(Path::to_owned)
    }

    /// The bytes of the settings file; `None` if there is none to read.
    pub(crate) fn read_settings(&self) -> Option<Vec<u8>> {
        super::games::read_start(&self.settings, 16 << 20).ok()
    }

    pub(crate) fn write_settings(&self, text: &str) -> io::Result<()> {
        self.settings.parent().map_or(Ok(()), fs::create_dir_all)?;
        super::write_atomically(&self.settings, text.as_bytes())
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
        self.log.parent().map(fs::create_dir_all);
        super::write_atomically(&self.log, kept.as_bytes()).ok();
    }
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
