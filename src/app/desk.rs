//! How one game takes the place of another, and the questions on the way: saving, opening and quitting.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::document::{Origin, file_name};
use super::effect::Effect;
use super::engines;
use super::files::{self, Arrival, Autosave, Content, Departure, Load, Loaded, Loader, OpenedLibrary, Purpose, Relink};
use super::librarian;
use super::notices::Subject;
use super::picker::Picker;
use super::question::{Question, Reply};
use super::saver::{Saver, Sequel};
use super::shared::Shared;
use crate::game::Ending;
use crate::library::GameId;
use crate::rules::Variant;
use crate::storage::{UserFolders, check_not_collection};
use crate::words::{self, Sentence, tr};

/// What has happened at the desk that calls for another activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum News {
    /// Another game is on the board.
    GameArrived,
    CollectionOpened,
    /// The game that came back from a recovery copy has its library again.
    CollectionIsBack,
    NoLastGame,
}

/// Everything between the game on the board and the disk.
pub(super) struct Desk {
    pub(super) question: Option<Question>,
    pub(super) autosave: Autosave,
    pub(super) loader: Loader,
    pub(super) news: Vec<News>,
    pub(super) saver: Saver,
    picker: Picker,
}

impl Desk {
    pub(super) fn new(home: Option<UserFolders>, documents: Option<PathBuf>, shared: &Shared) -> Self {
        let autosave = Autosave::new(home, &shared.document, &shared.settings, &shared.jobs);
        Self {
            question: None,
            autosave,
            loader: Loader::default(),
            news: Vec::new(),
            saver: Saver::default(),
            picker: Picker::new(documents),
        }
    }

    /// Whether the user has to answer or wait before anything else can be done.
    pub(super) fn is_busy(&self) -> bool {
        self.question.is_some() || self.loader.is_loading() || self.saver.is_busy()
    }

    /// Whether the game on the board may be replaced now.
    pub(super) fn is_free(&self) -> bool {
        !self.is_busy() && self.picker.open_for.is_none()
    }

    pub(super) fn report(&mut self, problem: Sentence, shared: &mut Shared) {
        shared.notices.log(problem.to_string());
        self.question = Some(Question::Problem(problem));
    }

    pub(super) fn load(&mut self, load: Load, shared: &Shared) {
        self.loader.start(load, self.autosave.home().cloned(), &shared.jobs, shared.now);
    }

    pub(super) fn open(&mut self, path: &Path, read_as: Option<Variant>, shared: &mut Shared) {
        if librarian::is_open(path, shared) && shared.has_unsaved_library() {
            self.news.push(News::CollectionOpened);
        } else {
            self.load(Load::File { path: absolute(path), read_as }, shared);
        }
    }

    /// Puts a game of the open library on the board, at the position that its list is searched for.
    pub(super) fn open_game(&mut self, id: GameId, shared: &mut Shared) {
        librarian::keep_corrections(shared);
        if let Some(collection) = &shared.collection
            && let Some(excerpt) = collection.file().excerpt(id)
        {
            let at = collection.query.reaching.map(|sought| sought.position);
            self.load(Load::Game { excerpt, accepted_guess: collection.accepted_guess, at }, shared);
        }
    }

    /// Takes in whatever has been read, after waiting for it no longer than `timeout`.
    pub(super) fn poll(&mut self, timeout: Duration, shared: &mut Shared) {
        if let Some(relink) = self.loader.finish_relinking() {
            self.take_relink(relink, shared);
        }
        let sequel = self.saver.poll(shared);
        self.go_on(sequel, shared);
        let Some((loaded, path)) = self.loader.finish(timeout, &mut shared.notices) else { return };
        if let Some(path) = path {
            shared.settings.remember_file(&path);
        }
        match loaded {
            Loaded::Game(arrival) if arrival.is_one_of_many() => self.replace_quietly(*arrival, shared),
            Loaded::Game(arrival) => self.replace(*arrival, shared),
            Loaded::Library(opened) => self.leave_library(Departure::AddTo(opened), shared),
            Loaded::Engine(engine) => engines::add(engine, shared),
            Loaded::NoLastGame => {
                self.relink(shared);
                self.news.push(News::NoLastGame);
            }
            Loaded::Failed(problem) => self.report(problem, shared),
        }
        // A recent game that is waiting to come onto the board is claimed, and would be left out.
        if !matches!(self.question, Some(Question::Unsaved(_) | Question::UnsavedLibrary(_))) {
            self.autosave.list_recent();
        }
    }

