//! Writes recovery copies and settings on a thread of its own, so that a slow disk never holds up a frame.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use super::{App, Settings, Waker};
use crate::formats::to_save;
use crate::game::Game;
use crate::storage::{Claim, CopyHeader, Home, RecoveryCopy};
use crate::words::{self, tr};

enum Chore {
    Copy(Arc<Claim>, Box<CopyHeader>, Box<Game>),
    Remove(Arc<Claim>),
    /// The settings before and after a change.
    Settings(Box<[Settings; 2]>),
    /// Also lists the copies that are left.
    Tidy,
    /// Answered once everything before it is done.
    Report(Sender<()>),
}

enum News {
    Copied(io::Result<()>),
    SettingsFailed(io::Error),
    Recent(Vec<RecoveryCopy>),
}

pub(super) struct Keeper {
    pub(super) home: Option<Home>,
    chores: Option<Sender<Chore>>,
    news: Receiver<News>,
    thread: Option<JoinHandle<()>>,
    /// The latest copy was not written, so the game exists only in memory.
    pub(super) is_failing: bool,
}

impl Keeper {
    pub(super) fn new(home: Option<Home>, waker: Waker) -> Self {
        let ((chores, queue), (reporter, news)) = (mpsc::channel(), mpsc::channel());
        let thread = home.clone().map(|home| std::thread::spawn(move || work(&home, &queue, &reporter, &waker)));
        Self { is_failing: false, home, chores: Some(chores), news, thread }
    }

    fn order(&self, chore: Chore) {
        // Without a home there is no thread to hear it, which `keep_copy` reports.
        self.chores.as_ref().and_then(|chores| chores.send(chore).ok());
    }

    pub(super) fn keep_settings(&self, old: Settings, new: Settings) {
        self.order(Chore::Settings(Box::new([old, new])));
    }

    pub(super) fn tidy(&self) {
        self.order(Chore::Tidy);
    }

    /// Waits until everything asked for so far is on the disk.
    pub(super) fn wait(&self) {
        let (done, wait) = mpsc::channel();
        self.order(Chore::Report(done));
        wait.recv().ok();
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.chores = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn work(home: &Home, queue: &Receiver<Chore>, reporter: &Sender<News>, waker: &Waker) {
    // A window that has closed needs no news, and one that sleeps is not woken to hear that all is well.
    let report = |news: News| {
        let is_urgent = !matches!(news, News::Copied(Ok(())));
        if reporter.send(news).is_ok() && is_urgent {
            waker();
        }
    };
    while let Ok(first) = queue.recv() {
        let mut chores: VecDeque<_> = [first].into_iter().chain(queue.try_iter()).collect();
        while let Some(chore) = chores.pop_front() {
            let is_superseded =
                |claim| matches!(chores.front(), Some(Chore::Copy(next, ..)) if Arc::ptr_eq(claim, next));
            match chore {
                Chore::Copy(ref claim, ..) if is_superseded(claim) => {}
                Chore::Copy(claim, header, game) => report(News::Copied(claim.write(&header, &to_save(&game)))),
                // A copy that stays behind is tidied later.
                Chore::Remove(claim) => _ = claim.remove(),
                Chore::Settings(change) => {
                    if let Err(error) = write_settings(home, *change) {
                        report(News::SettingsFailed(error));
                    }
                }
                Chore::Tidy => report(News::Recent(home.recovery.tidy())),
                Chore::Report(done) => _ = done.send(()),
            }
        }
    }
}

fn write_settings(home: &Home, [old, new]: [Settings; 2]) -> io::Result<()> {
    let on_disk = home.read_settings().and_then(|bytes| Settings::parse(&bytes));
    home.write_settings(&new.merged(&old, on_disk.unwrap_or_default()).to_text()?)
}

impl App {
    /// Whether a game that leaves the board unsaved stays under Recent.
    pub(crate) fn keeps_copies(&self) -> bool {
        !self.keeper.is_failing
    }

    /// Has the game on the board written to its recovery copy, to be reopened by the next launch.
    pub(super) fn keep_copy(&mut self) {
        if self.document.claim.is_none() {
            let folder = self.keeper.home.as_ref().map(|home| &home.recovery).ok_or(io::ErrorKind::NotFound.into());
            match folder.and_then(|folder| folder.claim_new()) {
                Ok(claim) => self.document.claim = Some(Arc::new(claim)),
                Err(error) => self.note_copying(Err(error)),
            }
        }
        if let Some(claim) = self.document.claim.clone() {
            self.keeper.order(Chore::Copy(
                claim,
                Box::new(self.document.header(true)),
                Box::new(self.game_as_of_now()),
            ));
        }
    }

    /// The game with its clocks stopped as they stand.
    pub(super) fn game_as_of_now(&self) -> Game {
        let mut game = self.game().clone();
        game.pause(self.now);
        game
    }

    /// Moves a game that has left the board to Recent, unless a file of the user's already holds it.
    pub(super) fn retire(&self, mut document: super::document::Document) {
        document.game.pause(self.now);
        let header = document.header(false);
        match document.claim {
            Some(claim) if document.unsaved => {
                self.keeper.order(Chore::Copy(claim, Box::new(header), Box::new(document.game)))
            }
            Some(claim) => self.keeper.order(Chore::Remove(claim)),
            None => {}
        }
        self.keeper.tidy();
    }

    pub(super) fn hear_keeper(&mut self) {
        while let Ok(news) = self.keeper.news.try_recv() {
            match news {
                News::Copied(written) => self.note_copying(written),
                News::SettingsFailed(_) if self.keeper.is_failing => {}
                News::SettingsFailed(error) => {
                    self.add_to_banner(tr!("settings-not-kept", cause = words::io_error(&error)))
                }
                News::Recent(copies) => {
                    self.recent_games = copies;
                    self.recent_games.retain(|copy| copy.header.as_ref().is_some_and(|header| header.unsaved));
                }
            }
        }
    }

    fn note_copying(&mut self, outcome: io::Result<()>) {
        if let (Err(error), false) = (&outcome, self.keeper.is_failing) {
            self.add_to_banner(tr!("recovery-not-kept", cause = words::io_error(error)));
        }
        self.keeper.is_failing = outcome.is_err();
    }
}
