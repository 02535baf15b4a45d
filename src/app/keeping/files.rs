//! The files that are open together. One of them is the current one, to which the game on the board can belong.

use std::path::Path;

use super::arrival::Arrival;
use super::leaving::Destination;
use super::open_file::OpenFile;
use super::{Event, Source, Workspace};
use crate::app::notices::Subject;
use crate::formats::Format;
use crate::game::Game;
use crate::library::{GameId, Library};
use crate::words::sentence;

/// Tells the open files apart, in the order in which they were opened. Our games has the first too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FileKey(u32);

/// A game of the list on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Listed {
    pub(crate) file: FileKey,
    pub(crate) id: GameId,
}

impl Workspace {
    /// In the order in which they were opened.
    pub(in crate::app) fn files(&self) -> Vec<&OpenFile> {
        let mut files: Vec<_> = self.file.iter().chain(&self.other_files).collect();
        files.sort_by_key(|file| file.key);
        files
    }

    pub(super) fn files_mut(&mut self) -> impl Iterator<Item = &mut OpenFile> {
        self.file.iter_mut().chain(&mut self.other_files)
    }

    pub(super) fn unsaved_files(&self) -> impl Iterator<Item = &OpenFile> {
        self.file.iter().chain(&self.other_files).filter(|file| file.is_unsaved())
    }

    pub(super) fn other_file_at(&self, path: &Path) -> Option<&OpenFile> {
        self.other_files.iter().find(|file| file.is_saved_to(path))
    }

    pub(super) fn open_too(&mut self, mut file: OpenFile) {
        file.key = FileKey(self.files().last().map_or(0, |last| last.key.0) + 1);
        file.write_journal(&self.home, &self.autosave);
        self.events.extend(file.opening_notices().filter(|it| it.subject == Subject::File).map(Event::Notice));
        self.events.extend(file.path.clone().map(Event::FileUsed));
        self.other_files.push(file);
        self.write_bookmark();
    }

    pub(super) fn make_current(&mut self, key: FileKey) {
        if let Some((current, other)) = self.file.as_mut().zip(self.other_files.iter_mut().find(|it| it.key == key)) {
            std::mem::swap(current, other);
            self.events.push(Event::Forget(Subject::GuessedEncoding));
        }
    }

    pub(super) fn close_other(&mut self, key: FileKey) {
        self.other_files.retain(|file| file.key != key || file.is_unsaved());
        self.write_bookmark();
    }

    /// Puts a file that has just been written in the place of the other file with its key.
    pub(super) fn go_on_with_other(&mut self, key: FileKey, file: OpenFile) {
        if let Some(other) = self.other_files.iter_mut().find(|other| other.key == key) {
            std::mem::replace(other, OpenFile { key, ..file }).remove_journal(&self.autosave);
        }
    }

    /// The game becomes an edit of the open PDN file, or the first of a file that has no name yet.
    fn add_unsaved(&mut self, game: &Game) -> Result<GameId, Box<OpenFile>> {
        let Some(file) = self.file.as_mut().filter(|file| file.library().format() == Format::Pdn) else {
            let mut library = Library::empty();
            library.add(game);
            return Err(OpenFile::new(None, library, None).into());
        };
        let id = file.games.library_mut().add(game);
        file.games.query = Default::default();
        self.after_file_edit();
        Ok(id)
    }

    /// It comes onto the board, for its solution to be played.
    pub(super) fn add_problem(&mut self, game: Game) {
        let added = self.add_unsaved(&game);
        let mut arrival = Arrival { shows_list: true, ..Arrival::of(game) };
        arrival.document.shows_answer = true;
        arrival.places.in_file = Some(*added.as_ref().unwrap_or(&GameId::from_index(0)));
        arrival.file = added.err().map(|file| *file);
        self.leave(Destination::Game(arrival.into()));
    }

    /// The board stays as it is. So does an open save file, and then a PDN file is asked for.
    pub(super) fn add_puzzle(&mut self, game: &Game) {
        match self.add_unsaved(game) {
            Ok(_) => {}
            Err(file) if self.file.is_none() => self.replace_file(Some(*file)),
            Err(_) => return self.ask_path(super::Purpose::Add(Some(super::Chosen::one(game)))),
        }
        let said = |open: &OpenFile| sentence!("problem-added", file = open.name(), count = open.library().count());
        self.file.as_ref().map(said).into_iter().for_each(|said| self.confirm(said));
    }

    pub(super) fn show_files(&mut self) {
        self.events.push(Event::ShowList(Source::File));
    }
}
