//! Asking the user for a path: by the system's dialog, or else in the window.

use std::path::PathBuf;

use super::effect::{Effect, PathRequest};
use super::files::{self, Purpose};
use super::question::Question;
use super::shared::Shared;

pub(super) struct Picker {
    /// What the system's file dialog is open for.
    pub(super) open_for: Option<Purpose>,
    /// Where a file dialog starts when no file is known.
    documents: Option<PathBuf>,
}

impl Picker {
    pub(super) fn new(documents: Option<PathBuf>) -> Self {
        Self { open_for: None, documents }
    }

    /// There is one system dialog at a time. While one is open, this returns the question to ask in the window.
    pub(super) fn ask(&mut self, purpose: Purpose, shared: &mut Shared) -> Option<Question> {
        if self.open_for.is_some() {
            return Some(self.question(purpose, shared));
        }
        shared.effects.push(Effect::AskPath(self.request(&purpose, shared)));
        self.open_for = Some(purpose);
        None
    }

    pub(super) fn question(&self, purpose: Purpose, shared: &Shared) -> Question {
        let request = self.request(&purpose, shared);
        let name = request.save_as.map(|suggested| suggested.name).unwrap_or_default();
        let suggestion = request.folder.unwrap_or_default().join(name).display().to_string();
        Question::Path { purpose, title: request.title, suggestion }
    }

    fn request(&self, purpose: &Purpose, shared: &Shared) -> PathRequest {
        let recent = shared.settings.recent_files.iter().filter_map(|path| path.parent());
        files::path_request(purpose, &shared.document, recent.chain(self.documents.as_deref()))
    }
}
