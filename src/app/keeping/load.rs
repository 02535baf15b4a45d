//! Reading a file, pasted text, or a game of a list. All of it is for a worker, and none of it changes the board.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Listed;
use super::arrival::Arrival;
use super::open_file::{OpenFile, file_name};
use super::places::Places;
use crate::app::document::Document;
use crate::app::notices::{Notice, Subject};
use crate::app::settings::EngineChoice;
use crate::app::view::Import;
use crate::formats::{self, Charset, Fault, Format, GameFile, ReadError, ReadGame, Watch};
use crate::game::{Game, NodeId};
use crate::hub::{EngineError, Introduction};
use crate::library::{GameId, Library, first_node_at};
use crate::rules::{Position, Rules, Variant};
use crate::storage::{self, Bookmark, FilePlace, LockedFile, OpenError, UserFolders, open_games_to_edit};
use crate::words::{self, Sentence, tr};

/// How many of a game's notices are shown.
const MOST_NOTICES: usize = 3;

/// A variant is that of PDN games which name none, and a position is the one to open the game at.
#[derive(Clone)]
pub(in crate::app) enum Load {
    File(PathBuf, Option<Variant>, Option<Charset>),
    Pasted(Arc<str>, Option<Variant>),
    Kept(PathBuf, Option<Position>),
    FileGame(Library, Listed, Option<Position>),
    /// A PDN file to be open with those that are.
    OtherFile(PathBuf),
    /// The game on the board as another variant, and the file in Our games that it takes over.
    Again(Box<Load>, Option<Arc<LockedFile>>),
    /// The name of the engine that the user has chosen to add.
    Engine(PathBuf),
    /// What was on the board when a window last ended.
    LastGame,
}

pub(super) enum Loaded {
    Game(Box<Arrival>),
    Import(Import, Box<Arrival>),
    OtherFile(Box<OpenFile>),
    NoLastGame(Option<Sentence>),
    Engine(EngineChoice),
    Nothing(Sentence),
}

impl Loaded {
    fn new(arrival: Arrival, import: Option<Import>) -> Self {
        match import {
            Some(import) => Self::Import(import, arrival.into()),
            None => Self::Game(arrival.into()),
        }
    }
}

enum LoadError {
    Open(OpenError),
    /// Too little of the game can be read to show it.
    Fault(Box<Rules>, Fault),
    InAnotherWindow,
    NoPdnFile,
    Engine(EngineError),
}

impl<E: Into<OpenError>> From<E> for LoadError {
    fn from(error: E) -> Self {
        Self::Open(error.into())
    }
}

pub(super) struct Loader<'a> {
    pub(super) home: UserFolders,
    /// That of the game on the board, which a load may come upon again.
    pub(super) held: Option<Arc<LockedFile>>,
    pub(super) watch: Watch<'a>,
}