    /// Puts `arrival` on the board, asking first if the game there has unsaved moves.
    pub(super) fn replace(&mut self, arrival: Arrival, shared: &mut Shared) {
        librarian::keep_corrections(shared);
        let is_misreading = arrival.is_rereading && !shared.document.is_edited();
        let departure = Departure::Replace(Box::new(arrival));
        if is_worth_a_question(shared) && !is_misreading {
            self.question = Some(Question::Unsaved(departure));
        } else {
            self.leave_library(departure, shared);
        }
    }

    /// The same, but with no question about a game that has no file and stays among the recent games.
    pub(super) fn replace_quietly(&mut self, arrival: Arrival, shared: &mut Shared) {
        if self.keeps_without_asking(shared) {
            self.leave_library(Departure::Replace(Box::new(arrival)), shared);
        } else {
            self.replace(arrival, shared);
        }
    }

    /// Goes on with `departure`, but asks first if that would drop unsaved edits of the open library.
    pub(super) fn leave_library(&mut self, departure: Departure, shared: &mut Shared) {
        librarian::keep_corrections(shared);
        if shared.has_unsaved_library() && !librarian::stays_open(&departure, shared) {
            self.question = Some(Question::UnsavedLibrary(departure));
        } else {
            self.depart(departure, shared);
        }
    }

    fn keeps_without_asking(&mut self, shared: &mut Shared) -> bool {
        let is_written = self.autosave.try_flush();
        self.autosave.poll(&mut shared.notices);
        is_written && !self.autosave.is_failing() && shared.document.origin().save_file().is_none()
    }

    /// Quitting loses nothing while recovery copies work, so it asks only if the game's own file is out of date.
    pub(super) fn quit(&mut self, shared: &mut Shared) {
        self.loader.cancel();
        if self.saver.is_busy() {
            return self.saver.quit_afterwards();
        }
        librarian::keep_corrections(shared);
        if is_worth_a_question(shared) {
            self.autosave.write_copy(&shared.document, shared.now);
            if !self.keeps_without_asking(shared) {
                self.question = Some(Question::Unsaved(Departure::Quit));
                return;
            }
        }
        self.leave_library(Departure::Quit, shared);
    }

    /// Stops the clocks, and closes the window once the recovery copy has them.
    pub(super) fn close(&mut self, shared: &mut Shared) {
        shared.document.pause(shared.now);
        self.autosave.follow_library(shared.collection.as_ref());
        self.autosave.follow_document(&shared.document, shared.now);
        self.autosave.flush();
        shared.effects.push(Effect::Close);
    }

    fn depart(&mut self, departure: Departure, shared: &mut Shared) {
        match departure {
            Departure::Replace(arrival) => self.install(*arrival, shared),
            Departure::AddTo(opened) => {
                let is_new = opened.file.fingerprint.is_none();
                self.open_library(*opened, shared);
                self.add_board_game(shared);
                if is_new {
                    self.save_library(None, shared);
                }
            }
            Departure::CloseLibrary => librarian::close(shared),
            Departure::Quit => self.close(shared),
        }
    }

    fn open_library(&mut self, opened: OpenedLibrary, shared: &mut Shared) {
        librarian::close(shared);
        self.autosave.use_journal(opened.journal);
        librarian::open(opened.file, shared);
    }

    pub(super) fn add_board_game(&mut self, shared: &mut Shared) {
        librarian::add_board_game(shared);
        self.news.push(News::CollectionOpened);
    }

