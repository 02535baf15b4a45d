//! Tests of the app without a window, in a home folder and on a clock of their own.

mod club;
mod computer;
mod desk;
mod earlier_releases;
#[cfg(unix)]
mod engines;
mod entering;
mod faults;
mod files;
mod history;
mod home;
mod keeping_model;
mod learning;
mod looking;
mod matches;
mod open_file;
mod our_games;
mod people;
mod random_use;
pub(crate) mod score_sheet;
mod settings;
mod studying;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::activity::Activity;
use super::activity::home::{HomeInput, Sitter};
use super::activity::set_up::SetUpInput;
use super::activity::study::ListInput;
use super::activity::study::{Study, StudyInput};
use super::board::{Gesture, Offer, Scene};
use super::keeping::FileKey;
use super::*;
use crate::formats::GameFile;
use crate::game::Game;
use crate::library::GameId;
use crate::rules::{Side, Square, Variant};
use crate::storage::{GamesFolder, UserFolders, full_disk};
use crate::words::Language;

pub(crate) fn home_in(folder: &Path) -> UserFolders {
    UserFolders::within(&folder.join("config"), &folder.join("data"))
}

/// A launch in English, whatever the system speaks, that suggests no path outside `folder`.
pub(crate) fn launch_in(folder: &Path, home: Option<UserFolders>) -> Launch {
    let mut launch = Launch::new(home);
    launch.documents = Some(folder.to_owned());
    launch.settings.language.get_or_insert(Language::English);
    launch
}