impl Loader<'_> {
    pub(super) fn load(&mut self, load: &Load) -> Loaded {
        self.try_load(load).unwrap_or_else(|error| Loaded::Nothing(problem(load, &error)))
    }

    fn try_load(&mut self, load: &Load) -> Result<Loaded, LoadError> {
        Ok(match load {
            Load::File(path, ..) if self.home.games.holds(path) => Loaded::Game(self.kept(path, None)?.into()),
            Load::File(path, read_as, charset) => self.file(path, *read_as, *charset)?,
            Load::Pasted(text, read_as) => self.pasted(text, *read_as)?,
            Load::Kept(path, at) => Loaded::Game(self.kept(path, *at)?.of_list().into()),
            Load::FileGame(library, Listed { file, id }, at) => {
                let arrival = self.file_game(library, *id, *at)?.of_list();
                Loaded::Game(Arrival { from: Some(*file), ..arrival }.into())
            }
            Load::OtherFile(path) => Loaded::OtherFile(self.other_file(path)?.into()),
            Load::Again(load, kept) => {
                let mut outcome = self.load(load);
                if let Loaded::Game(arrival) = &mut outcome {
                    let text = words::notice(arrival.document.game().rules(), &formats::Notice::VariantGuessed);
                    arrival.notices.insert(0, Notice { subject: Subject::GuessedVariant, text });
                    arrival.places.kept.clone_from(kept);
                }
                outcome
            }
            Load::Engine(program) => self.engine(program)?,
            Load::LastGame => self.last_game(),
        })
    }

    fn claim(&self, path: &Path) -> Option<Arc<LockedFile>> {
        let held = self.held.clone().filter(|held| storage::is_same_path(held.path(), path));
        held.or_else(|| LockedFile::on(path).map(Arc::new))
    }

    fn kept(&mut self, path: &Path, at: Option<Position>) -> Result<Arrival, LoadError> {
        let claim = self.claim(&self.home.games.path().join(path.file_name().unwrap_or_default()));
        let kept = Some(claim.ok_or(LoadError::InAnotherWindow)?);
        let (file, _) = open_games_to_edit(path, None, self.watch)?;
        if file.format() != Format::Save {
            return Err(ReadError::NoGame.into());
        }
        arrival(file.game(0, None), Format::Save, at, Places { kept, ..Places::default() })
    }

    fn file(&mut self, path: &Path, read_as: Option<Variant>, charset: Option<Charset>) -> Result<Loaded, LoadError> {
        let file = OpenFile::read(path, read_as, charset, &self.home, self.watch)?;
        let import = Import::of(file.library()).filter(|_| !file.is_unsaved());
        Ok(Loaded::new(self.first_game(file)?, import))
    }

    fn other_file(&mut self, path: &Path) -> Result<OpenFile, LoadError> {
        let file = OpenFile::read(path, None, None, &self.home, self.watch)?;
        (file.library().format() == Format::Pdn && !file.is_import).then_some(file).ok_or(LoadError::NoPdnFile)
    }

    /// The first game that was edited or else can be shown; or why the very first cannot.
    fn first_game(&mut self, file: OpenFile) -> Result<Arrival, LoadError> {
        let library = file.library();
        let can_show =
            |&id: &GameId| library.game(id).is_some_and(|read| read.fault().is_none_or(Fault::leaves_a_game));
        let edited = library.ids().take_while(|_| library.has_edits()).find(|&id| library.is_edited(id));
        let shown = edited.or_else(|| library.ids().take_while(|_| (self.watch)(0.0).is_continue()).find(can_show));
        let id = shown.or_else(|| library.ids().next()).ok_or(ReadError::NoGame)?;
        Ok(self.file_game(library, id, None)?.opening(file))
    }

    fn file_game(&mut self, library: &Library, id: GameId, at: Option<Position>) -> Result<Arrival, LoadError> {
        let mut read = library.game(id).ok_or(ReadError::NoGame)?;
        let mut places = Places { in_file: Some(id), ..Places::default() };
        let game = &mut read.game;
        if library.format() == Format::Save {
            // The file still has them, if the disk is too full for this.
            storage::add_earlier_games(&self.home.games, game).ok();
            places.kept = self.home.games.find(&storage::marked(game)).find_map(|path| self.claim(&path));
        } else if library.count() > 1 || game.is_problem() {
            // One of many is there to be played through. A problem's last position is its answer.
            game.view(NodeId::ROOT);
        }
        let is_old_match = !game.earlier_games.is_empty() && places.kept.is_none();
        let arrival = arrival(read, library.format(), at, places)?;
        Ok(if is_old_match { arrival.kept_at_once() } else { arrival })
    }

    /// One game joins Our games, and several are a file that has no name yet.
    fn pasted(&mut self, text: &Arc<str>, read_as: Option<Variant>) -> Result<Loaded, LoadError> {
        let file = GameFile::read_watched(text.as_bytes().into(), None, self.watch)?;
        let file = OpenFile::new(None, Library::open(file.into(), read_as), None);
        // Whoever names the variant has seen the text already.
        let import = Import::of(file.library()).filter(|_| read_as.is_none());
        let mut arrival = self.first_game(file)?;
        if arrival.file.take_if(|file| file.library().count() == 1).is_some() {
            arrival.places.in_file = None;
            arrival.places.pasted = Some(text.clone());
            arrival = arrival.kept_at_once();
        }
        Ok(Loaded::new(arrival, import))
    }

    fn engine(&mut self, program: &Path) -> Result<Loaded, LoadError> {
        // The settings hold only paths that are text.
        program.to_str().ok_or(io::Error::from(ErrorKind::InvalidFilename))?;
        let watch = RefCell::new(&mut *self.watch);
        let introduction =
            Introduction::of(program, &|| watch.borrow_mut()(0.0).is_break()).map_err(LoadError::Engine)?;
        Ok(Loaded::Engine(EngineChoice { name: introduction.name, program: program.to_owned() }))
    }

    fn last_game(&mut self) -> Loaded {
        let Bookmark { kept, in_file, other_files, viewing, unplayed } = Bookmark::read(&self.home).unwrap_or_default();
        let path = kept.map(|name| self.home.games.path_of(&name)).filter(|path| path.exists());
        let own = match path.as_ref().map(|path| self.kept(path, None)) {
            Some(Ok(arrival)) => Some(arrival),
            Some(Err(LoadError::InAnotherWindow)) => return Loaded::NoLastGame(None),
            Some(Err(error)) => {
                return Loaded::NoLastGame(Some(problem(&Load::Kept(path.unwrap_or_default(), None), &error)));
            }
            None => unplayed
                .and_then(|text| GameFile::read(text.into()).ok())
                .map(|file| Arrival::of(file.game(0, None).game)),
        };
        let path_of_game = in_file.as_ref().and_then(|place| place.path.clone());
        let path = path_of_game.as_deref();
        let read_as = in_file.as_ref().and_then(|place| place.read_as.parse().ok());
        let file = OpenFile::abandoned(path, &self.home, self.watch);
        let file = file.or_else(|| OpenFile::read(path?, read_as, None, &self.home, self.watch).ok());
        let arrival = match file {
            Some(file) => self.back_in_file(own, in_file.filter(|place| place.path == file.storable_path()), file),
            None => own,
        };
        let Some(mut arrival) = arrival else { return Loaded::NoLastGame(None) };
        if let Some(current) =
            arrival.file.as_ref().and_then(|file| file.path.clone()).filter(|_| !other_files.is_empty())
        {
            // The current one may now be one of those, if only that had edits.
            let all = path_of_game.iter().chain(&other_files);
            let others = all.clone().filter(|path| **path != current).filter_map(|path| self.other_file(path).ok());
            arrival.other_files = if all.clone().any(|path| *path == current) { others.collect() } else { Vec::new() };
        }
        let mut game = arrival.document.game().clone();
        if let Some(node) = viewing.and_then(|(place, fen)| node_near(&game, place, &fen)) {
            game.view(node);
            arrival.document = Document::new(game);
        }
        Loaded::Game(arrival.into())
    }

    /// `own` is the game as Our games has it, which knows its players and clocks as no PDN does.
    fn back_in_file(&mut self, own: Option<Arrival>, place: Option<FilePlace>, file: OpenFile) -> Option<Arrival> {
        let library = file.library();
        let moved = |place: FilePlace| FilePlace { game: *file.moved.get(&place.game).unwrap_or(&place.game), ..place };
        let place = place.map(moved).filter(|place| library.contains(place.game));
        if let Some(mut own) = own {
            let is_unchanged = |place: &FilePlace| place.fingerprint.is_some() && place.fingerprint == file.fingerprint;
            let place = place.filter(|place| is_unchanged(place) || library.has(place.game, own.document.game()));
            own.places.in_file = place.map(|place| place.game);
            return Some(match own.places.in_file {
                Some(_) => own.opening(file).kept_at_once(),
                None if file.is_unsaved() => own.opening(file),
                None => own,
            });
        }
        let Some(place) = place else { return self.first_game(file).ok() };
        Some(self.file_game(library, place.game, None).ok()?.opening(file))
    }
}

