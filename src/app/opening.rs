//! Bringing a file, pasted text or a game of a collection onto the board.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::document::{Document, Excerpt};
use super::job::Job;
use super::saving::file_name;
use super::{App, Collection, Dialog};
use crate::formats::{Format, GameFile, Notice, ReadGame, Watch, to_save};
use crate::rules::{FenError, Variant};
use crate::storage::{Bookmark, Fingerprint, read_games};
use crate::words::{self, Sentence, tr};

/// A file that has been read.
struct Loaded {
    file: GameFile,
    fingerprint: Option<Fingerprint>,
    /// Its game, if it has just one.
    only_game: Option<ReadGame>,
}

/// A file, or pasted text, that is being read.
pub(super) struct Opening {
    /// `None` for pasted text.
    path: Option<PathBuf>,
    variant: Option<Variant>,
    began: Instant,
    job: Job<io::Result<Loaded>>,
}

/// Opening a pipe or a device could wait for ever.
fn read_plain_file(path: &Path, watch: Watch) -> io::Result<(GameFile, Option<Fingerprint>)> {
    if path.exists() && !path.is_file() && !path.is_dir() {
        Err(io::ErrorKind::Unsupported.into())
    } else {
        read_games(path, watch)
    }
}

impl App {
    pub(super) fn open_file(&mut self, path: PathBuf) {
        self.open_file_as(path, None);
    }

    /// `variant` is that of PDN games which name none.
    pub(super) fn open_file_as(&mut self, path: PathBuf, variant: Option<Variant>) {
        let path = std::path::absolute(&path).unwrap_or(path);
        self.begin_opening(Some(path.clone()), variant, move |watch| read_plain_file(&path, watch));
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
        load: impl FnOnce(Watch) -> io::Result<(GameFile, Option<Fingerprint>)> + Send + 'static,
    ) {
        let job = Job::spawn(&self.waker, move |worker| {
            worker.send(load(&mut |share| worker.watch(share)).map(|(file, fingerprint)| {
                let only_game = (file.count() == 1).then(|| file.game(0, variant));
                Loaded { file, fingerprint, only_game }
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
            .and_then(|loaded| self.opened(loaded, path.as_deref(), variant));
        match (opened, path) {
            (Err(cause), _) => self.dialog = Some(Dialog::Problem(Sentence::new(lead, cause))),
            (Ok(()), Some(path)) => self.change_settings(|settings| settings.remember_file(&path)),
            (Ok(()), None) => {}
        }
    }

    fn opened(
        &mut self,
        Loaded { file, fingerprint, only_game }: Loaded,
        path: Option<&Path>,
        variant: Option<Variant>,
    ) -> Result<(), String> {
        let (file, source) = (Arc::new(file), path.map(file_name).unwrap_or_default());
        let Some(read) = only_game else {
            self.collection = Some(Collection::new(file, path.map(Path::to_owned), variant));
            self.show_games();
            return Ok(());
        };
        let mut document = document_from(read, &file, 0, &source)?;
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

    /// Has the collection of the game on the board read again, if the game is from one and none is open.
    pub(super) fn reread_collection(&mut self) {
        let bookmark = self.document.bookmark.clone().filter(|_| self.collection.is_none());
        self.rereading = bookmark.map(|bookmark| {
            Job::spawn(&self.waker, move |worker| {
                // A file that has gone or changed is not worth a message: the game itself is whole.
                let file = read_plain_file(&bookmark.path, &mut |share| worker.watch(share)).ok().map(|(file, _)| file);
                worker.send(file.filter(|file| file.count() == bookmark.count && bookmark.index < bookmark.count));
            })
        });
    }

    pub(super) fn hear_rereading(&mut self) {
        let Some(file) = self.rereading.as_ref().and_then(Job::result) else { return };
        self.rereading = None;
        if let (Some(file), Some(bookmark), None) = (file.map(Arc::new), &self.document.bookmark, &self.collection) {
            self.document.excerpt = Some(Excerpt { file: file.clone(), index: bookmark.index });
            self.collection = Some(Collection::new(file, Some(bookmark.path.clone()), bookmark.read_as.parse().ok()));
        }
    }

    pub(super) fn open_game(&mut self, index: usize) {
        let Some(collection) = self.collection.as_ref().filter(|it| index < it.file.count()) else { return };
        let mut read = collection.file.game(index, collection.variant);
        if collection.accepted_guess == Some(read.game.rules().variant()) {
            read.notices.retain(|notice| *notice != Notice::VariantGuessed);
        }
        let document = document_from(read, &collection.file, index, &collection.name().unwrap_or_default())
            .map(|document| Document { bookmark: collection.bookmark(index), ..document });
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
            *collection = Collection::new(file.clone(), collection.path.clone(), Some(variant));
        }
        let bookmark = self.document.bookmark.clone().map(|it| Bookmark { read_as: variant.to_string(), ..it });
        let is_pasted = self.document.source.is_empty();
        let is_as_read =
            || to_save(self.game()) == to_save(&file.game(index, Some(self.game().rules().variant())).game);
        let reread =
            document_from(file.game(index, Some(variant)), &file, index, &self.document.source).map(|mut document| {
                document.remarks.insert(0, words::notice(variant.rules(), &Notice::VariantGuessed));
                Document { variant_is_guess: true, unsaved: is_pasted, bookmark, ..document }
            });
        // Pasted text that was only misread is no loss.
        if reread.is_ok() && is_pasted && is_as_read() {
            self.document.unsaved = false;
        }
        self.replace_or_explain(reread);
    }
}

/// A PDN game opens as far as it can be read. A save file with a fault has been tampered with, and is refused.
fn document_from(read: ReadGame, file: &Arc<GameFile>, index: usize, source: &str) -> Result<Document, String> {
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