    fn relink(&mut self, shared: &Shared) {
        let open = shared.collection.as_ref().map(|collection| collection.file().clone());
        self.loader.relink(&shared.document, open, self.autosave.home().cloned(), &shared.jobs);
    }

    fn take_relink(&mut self, Relink { opened, document, excerpt }: Relink, shared: &mut Shared) {
        let is_waiting = document == shared.document.stamps().document && shared.document.origin().excerpt().is_some();
        let excerpt = excerpt.filter(|_| is_waiting);
        let is_held = |excerpt| shared.collection.as_ref().is_some_and(|open| open.holds(excerpt));
        if !excerpt.as_ref().is_some_and(is_held) {
            let is_of_use = excerpt.is_some() || opened.journal.is_some();
            if shared.has_unsaved_library() || !is_of_use {
                return;
            }
            self.open_library(opened, shared);
        }
        if let Some(excerpt) = excerpt {
            shared.document.relink(excerpt);
            librarian::follow_board(shared);
            self.news.push(News::CollectionIsBack);
        }
    }

    fn install(&mut self, arrival: Arrival, shared: &mut Shared) {
        let Arrival { document, claim, journal, notices, setup, is_rereading } = arrival;
        let library = librarian::other_library(&document, shared.collection.as_ref()).cloned();
        let shows_list = library.as_ref().is_some_and(|file| file.library.count() > 1) && !is_rereading;
        match (library, &mut shared.collection) {
            (Some(file), Some(collection)) if is_rereading => collection.renew(file),
            (Some(file), _) => self.open_library(OpenedLibrary { file, journal }, shared),
            (None, _) => {}
        }
        // The journal has the old game's corrections before that game's copy goes.
        self.autosave.follow_library(shared.collection.as_ref());
        let old = std::mem::replace(&mut shared.document, document);
        if let Some(streak) = shared.settings.streak.after(old.game()).filter(|_| old.is_edited()) {
            shared.settings.streak = streak;
        }
        let kept = Some(&old).filter(|old| !is_rereading || old.is_edited());
        self.autosave.switch(kept, &shared.document, claim, shared.now);
        self.relink(shared);
        librarian::follow_board(shared);
        shared.notices.forget(Subject::Game);
        shared.notices.forget(Subject::Correction);
        shared.notices.forget(Subject::GuessedVariant);
        for notice in notices {
            shared.notices.add(notice.subject, notice.text);
        }
        engines::tell_of_stand_in(shared);
        if let Some(setup) = setup {
            shared.settings.setup = setup;
            shared.has_typed = false;
        }
        // A lone person sits at the bottom.
        let game = shared.game();
        let first = game.rules().first;
        let faces_computer = game.player(first).computer.is_some() && game.player(!first).computer.is_none();
        shared.bottom = if faces_computer { !first } else { first };
        self.news.push(News::GameArrived);
        self.news.extend(shows_list.then_some(News::CollectionOpened));
    }

    pub(super) fn reply(&mut self, reply: Reply, shared: &mut Shared) {
        self.loader.cancel();
        let Some(question) = self.question.take() else { return };
        match (question, reply) {
            (Question::Unsaved(departure), Reply::Confirm) => self.save(Some(departure), shared),
            (Question::Unsaved(Departure::Quit), Reply::Discard) => {
                // The discarded game goes to the recent ones, and the next launch finds a fresh board.
                self.install(Arrival::new_game(shared.settings.setup.game()), shared);
                self.leave_library(Departure::Quit, shared);
            }
            (Question::Unsaved(departure), Reply::Discard) => self.leave_library(departure, shared),
            (Question::UnsavedLibrary(departure), Reply::Confirm) => self.save_library(Some(departure), shared),
            (Question::UnsavedLibrary(departure), Reply::Discard) => {
                librarian::discard(shared);
                self.depart(departure, shared);
            }
            (Question::Remedy(remedy, then), Reply::Confirm) => self.saver.save_library(remedy.order, then, shared),
            (Question::Replace { content, path, .. }, Reply::Confirm) => self.write(content, path, shared),
            (Question::Path { purpose, .. }, Reply::Path(text)) if !text.trim().is_empty() => {
                self.use_path(purpose, &files::typed_path(&text), false, shared);
            }
            (Question::Resign, Reply::Resigns(side)) if shared.document.is_playing() => {
                shared.end_game(Ending::Resigned(side))
            }
            (Question::DrawOffer, Reply::Confirm) if shared.document.is_playing() => {
                shared.end_game(Ending::DrawAgreed)
            }
            _ => {}
        }
    }

