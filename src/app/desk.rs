//! How one game takes the place of another, and the questions on the way: saving, opening and quitting.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::document::{Edit, Origin, file_name};
use super::effect::{Effect, PathRequest, Sound};
use super::files::{self, Arrival, Autosave, Collection, Departure, Load, Loaded, Loader, Purpose, Written};
use super::question::{Question, Reply};
use super::shared::Shared;
use crate::game::Ending;
use crate::rules::Variant;
use crate::storage::{Home, check_not_collection};
use crate::words::{self, Sentence, tr};

/// What has happened at the desk that calls for another activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum News {
    /// Another game is on the board.
    GameArrived,
    CollectionOpened,
    NoLastGame,
}

/// Everything between the game on the board and the disk.
pub(super) struct Desk {
    pub(super) question: Option<Question>,
    pub(super) autosave: Autosave,
    pub(super) loader: Loader,
    pub(super) news: Vec<News>,
    /// What the system's file dialog is open for.
    picking: Option<Purpose>,
    /// Where a file dialog starts when no file is known.
    documents: Option<PathBuf>,
}

impl Desk {
    pub(super) fn new(home: Option<Home>, documents: Option<PathBuf>, shared: &Shared) -> Self {
        let autosave = Autosave::new(home, &shared.document, &shared.settings, &shared.jobs);
        Self { question: None, autosave, loader: Loader::default(), news: Vec::new(), picking: None, documents }
    }

    /// Whether the user has to answer or wait before anything else can be done.
    pub(super) fn is_busy(&self) -> bool {
        self.question.is_some() || self.loader.is_loading()
    }

    /// Whether the game on the board may be replaced now.
    pub(super) fn is_free(&self) -> bool {
        !self.is_busy() && self.picking.is_none()
    }

    pub(super) fn report(&mut self, problem: Sentence, shared: &mut Shared) {
        shared.notices.log(problem.to_string());
        self.question = Some(Question::Problem(problem));
    }

    pub(super) fn load(&mut self, load: Load, shared: &Shared) {
        self.loader.start(load, self.autosave.home().cloned(), &shared.jobs, shared.now);
    }

    pub(super) fn open(&mut self, path: &Path, read_as: Option<Variant>, shared: &Shared) {
        self.load(Load::File { path: absolute(path), read_as }, shared);
    }

    /// Takes in whatever has been read, after waiting for it no longer than `timeout`.
    pub(super) fn poll(&mut self, timeout: Duration, shared: &mut Shared) {
        if let Some(file) = self.loader.finish_rereading() {
            shared.document.attach_file(file);
            follow_origin(shared);
        }
        let Some((loaded, path)) = self.loader.finish(timeout, &mut shared.notices) else { return };
        if let Some(path) = path {
            shared.settings.remember_file(&path);
        }
        match loaded {
            Loaded::Game(arrival) => self.replace(*arrival, shared),
            Loaded::Collection(excerpt) => {
                shared.collection = Collection::of(&excerpt);
                self.news.push(News::CollectionOpened);
            }
            Loaded::NoLastGame => self.news.push(News::NoLastGame),
            Loaded::Failed(problem) => self.report(problem, shared),
        }
        // A recent game that is waiting to come onto the board is claimed, and would be left out.
        if !matches!(self.question, Some(Question::Unsaved(_))) {
            self.autosave.list_recent();
        }
    }

    /// Puts `arrival` on the board, asking first if the game there has unsaved moves.
    pub(super) fn replace(&mut self, arrival: Arrival, shared: &mut Shared) {
        let is_misreading = arrival.is_rereading && !shared.document.is_edited();
        if shared.document.is_unsaved() && !is_misreading {
            self.question = Some(Question::Unsaved(Departure::Replace(Box::new(arrival))));
        } else {
            self.install(arrival, shared);
        }
    }

