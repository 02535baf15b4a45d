//! Keeps the recovery copy, the settings and the log up to date, on a thread of its own.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::collection::Collection;
use super::recent::RecentGame;
use crate::app::document::{Document, LibraryFile, Stamp, Stamps};
use crate::app::job::Jobs;
use crate::app::notices::{Notices, Subject};
use crate::app::settings::{self, Settings};
use crate::formats::to_save;
use crate::game::Game;
use crate::storage::{Claim, CopyHeader, Journal, SaveError, UserFolders};
use crate::words::{self, tr};

/// How long a frame waits for a move to reach the disk. A disk that hangs must not hang the window.
const LONGEST_WAIT_FOR_MOVE: Duration = Duration::from_secs(2);
const LONGEST_WAIT_FOR_DISK: Duration = Duration::from_secs(8);

enum Task {
    WriteCopy {
        claim: Arc<Claim>,
        header: Box<CopyHeader>,
        game: Box<Game>,
    },
    WriteJournal(Arc<Claim>, Box<LibraryFile>),
    /// A recovery copy or a journal.
    RemoveCopy(Arc<Claim>),
    WriteSettings {
        old: Box<Settings>,
        new: Box<Settings>,
    },
    Log(String),
    ListRecent,
    /// Answered once everything before it is done.
    Confirm(Sender<()>),
}

enum Report {
    CopyWritten,
    CopyFailed(SaveError),
    JournalFailed(SaveError),
    SettingsFailed(io::Error),
    Recent(Vec<RecentGame>),
}

pub(in crate::app) struct Autosave {
    home: Option<UserFolders>,
    tasks: Option<Sender<Task>>,
    reports: Receiver<Report>,
    reporter: Sender<Report>,
    thread: Option<JoinHandle<()>>,
    claim: Option<Arc<Claim>>,
    journal: Option<Arc<Claim>>,
    /// What was last sent to the disk.
    library_revision: Option<Stamp>,
    stamps: Stamps,
    settings: Settings,
    has_unconfirmed_move: bool,
    /// The latest copy was not written, so the game exists only in memory.
    is_failing: bool,
    recent: Vec<RecentGame>,
}

impl Autosave {
    /// Neither `document` nor `settings` is written until it changes.
    pub(in crate::app) fn new(
        home: Option<UserFolders>,
        document: &Document,
        settings: &Settings,
        jobs: &Jobs,
    ) -> Self {
        let (tasks, queue) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let thread = home.clone().map(|home| {
            let writer = Writer { home, reporter: reporter.clone(), jobs: jobs.clone() };
            std::thread::spawn(move || writer.serve(&queue))
        });
        Self {
            home,
            tasks: Some(tasks),
            reports,
            reporter,
            thread,
            claim: None,
            journal: None,
            library_revision: None,
            stamps: document.stamps(),
            settings: settings.clone(),
            has_unconfirmed_move: false,
            is_failing: false,
            recent: Vec::new(),
        }
    }

    pub(in crate::app) fn home(&self) -> Option<&UserFolders> {
        self.home.as_ref()
    }

    pub(in crate::app) fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub(in crate::app) fn recent(&self) -> &[RecentGame] {
        &self.recent
    }

    fn send(&self, task: Task) {
        // Without a home there is no thread to hear it, which `write_copy` reports.
        self.tasks.as_ref().and_then(|tasks| tasks.send(task).ok());
    }

    /// Has the recovery copy written again if `document` has changed in any way.
    pub(in crate::app) fn follow_document(&mut self, document: &Document, now: Instant) {
        let stamps = document.stamps();
        if stamps != self.stamps {
            self.has_unconfirmed_move |=
                stamps.content != self.stamps.content && stamps.position != self.stamps.position;
            self.write_copy(document, now);
        }
    }

