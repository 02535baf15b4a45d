//! What can be done with the list on screen, be it Our games or the open files.

use super::dialog::Purpose;
use super::game_list::GameList;
use super::load::Load;
use super::places::Places;
use super::{Chosen, Event, FileKey, Listed, Source, Workspace};
use crate::app::action::ListAction;
use crate::app::board::{Prompt, Tone};
use crate::app::notices::{Notice, Subject};
use crate::app::view;
use crate::formats::sheet::Paper;
use crate::library::{GameId, Row, Sought};
use crate::storage::LockedFile;
use crate::words::{self, Sentence, sentence, tr};

impl Source {
    /// A game as this list words it.
    pub(crate) fn entry(self, id: GameId, row: &Row) -> Sentence {
        match self {
            Self::OurGames => view::kept_entry(row),
            Self::File => view::game_entry(id, row),
        }
    }
}

impl Workspace {
    pub(in crate::app) fn allows_on_list(&self, action: ListAction) -> bool {
        if self.list().is_none() || !self.is_free() {
            return false;
        }
        let is_ours = self.shown == Some(Source::OurGames);
        let lists = self.lists();
        match action {
            ListAction::OpenAnother => !is_ours && self.pdn_path().is_some(),
            ListAction::PreviousGame => self.neighbours()[0].is_some(),
            ListAction::NextGame => self.neighbours()[1].is_some(),
            ListAction::MoveUp | ListAction::MoveDown => self.swap_for(action).is_some(),
            ListAction::DeleteGames => {
                let doomed = self.to_delete();
                // A file without games could not be opened again.
                let keeps_one = |(key, list): &(FileKey, &GameList)| {
                    doomed.iter().filter(|it| it.file == *key).count() < list.library().count()
                };
                !doomed.is_empty() && (is_ours || lists.iter().all(keeps_one))
            }
            ListAction::RestoreGames if is_ours => self.our_games.can_restore,
            ListAction::RestoreGames => self.files().iter().any(|file| !file.deleted.is_empty()),
            ListAction::SaveChosen | ListAction::AddChosen | ListAction::PrintChosen => {
                let has_games = lists.iter().any(|(_, list)| !(list.listed().is_empty() && list.ticked.is_empty()));
                self.shown.is_some() && has_games && lists.iter().all(|(_, list)| list.is_listed())
            }
        }
    }

    pub(super) fn perform_on_list(&mut self, action: ListAction, paper: Paper) {
        match action {
            _ if !self.allows_on_list(action) => {}
            ListAction::OpenAnother => self.ask_path(Purpose::OpenAnother),
            ListAction::PreviousGame => self.open_listed(self.neighbours()[0]),
            ListAction::NextGame => self.open_listed(self.neighbours()[1]),
            ListAction::MoveUp | ListAction::MoveDown => {
                if let Some(([one, other], file)) = self.swap_for(action).zip(self.file.as_mut()) {
                    file.games.library_mut().swap(one, other);
                    self.after_file_edit();
                }
            }
            ListAction::SaveChosen => self.ask_path(Purpose::SaveChosen(self.chosen())),
            ListAction::AddChosen => self.ask_path(Purpose::Add(Some(self.chosen()))),
            ListAction::PrintChosen => self.ask_path(Purpose::Pdf(Some(self.chosen()), paper)),
            ListAction::DeleteGames => self.delete(),
            ListAction::RestoreGames => self.restore(),
        }
    }

    /// The game on the board and the one that it would pass, while the list has its file's own order.
    fn swap_for(&self, action: ListAction) -> Option<[GameId; 2]> {
        let list = self.list().filter(|list| self.shown == Some(Source::File) && list.query.is_plain())?;
        let id = self.places.in_file.filter(|_| list.is_listed())?;
        Some([id, list.neighbours(id)[usize::from(action == ListAction::MoveDown)]?])
    }

    fn has_ticks(&self) -> bool {
        self.lists().iter().any(|(_, list)| !list.ticked.is_empty())
    }

    /// The ticked games, or else all that are listed.
    fn chosen(&self) -> Chosen {
        let parts = self.lists().into_iter().map(|(_, list)| (list.library().clone(), list.chosen(self.has_ticks())));
        Chosen(parts.filter(|(_, ids)| !ids.is_empty()).collect())
    }

