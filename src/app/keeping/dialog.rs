//! Asking for a path, by the system's dialog or else in the window, and making an order of the answer.

use std::path::{Path, PathBuf};

use super::load::Load;
use super::save::{Content, SaveOrder};
use super::{Chosen, Event, OpenFile, Question, Workspace};
use crate::app::effect::{Effect, FileType, PathRequest};
use crate::formats::Format;
use crate::formats::sheet::Paper;
use crate::game::Game;
use crate::library::{GameId, Library, Query};
use crate::storage::Overwrite;
use crate::words::{self, tr};

/// Some games of a list, or the game on the board if `None`.
type Games = Option<Chosen>;

/// What a path is being chosen for.
pub(super) enum Purpose {
    Open,
    OpenAnother,
    /// The program of an outside engine.
    Engine,
    SaveGame,
    SaveFile,
    SaveChosen(Chosen),
    Add(Games),
    Pdf(Games, Paper),
    Picture,
    Diploma,
}

impl Workspace {
    /// There is one system dialog at a time, so a second path is asked for in the window.
    pub(super) fn ask_path(&mut self, purpose: Purpose) {
        if self.dialog.is_some() {
            self.question = Some(Question::Path(purpose));
        } else {
            self.events.push(Event::Effect(Effect::AskPath(self.path_request(&purpose))));
            self.dialog = Some(purpose);
        }
    }

