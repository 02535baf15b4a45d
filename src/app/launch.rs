//! What the program was started with.

use std::path::PathBuf;

use super::notices::{Notices, Subject};
use super::settings::{Settings, Stored};
use crate::rules::{Rules, Variant};
use crate::storage::{UserFolders, migrate_recovery_copies, read_own_file, set_aside};
use crate::words::tr;

/// The settings are read first, because the window's size is among them.
pub(crate) struct Launch {
    pub(crate) home: Option<UserFolders>,
    /// Where a file dialog starts when no file is known.
    pub(crate) documents: Option<PathBuf>,
    pub(crate) settings: Settings,
    pub(super) notices: Notices,
    pub(crate) file: Option<PathBuf>,
    pub(crate) variant: Option<Variant>,
    pub(crate) fen: Option<String>,
}

impl Launch {
    pub(crate) fn new(home: Option<UserFolders>) -> Self {
        let stored = home.as_ref().and_then(|home| read_own_file(&home.settings)).map(|bytes| Stored::read(&bytes));
        let settings = match &stored {
            Some(Stored::Usable(settings) | Stored::Newer(settings)) => settings.clone(),
            Some(Stored::Damaged) | None => Settings::default(),
        };
        settings.select_wording();
        let mut notices = Notices::default();
        match (stored, &home) {
            (Some(Stored::Newer(_)), _) => notices.add(Subject::Program, tr!("settings-newer")),
            (Some(Stored::Damaged), Some(home)) => {
                let file = set_aside(&home.settings).display().to_string();
                notices.add(Subject::Program, tr!("settings-damaged", file = file));
            }
            _ => {}
        }
        home.iter().for_each(UserFolders::make_private);
        for path in home.iter().flat_map(migrate_recovery_copies) {
            notices.add(Subject::Program, tr!("recovery-damaged", file = path.display().to_string()));
        }
        Self { home, documents: None, settings, notices, file: None, variant: None, fen: None }
    }

    /// The rules of a game that this launch starts.
    pub(crate) fn rules(&self) -> Rules {
        self.variant.map_or(self.settings.setup.rules.rules(), |variant| *variant.rules())
    }
}
