//! Reading a file, pasted text, a game of a collection or a recovery copy. It never happens on the drawing thread.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::departure::Arrival;
use crate::app::document::{Document, Excerpt, Origin, file_name};
use crate::app::job::{Job, Jobs};
use crate::app::notices::{self, Subject};
use crate::formats::{Fault, Format, GameFile, Notice, ReadError, ReadGame, Watch};
use crate::game::NodeId;
use crate::rules::{Rules, Variant};
use crate::storage::{Claim, Fingerprint, Home, OpenError, RecoveryCopy, open_games, set_aside};
use crate::words::{self, Sentence, tr};

/// Reading that is over sooner than this shows no progress.
const UNNOTICED: Duration = Duration::from_millis(300);
/// How many of a game's notices are shown.
const MOST_NOTICES: usize = 3;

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
    },
    /// The game on the board, as the variant that its excerpt now names.
    ReadAgain(Excerpt),
    Copy(RecoveryCopy),
    /// The game that was on the board when a window last ended.
    LastGame,
}

/// What came of it, in words where the user has to be told.
pub(in crate::app) enum Loaded {
    Game(Box<Arrival>),
    /// A file of many games, from which the user has yet to choose.
    Collection(Excerpt),
    NoLastGame,
    Failed(Sentence),
}

/// What the worker found. Sentences are made on the drawing thread, which knows the language.
enum Found {
    Game(Box<FoundGame>),
    Collection(Excerpt),
    Nothing,
}

struct FoundGame {
    arrival: Arrival,
    fault: Option<Fault>,
    notices: Vec<Notice>,
}

enum LoadError {
    Open(OpenError),
    /// Too little of the game can be read to show it.
    Fault(Box<Rules>, Fault),
}

impl<E: Into<OpenError>> From<E> for LoadError {
    fn from(error: E) -> Self {
        Self::Open(error.into())
    }
}

struct Answer {
    found: Result<Found, LoadError>,
    /// Where the damaged recovery copies that were met on the way now are.
    set_aside: Vec<PathBuf>,
}

#[derive(Default)]
pub(in crate::app) struct Loader {
    wanted: Option<(Load, Instant)>,
    job: Option<Job<Answer>>,
    /// The PDN file of a game that came back from a recovery copy.
    rereading: Option<Job<GameFile>>,
}

impl Loader {
    pub(in crate::app) fn start(&mut self, load: Load, home: Option<Home>, jobs: &Jobs, now: Instant) {
        self.wanted = Some((load.clone(), now));
        self.job = Some(jobs.spawn(move |worker| {
            let mut reader = Reader { watch: &mut |share| worker.watch(share), home, set_aside: Vec::new(), now };
            let found = reader.load(load);
            worker.send(Answer { found, set_aside: reader.set_aside });
        }));
    }

    pub(in crate::app) fn cancel(&mut self) {
        self.job = None;
    }

    pub(in crate::app) fn is_loading(&self) -> bool {
        self.job.is_some()
    }

    #[cfg(test)]
    pub(in crate::app) fn is_idle(&self) -> bool {
        self.job.is_none() && self.rereading.is_none()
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
        let Answer { found, set_aside } = Job::finish_within(&mut self.job, timeout)?;
        let (load, _) = self.wanted.take()?;
        for path in set_aside {
            notices.add(Subject::Program, tr!("recovery-damaged", file = path.display().to_string()));
        }
        let loaded = match found {
            Ok(Found::Game(game)) => Loaded::Game(Box::new(game.into_arrival())),
            Ok(Found::Collection(excerpt)) => Loaded::Collection(excerpt),
            Ok(Found::Nothing) => Loaded::NoLastGame,
            Err(error) => return Some((Loaded::Failed(explain(&load, &error)), None)),
        };
        Some((loaded, if let Load::File { path, .. } = load { Some(path) } else { None }))
    }

