//! Reading a file, pasted text, a game of a collection or a recovery copy. It never happens on the drawing thread.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::departure::Arrival;
use super::open_library::{OpenedLibrary, open_plain_file, with_edits};
use crate::app::document::{Document, Excerpt, LibraryFile, Origin, Stamp, file_name};
use crate::app::engines::EngineChoice;
use crate::app::job::{Job, Jobs};
use crate::app::notices::{self, Subject};
use crate::formats::{Fault, Format, GameFile, Notice, ReadError, ReadGame, Watch};
use crate::game::NodeId;
use crate::hub::{EngineError, Introduction};
use crate::library::{GameId, Library, Row, first_node_at};
use crate::rules::{Position, Rules, Variant};
use crate::storage::{Claim, Home, OpenError, RecoveryCopy, first_rows, open_games, set_aside};
use crate::words::{self, Sentence, tr};

/// Reading that is over sooner than this shows no progress.
const UNNOTICED: Duration = Duration::from_millis(300);
/// In bytes. A smaller file is open before its first rows could be read by anyone.
const WORTH_A_PREVIEW: u64 = 8 << 20;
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

/// What the worker found. Sentences are made on the drawing thread, which knows the language.
enum Found {
    Game(Box<FoundGame>),
    Library(Box<OpenedLibrary>),
    Engine(EngineChoice),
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
    /// A game was to be added to a save file.
    NotPdn,
    Engine(String, EngineError),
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

/// A library that was opened unasked.
pub(in crate::app) struct Reread {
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
    rereading: Option<Job<Reread>>,
    has_sought_orphan: bool,
    previewing: Option<Job<Vec<Row>>>,
    preview: Vec<Row>,
}

impl Loader {
    pub(in crate::app) fn start(&mut self, load: Load, home: Option<Home>, jobs: &Jobs, now: Instant) {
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
        if let Some(rows) = Job::finish(&mut self.previewing) {
            self.preview = rows;
        }
        let Answer { found, set_aside } = Job::finish_within(&mut self.job, timeout)?;
        let (load, _) = self.wanted.take()?;
        for path in set_aside {
            notices.add(Subject::Program, tr!("recovery-damaged", file = path.display().to_string()));
        }
        let loaded = match found {
            Ok(Found::Game(game)) => Loaded::Game(Box::new(game.into_arrival())),
            Ok(Found::Library(opened)) => Loaded::Library(opened),
            Ok(Found::Engine(engine)) => Loaded::Engine(engine),
            Ok(Found::Nothing) => Loaded::NoLastGame,
            Err(error) => return Some((Loaded::Failed(explain(&load, &error)), None)),
        };
        Some((loaded, if let Load::File { path, .. } = load { Some(path) } else { None }))
    }

    /// Has the file of the game on the board read again, if that game has come back without it. Once, at launch, it
    /// looks for a library with unsaved edits instead. `open` is the library that is open.
    pub(in crate::app) fn reread(
        &mut self,
        document: &Document,
        open: Option<LibraryFile>,
        home: Option<Home>,
        jobs: &Jobs,
    ) {
        let wants_orphan = !std::mem::replace(&mut self.has_sought_orphan, true) && open.is_none();
        let excerpt = document.origin().excerpt().filter(|excerpt| excerpt.file.is_none() && excerpt.path.is_some());
        if !wants_orphan && excerpt.is_none() {
            self.rereading.take_if(|_| open.is_some());
            return;
        }
        let wanted = excerpt.map(|excerpt| (excerpt.clone(), document.game().clone()));
        let document = document.stamps().document;
        self.rereading = Some(jobs.spawn(move |worker| {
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
                worker.send(Reread { opened, document, excerpt });
            }
        }));
    }

    pub(in crate::app) fn finish_rereading(&mut self) -> Option<Reread> {
        Job::finish(&mut self.rereading)
    }

    /// The first games of a large file that is still being opened.
    pub(in crate::app) fn preview(&self) -> &[Row] {
        if self.is_loading() { &self.preview } else { &[] }
    }
}

fn explain(load: &Load, error: &LoadError) -> Sentence {
    let cause = match error {
        LoadError::Open(error) => words::open_error("".as_ref(), error).detail,
        LoadError::Fault(rules, fault) => words::fault(rules, fault),
        LoadError::NotPdn => tr!("not-pdn"),
        LoadError::Engine(name, error) => return words::engine_error(name, error),
    };
    let lead = match load {
        Load::File { path, .. } | Load::Library(path) | Load::Engine(path) | Load::Copy(RecoveryCopy { path, .. }) => {
            tr!("cannot-open", file = path.display().to_string())
        }
        Load::Pasted(_) => tr!("cannot-paste"),
        Load::Game { .. } | Load::ReadAgain(..) | Load::LastGame => tr!("cannot-read-game"),
    };
    Sentence::new(lead, cause)
}

