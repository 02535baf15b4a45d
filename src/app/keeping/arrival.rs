//! Putting another game on the board, or another file behind it.

use super::open_file::OpenFile;
use super::places::Places;
use super::{Event, FileKey, Workspace};
use crate::app::document::{Document, Stamp};
use crate::app::notices::{Notice, Subject};
use crate::app::settings::{RuleSet, position_game};
use crate::formats::Format;
use crate::game::Game;
use crate::library::GameId;

/// A game that is about to come onto the board, and any file that is opened with it.
pub(super) struct Arrival {
    pub(super) document: Document,
    pub(super) places: Places,
    pub(super) file: Option<OpenFile>,
    /// The files that are opened with `file`.
    pub(super) other_files: Vec<OpenFile>,
    /// Which of the files that are open already it is from, if not the current one.
    pub(super) from: Option<FileKey>,
    pub(super) notices: Vec<Notice>,
    /// It is written to its places at once, as if it had been edited.
    pub(super) is_news: bool,
    /// The list on screen stays.
    pub(super) is_from_list: bool,
    /// The list of its file comes out.
    pub(super) shows_list: bool,
}

impl Arrival {
    pub(super) fn of(game: Game) -> Self {
        Self {
            document: Document::new(game),
            places: Places::default(),
            file: None,
            other_files: Vec::new(),
            from: None,
            shows_list: false,
            notices: Vec::new(),
            is_news: false,
            is_from_list: false,
        }
    }

    pub(super) fn opening(self, file: OpenFile) -> Self {
        Self { file: Some(file), ..self }
    }

    pub(super) fn of_list(self) -> Self {
        Self { is_from_list: true, ..self }
    }

    pub(super) fn kept_at_once(self) -> Self {
        Self { is_news: true, ..self }
    }
}

impl Workspace {
    pub(super) fn empty_board(&self) -> Arrival {
        Arrival::of(position_game(&RuleSet::of(self.document.game()), self.document.game().rules().start()))
    }

    /// The other files are closed too.
    pub(super) fn replace_file(&mut self, file: Option<OpenFile>) {
        std::mem::take(&mut self.other_files).iter_mut().for_each(|other| other.remove_journal(&self.autosave));
        self.replace_current_file(file);
    }

    fn replace_current_file(&mut self, file: Option<OpenFile>) {
        let old = std::mem::replace(&mut self.file, file);
        self.events.extend([Subject::File, Subject::GuessedEncoding].map(Event::Forget));
        if let Some(file) = &mut self.file {
            file.write_journal(&self.home, &self.autosave);
            self.folders.splice(..0, file.path.as_ref().and_then(|path| Some(path.parent()?.to_owned())));
            self.events.extend(file.path.clone().map(Event::FileUsed));
        }
        if let Some(mut old) = old {
            old.remove_journal(&self.autosave);
        }
        self.is_unconfirmed = true;
    }

    pub(super) fn install(&mut self, arrival: Arrival) {
        let Arrival { mut document, places, file, mut notices, mut shows_list, .. } = arrival;
        self.document.pause(self.now);
        self.keep();
        let stays_in_file = file.is_none() && places.in_file.is_some();
        let old_id = std::mem::replace(&mut self.places, places).in_file;
        let old_key = self.file.as_ref().map(|file| file.key);
        arrival.from.into_iter().for_each(|key| self.make_current(key));
        if let Some((open, id)) = self.file.as_mut().zip(self.places.in_file).filter(|_| stays_in_file) {
            if let Some(mut edited) = open.put_aside.remove(&id) {
                let sought = crate::library::first_node_at(edited.game(), document.game().position());
                edited.browse(sought.unwrap_or(edited.game().current()), self.now);
                document = edited;
            }
            let is_accepted = open.accepted_guess == Some(document.game().rules().variant());
            notices.retain(|notice| notice.subject != Subject::GuessedVariant || !is_accepted);
        }
        let mut old = std::mem::replace(&mut self.document, document);
        old.stop_looking();
        self.events.push(Event::GameArrived { is_from_list: arrival.is_from_list });
        let has_left = old_id != self.places.in_file || old_key != self.file.as_ref().map(|file| file.key);
        let is_worth_undoing = old.is_edited() && old.game().imported && has_left;
        let old_file = self.files_mut().find(|file| Some(file.key) == old_key);
        if let Some((open, id)) = old_file.zip(old_id).filter(|_| is_worth_undoing) {
            open.put_aside.insert(id, old);
        }
        // There is nothing to come back to in a save file or an import whose one game has left the board as it came.
        let is_spent = |open: &OpenFile| {
            let takes_games = open.library().format() == Format::Pdn && !open.is_import;
            open.library().count() == 1 && !takes_games && !open.is_unsaved() && self.places.in_file.is_none()
        };
        if let Some(file) = file {
            let has_many = file.library().count() > 1 || !arrival.other_files.is_empty();
            shows_list |= has_many && self.places.in_file.is_some() && self.document.game().imported;
            notices.extend(file.opening_notices());
            self.replace_file(Some(file));
            arrival.other_files.into_iter().for_each(|other| self.open_too(other));
        } else if self.file.as_ref().is_some_and(is_spent) {
            self.replace_file(None);
        }
        if shows_list {
            self.show_files();
        }
        self.events.extend(notices.into_iter().map(Event::Notice));
        self.written = self.document.stamps();
        if arrival.is_news {
            self.written.content = Stamp::fresh();
        }
        self.keep();
        self.write_bookmark();
        self.is_unconfirmed = true;
    }

    fn is_ahead_of_file(&self) -> bool {
        let place = self.file.as_ref().zip(self.places.in_file);
        place.is_none_or(|(file, id)| !file.library().has(id, self.document.own_game()))
    }

    /// Makes a file that has just been written the open one.
    pub(super) fn go_on_with(&mut self, mut file: OpenFile, on_board: Option<GameId>, closes_others: bool) {
        if let Some(old) = self.file.as_ref().filter(|old| old.library().count() > 1) {
            file.games.query = old.games.query.clone();
            file.accepted_guess = old.accepted_guess;
        }
        let joins_others = self.places.in_file.is_none() && on_board.is_some() && file.library().count() > 1;
        match self.file.as_ref().map(|old| old.key).filter(|_| !closes_others) {
            Some(key) => self.replace_current_file(Some(OpenFile { key, ..file })),
            None => self.replace_file(Some(file)),
        }
        // A game that a merge has lost track of goes to Our games.
        if std::mem::replace(&mut self.places.in_file, on_board).or(on_board).is_some() && self.is_ahead_of_file() {
            self.written.content = Stamp::fresh();
        }
        self.keep();
        self.write_bookmark();
        if joins_others && self.document.game().imported {
            self.show_files();
        }
    }
}
