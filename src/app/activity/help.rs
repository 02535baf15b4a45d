//! The pages of the Help menu.

use super::behaviour::Behaviour;
use crate::storage::UserFolders;

pub(crate) enum Help {
    Keyboard,
    /// The log's lines, the latest first, and where it is kept.
    Log {
        lines: Vec<String>,
        path: String,
    },
    About,
}

impl Help {
    pub(super) fn log(home: &UserFolders) -> Self {
        let text = home.read_log();
        let path = home.log.display().to_string();
        Self::Log { lines: text.lines().rev().map(str::to_owned).collect(), path }
    }
}

impl Behaviour for Help {}