    /// The usual one first.
    fn file_types(&self, purpose: &Purpose) -> &'static [FileType] {
        let file = self.file.as_ref().map(|file| file.library());
        match purpose {
            Purpose::Open => &[FileType::AnyGames],
            Purpose::Engine => &[],
            Purpose::SaveFile if file.is_some_and(|file| file.format() == Format::Pdn) => {
                // A save file would take only the game on the board.
                let may_take_one = self.places.in_file.is_some() && self.leaving.is_none();
                if may_take_one { &[FileType::Pdn, FileType::Save] } else { &[FileType::Pdn] }
            }
            Purpose::SaveGame | Purpose::SaveFile => &[FileType::Save, FileType::Pdn],
            Purpose::SaveChosen(chosen) if chosen.count() == 1 => &[FileType::Pdn, FileType::Save],
            Purpose::OpenAnother | Purpose::SaveChosen(..) | Purpose::Add(_) => &[FileType::Pdn],
            Purpose::Pdf(..) | Purpose::Diploma => &[FileType::Pdf],
            Purpose::Picture => &[FileType::Png, FileType::Svg],
        }
    }

    pub(super) fn path_request(&self, purpose: &Purpose) -> PathRequest {
        let (title, stem) = match purpose {
            Purpose::Open | Purpose::OpenAnother => ("path-open", None),
            Purpose::Engine => ("path-engine", None),
            Purpose::Add(_) => ("path-add", None),
            Purpose::SaveGame => ("path-save", Some(game_stem(self.document.game()))),
            Purpose::SaveFile => ("path-save", Some(self.file_stem().unwrap_or_else(|| tr!("default-list-name")))),
            Purpose::SaveChosen(..) => ("path-save", Some(tr!("default-list-name"))),
            Purpose::Diploma => ("path-export", Some(tr!("diploma"))),
            Purpose::Pdf(Some(_), _) => {
                let stem = Some(plain_words(&self.sheet_title(), 60)).filter(|stem| !stem.is_empty());
                ("path-export", stem.or_else(|| Some(tr!("default-list-name"))))
            }
            Purpose::Pdf(None, _) | Purpose::Picture => ("path-export", Some(game_stem(self.document.game()))),
        };
        let types = self.file_types(purpose);
        PathRequest {
            title: tr!(title),
            // Some dialogs fail without a word if they are sent to a folder that is gone.
            folder: self.folders.iter().find(|folder| folder.is_dir()).cloned(),
            name: stem.zip(types.first()).map(|(stem, usual)| format!("{stem}.{}", usual.extensions()[0])),
            types,
        }
    }

    fn file_stem(&self) -> Option<String> {
        Some(self.file.as_ref()?.path.as_ref()?.file_stem()?.to_string_lossy().into_owned())
    }

    /// The heading of the list on screen when it is printed. Without one, a sheet says whether it has games or problems.
    pub(in crate::app) fn sheet_title(&self) -> String {
        let usual = || match self.shown {
            Some(super::Source::OurGames) => tr!("our-games"),
            _ => self.file_stem().filter(|_| self.other_files.is_empty()).unwrap_or_default().replace('_', " "),
        };
        self.list().and_then(|list| list.title.clone()).unwrap_or_else(usual)
    }

    /// A path as people type it: perhaps in quotes, perhaps from `~`.
    pub(super) fn use_typed_path(&mut self, purpose: Purpose, text: &str) {
        let text = text.trim().trim_matches('"');
        let from_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        self.use_path(purpose, &from_home.unwrap_or_else(|| text.into()), false);
    }

    /// `may_replace` says that the user has agreed to replace a file of exactly this name.
    pub(super) fn use_path(&mut self, purpose: Purpose, given: &Path, may_replace: bool) {
        let is_read = matches!(purpose, Purpose::Open | Purpose::OpenAnother);
        let is_added_to = matches!(purpose, Purpose::Add(_)) && given.exists();
        let types = if is_read || is_added_to { &[] } else { self.file_types(&purpose) };
        // Whatever else follows a dot is part of the name.
        let named = types.iter().copied().find(|it| it.fits(given));
        let completed = match types.first() {
            Some(usual) if named.is_none() && !given.is_dir() => given.with_added_extension(usual.extensions()[0]),
            _ => given.to_owned(),
        };
        let path = std::path::absolute(&completed).unwrap_or_else(|_| completed.clone());
        let file_type = named.or(types.first().copied());
        let format = if file_type == Some(FileType::Save) { Format::Save } else { Format::Pdn };
        let must_ask = path.is_file() && !(may_replace && completed == given);
        let order = match purpose {
            Purpose::Open => return self.open(&path, None),
            Purpose::OpenAnother if self.files().iter().any(|file| file.is_at(&path)) => return self.show_files(),
            Purpose::OpenAnother => return self.load(Load::OtherFile(path)),
            Purpose::Engine => return self.load(Load::Engine(path)),
            Purpose::Add(games) => return self.add(games, path),
            Purpose::Picture | Purpose::Diploma => {
                let effect = Effect::DrawPicture { path, file_type: file_type.unwrap_or(FileType::Png), must_ask };
                return self.events.push(Event::Effect(effect));
            }
            // A game that is saved only to be left has no need to be open.
            Purpose::SaveGame if self.leaving.is_some() => {
                SaveOrder { becomes_open: None, ..self.order_for_game(path, format) }
            }
            Purpose::SaveGame => self.order_for_game(path, format),
            Purpose::SaveFile => self.order_for_file(path, format),
            Purpose::SaveChosen(chosen) => {
                let only = chosen.games().take(usize::from(format == Format::Save)).flatten().next();
                let only = only.map(|game| Content::SaveFile(game.without_taken_back().into()));
                SaveOrder::new(path, only.unwrap_or(Content::Chosen(chosen)))
            }
            Purpose::Pdf(games, paper) => {
                let title = if games.is_some() { self.sheet_title() } else { String::new() };
                SaveOrder::new(path, Content::Pdf(games.unwrap_or_else(|| self.board_alone()), title, paper))
            }
        };
        self.save_if_agreed(order, must_ask);
    }

    pub(super) fn save_if_agreed(&mut self, order: SaveOrder, must_ask: bool) {
        if must_ask { self.question = Some(Question::Refused(order.ask_to_replace())) } else { self.save(order) }
    }

    fn board_alone(&self) -> Chosen {
        Chosen::one(&self.document.game_as_of(self.now))
    }

    fn order_for_game(&self, path: PathBuf, format: Format) -> SaveOrder {
        self.order_for(self.document.game_as_of(self.now), path, format, true)
    }

    fn order_for(&self, game: Game, path: PathBuf, format: Format, is_on_board: bool) -> SaveOrder {
        let mut library = Library::empty();
        let content = match format {
            Format::Save => Content::SaveFile(game.without_taken_back().into()),
            Format::Pdn => {
                library.add(&game);
                Content::Pdn(library)
            }
        };
        self.opening(path, content, is_on_board.then_some(GameId::from_index(0)))
    }

    fn opening(&self, path: PathBuf, content: Content, on_board: Option<GameId>) -> SaveOrder {
        SaveOrder { becomes_open: Some(self.document.stamps().content), on_board, ..SaveOrder::new(path, content) }
    }

    pub(super) fn order_for_other(&self, file: &OpenFile) -> Option<SaveOrder> {
        Some(SaveOrder {
            overwrite: file.fingerprint.map_or(Overwrite::Nothing, Overwrite::Unchanged),
            may_close_file: true,
            other_file: Some(file.key),
            ..self.opening(file.own_path()?.to_owned(), Content::Pdn(file.library().clone()), None)
        })
    }

    /// The whole of the current file, or as much of it as a save file holds.
    pub(super) fn order_for_file(&self, path: PathBuf, format: Format) -> SaveOrder {
        let Some(file) = &self.file else { return self.order_for_game(path, format) };
        let library = file.library();
        let is_own = file.is_saved_to(&path);
        let mut order = match library.game(GameId::from_index(0)) {
            _ if format == Format::Pdn && library.format() == Format::Pdn => {
                self.opening(path, Content::Pdn(library.clone()), self.places.in_file)
            }
            Some(only) if self.places.in_file.is_none() => self.order_for(only.game, path, format, false),
            _ => self.order_for_game(path, format),
        };
        order.may_close_file = library.count() == 1 && self.other_files.is_empty() || format == Format::Pdn;
        if is_own {
            order.overwrite = file.fingerprint.map_or(Overwrite::Nothing, Overwrite::Unchanged);
        }
        order
    }

    /// The games are written at once. One from Our games belongs to the file from then on.
    pub(super) fn add(&mut self, games: Games, path: PathBuf) {
        let is_open = |file: &&mut OpenFile| file.is_saved_to(&path);
        let is_free_game = games.is_none() && self.places.in_file.is_none();
        let is_there = games.is_none() && !is_free_game;
        let chosen = games.unwrap_or_else(|| self.board_alone());
        if self.places.in_file.is_none() {
            self.other_file_at(&path).map(|other| other.key).into_iter().for_each(|key| self.make_current(key));
        }
        let is_file_open = self.other_file_at(&path).is_some() || self.file.as_mut().filter(is_open).is_some();
        // A file that is not open gets its games from a worker.
        let games = match if is_file_open { chosen.all_games() } else { Ok(Vec::new()) } {
            Ok(games) => games,
            Err(error) => return self.report(words::save_error(&path, &error.into())),
        };
        if let Some(other) = self.other_file_at(&path) {
            let mut grown = other.library().clone();
            games.iter().for_each(|game| _ = grown.add(game));
            let order = self.order_for_other(other).map(|order| SaveOrder { content: Content::Pdn(grown), ..order });
            return order.into_iter().for_each(|order| self.save(order));
        }
        let Some(file) = self.file.as_mut().filter(is_open).filter(|file| file.library().format() == Format::Pdn)
        else {
            let order = self.opening(path, Content::Added(chosen), None);
            return self.save(SaveOrder { becomes_open: order.becomes_open.filter(|_| is_free_game), ..order });
        };
        file.games.query =
            Query { sort: file.games.query.sort, descending: file.games.query.descending, ..Query::default() };
        let mut grown = file.library().clone();
        let mut order = self.order_for_file(path, Format::Pdn);
        for game in games.iter().filter(|_| !is_there) {
            let id = grown.add(game);
            order.on_board = if is_free_game { Some(id) } else { order.on_board };
        }
        self.save(SaveOrder { content: Content::Pdn(grown), ..order });
    }
}

/// As much of `text` as is safe and handy in a file's name.
fn plain_words(text: &str, most_letters: usize) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.take(most_letters).collect::<Vec<_>>().join(" ").chars().take(most_letters).collect()
}

fn game_stem(game: &Game) -> String {
    let names = game.players.each_ref().map(|player| plain_words(&player.name, 25));
    if names.iter().any(String::is_empty) { tr!("default-file-name") } else { names.join(" - ") }
}