    pub(super) fn ask_path(&mut self, purpose: impl Into<Purpose>, shared: &mut Shared) {
        self.question = self.picker.ask(purpose.into(), shared);
    }

    pub(super) fn system_has_no_dialog(&mut self, shared: &Shared) {
        if let Some(purpose) = self.picker.open_for.take() {
            self.question = Some(self.picker.question(purpose, shared));
        }
    }

    pub(super) fn picked(&mut self, path: Option<PathBuf>, shared: &mut Shared) {
        if let (Some(purpose), Some(path)) = (self.picker.open_for.take(), path) {
            self.use_path(purpose, &path, true, shared);
        }
    }

    /// `may_replace` says that the user has agreed to replace a file of exactly this name.
    fn use_path(&mut self, purpose: Purpose, given: &Path, may_replace: bool, shared: &mut Shared) {
        let completed = files::complete_path(&purpose, given);
        let may_replace = may_replace && completed == given;
        let path = absolute(&completed);
        match purpose {
            Purpose::Open => self.open(&path, None, shared),
            Purpose::Engine => self.load(Load::Engine(path), shared),
            Purpose::AddTo { .. } if librarian::is_open(&path, shared) => self.add_board_game(shared),
            Purpose::AddTo { .. } => self.load(Load::Library(path), shared),
            Purpose::Write(content) => match check_not_collection(&path) {
                Err(error) => self.report(words::save_error(&path, &error), shared),
                Ok(()) if path.is_file() && !may_replace => {
                    self.question =
                        Some(Question::Replace { text: tr!("ask-replace", file = file_name(&path)), content, path });
                }
                Ok(()) => self.write(content, path, shared),
            },
        }
    }

    pub(super) fn save_library(&mut self, then: Option<Departure>, shared: &mut Shared) {
        let content = Content::Library(then);
        match shared.collection.as_ref().and_then(|collection| collection.file().path.clone()) {
            Some(path) => self.write(content, path, shared),
            None => self.ask_path(content, shared),
        }
    }

    pub(super) fn save(&mut self, then: Option<Departure>, shared: &mut Shared) {
        let content = Content::Game(then);
        match shared.document.origin().clone() {
            Origin::SaveFile { path, fingerprint } if fingerprint.differs_from(&path) => {
                let text = tr!("ask-replace-changed", file = file_name(&path));
                self.question = Some(Question::Replace { text, content, path });
            }
            Origin::SaveFile { path, .. } => self.write(content, path, shared),
            Origin::New | Origin::Pdn(_) => self.ask_path(content, shared),
        }
    }

    fn write(&mut self, content: Content, path: PathBuf, shared: &mut Shared) {
        match self.saver.write(content, path, shared) {
            // The question about the game is answered.
            Some(Sequel::Depart(departure)) => self.leave_library(departure, shared),
            sequel => self.go_on(sequel, shared),
        }
    }

    fn go_on(&mut self, sequel: Option<Sequel>, shared: &mut Shared) {
        match sequel {
            Some(Sequel::Depart(Departure::Quit)) => self.quit(shared),
            Some(Sequel::Depart(departure)) => self.depart(departure, shared),
            Some(Sequel::Ask(remedy, then)) => self.question = Some(Question::Remedy(remedy, then)),
            Some(Sequel::Report(problem)) => self.report(problem, shared),
            None => {}
        }
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// What is unsaved in a game of the open library is only moves that were tried, once its corrections are kept.
fn is_worth_a_question(shared: &Shared) -> bool {
    shared.document.is_unsaved() && shared.library_game().is_none()
}
