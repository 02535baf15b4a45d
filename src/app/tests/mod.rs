//! Tests of the app without a window, in a home folder and on a clock of their own.

mod computer;
mod entering;
mod files;
mod matches;
mod monkey;
mod recovery;
mod studying;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;
use crate::rules::{Square, Variant};
use crate::storage::Home;
use crate::words::Language;

pub(crate) fn home_in(folder: &Path) -> Home {
    Home::within(&folder.join("config"), &folder.join("data"))
}

/// A launch in English, whatever the system speaks, that suggests no path outside `folder`.
pub(crate) fn launch_in(folder: &Path, home: Option<Home>) -> Launch {
    let mut launch = Launch::new(home);
    launch.documents = Some(folder.to_owned());
    launch.settings.language.get_or_insert(Language::English);
    launch
}

/// Calls `step` until it says that background work is done.
pub(crate) fn wait_until(mut step: impl FnMut() -> bool) {
    let began = Instant::now();
    while !step() {
        assert!(began.elapsed() < Duration::from_secs(120), "the background work never finished");
        std::thread::sleep(Duration::from_millis(1));
    }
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
            (launch.variant, launch.fen) = (Some(variant), (!fen.is_empty()).then(|| fen.into()))
        })
    }

    /// Ends this window without a word, as a crash does, and starts another with no arguments.
    fn relaunch(self) -> Self {
        drop(self.app);
        Self::launch(&self.folder, |_| {})
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn run(&mut self, command: impl Into<Command>) -> &mut Self {
        self.app.run(command.into());
        self
    }

    fn reply(&mut self, reply: Reply) -> &mut Self {
        self.run(Command::Reply(reply))
    }

    fn pass(&mut self, seconds: f32) -> &mut Self {
        self.app.tick(self.app.now + Duration::from_secs_f32(seconds));
        self
    }

    fn wait_for(&mut self, is_done: impl Fn(&App) -> bool) -> &mut Self {
        wait_until(|| is_done(&self.pass(0.0).app));
        self
    }

    /// Waits for files to be read, searched and written.
    fn settle(&mut self) -> &mut Self {
        self.wait_for(|app| app.opening.is_none() && app.rereading.is_none());
        self.wait_for(|app| app.collection.as_ref().is_none_or(|it| it.progress().is_none()));
        self.app.keeper.wait();
        self.pass(0.0)
    }

    fn squares(&self, names: &str) -> Vec<Square> {
        self.app.game().rules().board().squares_in(names).unwrap()
    }

    fn click(&mut self, names: &str) -> &mut Self {
        for square in self.squares(names) {
            self.run(Command::Click(self.app.game().rules().board().cell(square)));
        }
        self
    }

    fn drag(&mut self, names: &str) -> &mut Self {
        let [from, to] = self.squares(names)[..] else { panic!("{names}") };
        let cell = self.app.game().rules().board().cell(to);
        self.run(Command::Lift(from)).run(Command::Drop(Some(cell)))
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split_whitespace() {
            text.chars().for_each(|letter| self.app.run(Command::Type(letter)));
            self.run(Command::PlayTyped);
        }
        self
    }

    fn save_as(&mut self, name: &str) -> &mut Self {
        let path = self.path(name);
        self.run(Action::SaveAs).run(Command::Picked(Some(path)))
    }

    fn open(&mut self, name: &str, content: &str) -> &mut Self {
        std::fs::write(self.path(name), content).unwrap();
        self.run(Command::OpenFile(self.path(name))).settle()
    }

    fn start(&mut self, choose: impl FnOnce(&mut Setup)) -> &mut Self {
        self.run(Action::NewGame);
        let Some(Dialog::NewGame(setup)) = &mut self.app.dialog else { panic!("{:?}", self.app.dialog) };
        choose(setup);
        self.reply(Reply::Confirm)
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
        self.app.status().sentence.to_string()
    }

    fn problem(&self) -> String {
        let Some(Dialog::Problem(sentence)) = &self.app.dialog else { panic!("{:?}", self.app.dialog) };
        sentence.to_string()
    }

    fn asks_to_save(&self) -> bool {
        matches!(self.app.dialog, Some(Dialog::Unsaved(_)))
    }

    fn has_closed(&mut self) -> bool {
        self.app.take_effects().contains(&Effect::Close)
    }
}
