//! Keeping games. [`Workspace`] alone owns the game on the board, the open files and the pending question.
//!
//! Whatever it is asked, it first brings Our games and the open file up to date with the board, and a game or a file
//! is left only through [`Workspace::leave`]. So nobody else has anything to remember.

mod arrival;
mod autosave;
mod chosen;
mod commands;
mod dialog;
mod files;
mod game_list;
mod leaving;
mod lists;
mod load;
mod open_file;
mod our_games;
mod overview;
mod places;
mod question;
mod save;
mod work;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use self::arrival::Arrival;
pub(super) use self::autosave::Autosave;
use self::chosen::Chosen;
pub(super) use self::commands::FileRequest;
use self::dialog::Purpose;
pub(crate) use self::files::{FileKey, Listed};
pub(crate) use self::game_list::GameList;
use self::leaving::Leaving;
pub(crate) use self::open_file::{OpenFile, file_name};
use self::our_games::OurGames;
pub(crate) use self::overview::Overview;
use self::places::Places;
pub(crate) use self::question::QuestionView;
use self::save::{Refused, Saved, Unsaved};
use self::work::Loading;
use super::board::{Prompt, Tone};
use super::document::{Document, Stamps};
use super::effect::{Effect, Sound};
use super::job::{Job, Jobs};
use super::notices::{Notice, Subject};
use super::settings::EngineChoice;
use super::view::Import;
use crate::game::Game;
use crate::rules::Side;
use crate::storage::{Bookmark, UserFolders};
use crate::words::Sentence;

/// Where a list's games are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    OurGames,
    File,
}

/// The one thing that has to be answered before anything else can be done.
enum Question {
    /// Whether to save the open file before it is closed.
    Unsaved,
    /// Whether to save the game, which Our games cannot take just now, before it is left.
    NotKept,
    Refused(Refused),
    /// Whether to take the games that were found in a text.
    Import(Arc<Import>, Box<Arrival>),
    /// Stands in for the system's file dialog.
    Path(Purpose),
    Resign,
    /// Whether the side to move really loses the game by not jumping.
    Forfeit,
    DrawOffer,
    Problem(Sentence),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Confirm,
    /// Do not save.
    Discard,
    Replace,
    Cancel,
    Resigns(Side),
    Path(String),
}

/// What has happened here that concerns the rest of the app.
pub(super) enum Event {
    /// Another game is on the board.
    GameArrived {
        is_from_list: bool,
    },
    /// There is no game to show.
    BoardEmpty,
    ShowList(Source),
    FileUsed(PathBuf),
    EngineAdded(EngineChoice),
    Notice(Notice),
    Forget(Subject),
    Flash(Option<Prompt>),
    Log(String),
    Sound(Sound),
    Effect(Effect),
}

pub(super) struct Workspace {
    document: Document,
    places: Places,
    file: Option<OpenFile>,
    /// PDN files that are listed and searched with `file`, and closed with it.
    other_files: Vec<OpenFile>,
    our_games: OurGames,
    /// The list that is on screen.
    shown: Option<Source>,
    shows_overview: bool,
    question: Option<Question>,
    /// What the system's file dialog is open for.
    dialog: Option<Purpose>,
    /// Where a file dialog starts, the best first.
    folders: Vec<PathBuf>,
    loading: Option<Loading>,
    /// It cannot be called off, since nobody would know whether the file was written.
    saving: Option<Job<Result<Box<Saved>, Unsaved>>>,
    /// Where the user goes once the question is answered and any save is done.
    leaving: Option<Leaving>,
    /// The state of the document that its places have.
    written: Stamps,
    /// `None` while the board has no game that the user has asked for.
    bookmark: Option<Bookmark>,
    /// An edit has been handed to `autosave`, and has not been waited for.
    is_unconfirmed: bool,
    autosave: Autosave,
    home: UserFolders,
    jobs: Jobs,
    now: Instant,
    events: Vec<Event>,
}

impl Workspace {
    pub(super) fn new(game: Game, home: UserFolders, folders: Vec<PathBuf>, jobs: &Jobs, now: Instant) -> Self {
        let document = Document::new(game);
        Self {
            written: document.stamps(),
            document,
            places: Places::default(),
            file: None,
            other_files: Vec::new(),
            our_games: OurGames::new(home.games.clone()),
            shown: None,
            shows_overview: false,
            question: None,
            dialog: None,
            folders,
            loading: None,
            saving: None,
            leaving: None,
            bookmark: None,
            is_unconfirmed: false,
            autosave: Autosave::new(jobs),
            home,
            jobs: jobs.clone(),
            now,
            events: Vec::new(),
        }
    }

    pub(super) fn document(&self) -> &Document {
        &self.document
    }

    pub(super) fn document_mut(&mut self) -> &mut Document {
        &mut self.document
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn confirm(&mut self, sentence: Sentence) {
        self.events.push(Event::Flash(Some(Prompt::new(Tone::Calm, sentence))));
    }

    /// Keeps what is on the board, and takes in the work that has finished.
    pub(super) fn tick(&mut self, now: Instant) {
        self.now = now;
        self.keep();
        self.finish_loading(Duration::ZERO);
        self.finish_saving(Duration::ZERO);
        // A save on the way has failed or was called off.
        if self.is_free() {
            self.leaving = None;
        }
    }
}