/// Calls `step` until it says that background work is done.
pub(crate) fn wait_until(mut step: impl FnMut() -> bool) {
    let began = Instant::now();
    while !step() {
        assert!(began.elapsed() < Duration::from_secs(60), "the background work never finished");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Whether the list of games or the path, if it is on screen, has caught up.
pub(crate) fn is_listed(app: &App) -> bool {
    let workspace = &app.shared.workspace;
    let is_settled = workspace.lists().iter().all(|(_, list)| list.is_settled(workspace.on_view()));
    let is_searching = matches!(app.activity(), Activity::Study(study) if study.list.is_some() && !is_settled);
    let is_drawing =
        matches!(app.activity(), Activity::Learn(course) if course.lesson.is_none() && !course.has_all_pictures());
    !is_searching && !is_drawing && !app.shared.workspace.is_working()
}

/// Opens the game at `index` of the open file.
pub(crate) fn open_game(index: usize) -> ListInput {
    ListInput::Open(listed(index))
}

pub(crate) fn listed(index: usize) -> Listed {
    Listed { file: FileKey::default(), id: GameId::from_index(index) }
}

fn main_line(game: &Game) -> String {
    game.rules().line_text(game.start(), &game.moves().collect::<Vec<_>>()).join(" ")
}

struct Table {
    app: App,
    folder: Arc<TempDir>,
}

impl Table {
    fn launch(folder: &Arc<TempDir>, arguments: impl FnOnce(&mut Launch)) -> Self {
        let mut launch = launch_in(folder.path(), Some(home_in(folder.path())));
        arguments(&mut launch);
        let mut table = Self { app: App::new(launch, Arc::new(|| {}), Instant::now()), folder: folder.clone() };
        table.settle();
        table
    }

    fn new(variant: Variant, fen: &str) -> Self {
        Self::launch(&Arc::new(TempDir::new().unwrap()), |launch| {
            launch.variant = Some(variant);
            launch.fen = (!fen.is_empty()).then(|| fen.into());
        })
    }

    /// Ends this window without a word, as a crash does, and starts another with no arguments.
    fn relaunch(self) -> Self {
        Self::launch(&self.kill(), |_| {})
    }

    /// What has shown at rest has been written. Nothing else gets the time.
    fn kill(mut self) -> Arc<TempDir> {
        self.app.shared.workspace.secure();
        self.app.shared.workspace.autosave().flush();
        self.fill_disk(true);
        drop(self.app);
        full_disk::set(self.folder.path(), false);
        self.folder
    }

    fn fill_disk(&mut self, is_full: bool) -> &mut Self {
        full_disk::set(self.folder.path(), is_full);
        self
    }

    /// The games in the folder of Our games, the earliest first.
    fn kept(&mut self) -> Vec<Game> {
        self.pass(0.0).app.shared.workspace.autosave().flush();
        let files = self.app.shared.workspace.home().games.files();
        files.iter().map(|file| GamesFolder::read(&file.path).unwrap()).collect()
    }

    fn kept_moves(&mut self) -> Vec<String> {
        self.kept().iter().map(main_line).collect()
    }

    fn games_in(&self, name: &str) -> Vec<Game> {
        GameFile::read(std::fs::read(self.path(name)).unwrap()).unwrap().games().map(|read| read.game).collect()
    }

    fn listed(&mut self) -> Vec<usize> {
        self.settle().app.shared.workspace.list().unwrap().listed().iter().map(|id| id.index()).collect()
    }

    fn comment(&mut self, text: &str) -> &mut Self {
        let input = StudyInput::Comment(self.app.game().current(), text.into());
        if self.app.activity().name() == "Play" {
            self.run(PageAction::Study);
        }
        self.run(input)
    }

    fn reopen(&mut self, name: &str) -> &mut Self {
        self.run(Command::OpenFile(self.path(name))).settle()
    }

    /// The first line of the question; empty if there is none.
    fn asked(&self) -> String {
        self.app.question().map(|question| question.words.lead).unwrap_or_default()
    }

    fn title(&self) -> String {
        self.app.title().trim_end_matches(" – Draughts").to_owned()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn run(&mut self, command: impl Into<Command>) -> &mut Self {
        self.run_and_stay(command);
        if self.app.question().is_some_and(|question| question.import.is_some()) {
            self.run_and_stay(Reply::Confirm);
        }
        self
    }

    /// Without taking the games of an import.
    fn run_and_stay(&mut self, command: impl Into<Command>) -> &mut Self {
        self.app.run(command);
        self.wait_for(|app| !app.shared.workspace.is_working())
    }

    fn reply(&mut self, reply: Reply) -> &mut Self {
        self.run(Command::Reply(reply))
    }

    fn pass(&mut self, seconds: f32) -> &mut Self {
        self.app.tick(self.app.shared.now + Duration::from_secs_f32(seconds));
        self
    }

    fn wait_for(&mut self, is_done: impl Fn(&App) -> bool) -> &mut Self {
        wait_until(|| is_done(&self.app) || is_done(&self.pass(0.0).app));
        self
    }

    /// Waits for files to be read, searched and written.
    fn settle(&mut self) -> &mut Self {
        self.wait_for(is_listed);
        self.pass(0.0).app.shared.workspace.autosave().flush();
        self.pass(0.0)
    }

    fn squares(&self, names: &str) -> Vec<Square> {
        self.scene().rules.board().squares_in(names).unwrap()
    }

    fn click(&mut self, names: &str) -> &mut Self {
        for square in self.squares(names) {
            self.run(Gesture::Click(self.scene().rules.board().cell(square)));
        }
        self
    }

    fn drag(&mut self, names: &str) -> &mut Self {
        let [from, to] = self.squares(names)[..] else { panic!("{names}") };
        let cell = self.scene().rules.board().cell(to);
        self.run(Gesture::Lift(from)).run(Gesture::Drop(Some(cell)))
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split_whitespace() {
            text.chars().for_each(|letter| self.app.run(Gesture::Type(letter)));
            self.run(Gesture::PlayTyped);
        }
        self
    }

    fn save_as(&mut self, name: &str) -> &mut Self {
        let path = self.path(name);
        self.run(FileAction::SaveAs).run(Command::Picked(Some(path)))
    }

    fn pick(&mut self, name: &str) -> &mut Self {
        let path = self.path(name);
        self.run(Command::Picked(Some(path))).settle()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn open(&mut self, name: &str, content: &str) -> &mut Self {
        std::fs::write(self.path(name), content).unwrap();
        self.run(Command::OpenFile(self.path(name))).settle()
    }

    fn start(&mut self, choose: impl FnOnce(&mut Setup)) -> &mut Self {
        let mut setup = self.run(PageAction::NewGame).app.setup();
        choose(&mut setup);
        self.run(HomeInput::Rules(setup.rules.clone()));
        for side in Side::BOTH {
            self.run(HomeInput::Seat(side, Sitter::Guest));
        }
        for (side, seat) in Side::BOTH.into_iter().zip(&setup.seats) {
            let sitter = seat.machine().map(Sitter::Machine).or(seat.person.map(Sitter::Person));
            self.run(sitter.map_or(HomeInput::Name(side, seat.name.clone()), |sitter| HomeInput::Seat(side, sitter)));
        }
        self.run(HomeInput::Clock(setup.clock)).run(HomeInput::HeadStart(setup.head_start)).run(HomeInput::Play)
    }

    fn fen(&self) -> String {
        self.app.game().rules().fen(self.app.game().position())
    }

    /// The moves up to the one on view.
    fn moves(&self) -> String {
        let game = self.app.game();
        game.line()[1..=game.node().ply as usize]
            .iter()
            .map(|&node| game.tree().text(node))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn status(&self) -> String {
        self.app.activity().prompt(&self.app.shared).unwrap().sentence.to_string()
    }

    /// The actions that the column offers with what it says.
    fn offers(&self) -> Vec<Action> {
        let offers = self.app.activity().prompt(&self.app.shared).unwrap().offers.into_iter();
        offers.filter_map(|offer| if let Offer::Action(action) = offer { Some(action) } else { None }).collect()
    }

    fn scene(&self) -> Scene {
        self.app.activity().scene(&self.app.shared).unwrap()
    }

    fn notices(&self) -> String {
        self.app.shared.notices.text().unwrap_or_default()
    }

    fn has_notices(&self) -> bool {
        !self.notices().is_empty()
    }

    fn study(&self) -> &Study {
        match self.app.activity() {
            Activity::Study(study) => study,
            _ => panic!("the study tools are not out"),
        }
    }

    fn wait_for_annotation(&mut self) -> &mut Self {
        wait_until(|| self.pass(0.0).study().annotation.as_ref().unwrap().progress().is_none());
        self
    }

    fn plies(&self) -> u32 {
        self.app.game().node().ply
    }

    fn problem(&self) -> String {
        let words = self.app.question().unwrap().words;
        assert_eq!(words.lead, crate::words::tr!("problem-title"));
        words.detail
    }

    fn asks_to_save(&self) -> bool {
        self.asked().starts_with("Save the changes to")
    }

    fn has_closed(&mut self) -> bool {
        self.app.take_effects().contains(&Effect::Close)
    }
}