impl FoundGame {
    fn into_arrival(self) -> Arrival {
        let Self { mut arrival, fault, notices } = self;
        let rules = *arrival.document.game().rules();
        let number = arrival.document.origin().excerpt().map_or(1, |excerpt| excerpt.place + 1);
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
            Load::File { path, read_as } => self.file(&path, read_as)?,
            Load::Pasted(text) => self.pasted(&text)?,
            Load::Library(path) => return Ok(Found::Library(Box::new(self.library(&path)?))),
            Load::Engine(program) => return self.engine(program).map(Found::Engine),
            Load::LastGame => return Ok(self.last_game().map_or(Found::Nothing, |game| Found::Game(Box::new(game)))),
            Load::Copy(copy) => self.restore(&copy)?,
            Load::Game { excerpt, accepted_guess, at } => {
                let mut game = pdn_game(excerpt)?;
                let document = &mut game.arrival.document;
                if let Some(node) = at.and_then(|position| first_node_at(document.game(), &position)) {
                    document.browse(node, self.now);
                }
                if accepted_guess == Some(game.arrival.document.game().rules().variant()) {
                    game.notices.retain(|notice| *notice != Notice::VariantGuessed);
                }
                game
            }
            Load::ReadAgain(excerpt, variant) => {
                let mut game = pdn_game(read_again(&excerpt, variant).ok_or(ReadError::NoGame)?)?;
                game.notices.insert(0, Notice::VariantGuessed);
                game.arrival.is_rereading = true;
                game
            }
        };
        Ok(Found::Game(Box::new(game)))
    }

    fn file(&mut self, path: &Path, read_as: Option<Variant>) -> Result<FoundGame, LoadError> {
        let (file, fingerprint) = open_plain_file(path, self.watch)?;
        // A recovery copy may be tidied away at any time, so it never becomes a game's own file.
        let is_copy = self.home.as_ref().is_some_and(|home| home.recovery.holds(path));
        match file.format() {
            Format::Save if is_copy => saved_game(&file, Origin::New, true),
            Format::Save => saved_game(&file, Origin::SaveFile { path: path.to_owned(), fingerprint }, false),
            Format::Pdn => {
                first_game(OpenedLibrary::new(path, Some((file, fingerprint)), read_as, self.home.as_ref()), self.watch)
            }
        }
    }

    fn pasted(&mut self, text: &str) -> Result<FoundGame, LoadError> {
        let file = GameFile::read_watched(text.as_bytes().into(), self.watch)?;
        if file.format() == Format::Save {
            return saved_game(&file, Origin::New, true);
        }
        let file = LibraryFile { library: Library::open(Arc::new(file), None), ..LibraryFile::default() };
        first_game(OpenedLibrary { file, journal: None }, self.watch)
    }

    fn library(&mut self, path: &Path) -> Result<OpenedLibrary, LoadError> {
        let read = match open_plain_file(path, self.watch) {
            Ok((file, _)) if file.format() == Format::Save => return Err(LoadError::NotPdn),
            Err(OpenError::Disk(error)) if error.kind() == ErrorKind::NotFound => None,
            Err(OpenError::Content(ReadError::Empty)) => None,
            read => Some(read?),
        };
        Ok(OpenedLibrary::new(path, read, None, self.home.as_ref()))
    }

    fn engine(&mut self, program: PathBuf) -> Result<EngineChoice, LoadError> {
        // The settings hold only paths that are text.
        program.to_str().ok_or(io::Error::from(ErrorKind::InvalidFilename))?;
        let watch = RefCell::new(&mut *self.watch);
        match Introduction::of(&program, &|| watch.borrow_mut()(0.0).is_break()) {
            Ok(introduction) => Ok(EngineChoice { name: introduction.name, program }),
            Err(error) => Err(LoadError::Engine(file_name(&program), error)),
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
        game.arrival.document =
            game.arrival.document.tried_if(header.tried).with_undone_moves(&header.undone, self.now);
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

/// The first game that can be shown, or else why the very first cannot.
fn first_game(opened: OpenedLibrary, watch: Watch) -> Result<FoundGame, LoadError> {
    let library = &opened.file.library;
    let can_show = |&id: &GameId| library.game(id).is_some_and(|read| read.fault().is_none_or(Fault::leaves_a_game));
    let id = library.ids().take_while(|_| watch(0.0).is_continue()).find(can_show).or_else(|| library.ids().next());
    let mut game = pdn_game(id.and_then(|id| opened.file.excerpt(id)).ok_or(ReadError::NoGame)?)?;
    game.arrival.journal = opened.journal;
    Ok(game)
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

fn read_again(excerpt: &Excerpt, variant: Variant) -> Option<Excerpt> {
    let file = excerpt.file.clone()?;
    let library = with_edits(&Library::open(file.library.file()?.clone(), Some(variant)), &file.library.edits());
    LibraryFile { library, ..file }.excerpt(excerpt.id)
}

/// A PDN game opens as far as it can be read.
fn pdn_game(excerpt: Excerpt) -> Result<FoundGame, LoadError> {
    let file = excerpt.file.as_ref().ok_or(ReadError::NoGame)?;
    let ReadGame { mut game, fault, notices, .. } = file.library.game(excerpt.id).ok_or(ReadError::NoGame)?;
    let excerpt = excerpt.read_to_be(&game);
    // One of many is there to be played through. A problem's last position is its answer.
    if excerpt.count > 1 || *game.start() != game.rules().start() {
        game.view(NodeId::ROOT);
    }
    if let Some(fault) = fault.clone().filter(|fault| !fault.leaves_a_game()) {
        return Err(LoadError::Fault(Box::new(*game.rules()), fault));
    }
    let is_only_copy = excerpt.path.is_none() && excerpt.count == 1;
    let document = Document::new(game, Origin::Pdn(excerpt)).unsaved_if(is_only_copy);
    Ok(FoundGame { arrival: Arrival::of(document), fault, notices })
}