    /// Has the file of a collection's game read again, if that game has come back without it.
    pub(in crate::app) fn reread(&mut self, origin: &Origin, jobs: &Jobs) {
        let excerpt = origin.excerpt().filter(|excerpt| excerpt.file.is_none()).cloned();
        self.rereading = excerpt.and_then(|Excerpt { path, index, count, .. }| {
            let path = path?;
            Some(jobs.spawn(move |worker| {
                // A file that has gone or changed is not worth a message: the game itself is whole.
                if let Ok((file, _)) = open_plain_file(&path, &mut |share| worker.watch(share))
                    && file.count() == count
                    && index < count
                {
                    worker.send(file);
                }
            }))
        });
    }

    pub(in crate::app) fn finish_rereading(&mut self) -> Option<Arc<GameFile>> {
        Job::finish(&mut self.rereading).map(Arc::new)
    }
}

fn explain(load: &Load, error: &LoadError) -> Sentence {
    let cause = match error {
        LoadError::Open(error) => words::open_error("".as_ref(), error).detail,
        LoadError::Fault(rules, fault) => words::fault(rules, fault),
    };
    let lead = match load {
        Load::File { path, .. } | Load::Copy(RecoveryCopy { path, .. }) => {
            tr!("cannot-open", file = path.display().to_string())
        }
        Load::Pasted(_) => tr!("cannot-paste"),
        Load::Game { .. } | Load::ReadAgain(_) | Load::LastGame => tr!("cannot-read-game"),
    };
    Sentence::new(lead, cause)
}

impl FoundGame {
    fn into_arrival(self) -> Arrival {
        let Self { mut arrival, fault, notices } = self;
        let rules = *arrival.document.game().rules();
        let number = arrival.document.origin().excerpt().map_or(1, |excerpt| excerpt.index + 1);
        let fault = fault.map(|fault| tr!("fault-in-game", number = number, cause = words::fault(&rules, &fault)));
        arrival.notices.extend(fault.map(|text| notices::Notice { subject: Subject::Game, text }));
        for notice in notices.iter().take(MOST_NOTICES) {
            let subject = if *notice == Notice::VariantGuessed { Subject::GuessedVariant } else { Subject::Game };
            arrival.notices.push(notices::Notice { subject, text: words::notice(&rules, notice) });
        }
        if let Some(count @ 1..) = notices.len().checked_sub(MOST_NOTICES) {
            arrival.notices.push(notices::Notice { subject: Subject::Game, text: tr!("more-notices", count = count) });
        }
        arrival
    }
}

/// Opening a pipe or a device could wait for ever.
fn open_plain_file(path: &Path, watch: Watch) -> Result<(GameFile, Option<Fingerprint>), OpenError> {
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Err(OpenError::Disk(ErrorKind::Unsupported.into()));
    }
    open_games(path, watch)
}

/// The worker's side.
struct Reader<'a> {
    watch: Watch<'a>,
    home: Option<Home>,
    set_aside: Vec<PathBuf>,
    now: Instant,
}