    /// Has the journal follow the open library. It exists only while that has unsaved edits.
    pub(in crate::app) fn follow_library(&mut self, collection: Option<&Collection>) {
        let revision = collection.map(Collection::revision);
        if std::mem::replace(&mut self.library_revision, revision) == revision {
            return;
        }
        let Some(collection) = collection.filter(|it| it.library().has_edits()) else { return self.use_journal(None) };
        if self.journal.is_none() {
            let home = self.home.as_ref().ok_or(io::Error::from(ErrorKind::NotFound));
            match home.and_then(|home| Journal::claim_new(&home.recovery)) {
                Ok(claim) => self.journal = Some(Arc::new(claim)),
                Err(error) => _ = self.reporter.send(Report::JournalFailed(error.into())),
            }
        }
        if let Some(claim) = self.journal.clone() {
            self.send(Task::WriteJournal(claim, Box::new(collection.file().clone())));
            self.has_unconfirmed_move = true;
        }
    }

    /// Deletes the present journal, and goes on with this one.
    pub(in crate::app) fn use_journal(&mut self, journal: Option<Arc<Claim>>) {
        if let Some(old) = std::mem::replace(&mut self.journal, journal) {
            self.send(Task::RemoveCopy(old));
        }
    }

    /// Has the settings written if they have changed, and says whether they have.
    pub(in crate::app) fn follow_settings(&mut self, settings: &Settings) -> bool {
        let is_changed = *settings != self.settings;
        if is_changed {
            let old = std::mem::replace(&mut self.settings, settings.clone());
            self.send(Task::WriteSettings { old: Box::new(old), new: Box::new(settings.clone()) });
        }
        is_changed
    }

    /// Has the game on the board written to its recovery copy, to be reopened by the next launch.
    pub(in crate::app) fn write_copy(&mut self, document: &Document, now: Instant) {
        self.stamps = document.stamps();
        if self.claim.is_none() {
            let home = self.home.as_ref().ok_or(io::Error::from(ErrorKind::NotFound));
            match home.and_then(|home| home.recovery.claim_new()) {
                Ok(claim) => self.claim = Some(Arc::new(claim)),
                Err(error) => _ = self.reporter.send(Report::CopyFailed(error.into())),
            }
        }
        if let Some(claim) = self.claim.clone() {
            self.send(copy_task(claim, document, true, now));
        }
    }

    /// Moves `old` to the recent games, or forgets it if it is `None`, and keeps `new` from now on.
    pub(in crate::app) fn switch(
        &mut self,
        old: Option<&Document>,
        new: &Document,
        claim: Option<Arc<Claim>>,
        now: Instant,
    ) {
        let old_claim = std::mem::replace(&mut self.claim, claim);
        // The new game is written first, so that a crash in between still finds one to reopen.
        self.write_copy(new, now);
        let old = old.filter(|old| old.is_unsaved() || old.has_undone_moves() || old.origin().save_file().is_some());
        match (old_claim, old) {
            (Some(claim), Some(old)) => self.send(copy_task(claim, old, false, now)),
            (Some(claim), None) => self.send(Task::RemoveCopy(claim)),
            (None, _) => {}
        }
        self.list_recent();
    }

    pub(in crate::app) fn list_recent(&self) {
        self.send(Task::ListRecent);
    }

    /// Waits until the latest move is on the disk, so that no frame shows it at rest before it is safe.
    pub(in crate::app) fn secure_move(&mut self) {
        if std::mem::take(&mut self.has_unconfirmed_move) {
            self.confirmation().recv_timeout(LONGEST_WAIT_FOR_MOVE).ok();
        }
    }

    /// Waits until everything asked for so far is on the disk.
    pub(in crate::app) fn flush(&self) {
        self.confirmation().recv().ok();
    }

    /// The same, but it gives up on a disk that does not answer, and then says `false`.
    pub(in crate::app) fn try_flush(&self) -> bool {
        self.confirmation().recv_timeout(LONGEST_WAIT_FOR_DISK) != Err(RecvTimeoutError::Timeout)
    }

    fn confirmation(&self) -> Receiver<()> {
        let (sender, receiver) = mpsc::channel();
        self.send(Task::Confirm(sender));
        receiver
    }