    /// The same, but with no question about a game that has no file and stays among the recent games.
    pub(super) fn replace_quietly(&mut self, arrival: Arrival, shared: &mut Shared) {
        if self.keeps_without_asking(shared) { self.install(arrival, shared) } else { self.replace(arrival, shared) }
    }

    fn keeps_without_asking(&mut self, shared: &mut Shared) -> bool {
        let is_written = self.autosave.try_flush();
        self.autosave.poll(&mut shared.notices);
        is_written && !self.autosave.is_failing() && shared.document.origin().save_file().is_none()
    }

    /// Quitting loses nothing while recovery copies work, so it asks only if the game's own file is out of date.
    pub(super) fn quit(&mut self, shared: &mut Shared) {
        self.loader.cancel();
        if shared.document.is_unsaved() {
            self.autosave.write_copy(&shared.document, shared.now);
            if !self.keeps_without_asking(shared) {
                self.question = Some(Question::Unsaved(Departure::Quit));
                return;
            }
        }
        self.close(shared);
    }

    /// Stops the clocks, and closes the window once the recovery copy has them.
    pub(super) fn close(&mut self, shared: &mut Shared) {
        shared.document.pause(shared.now);
        self.autosave.follow_document(&shared.document, shared.now);
        self.autosave.flush();
        shared.effects.push(Effect::Close);
    }

    fn depart(&mut self, departure: Departure, shared: &mut Shared) {
        match departure {
            Departure::Replace(arrival) => self.install(*arrival, shared),
            Departure::Quit => self.close(shared),
        }
    }

    fn install(&mut self, arrival: Arrival, shared: &mut Shared) {
        let Arrival { document, claim, notices, setup, is_rereading } = arrival;
        let old = std::mem::replace(&mut shared.document, document);
        let kept = Some(&old).filter(|old| !is_rereading || old.is_edited());
        self.autosave.switch(kept, &shared.document, claim, shared.now);
        self.loader.reread(shared.document.origin(), &shared.jobs);
        follow_origin(shared);
        shared.notices.forget_game();
        for notice in notices {
            shared.notices.add(notice.subject, notice.text);
        }
        if let Some(setup) = setup {
            shared.settings.setup = setup;
        }
        // A lone person sits at the bottom.
        let game = shared.game();
        let first = game.rules().first;
        let faces_computer = game.player(first).computer.is_some() && game.player(!first).computer.is_none();
        shared.bottom = if faces_computer { !first } else { first };
        self.news.push(News::GameArrived);
    }

    pub(super) fn reply(&mut self, reply: Reply, shared: &mut Shared) {
        self.loader.cancel();
        let Some(question) = self.question.take() else { return };
        match (question, reply) {
            (Question::Unsaved(departure), Reply::Confirm) => self.save(Some(departure), shared),
            (Question::Unsaved(Departure::Quit), Reply::Discard) => {
                // The discarded game goes to the recent ones, and the next launch finds a fresh board.
                self.install(Arrival::new_game(shared.settings.setup.game()), shared);
                self.close(shared);
            }
            (Question::Unsaved(departure), Reply::Discard) => self.depart(departure, shared),
            (Question::Replace { purpose, path, .. }, Reply::Confirm) => self.write(purpose, &path, shared),
            (Question::Path { purpose, .. }, Reply::Path(text)) if !text.trim().is_empty() => {
                self.use_path(purpose, &files::typed_path(&text), false, shared);
            }
            (Question::Resign, Reply::Resigns(side)) => end_game(Ending::Resigned(side), shared),
            (Question::DrawOffer, Reply::Confirm) => end_game(Ending::DrawAgreed, shared),
            _ => {}
        }
    }

    pub(super) fn ask_path(&mut self, purpose: Purpose, shared: &mut Shared) {
        // There is one system dialog at a time; a question that comes up meanwhile is asked in the window.
        if self.picking.is_some() {
            return self.ask_path_in_window(purpose, shared);
        }
        shared.effects.push(Effect::AskPath(self.path_request(&purpose, shared)));
        self.picking = Some(purpose);
    }

