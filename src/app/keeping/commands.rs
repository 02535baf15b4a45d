//! What the rest of the app can ask of the workspace, and see of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arrival::Arrival;
use super::dialog::Purpose;
use super::leaving::Destination;
use super::load::Load;
use super::save::{Content, SaveOrder};
use super::{Autosave, FileKey, Listed, OpenFile, Overview, Question, Reply, Source, Workspace};
use crate::app::action::{FileAction, ListAction};
use crate::app::notices::{Notice, Subject};
use crate::app::view::GameSummary;
use crate::formats::sheet::Paper;
use crate::formats::{Charset, Format};
use crate::game::Game;
use crate::library::{GameId, Library};
use crate::rules::Variant;
use crate::storage::{self, GamesFolder, LockedFile, UserFolders};
use crate::words::{Sentence, tr};

pub(in crate::app) enum FileRequest {
    File(FileAction, Paper),
    List(ListAction, Paper),
    /// A game in which nothing has happened yet. It joins Our games with its first edit.
    NewGame(Box<Game>),
    /// A position that the user has made, and what there is to say about it.
    SetUp(Box<Game>, Option<String>),
    LastGame,
    Open(PathBuf, Option<Variant>),
    /// A game of the list on screen.
    OpenListed(Listed),
    /// One that is open beside the current one, and has no edits.
    CloseOther(FileKey),
    /// One whose solution is yet to be played.
    AddProblem(Box<Game>),
    AddPuzzle(Box<Game>),
    Paste(String),
    ReadAs(Variant),
    ReadIn(Charset),
    /// The guess at the file's variant is not told again for every game.
    AcceptGuess,
    AddEngine,
    ExportDiploma,
    AskResign,
    AskForfeit,
    AskDraw,
    Report(Sentence),
    Reply(Reply),
    Picked(Option<PathBuf>),
    NoDialog,
    SavePicture {
        path: PathBuf,
        bytes: Vec<u8>,
        must_ask: bool,
    },
    Terminate,
}

impl Workspace {
    /// While a question or work stands, only an answer or the end gets through.
    pub(in crate::app) fn run(&mut self, request: FileRequest) {
        self.keep();
        match request {
            FileRequest::File(action, paper) if self.allows(action) => self.perform(action, paper),
            FileRequest::Reply(reply) => self.reply(reply),
            FileRequest::Terminate => self.close_window(),
            FileRequest::NoDialog => self.question = self.dialog.take().map(Question::Path).or(self.question.take()),
            FileRequest::Picked(path) => {
                if let Some((purpose, path)) = self.dialog.take().zip(path).filter(|_| self.saving.is_none()) {
                    if self.question.take().is_some() {
                        self.leaving = None;
                    }
                    self.use_path(purpose, &path, true);
                }
            }
            FileRequest::File(..) => {}
            _ if self.is_busy() => {}
            FileRequest::AskResign => self.question = Some(Question::Resign),
            FileRequest::AskForfeit => self.question = Some(Question::Forfeit),
            FileRequest::AskDraw => self.question = Some(Question::DrawOffer),
            FileRequest::Report(problem) => self.report(problem),
            FileRequest::AcceptGuess => {
                if let Some(file) = self.file.as_mut().filter(|_| self.places.in_file.is_some()) {
                    file.accepted_guess = Some(self.document.game().rules().variant());
                }
            }
            _ if !self.is_free() => {}
            FileRequest::List(action, paper) => self.perform_on_list(action, paper),
            FileRequest::NewGame(game) => self.leave(Destination::Game(Arrival::of(*game).into())),
            FileRequest::SetUp(game, remark) => {
                let notices = remark.into_iter().map(|text| Notice { subject: Subject::Game, text }).collect();
                self.leave(Destination::Game(Arrival { notices, ..Arrival::of(*game) }.kept_at_once().into()));
            }
            FileRequest::LastGame => self.load(Load::LastGame),
            FileRequest::Open(path, read_as) => self.open(&std::path::absolute(&path).unwrap_or(path), read_as),
            FileRequest::OpenListed(listed) => self.open_listed(Some(listed)),
            FileRequest::CloseOther(key) => self.close_other(key),
            FileRequest::AddProblem(game) => self.add_problem(*game),
            FileRequest::AddPuzzle(game) => self.add_puzzle(&game),
            FileRequest::Paste(text) => self.load(Load::Pasted(text.into(), None)),
            FileRequest::ReadAs(variant) => self.read_as(variant),
            FileRequest::ReadIn(charset) => {
                if let Some(path) = self.file.as_ref().and_then(|file| file.path.clone()) {
                    self.leave(Destination::Reopen(path, Some(charset)));
                }
            }
            FileRequest::ExportDiploma => self.ask_path(Purpose::Diploma),
            FileRequest::AddEngine => self.ask_path(Purpose::Engine),
            FileRequest::SavePicture { path, bytes, must_ask } => {
                self.save_if_agreed(SaveOrder::new(path, Content::Picture(bytes)), must_ask);
            }
        }
    }

    pub(in crate::app) fn allows(&self, action: FileAction) -> bool {
        match action {
            FileAction::Quit => true,
            _ if !self.is_free() => false,
            FileAction::AddToOpenFile => self.places.in_file.is_none() && self.pdn_path().is_some(),
            FileAction::CloseFile => self.file.is_some(),
            _ => true,
        }
    }

    pub(super) fn pdn_path(&self) -> Option<&Path> {
        self.file.as_ref().filter(|file| file.library().format() == Format::Pdn)?.own_path()
    }

