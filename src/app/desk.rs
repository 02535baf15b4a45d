//! How one game takes the place of another, and the questions on the way: saving, opening and quitting.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::document::{Edit, Origin, file_name};
use super::effect::{Effect, PathRequest, Sound};
use super::engines;
use super::files::{
    self, Arrival, Autosave, Departure, Load, Loaded, Loader, OpenedLibrary, Printer, Purpose, Reread, SaveOrder,
    Saving, Written,
};
use super::job::Job;
use super::librarian;
use super::notices::Subject;
use super::question::{Question, Reply};
use super::shared::Shared;
use crate::game::Ending;
use crate::library::GameId;
use crate::rules::Variant;
use crate::storage::{Home, check_not_collection, is_same_file};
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
    saving: Option<Saving>,
    printer: Printer,
    /// What the system's file dialog is open for.
    picking: Option<Purpose>,
    /// Where a file dialog starts when no file is known.
    documents: Option<PathBuf>,
}

impl Desk {
    pub(super) fn new(home: Option<Home>, documents: Option<PathBuf>, shared: &Shared) -> Self {
        let autosave = Autosave::new(home, &shared.document, &shared.settings, &shared.jobs);
        Self {
            question: None,
            autosave,
            loader: Loader::default(),
            news: Vec::new(),
            saving: None,
            printer: Printer::default(),
            picking: None,
            documents,
        }
    }