/// The node with this position that is nearest to `place`. PDN may have counted the moves in another way.
fn node_near(game: &Game, place: usize, fen: &str) -> Option<NodeId> {
    let tree = game.tree();
    let same = tree.all().into_iter().enumerate().filter(|&(_, node)| game.rules().fen(&tree[node].position) == fen);
    same.min_by_key(|(index, _)| index.abs_diff(place)).map(|(_, node)| node)
}

/// A PDN game opens as far as it can be read. A save file with a fault has been tampered with, and is refused.
fn arrival(read: ReadGame, format: Format, at: Option<Position>, places: Places) -> Result<Arrival, LoadError> {
    let ReadGame { mut game, fault, mut notices, .. } = read;
    // That is said once, of the whole file.
    notices.retain(|notice| format == Format::Save || !notice.is_about_encoding());
    let rules = *game.rules();
    if let Some(fault) = fault.clone().filter(|fault| format == Format::Save || !fault.leaves_a_game()) {
        return Err(LoadError::Fault(rules.into(), fault));
    }
    if let Some(node) = at.and_then(|position| first_node_at(&game, &position)) {
        game.view(node);
    }
    let of_game = |text| Notice { subject: Subject::Game, text };
    let number = places.in_file.map_or(1, |id| id.index() + 1);
    let fault = fault.map(|fault| of_game(tr!("fault-in-game", number = number, cause = words::fault(&rules, &fault))));
    let shown = notices.iter().take(MOST_NOTICES).map(|notice| Notice {
        subject: if *notice == formats::Notice::VariantGuessed { Subject::GuessedVariant } else { Subject::Game },
        text: words::notice(&rules, notice),
    });
    let more = notices.len().checked_sub(MOST_NOTICES).filter(|&count| count > 0);
    let notices = fault.into_iter().chain(shown).chain(more.map(|count| of_game(tr!("more-notices", count = count))));
    Ok(Arrival { notices: notices.collect(), places, ..Arrival::of(game) })
}

fn problem(load: &Load, error: &LoadError) -> Sentence {
    let (lead, path) = match load {
        Load::File(path, ..) | Load::OtherFile(path) | Load::Kept(path, _) | Load::Engine(path) => {
            (tr!("cannot-open", file = path.display().to_string()), path.as_path())
        }
        Load::Pasted(..) => (tr!("cannot-paste"), Path::new("")),
        Load::FileGame(..) | Load::Again(..) | Load::LastGame => (tr!("cannot-read-game"), Path::new("")),
    };
    match error {
        LoadError::Open(error) => Sentence::new(lead, words::open_error(path, error).detail),
        LoadError::Fault(rules, fault) => Sentence::new(lead, words::fault(rules, fault)),
        LoadError::NoPdnFile => Sentence::new(lead, tr!("only-pdn-together")),
        LoadError::InAnotherWindow => tr!("kept-in-another-window").into(),
        LoadError::Engine(error) => words::engine_error(&file_name(path), error),
    }
}
