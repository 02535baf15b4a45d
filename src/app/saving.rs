//! Choosing a path, and saving or exporting to it.

use std::path::{Path, PathBuf};

use super::dialog::Departure;
use super::{App, Dialog, Effect};
use crate::formats::{Format, PdnLines, to_pdn, to_save};
use crate::storage::{Fingerprint, refuse_to_replace_collection, write_atomically};
use crate::words::{self, tr};

/// What a path is being chosen for.
#[derive(Debug)]
pub(crate) enum Purpose {
    Open,
    /// And where to go once the game is saved.
    Save(Option<Departure>),
    /// The extension and the content.
    Export(&'static str, Vec<u8>),
}

/// What a file dialog needs to know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PathRequest {
    pub(crate) folder: Option<PathBuf>,
    /// The name to suggest and its extension; `None` to open a file.
    pub(crate) save_as: Option<(String, &'static str)>,
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl App {
    fn path_request(&self, purpose: &Purpose) -> PathRequest {
        let known = self.document.file.iter().map(|(path, _)| path).chain(&self.settings.recent_files);
        // Some dialogs fail without a word if they are sent to a folder that is gone.
        let folder = known.filter_map(|path| path.parent()).find(|folder| folder.is_dir()).map(Path::to_owned);
        let extension = match purpose {
            Purpose::Open => None,
            Purpose::Save(_) => Some(Format::Save.extension()),
            Purpose::Export(extension, _) => Some(*extension),
        };
        let save_as = extension.map(|extension| (format!("{}.{extension}", self.suggested_stem()), extension));
        PathRequest { folder: folder.or_else(|| self.documents.clone()), save_as }
    }

    fn suggested_stem(&self) -> String {
        if let Some(stem) = self.document.file.as_ref().and_then(|(path, _)| path.file_stem()) {
            return stem.to_string_lossy().into_owned();
        }
        let plain = |name: &str| {
            name.split(|letter: char| !letter.is_alphanumeric()).flat_map(|word| [" ", word]).collect::<String>()
        };
        let names = self
            .game()
            .players
            .each_ref()
            .map(|player| plain(&player.name).split_whitespace().collect::<Vec<_>>().join(" "));
        if names.iter().any(String::is_empty) {
            tr!("default-file-name")
        } else {
            names.map(|name| name.chars().take(25).collect::<String>()).join(" - ")
        }
    }

    pub(super) fn ask_path(&mut self, purpose: Purpose) {
        // There is one system dialog at a time; a question that comes up meanwhile is asked in the window.
        if self.picking.is_some() {
            return self.show_path_field(purpose);
        }
        self.effects.push(Effect::AskPath(self.path_request(&purpose)));
        self.picking = Some(purpose);
    }

    pub(super) fn ask_path_in_window(&mut self) {
        if let Some(purpose) = self.picking.take() {
            self.show_path_field(purpose);
        }
    }

    fn show_path_field(&mut self, purpose: Purpose) {
        let PathRequest { folder, save_as } = self.path_request(&purpose);
        let text =
            folder.unwrap_or_default().join(save_as.map(|(name, _)| name).unwrap_or_default()).display().to_string();
        self.dialog = Some(Dialog::Path { is_saving: !matches!(purpose, Purpose::Open), purpose, text });
    }

    pub(super) fn picked(&mut self, path: Option<PathBuf>) {
        if let (Some(purpose), Some(path)) = (self.picking.take(), path) {
            self.use_path(purpose, path, true);
        }
    }

    /// `may_replace` says that the user has agreed to replace a file of exactly this name.
    pub(super) fn use_path(&mut self, purpose: Purpose, mut path: PathBuf, mut may_replace: bool) {
        let Some((_, extension)) = self.path_request(&purpose).save_as else { return self.open_file(path) };
        let has_extension = path
            .extension()
            .and_then(|it| it.to_str())
            .is_some_and(|it| (1..=8).contains(&it.len()) && it.bytes().all(|byte| byte.is_ascii_alphabetic()));
        if !has_extension && !path.is_dir() {
            path.add_extension(extension);
            may_replace = false;
        }
        if let Err(error) = refuse_to_replace_collection(&path) {
            self.dialog = Some(Dialog::Problem(words::cannot_save(&path, &error)));
        } else if path.is_file() && !may_replace {
            self.dialog =
                Some(Dialog::Replace { question: tr!("ask-replace", file = file_name(&path)), purpose, path });
        } else {
            self.write(purpose, path);
        }
    }

    pub(super) fn save(&mut self, then: Option<Departure>) {
        let purpose = Purpose::Save(then);
        match self.document.file.clone() {
            None => self.ask_path(purpose),
            Some((path, known)) if known.differs_from(&path) => {
                self.dialog = Some(Dialog::Replace {
                    question: tr!("ask-replace-changed", file = file_name(&path)),
                    purpose,
                    path,
                });
            }
            Some((path, _)) => self.write_as(purpose, path, Format::Save),
        }
    }

    pub(super) fn write(&mut self, purpose: Purpose, path: PathBuf) {
        let is_own = self.document.file.as_ref().is_some_and(|(own, _)| *own == path);
        let named = path.extension().and_then(|extension| Format::with_extension(extension.to_str()?));
        self.write_as(purpose, path, named.filter(|_| !is_own).unwrap_or(Format::Save));
    }

    /// Saving under a `.pdn` name exports: PDN cannot hold everything, so the game keeps its unsaved mark.
    fn write_as(&mut self, purpose: Purpose, path: PathBuf, format: Format) {
        let path = std::path::absolute(&path).unwrap_or(path);
        let (bytes, is_save, mut then) = match (purpose, format) {
            (Purpose::Open, _) => return,
            (Purpose::Export(_, bytes), _) => (bytes, false, None),
            (Purpose::Save(then), Format::Pdn) => (to_pdn(self.game(), PdnLines::All).into(), false, then),
            (Purpose::Save(then), Format::Save) => (to_save(&self.game_as_of_now()).into(), true, then),
        };
        if let Err(error) = refuse_to_replace_collection(&path).and_then(|()| write_atomically(&path, &bytes)) {
            self.dialog = Some(Dialog::Problem(words::cannot_save(&path, &error)));
            return;
        }
        self.flash = Some(tr!(if is_save { "saved" } else { "exported" }, file = file_name(&path)).into());
        if is_save {
            self.change_settings(|settings| settings.remember_file(&path));
            // That file was read before this save, and the board already shows what it holds now.
            then.take_if(|departure| departure.opens(&path));
            (self.document.file, self.document.unsaved) = (Some((path, Fingerprint::of(&bytes))), false);
            self.keep_copy();
        }
        if let Some(departure) = then {
            self.depart_now(departure, false);
        }
    }
}