    fn path_request(&self, purpose: &Purpose, shared: &Shared) -> PathRequest {
        let recent = shared.settings.recent_files.iter().filter_map(|path| path.parent());
        files::path_request(purpose, &shared.document, recent.chain(self.documents.as_deref()))
    }

    fn ask_path_in_window(&mut self, purpose: Purpose, shared: &Shared) {
        let request = self.path_request(&purpose, shared);
        let name = request.save_as.map(|suggested| suggested.name).unwrap_or_default();
        let suggestion = request.folder.unwrap_or_default().join(name).display().to_string();
        self.question = Some(Question::Path { purpose, title: request.title, suggestion });
    }

    pub(super) fn system_has_no_dialog(&mut self, shared: &Shared) {
        if let Some(purpose) = self.picking.take() {
            self.ask_path_in_window(purpose, shared);
        }
    }

    pub(super) fn picked(&mut self, path: Option<PathBuf>, shared: &mut Shared) {
        if let (Some(purpose), Some(path)) = (self.picking.take(), path) {
            self.use_path(purpose, &path, true, shared);
        }
    }

    /// `may_replace` says that the user has agreed to replace a file of exactly this name.
    fn use_path(&mut self, purpose: Purpose, given: &Path, may_replace: bool, shared: &mut Shared) {
        if matches!(purpose, Purpose::Open) {
            return self.open(given, None, shared);
        }
        let path = files::complete_path(&purpose, given);
        if let Err(error) = check_not_collection(&path) {
            self.report(words::save_error(&path, &error), shared);
        } else if path.is_file() && !(may_replace && path == given) {
            self.question =
                Some(Question::Replace { text: tr!("ask-replace", file = file_name(&path)), purpose, path });
        } else {
            self.write(purpose, &path, shared);
        }
    }

    pub(super) fn save(&mut self, then: Option<Departure>, shared: &mut Shared) {
        let purpose = Purpose::Save(then);
        match shared.document.origin().clone() {
            Origin::SaveFile { path, fingerprint } if fingerprint.differs_from(&path) => {
                let text = tr!("ask-replace-changed", file = file_name(&path));
                self.question = Some(Question::Replace { text, purpose, path });
            }
            Origin::SaveFile { path, .. } => self.write(purpose, &path, shared),
            Origin::New | Origin::Pdn(_) => self.ask_path(purpose, shared),
        }
    }

    fn write(&mut self, purpose: Purpose, path: &Path, shared: &mut Shared) {
        let path = absolute(path);
        let Written { is_save, then } = match files::write(purpose, &path, &mut shared.document, shared.now) {
            Ok(written) => written,
            Err(error) => return self.report(words::save_error(&path, &error), shared),
        };
        let done = if is_save { tr!("saved") } else { tr!("exported") };
        shared.notices.flash = Some(Sentence::new(done, file_name(&path)));
        if is_save {
            shared.settings.remember_file(&path);
        }
        if let Some(departure) = then {
            self.depart(departure, shared);
        }
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

fn end_game(ending: Ending, shared: &mut Shared) {
    if shared.document.is_playing() {
        shared.document.apply(Edit::End(ending), shared.now);
        shared.sound(Sound::End);
    }
}

/// Makes the open collection that of the game on the board, if that game is from one.
fn follow_origin(shared: &mut Shared) {
    let excerpt = shared.document.origin().excerpt();
    if let Some(excerpt) = excerpt
        && !shared.collection.as_ref().is_some_and(|open| open.holds(excerpt))
        && let Some(collection) = Collection::of(excerpt)
    {
        shared.collection = Some(collection);
    }
    if let Some(collection) = &mut shared.collection {
        collection.on_board = excerpt.filter(|excerpt| collection.holds(excerpt)).map(|excerpt| excerpt.index);
    }
}
