//! The worker's side of loading.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use super::departure::Arrival;
use super::load::{Load, Loaded};
use super::open_library::{OpenedLibrary, open_plain_file, with_edits};
use crate::app::document::{Document, Excerpt, LibraryFile, Origin, file_name};
use crate::app::engines::EngineChoice;
use crate::app::notices::{self, Subject};
use crate::formats::{Fault, Format, GameFile, Notice, ReadError, ReadGame, Watch};
use crate::game::NodeId;
use crate::hub::{EngineError, Introduction};
use crate::library::{GameId, Library, first_node_at};
use crate::rules::{Rules, Variant};
use crate::storage::{Claim, OpenError, RecoveryCopy, UserFolders, open_games, set_aside};
use crate::words::{self, Sentence, tr};

/// How many of a game's notices are shown.
const MOST_NOTICES: usize = 3;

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

pub(super) struct Answer {
    pub(super) loaded: Loaded,
    /// Where the damaged recovery copies that were met on the way now are.
    pub(super) set_aside: Vec<PathBuf>,
}

pub(super) fn read(load: Load, home: Option<UserFolders>, now: Instant, watch: Watch) -> Answer {
    let mut reader = Reader { watch, home, set_aside: Vec::new(), now };
    let loaded = reader.load(load.clone()).unwrap_or_else(|error| Loaded::Failed(explain(&load, &error)));
    Answer { loaded, set_aside: reader.set_aside }
}

struct Reader<'a> {
    watch: Watch<'a>,
    home: Option<UserFolders>,
    set_aside: Vec<PathBuf>,
    now: Instant,
}

impl Reader<'_> {
    fn load(&mut self, load: Load) -> Result<Loaded, LoadError> {
        let game = match load {
            Load::File { path, read_as } => self.file(&path, read_as)?,
            Load::Pasted(text) => self.pasted(&text)?,
            Load::Library(path) => return Ok(Loaded::Library(Box::new(self.library(&path)?))),
            Load::Engine(program) => return self.engine(program).map(Loaded::Engine),
            Load::LastGame => return Ok(self.last_game().map_or(Loaded::NoLastGame, with_notices)),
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
        Ok(with_notices(game))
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
    let is_only_copy = excerpt.is_pasted_alone();
    let document = Document::new(game, Origin::Pdn(excerpt)).unsaved_if(is_only_copy);
    Ok(FoundGame { arrival: Arrival::of(document), fault, notices })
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

fn with_notices(FoundGame { mut arrival, fault, notices }: FoundGame) -> Loaded {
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
    Loaded::Game(Box::new(arrival))
}