    /// It opens at the position that the list is searched for.
    pub(super) fn open_listed(&mut self, listed: Option<Listed>) {
        let Some(listed) = listed else { return };
        let has_it = |(key, list): &(_, &GameList)| *key == listed.file && list.library().contains(listed.id);
        let Some((_, list)) = self.lists().into_iter().find(has_it) else { return };
        let at = list.query.reaching.map(|sought| sought.position);
        match self.our_games.path_of(listed.id) {
            _ if self.listed_on_board() == Some(listed) => self.document.stop_looking(),
            Some(path) if self.shown == Some(Source::OurGames) => self.load(Load::Kept(path, at)),
            _ => self.load(Load::FileGame(list.library().clone(), listed, at)),
        }
    }

    /// The ticked games that no search hides, or else the one on the board.
    fn to_delete(&self) -> Vec<Listed> {
        if self.shown.is_none() || !self.has_ticks() {
            return self.listed_on_board().into_iter().collect();
        }
        let in_sight = self.lists().into_iter().flat_map(|(file, list)| {
            list.listed().iter().filter(|id| list.ticked.contains(id)).map(move |&id| Listed { file, id })
        });
        in_sight.collect()
    }

    fn delete(&mut self) {
        let doomed = self.to_delete();
        let ids_in = |key| doomed.iter().filter(|it| it.file == key).map(|it| it.id).collect::<Vec<_>>();
        let on_board = self.listed_on_board().filter(|listed| doomed.contains(listed));
        let name = self.lists().into_iter().find_map(|(key, list)| {
            let id = *ids_in(key).first()?;
            let entry = self.shown.unwrap_or(Source::File).entry(id, &list.library().row(id)?);
            Some(words::shortened(&entry.lead, words::LONGEST_NAME))
        });
        if self.shown == Some(Source::OurGames) {
            if let Err(problem) = self.delete_kept(&ids_in(FileKey::default())) {
                return self.report(problem);
            }
        } else {
            for file in self.files_mut().filter(|file| !ids_in(file.key).is_empty()) {
                file.deleted.push((ids_in(file.key), file.library().clone()));
            }
        }
        for (key, list) in self.lists_mut() {
            ids_in(key).into_iter().for_each(|id| list.library_mut().delete(id));
            list.ticked.clear();
        }
        self.after_file_edit();
        if let Some((listed, list)) = on_board.zip(self.list()) {
            let next =
                list.neighbours(listed.id).into_iter().flatten().next_back().or_else(|| list.library().ids().next());
            // It leaves at once, so that nothing writes it again.
            self.places = Places::default();
            self.install(self.empty_board().of_list());
            self.open_listed(next.map(|id| Listed { id, ..listed }));
            self.question = None;
        }
        let said = sentence!("deleted-games", count = doomed.len(), game = name.unwrap_or_default());
        self.events.push(Event::Flash(Some(Prompt::new(Tone::Calm, said).offering(ListAction::RestoreGames))));
    }

    fn delete_kept(&mut self, ids: &[GameId]) -> Result<(), Sentence> {
        let paths: Vec<_> = ids.iter().filter_map(|&id| self.our_games.path_of(id)).collect();
        let own = self.places.kept.as_ref().map(|claim| claim.path());
        self.autosave.flush();
        if paths.iter().any(|path| Some(path.as_path()) != own && LockedFile::is_taken(path)) {
            return Err(tr!("kept-in-another-window").into());
        }
        if let Some(own) = own.filter(|own| paths.iter().any(|path| path == own)) {
            self.autosave.give_up(own);
        }
        let deleted = self.our_games.folder.delete(&paths);
        self.our_games.note_change();
        deleted.map_err(|error| Sentence::new(tr!("cannot-delete"), words::io_error(&error)))
    }

    fn restore(&mut self) {
        if self.shown == Some(Source::OurGames) {
            let restored = self.our_games.folder.restore();
            self.our_games.note_change();
            match restored {
                Ok(Some(path)) => self.load(Load::Kept(path, None)),
                Ok(None) => {}
                Err(error) => self.report(words::io_error(&error).into()),
            }
            return;
        }
        let restored = self.files_mut().find_map(|file| {
            let (ids, before) = file.deleted.pop()?;
            ids.iter().for_each(|&id| file.games.library_mut().restore(id, &before));
            Some(Listed { file: file.key, id: *ids.first()? })
        });
        self.after_file_edit();
        self.open_listed(restored);
    }

