//! Bringing a file, pasted text or a game of a collection onto the board.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::document::{Document, Excerpt};
use super::job::{Job, Worker};
use super::saving::file_name;
use super::{App, Collection, Dialog};
use crate::formats::{Format, GameFile, Notice, Watch, to_save};
use crate::rules::{FenError, Variant};
use crate::storage::{Fingerprint, read_games};
use crate::words::{self, Sentence, tr};

type Loaded = io::Result<(GameFile, Option<Fingerprint>)>;

/// A file, or pasted text, that is being read.
pub(super) struct Opening {
    /// `None` for pasted text.
    path: Option<PathBuf>,
    variant: Option<Variant>,
    began: Instant,
    job: Job<Loaded>,
}

impl App {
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
        let is_as_read = to_save(self.game()) == to_save(&file.game(index, Some(self.game().rules().variant())).game);
        let reread = document_from(&file, index, Some(variant), &self.document.source).map(|mut document| {
            document.remarks.insert(0, words::notice(variant.rules(), &Notice::VariantGuessed));
            Document { variant_is_guess: true, unsaved: is_pasted, ..document }
        });
        // Pasted text that was only misread is no loss.
        if reread.is_ok() && is_pasted && is_as_read {
            self.document.unsaved = false;
        }
        self.replace_or_explain(reread);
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
