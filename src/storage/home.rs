//! The user's own folders, where the settings and recovery copies live.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::RecoveryFolder;

/// Where the program keeps what it remembers. Neither place need exist yet.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    pub(crate) settings: PathBuf,
    pub(crate) recovery: RecoveryFolder,
}

impl Home {
    /// The system's usual folders; `None` if the user has no home.
    pub(crate) fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "Draughts")?;
        Some(Self::within(folders.config_dir(), folders.data_local_dir()))
    }

    pub(crate) fn within(config: &Path, data: &Path) -> Self {
        Self { settings: config.join("settings.ron"), recovery: RecoveryFolder::new(data.join("recovery")) }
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