    /// Takes in what the thread has to say, and has the errors among `notices` logged.
    pub(in crate::app) fn poll(&mut self, notices: &mut Notices) {
        while let Ok(report) = self.reports.try_recv() {
            match report {
                Report::CopyWritten => self.is_failing = false,
                Report::CopyFailed(_) | Report::SettingsFailed(_) if self.is_failing => {}
                Report::CopyFailed(error) => {
                    self.is_failing = true;
                    let cause = words::save_error("".as_ref(), &error).detail;
                    notices.add(Subject::Program, tr!("recovery-not-kept", cause = cause));
                }
                Report::JournalFailed(error) => {
                    let cause = words::save_error("".as_ref(), &error).detail;
                    notices.add(Subject::Program, tr!("journal-not-kept", cause = cause));
                }
                Report::SettingsFailed(error) => {
                    notices.add(Subject::Program, tr!("settings-not-kept", cause = words::io_error(&error)));
                }
                Report::Recent(games) => self.recent = games,
            }
        }
        for error in notices.take_unlogged() {
            self.send(Task::Log(error));
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.tasks = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn copy_task(claim: Arc<Claim>, document: &Document, reopen: bool, now: Instant) -> Task {
    let game = document.game_as_of(now);
    // Undone moves make a game worth listing, but not one that is in its file as it stands.
    let is_kept_for_redo = !reopen && document.has_undone_moves() && document.origin().save_file().is_none();
    let header = CopyHeader {
        reopen,
        unsaved: document.is_unsaved() || is_kept_for_redo,
        tried: document.is_only_tried(),
        undone: document.undone_moves(),
        variant: game.rules().variant().to_string(),
        players: game.players.each_ref().map(|player| words::shortened(&player.name, 40)),
        plies: game.line().len() - 1,
        ..document.origin().to_header()
    };
    Task::WriteCopy { claim, header: Box::new(header), game: Box::new(game) }
}

/// The thread's side.
struct Writer {
    home: UserFolders,
    reporter: Sender<Report>,
    jobs: Jobs,
}

impl Writer {
    fn serve(&self, queue: &Receiver<Task>) {
        while let Ok(first) = queue.recv() {
            let mut tasks: VecDeque<_> = [first].into_iter().chain(queue.try_iter()).collect();
            while let Some(task) = tasks.pop_front() {
                if let (Task::WriteCopy { claim, .. }, Some(Task::WriteCopy { claim: next, .. })) =
                    (&task, tasks.front())
                    && Arc::ptr_eq(claim, next)
                {
                    continue;
                }
                let Some(report) = self.jobs.report_panic(|| self.perform(task)).flatten() else { continue };
                // A window that sleeps is not woken to hear that all is well.
                let is_news = !matches!(report, Report::CopyWritten);
                if self.reporter.send(report).is_ok() && is_news {
                    self.jobs.wake();
                }
            }
        }
    }

    fn perform(&self, task: Task) -> Option<Report> {
        match task {
            Task::WriteCopy { claim, header, game } => {
                return Some(
                    claim.write(&header, &to_save(&game)).map_or_else(Report::CopyFailed, |()| Report::CopyWritten),
                );
            }
            Task::WriteJournal(claim, file) => {
                let path = file.path.filter(|path| path.to_str().is_some());
                let read_as = file.library.read_as().map(|variant| variant.to_string()).unwrap_or_default();
                return Journal { path, read_as, edits: file.library.edits() }
                    .write(&claim)
                    .err()
                    .map(Report::JournalFailed);
            }
            Task::WriteSettings { old, new } => {
                return self.write_settings(&old, &new).err().map(Report::SettingsFailed);
            }
            Task::ListRecent => return Some(Report::Recent(RecentGame::all_in(&self.home.recovery))),
            // A copy that stays behind is tidied later.
            Task::RemoveCopy(claim) => _ = claim.remove(),
            Task::Log(error) => self.home.write_to_log(&error),
            Task::Confirm(sender) => _ = sender.send(()),
        }
        None
    }

    fn write_settings(&self, old: &Settings, new: &Settings) -> io::Result<()> {
        let text = settings::rewrite(self.home.read_settings().as_deref(), old, new);
        self.home.write_settings(&text.map_err(|_| ErrorKind::InvalidData)?)
    }
}
