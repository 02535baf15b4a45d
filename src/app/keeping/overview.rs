//! Our games in brief, for Home, the stars and the scores.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use crate::app::job::Worker;
use crate::app::view::GameSummary;
use crate::storage::{GamesFolder, LockedFile};

/// How many games are read before Home shows any.
const FIRST_BATCH: usize = 200;
const MOST_UNFINISHED: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Overview {
    pub(crate) count: usize,
    /// The latest first.
    pub(crate) games: Vec<Arc<GameSummary>>,
    /// The latest few to carry on with, which no window has on its board.
    pub(crate) unfinished: Vec<Arc<GameSummary>>,
}

impl Overview {
    /// Reads only the files that are new or changed.
    pub(super) fn catch_up(&self, folder: &GamesFolder, worker: &Worker<Self>) {
        let known: HashMap<_, _> =
            self.games.iter().filter_map(|game| Some((&game.file.as_ref()?.path, game))).collect();
        let mut files = folder.files();
        files.reverse();
        files.sort_by_key(|file| Reverse(file.written));
        let mut fresh = Self { count: files.len(), ..Self::default() };
        for (place, file) in files.iter().take_while(|_| !worker.is_cancelled()).enumerate() {
            if place == FIRST_BATCH && known.is_empty() {
                worker.send(fresh.clone());
            }
            let unchanged = known.get(&file.path).filter(|game| game.file.as_ref() == Some(file));
            let read = || Some(GameSummary::of(&GamesFolder::read(&file.path)?, Some(file.clone())).into());
            let Some(game) = unchanged.map(|&game| game.clone()).or_else(read) else { continue };
            if game.is_unfinished && fresh.unfinished.len() < MOST_UNFINISHED && !LockedFile::is_taken(&file.path) {
                fresh.unfinished.push(game.clone());
            }
            fresh.games.push(game);
        }
        worker.send(fresh);
    }
}
