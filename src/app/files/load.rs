//! Reading a file, pasted text, a game of a collection or a recovery copy. It never happens on the drawing thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::departure::Arrival;
use super::open_library::OpenedLibrary;
use super::read::{Answer, read};
use crate::app::document::{Document, Excerpt, LibraryFile, Stamp};
use crate::app::engines::EngineChoice;
use crate::app::job::{Job, Jobs};
use crate::app::notices::{self, Subject};
use crate::library::Row;
use crate::rules::{Position, Variant};
use crate::storage::{RecoveryCopy, UserFolders, first_rows};
use crate::words::{Sentence, tr};

/// Reading that is over sooner than this shows no progress.
const UNNOTICED: Duration = Duration::from_millis(300);
/// In bytes. A smaller file is open before its first rows could be read by anyone.
const WORTH_A_PREVIEW: u64 = 8 << 20;

/// What to load.
#[derive(Clone)]
pub(in crate::app) enum Load {
    /// `read_as` is the variant of PDN games that name none.
    File {
        path: PathBuf,
        read_as: Option<Variant>,
    },
    Pasted(Arc<str>),
    /// `accepted_guess` is a variant about whose guessing the user need not be told again.
    Game {
        excerpt: Excerpt,
        accepted_guess: Option<Variant>,
        /// The position to open it at.
        at: Option<Position>,
    },
    /// The game on the board, and the others of its file, as this variant.
    ReadAgain(Excerpt, Variant),
    /// A PDN file to add a game to. It need not exist.
    Library(PathBuf),
    /// The name of the engine that the user has chosen to add.
    Engine(PathBuf),
    Copy(RecoveryCopy),
    /// The game that was on the board when a window last ended.
    LastGame,
}

/// What came of it, in words where the user has to be told.
pub(in crate::app) enum Loaded {
    Game(Box<Arrival>),
    Library(Box<OpenedLibrary>),
    Engine(EngineChoice),
    NoLastGame,
    Failed(Sentence),
}

/// A library that was opened unasked.
pub(in crate::app) struct Relink {
    pub(in crate::app) opened: OpenedLibrary,
    /// Where it has the game of this document, if it does.
    pub(in crate::app) document: Stamp,
    pub(in crate::app) excerpt: Option<Excerpt>,
}

#[derive(Default)]
pub(in crate::app) struct Loader {
    wanted: Option<(Load, Instant)>,
    job: Option<Job<Answer>>,
    /// The PDN file of a game that came back from a recovery copy.
    relinking: Option<Job<Relink>>,
    has_sought_orphan: bool,
    previewing: Option<Job<Vec<Row>>>,
    preview: Vec<Row>,
}

impl Loader {
    pub(in crate::app) fn start(&mut self, load: Load, home: Option<UserFolders>, jobs: &Jobs, now: Instant) {
        self.wanted = Some((load.clone(), now));
        self.preview.clear();
        self.previewing = match load.clone() {
            Load::File { path, read_as } => Some(jobs.spawn(move |worker| {
                if path.metadata().is_ok_and(|file| file.len() > WORTH_A_PREVIEW) {
                    worker.send(first_rows(&path, read_as));
                }
            })),
            _ => None,
        };
        self.job = Some(jobs.spawn(move |worker| worker.send(read(load, home, now, &mut |share| worker.watch(share)))));
    }

    pub(in crate::app) fn cancel(&mut self) {
        self.job = None;
    }

    pub(in crate::app) fn is_loading(&self) -> bool {
        self.job.is_some()
    }

    #[cfg(test)]
    pub(in crate::app) fn is_idle(&self) -> bool {
        self.job.is_none() && self.relinking.is_none()
    }

    /// The share that is read, once the reading has taken long enough to be worth showing.
    pub(in crate::app) fn progress(&self, now: Instant) -> Option<f32> {
        let (_, began) = self.wanted.as_ref()?;
        self.job.as_ref().filter(|_| now - *began > UNNOTICED).map(Job::progress)
    }

    /// What has been loaded, and the file that it came from if the user named one.
    pub(in crate::app) fn finish(
        &mut self,
        timeout: Duration,
        notices: &mut notices::Notices,
    ) -> Option<(Loaded, Option<PathBuf>)> {
        if let Some(rows) = Job::finish(&mut self.previewing) {
            self.preview = rows;
        }
        let Answer { loaded, set_aside } = Job::finish_within(&mut self.job, timeout)?;
        let (load, _) = self.wanted.take()?;
        for path in set_aside {
            notices.add(Subject::Program, tr!("recovery-damaged", file = path.display().to_string()));
        }
        match load {
            Load::File { path, .. } if !matches!(loaded, Loaded::Failed(_)) => Some((loaded, Some(path))),
            _ => Some((loaded, None)),
        }
    }

    /// Has the file of the game on the board read again, if that game has come back without it. Once, at launch, it
    /// looks for a library with unsaved edits instead. `open` is the library that is open.
    pub(in crate::app) fn relink(
        &mut self,
        document: &Document,
        open: Option<LibraryFile>,
        home: Option<UserFolders>,
        jobs: &Jobs,
    ) {
        let wants_orphan = !std::mem::replace(&mut self.has_sought_orphan, true) && open.is_none();
        let excerpt = document.origin().excerpt().filter(|excerpt| excerpt.file.is_none() && excerpt.path.is_some());
        if !wants_orphan && excerpt.is_none() {
            self.relinking.take_if(|_| open.is_some());
            return;
        }
        let wanted = excerpt.map(|excerpt| (excerpt.clone(), document.game().clone()));
        let document = document.stamps().document;
        self.relinking = Some(jobs.spawn(move |worker| {
            let watch = &mut |share| worker.watch(share);
            let orphan = home.as_ref().filter(|_| wants_orphan).and_then(|home| OpenedLibrary::orphan(home, watch));
            // A file that has gone or changed is not worth a message: the game itself is whole.
            let opened = orphan.or_else(|| {
                let (excerpt, _) = wanted.as_ref()?;
                match open.filter(|open| open.path == excerpt.path) {
                    Some(file) => Some(OpenedLibrary { file, journal: None }),
                    None => OpenedLibrary::of(excerpt, home.as_ref(), watch),
                }
            });
            if let Some(opened) = opened {
                let excerpt = wanted.and_then(|(excerpt, game)| opened.find_again(&excerpt, &game));
                worker.send(Relink { opened, document, excerpt });
            }
        }));
    }

    pub(in crate::app) fn finish_relinking(&mut self) -> Option<Relink> {
        Job::finish(&mut self.relinking)
    }

    /// The first games of a large file that is still being opened.
    pub(in crate::app) fn preview(&self) -> &[Row] {
        if self.is_loading() { &self.preview } else { &[] }
    }
}