impl Reader<'_> {
    fn load(&mut self, load: Load) -> Result<Found, LoadError> {
        let game = match load {
            Load::File { path, read_as } => return self.file(&path, read_as),
            Load::Pasted(text) => {
                return first_look(GameFile::read_watched(text.as_bytes().into(), self.watch)?, None, None);
            }
            Load::LastGame => return Ok(self.last_game().map_or(Found::Nothing, |game| Found::Game(Box::new(game)))),
            Load::Copy(copy) => self.restore(&copy)?,
            Load::Game { excerpt, accepted_guess } => {
                let mut game = pdn_game(excerpt)?;
                if accepted_guess == Some(game.arrival.document.game().rules().variant()) {
                    game.notices.retain(|notice| *notice != Notice::VariantGuessed);
                }
                game
            }
            Load::ReadAgain(excerpt) => {
                let mut game = pdn_game(excerpt)?;
                game.notices.insert(0, Notice::VariantGuessed);
                game.arrival.is_rereading = true;
                game
            }
        };
        Ok(Found::Game(Box::new(game)))
    }

    fn file(&mut self, path: &Path, read_as: Option<Variant>) -> Result<Found, LoadError> {
        let (file, fingerprint) = open_plain_file(path, self.watch)?;
        // A recovery copy may be tidied away at any time, so it never becomes a game's own file.
        let is_copy = self.home.as_ref().is_some_and(|home| home.recovery.holds(path));
        match fingerprint.filter(|_| !is_copy) {
            Some(fingerprint) => {
                let origin = Origin::SaveFile { path: path.to_owned(), fingerprint };
                Ok(Found::Game(Box::new(saved_game(&file, origin, false)?)))
            }
            None => first_look(file, Some(path), read_as),
        }
    }

    fn restore(&mut self, copy: &RecoveryCopy) -> Result<FoundGame, LoadError> {
        let claim = match Claim::on(&copy.path) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Err(error.into()),
            // In a read-only folder the game can still be played.
            claim => claim.ok().map(Arc::new),
        };
        let (file, _) = open_games(&copy.path, self.watch)?;
        let header = copy.header.as_ref().ok_or(ReadError::NoGame)?;
        let mut game = saved_game(&file, Origin::from_header(header), header.unsaved || header.is_orphan())?;
        game.arrival.document = game.arrival.document.with_undone_moves(&header.undone, self.now);
        game.arrival.claim = claim;
        Ok(game)
    }

    fn last_game(&mut self) -> Option<FoundGame> {
        let mut found = None;
        for copy in self.home.as_ref()?.recovery.unclaimed() {
            let is_wanted = copy.header.as_ref().is_none_or(|header| header.reopen && found.is_none());
            match is_wanted.then(|| self.restore(&copy)) {
                Some(Ok(game)) => found = Some(game),
                // It belongs to another window or a newer release, or cannot be reached just now.
                Some(Err(LoadError::Open(
                    OpenError::Disk(_) | OpenError::Cancelled | OpenError::Content(ReadError::Newer(_)),
                )))
                | None => {}
                Some(Err(_)) => self.set_aside.push(set_aside(&copy.path)),
            }
        }
        found
    }
}

/// The only game of a file that is not the game's own, or else its list of games.
fn first_look(file: GameFile, path: Option<&Path>, read_as: Option<Variant>) -> Result<Found, LoadError> {
    if file.format() == Format::Save {
        return Ok(Found::Game(Box::new(saved_game(&file, Origin::New, true)?)));
    }
    let excerpt = Excerpt {
        name: path.map(file_name).unwrap_or_default(),
        path: path.map(Path::to_owned),
        index: 0,
        count: file.count(),
        read_as,
        file: Some(Arc::new(file)),
    };
    if excerpt.count > 1 { Ok(Found::Collection(excerpt)) } else { Ok(Found::Game(Box::new(pdn_game(excerpt)?))) }
}

/// A save file with a fault has been tampered with, and is refused.
fn saved_game(file: &GameFile, origin: Origin, is_unsaved: bool) -> Result<FoundGame, LoadError> {
    let ReadGame { game, fault, notices, .. } = file.game(0, None);
    match fault {
        Some(fault) => Err(LoadError::Fault(Box::new(*game.rules()), fault)),
        None => {
            Ok(FoundGame { arrival: Arrival::of(Document::new(game, origin).unsaved_if(is_unsaved)), fault, notices })
        }
    }
}

/// A PDN game opens as far as it can be read.
fn pdn_game(excerpt: Excerpt) -> Result<FoundGame, LoadError> {
    let file = excerpt.file.as_ref().ok_or(ReadError::NoGame)?;
    let ReadGame { mut game, fault, notices, .. } = file.game(excerpt.index, excerpt.read_as);
    if *game.start() != game.rules().start() {
        // It may be a problem, whose last position is its answer.
        game.view(NodeId::ROOT);
    }
    if let Some(fault) = fault.clone().filter(|fault| !fault.leaves_a_game()) {
        return Err(LoadError::Fault(Box::new(*game.rules()), fault));
    }
    let is_only_copy = excerpt.path.is_none() && excerpt.count == 1;
    let document = Document::new(game, Origin::Pdn(excerpt)).unsaved_if(is_only_copy);
    Ok(FoundGame { arrival: Arrival::of(document), fault, notices })
}
