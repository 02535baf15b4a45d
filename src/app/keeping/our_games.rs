//! Our games as a list. The folder is the truth: whatever changes it, the list is read from there.

use std::collections::HashMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use super::game_list::GameList;
use super::overview::Overview;
use crate::app::job::{Job, Jobs, Worker};
use crate::library::{GameId, GameText, Library, Query, Sought};
use crate::storage::{GamesFolder, KeptFile};

/// How many games are read before the list shows them.
const BATCH: usize = 1024;

/// What has been read of the folder.
#[derive(Clone)]
struct Reading {
    library: Library,
    /// By id. A game keeps its id while it is deleted.
    files: Vec<KeptFile>,
    share: f32,
    unreadable: Vec<PathBuf>,
}

pub(super) struct OurGames {
    pub(super) folder: GamesFolder,
    pub(super) list: GameList,
    pub(super) overview: Overview,
    pub(super) can_restore: bool,
    files: Vec<KeptFile>,
    reading: Option<Job<Reading>>,
    glancing: Option<Job<Overview>>,
    is_list_stale: bool,
    is_overview_stale: bool,
}

impl OurGames {
    pub(super) fn new(folder: GamesFolder) -> Self {
        Self {
            list: GameList::new(Library::of_saves(), Query { descending: true, ..Query::default() }),
            overview: Overview::default(),
            can_restore: false,
            files: Vec::new(),
            reading: None,
            glancing: None,
            is_list_stale: true,
            is_overview_stale: true,
            folder,
        }
    }

    pub(super) fn note_change(&mut self) {
        self.is_list_stale = true;
        self.is_overview_stale = true;
        self.can_restore = self.folder.can_restore();
    }

    pub(super) fn path_of(&self, id: GameId) -> Option<PathBuf> {
        self.files.get(id.index()).map(|file| file.path.clone())
    }

    pub(super) fn id_of(&self, path: &Path) -> Option<GameId> {
        self.files.iter().rposition(|file| file.path.as_os_str() == path.as_os_str()).map(GameId::from_index)
    }

    /// Keeps the list up to date. Returns the files that have just turned out not to be games.
    pub(super) fn follow_list(&mut self, here: Sought, jobs: &Jobs) -> Vec<PathBuf> {
        let mut unreadable = Vec::new();
        if let Some(reading) = Job::latest(&mut self.reading) {
            *self.list.library_mut() = reading.library;
            self.files = reading.files;
            self.list.loaded = reading.share;
            unreadable = reading.unreadable;
        }
        if self.reading.is_none() && std::mem::take(&mut self.is_list_stale) {
            let library = self.list.library().clone();
            let reading = Reading { library, files: self.files.clone(), share: 0.0, unreadable: Vec::new() };
            let folder = self.folder.clone();
            self.list.loaded = if self.files.is_empty() { 0.0 } else { 1.0 };
            self.reading = Some(jobs.spawn(move |worker| reading.catch_up(&folder, worker)));
        }
        self.list.follow(here, jobs);
        unreadable
    }

    pub(super) fn follow_overview(&mut self, jobs: &Jobs) {
        if let Some(overview) = Job::latest(&mut self.glancing) {
            self.overview = overview;
        }
        if self.glancing.is_none() && std::mem::take(&mut self.is_overview_stale) {
            let folder = self.folder.clone();
            let known = self.overview.clone();
            self.glancing = Some(jobs.spawn(move |worker| known.catch_up(&folder, worker)));
        }
    }

    #[cfg(test)]
    pub(super) fn is_reading(&self, shows_list: bool, shows_overview: bool) -> bool {
        shows_list && (self.reading.is_some() || self.is_list_stale)
            || shows_overview && (self.glancing.is_some() || self.is_overview_stale)
    }
}

impl Reading {
    /// Reads the files that are new or changed, the latest first.
    fn catch_up(mut self, folder: &GamesFolder, worker: &Worker<Self>) {
        folder.tidy();
        let mut gone: HashMap<_, _> = self.files.iter().map(|file| file.path.clone()).zip(0..).collect();
        let mut changed = Vec::new();
        for file in folder.files() {
            match gone.remove(&file.path) {
                Some(place) if self.files[place] == file && self.library.contains(GameId::from_index(place)) => {}
                Some(place) => {
                    self.files[place] = file;
                    changed.push(place);
                }
                None => {
                    changed.push(self.files.len());
                    self.files.push(file);
                }
            }
        }
        gone.into_values().for_each(|place| self.library.delete(GameId::from_index(place)));
        for (number, batch) in changed.rchunks(BATCH).take_while(|_| !worker.is_cancelled()).enumerate() {
            if number > 0 {
                worker.send(Self { share: (number * BATCH) as f32 / changed.len() as f32, ..self.clone() });
            }
            for (place, game) in self.read_on_all_cores(batch) {
                match game {
                    Some(game) => self.library.put(GameId::from_index(place), game),
                    None => self.unreadable.push(self.files[place].path.clone()),
                }
            }
        }
        worker.send(Self { share: 1.0, ..self });
    }

    fn read_on_all_cores(&self, places: &[usize]) -> Vec<(usize, Option<GameText>)> {
        let read = |&place: &usize| {
            let path = &self.files[place].path;
            (place, GamesFolder::read_text(path).and_then(|text| GameText::of_save(text, &GamesFolder::name_of(path))))
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        std::thread::scope(|scope| {
            let parts = places.chunks(places.len().div_ceil(cores));
            let threads: Vec<_> = parts.map(|part| scope.spawn(|| part.iter().map(read).collect::<Vec<_>>())).collect();
            threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
        })
    }
}
