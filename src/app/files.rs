//! Opening, pasting, saving and exporting.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::dialog::Departure;
use super::document::{Document, Excerpt};
use super::job::{Job, Worker};
use super::{App, Collection, Dialog, Effect};
use crate::formats::{Format, GameFile, Notice, PdnLines, Watch, to_pdn, to_save};
use crate::rules::{FenError, Variant};
use crate::storage::{Fingerprint, Home, read_games, refuse_to_replace_collection, write_atomically};
use crate::words::{self, Sentence, tr};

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

type Loaded = io::Result<(GameFile, Option<Fingerprint>)>;

/// A file, or pasted text, that is being read.
pub(super) struct Opening {
    /// `None` for pasted text.
    path: Option<PathBuf>,
    variant: Option<Variant>,
    began: Instant,
    job: Job<Loaded>,
}

fn file_name(path: &Path) -> String {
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
        PathRequest { folder: folder.or_else(Home::documents), save_as }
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
        let (bytes, is_save, then) = match (purpose, format) {
            (Purpose::Open, _) => return,
            (Purpose::Export(_, bytes), _) => (bytes, false, None),
            (Purpose::Save(then), Format::Pdn) => (to_pdn(self.game(), PdnLines::All).into(), false, then),
            (Purpose::Save(then), Format::Save) => (to_save(&self.game_as_of_now()).into(), true, then),
        };
        if let Err(error) = refuse_to_replace_collection(&path).and_then(|()| write_atomically(&path, &bytes)) {
            self.dialog = Some(Dialog::Problem(words::cannot_save(&path, &error)));
            return;
        }
        self.flash = Some(tr!("saved", file = file_name(&path)).into());
        if is_save {
            self.change_settings(|settings| settings.remember_file(&path));
            (self.document.file, self.document.unsaved) = (Some((path, Fingerprint::of(&bytes))), false);
            self.keep_copy();
        }
        if let Some(departure) = then {
            self.depart_now(departure, false);
        }
    }

    pub(super) fn open_file(&mut self, path: PathBuf) {
        self.open_file_as(path, None);
    }

    /// `variant` is that of PDN games which name none.
    pub(super) fn open_file_as(&mut self, path: PathBuf, variant: Option<Variant>) {
        let path = std::path::absolute(&path).unwrap_or(path);
        self.begin_opening(Some(path.clone()), variant, move |watch| {
            // Opening a pipe or a device could wait for ever.
            if path.exists() && !path.is_file() && !path.is_dir() {
                Err(io::ErrorKind::Unsupported.into())
            } else {
                read_games(&path, watch)
            }
        });
    }

    pub(super) fn paste(&mut self, text: String) {
        let is_one_field = !text.contains('[') || (text.matches('[').count() == 1 && text.trim_end().ends_with(']'));
        let is_fen =
            text.len() < 4096 && is_one_field && self.game().rules().parse_fen(&text) != Err(FenError::NoSideToMove);
        if is_fen || self.editor.is_some() {
            self.start_from_fen(&text);
        } else {
            self.begin_opening(None, None, move |watch| {
                Ok((GameFile::read_watched(text.into(), watch).map_err(io::Error::other)?, None))
            });
        }
    }

    fn begin_opening(
        &mut self,
        path: Option<PathBuf>,
        variant: Option<Variant>,
        load: impl FnOnce(Watch) -> Loaded + Send + 'static,
    ) {
        let job = Job::spawn(&self.waker, |worker: &Worker<Loaded>| {
            worker.send(load(&mut |share| {
                worker.set_progress(share);
                if worker.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            }));
        });
        (self.opening, self.dialog) = (Some(Opening { path, variant, began: self.now, job }), Some(Dialog::Opening));
    }

    /// The share that is read, once the reading has taken long enough to be worth showing.
    pub(crate) fn opening_progress(&self) -> Option<f32> {
        self.opening.as_ref().filter(|it| self.now - it.began > Duration::from_millis(300)).map(|it| it.job.progress())
    }

    pub(super) fn hear_opening(&mut self) {
        self.opening.take_if(|_| !matches!(self.dialog, Some(Dialog::Opening)));
        let Some(loaded) = self.opening.as_ref().and_then(|opening| opening.job.result()) else { return };
        let Some(Opening { path, variant, .. }) = self.opening.take() else { return };
        let lead = path
            .as_ref()
            .map_or_else(|| tr!("cannot-paste"), |path| tr!("cannot-open", file = path.display().to_string()));
        self.dialog = None;
        let opened = loaded
            .map_err(|error| words::io_error(&error))
            .and_then(|(file, fingerprint)| self.opened(file, path.as_deref(), fingerprint, variant));
        match (opened, path) {
            (Err(cause), _) => self.dialog = Some(Dialog::Problem(Sentence::new(lead, cause))),
            (Ok(()), Some(path)) => self.change_settings(|settings| settings.remember_file(&path)),
            (Ok(()), None) => {}
        }
    }

    fn opened(
        &mut self,
        file: GameFile,
        path: Option<&Path>,
        fingerprint: Option<Fingerprint>,
        variant: Option<Variant>,
    ) -> Result<(), String> {
        let (file, source) = (Arc::new(file), path.map(file_name).unwrap_or_default());
        if file.count() > 1 {
            self.collection = Some(Collection::new(file, source, variant));
            self.show_games();
            return Ok(());
        }
        let mut document = document_from(&file, 0, variant, &source)?;
        if file.format() == Format::Save {
            // A recovery copy may be tidied away at any time, so it never becomes a game's own file.
            let is_copy = |path: &Path| self.keeper.home.as_ref().is_some_and(|home| home.recovery.holds(path));
            document.file = path.filter(|path| !is_copy(path)).map(Path::to_owned).zip(fingerprint);
            (document.source, document.excerpt) = (String::new(), None);
        }
        document.unsaved = document.file.is_none() && document.source.is_empty();
        self.replace_game(document);
        Ok(())
    }

    pub(super) fn open_game(&mut self, index: usize, variant: Option<Variant>) {
        let Some(collection) = self.collection.as_ref().filter(|it| index < it.file.count()) else { return };
        let document = document_from(&collection.file, index, variant.or(collection.variant), &collection.name);
        self.dialog = None;
        self.replace_or_explain(document);
    }

    fn replace_or_explain(&mut self, document: Result<Document, String>) {
        match document {
            Ok(document) => self.replace_game(document),
            Err(cause) => self.dialog = Some(Dialog::Problem(Sentence::new(tr!("cannot-read-game"), cause))),
        }
    }

    pub(super) fn read_as(&mut self, variant: Variant) {
        let Some(Excerpt { file, index }) = self.document.excerpt.clone() else { return };
        if let Some(collection) = self.collection.as_mut().filter(|it| Arc::ptr_eq(&it.file, &file)) {
            *collection = Collection::new(file.clone(), collection.name.clone(), Some(variant));
        }
        let is_pasted = self.document.source.is_empty();
        let document = document_from(&file, index, Some(variant), &self.document.source);
        // Pasted text that was only misread is no loss.
        self.document.unsaved &=
            !is_pasted || to_save(self.game()) != to_save(&file.game(index, Some(self.game().rules().variant())).game);
        self.replace_or_explain(document.map(|document| Document {
            variant_is_guess: true,
            unsaved: is_pasted,
            ..document
        }));
    }
}

/// A PDN game opens as far as it can be read. A save file with a fault has been tampered with, and is refused.
fn document_from(
    file: &Arc<GameFile>,
    index: usize,
    variant: Option<Variant>,
    source: &str,
) -> Result<Document, String> {
    let read = file.game(index, variant);
    let rules = read.game.rules();
    let fault =
        read.fault.as_ref().map(|fault| tr!("fault-in-game", number = index + 1, cause = words::fault(rules, fault)));
    if let Some(bad) = read.fault.as_ref().filter(|fault| file.format() == Format::Save || !fault.leaves_a_game()) {
        return Err(words::fault(rules, bad));
    }
    let remarks =
        fault.into_iter().chain(read.notices.iter().take(3).map(|notice| words::notice(rules, notice))).collect();
    let (variant_is_guess, excerpt) =
        (read.notices.contains(&Notice::VariantGuessed), Some(Excerpt { file: file.clone(), index }));
    Ok(Document { source: source.to_owned(), excerpt, remarks, variant_is_guess, ..Document::new(read.game) })
}