    fn perform(&mut self, action: FileAction, paper: Paper) {
        if action != FileAction::ExportPicture {
            self.document.stop_looking();
        }
        let shows_unsaved_list = self.shown == Some(Source::File) && self.unsaved_files().next().is_some();
        let shows_file = self.places.in_file.is_some() || shows_unsaved_list;
        match action {
            FileAction::Open => self.ask_path(Purpose::Open),
            FileAction::Save if shows_file => self.save_files(),
            FileAction::SaveAs if shows_file => self.ask_path(Purpose::SaveFile),
            FileAction::Save | FileAction::SaveAs => self.ask_path(Purpose::SaveGame),
            FileAction::AddToFile => self.ask_path(Purpose::Add(None)),
            FileAction::AddToOpenFile => self.add(None, self.pdn_path().map(Path::to_owned).unwrap_or_default()),
            FileAction::ExportPdf => self.ask_path(Purpose::Pdf(None, paper)),
            FileAction::ExportPicture => self.ask_path(Purpose::Picture),
            FileAction::CloseFile => self.leave(Destination::CloseFile),
            // Whoever answers that question means the save that has brought it up.
            FileAction::Quit if self.leaving.as_ref().is_some_and(|it| matches!(it.to, Destination::SaveAs(_))) => {}
            FileAction::Quit => {
                self.loading = None;
                self.question = None;
                match self.saving {
                    Some(_) => self.leaving = Some(Destination::Quit.into()),
                    None => self.leave(Destination::Quit),
                }
            }
        }
    }

    /// A file that is open with unsaved edits is shown as it stands. Only a save file's own game is asked about, since
    /// whoever opens that again wants it as it was saved.
    pub(super) fn open(&mut self, path: &Path, read_as: Option<Variant>) {
        let open = self.files().into_iter().find(|file| file.is_at(path));
        match open.filter(|file| file.is_unsaved()).map(|file| file.library().clone()) {
            None => self.load(Load::File(path.to_owned(), read_as, None)),
            Some(library) if library.format() == Format::Pdn => self.show_files(),
            Some(_) if self.places.in_file.is_some() => self.leave(Destination::Reopen(path.to_owned(), None)),
            Some(library) => {
                self.load(Load::FileGame(library, Listed { file: FileKey::default(), id: GameId::from_index(0) }, None))
            }
        }
    }

    fn read_as(&mut self, variant: Variant) {
        if let Some((file, id)) = self.file.as_mut().zip(self.places.in_file) {
            file.read_as(variant);
            let load = Load::FileGame(file.library().clone(), Listed { file: file.key, id }, None);
            self.after_file_edit();
            self.load(Load::Again(load.into(), None));
        } else if let Some(text) = self.places.pasted.clone() {
            let misread = self.places.kept.clone().filter(|_| !self.document.is_edited());
            self.load(Load::Again(Load::Pasted(text, Some(variant)).into(), misread));
        }
    }

    pub(in crate::app) fn file(&self) -> Option<&OpenFile> {
        self.file.as_ref()
    }

    /// The games of the open file and the one on the board among them, if it is one of them.
    pub(in crate::app) fn file_game(&self) -> Option<(&Library, GameId)> {
        self.file.as_ref().map(OpenFile::library).zip(self.places.in_file)
    }

    pub(in crate::app) fn overview(&self) -> &Overview {
        &self.our_games.overview
    }

    /// Our games as far as they have been read, the latest first, with the game on the board as it stands.
    pub(in crate::app) fn summaries(&self) -> impl Iterator<Item = Arc<GameSummary>> {
        let own = self.places.kept.as_deref().map(LockedFile::path);
        let on_board = own.map(|_| GameSummary::of(self.document.own_game(), None).into());
        let is_other = move |game: &&Arc<GameSummary>| {
            game.file.as_ref().map(|file| file.path.as_os_str()) != own.map(Path::as_os_str)
        };
        on_board.into_iter().chain(self.overview().games.iter().filter(is_other).cloned())
    }

    /// Where the game on the board belongs, with a dot if any file has unsaved edits.
    pub(in crate::app) fn title(&self) -> String {
        let Some((file, id)) = self.file.as_ref().zip(self.places.in_file) else { return tr!("our-games") };
        let dot = if self.unsaved_files().next().is_some() { "• " } else { "" };
        match file.library().count() {
            ..=1 => format!("{dot}{}", file.name()),
            count => format!("{dot}{} ({}/{count})", file.name(), file.library().place_of(id) + 1),
        }
    }

    /// The mark that the game on the board shares with the other games of its match.
    pub(in crate::app) fn match_mark(&self) -> String {
        let game = self.document.own_game();
        let name = |claim: &LockedFile| GamesFolder::name_of(claim.path());
        let own = || self.places.kept.as_deref().map_or_else(|| name(&self.home.games.claim_new(game)), name);
        storage::match_mark(game).unwrap_or_else(own)
    }

    /// Whether the user has to answer or wait before anything else can be done.
    pub(in crate::app) fn is_busy(&self) -> bool {
        self.question.is_some() || self.loading.is_some() || self.saving.is_some()
    }

    /// Whether the game on the board may be replaced now.
    pub(in crate::app) fn is_free(&self) -> bool {
        !self.is_busy() && self.dialog.is_none()
    }

    pub(in crate::app) fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub(in crate::app) fn home(&self) -> &UserFolders {
        &self.home
    }

    pub(in crate::app) fn autosave(&self) -> &Autosave {
        &self.autosave
    }

    #[cfg(test)]
    pub(in crate::app) fn is_working(&self) -> bool {
        self.loading.is_some()
            || self.saving.is_some()
            || self.our_games.is_reading(self.shown == Some(Source::OurGames), self.shows_overview)
    }
}