    pub(super) fn after_file_edit(&mut self) {
        for file in self.file.iter_mut().chain(&mut self.other_files) {
            file.write_journal(&self.home, &self.autosave);
            self.is_unconfirmed = true;
        }
    }

    /// Keeps up to date the list that is on screen, and the overview of Our games if that is needed.
    pub(in crate::app) fn show(&mut self, list: Option<Source>, needs_overview: bool) {
        if (self.shown, self.shows_overview) != (list, needs_overview) {
            self.shown = list;
            self.shows_overview = needs_overview;
            // Another window may have played meanwhile.
            self.our_games.note_change();
        }
        if needs_overview {
            self.our_games.follow_overview(&self.jobs);
        }
        let here = self.on_view();
        match (list, &mut self.file) {
            (Some(Source::File), Some(file)) => {
                file.games.follow(here, &self.jobs);
                for other in &mut self.other_files {
                    other.games.query.clone_from(&file.games.query);
                    other.games.title.clone_from(&file.games.title);
                    other.games.follow(here, &self.jobs);
                }
            }
            (Some(Source::OurGames), _) => {
                let unreadable = self.our_games.follow_list(here, &self.jobs);
                if let Some(path) = unreadable.first() {
                    let text = tr!("kept-unreadable", count = unreadable.len(), file = path.display().to_string());
                    self.events.push(Event::Notice(Notice { subject: Subject::Game, text }));
                }
            }
            _ => {}
        }
    }

    pub(in crate::app) fn on_view(&self) -> Sought {
        Sought { rules: *self.document.game().rules(), position: *self.document.game().position() }
    }

    /// Our games if they are on screen, or else the current file.
    pub(in crate::app) fn list(&self) -> Option<&GameList> {
        if self.shown == Some(Source::OurGames) { Some(&self.our_games.list) } else { Some(&self.file.as_ref()?.games) }
    }

    /// The same with the other open files, in their order.
    pub(in crate::app) fn lists(&self) -> Vec<(FileKey, &GameList)> {
        if self.shown == Some(Source::OurGames) {
            return vec![(FileKey::default(), &self.our_games.list)];
        }
        self.files().into_iter().map(|file| (file.key, &file.games)).collect()
    }

    pub(in crate::app) fn lists_mut(&mut self) -> Vec<(FileKey, &mut GameList)> {
        if self.shown == Some(Source::OurGames) {
            return vec![(FileKey::default(), &mut self.our_games.list)];
        }
        self.files_mut().map(|file| (file.key, &mut file.games)).collect()
    }

    /// The game on the board among those of [`lists`](Self::lists).
    pub(in crate::app) fn listed_on_board(&self) -> Option<Listed> {
        if self.shown == Some(Source::OurGames) {
            Some(Listed { file: FileKey::default(), id: self.our_games.id_of(self.places.kept.as_ref()?.path())? })
        } else {
            Some(Listed { file: self.file.as_ref()?.key, id: self.places.in_file? })
        }
    }

    /// At the end of one file they are in the next.
    fn neighbours(&self) -> [Option<Listed>; 2] {
        let lists = self.lists();
        let end = |&(file, list): &(FileKey, &GameList), pick: fn(&[GameId]) -> Option<&GameId>| {
            pick(list.listed()).map(|&id| Listed { file, id }).filter(|_| self.shown.is_some())
        };
        let first_from = |start: usize| lists[start..].iter().find_map(|list| end(list, <[_]>::first));
        let on_board = self.listed_on_board();
        let place = lists.iter().position(|(key, _)| on_board.is_some_and(|it| it.file == *key));
        let Some((place, on_board)) = place.zip(on_board) else { return [None, first_from(0)] };
        let [before, after] = lists[place].1.neighbours(on_board.id).map(|id| Some(Listed { id: id?, ..on_board }));
        let last_before = || lists[..place].iter().rev().find_map(|list| end(list, <[_]>::last));
        [before.or_else(last_before), after.or_else(|| first_from(place + 1))]
    }
}