    /// Whether the user has to answer or wait before anything else can be done.
    pub(super) fn is_busy(&self) -> bool {
        self.question.is_some() || self.loader.is_loading() || self.is_saving()
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.is_some() || self.printer.is_printing()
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

    pub(super) fn open(&mut self, path: &Path, read_as: Option<Variant>, shared: &mut Shared) {
        if is_open_library(path, shared) && shared.has_unsaved_library() {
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
        if let Some(reread) = self.loader.finish_rereading() {
            self.take_reread(reread, shared);
        }
        self.finish_saving(shared);
        if let Err(problem) = self.printer.poll(shared) {
            self.report(problem, shared);
        }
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
                self.reread(shared);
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
        let stays_open = matches!(&departure, Departure::Replace(arrival)
            if arrival.is_rereading || librarian::other_library(&arrival.document, shared.collection.as_ref()).is_none());
        if shared.has_unsaved_library() && !stays_open {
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
        if let Some(saving) = &mut self.saving {
            saving.then = Some(Departure::Quit);
            return;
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
            Departure::CloseLibrary => close_library(shared),
            Departure::Quit => self.close(shared),
        }
    }

    fn open_library(&mut self, opened: OpenedLibrary, shared: &mut Shared) {
        close_library(shared);
        self.autosave.use_journal(opened.journal);
        librarian::open(opened.file, shared);
    }

    pub(super) fn add_board_game(&mut self, shared: &mut Shared) {
        librarian::add_board_game(shared);
        self.news.push(News::CollectionOpened);
    }

    fn reread(&mut self, shared: &Shared) {
        let open = shared.collection.as_ref().map(|collection| collection.file().clone());
        self.loader.reread(&shared.document, open, self.autosave.home().cloned(), &shared.jobs);
    }

    fn take_reread(&mut self, Reread { opened, document, excerpt }: Reread, shared: &mut Shared) {
        let is_waiting = document == shared.document.stamps().document && shared.document.origin().excerpt().is_some();
        let excerpt = excerpt.filter(|_| is_waiting);
        let is_open =
            shared.collection.as_ref().zip(excerpt.as_ref()).is_some_and(|(open, excerpt)| open.holds(excerpt));
        if !is_open {
            if shared.has_unsaved_library() || excerpt.is_none() && opened.journal.is_none() {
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
        self.reread(shared);
        librarian::follow_board(shared);
        shared.notices.forget(Subject::Game);
        shared.notices.forget(Subject::GuessedVariant);
        for notice in notices {
            shared.notices.add(notice.subject, notice.text);
        }
        engines::tell_of_stand_in(shared);
        if let Some(setup) = setup {
            shared.settings.setup = setup;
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
                // The game on the board stays among the recent ones, with any corrections.
                if shared.library_game().is_some_and(|(collection, id)| collection.library().is_edited(id)) {
                    shared.document.mark_unsaved();
                }
                close_library(shared);
                self.depart(departure, shared);
            }
            (Question::Remedy(remedy, then), Reply::Confirm) => self.start_saving(remedy.order, then, shared),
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
        let path = files::complete_path(&purpose, given);
        match purpose {
            Purpose::Open => return self.open(given, None, shared),
            Purpose::Engine => return self.load(Load::Engine(absolute(given)), shared),
            Purpose::AddTo { .. } => return self.add_to(absolute(&path), shared),
            _ => {}
        }
        if let Err(error) = check_not_collection(&path) {
            self.report(words::save_error(&path, &error), shared);
        } else if path.is_file() && !(may_replace && path == given) {
            self.question =
                Some(Question::Replace { text: tr!("ask-replace", file = file_name(&path)), purpose, path });
        } else {
            self.write(purpose, &path, shared);
        }
    }

    fn add_to(&mut self, path: PathBuf, shared: &mut Shared) {
        if is_open_library(&path, shared) {
            self.add_board_game(shared)
        } else {
            self.load(Load::Library(path), shared)
        }
    }

    pub(super) fn save_library(&mut self, then: Option<Departure>, shared: &mut Shared) {
        let purpose = Purpose::SaveLibrary(then);
        match shared.collection.as_ref().and_then(|collection| collection.file().path.clone()) {
            Some(path) => self.write(purpose, &path, shared),
            None => self.ask_path(purpose, shared),
        }
    }

    fn start_saving(&mut self, order: SaveOrder, then: Option<Departure>, shared: &mut Shared) {
        shared.notices.flash = Some(tr!("saving").into());
        self.saving = Some(Saving::start(order, then, &shared.jobs));
    }

    fn finish_saving(&mut self, shared: &mut Shared) {
        let result = self.saving.as_mut().and_then(|saving| Job::finish(&mut saving.job));
        let Some(Saving { order, mut then, .. }) = self.saving.take_if(|saving| saving.job.is_none()) else { return };
        shared.notices.flash = None;
        match result {
            Some(Ok(saved)) if order.is_export => {
                shared.notices.flash = Some(Sentence::new(tr!("exported"), saved.file.name()))
            }
            Some(Ok(saved)) => librarian::take_saved(saved, shared),
            Some(Err(error)) => {
                return match order.remedy(&error) {
                    Some(remedy) => self.question = Some(Question::Remedy(Box::new(remedy), then)),
                    None => self.report(words::save_error(&order.path, &error), shared),
                };
            }
            None => return,
        }
        // That file was read before this save.
        then.take_if(|departure| departure.opens(&order.path));
        match then {
            Some(Departure::Quit) => self.quit(shared),
            Some(departure) => self.depart(departure, shared),
            None => {}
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
        let purpose = match (purpose, &shared.collection) {
            (Purpose::Print(printout), _) => return self.printer.start(printout, path, shared),
            (Purpose::ExportGames(games), _) => return self.start_saving(SaveOrder::export(games, path), None, shared),
            (Purpose::SaveLibrary(then), Some(collection)) => {
                let order = SaveOrder::new(collection.file(), path, collection.id_of(&shared.document));
                return self.start_saving(order, then, shared);
            }
            (purpose, _) => purpose,
        };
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
            self.leave_library(departure, shared);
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

fn is_open_library(path: &Path, shared: &Shared) -> bool {
    let open = shared.collection.as_ref().and_then(|collection| collection.file().path.as_deref());
    open.is_some_and(|open| open == path || open.exists() && is_same_file(open, path))
}

fn close_library(shared: &mut Shared) {
    shared.collection = None;
    shared.notices.forget(Subject::Library);
}

fn end_game(ending: Ending, shared: &mut Shared) {
    if shared.document.is_playing() {
        shared.document.apply(Edit::End(ending), shared.now);
        shared.sound(Sound::End);
    }
}
