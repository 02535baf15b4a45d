//! A list of games, be it the open file or Our games: what is searched for, what was found, and what is ticked.

use std::collections::BTreeSet;

use crate::app::document::Stamp;
use crate::app::job::{Job, Jobs};
use crate::library::{Found, GameId, Library, PlayedHere, Query, Sort, Sought};

pub(crate) struct GameList {
    library: Library,
    /// It changes with the library.
    revision: Stamp,
    /// The share of the games that the library has so far.
    pub(super) loaded: f32,
    pub(crate) query: Query,
    pub(crate) ticked: BTreeSet<GameId>,
    /// What the user has given it to be printed under.
    pub(crate) title: Option<String>,
    listing: Search,
    /// The same games as far as they reach the position on view.
    reaching: Search,
    indexing: Option<Job<()>>,
}

impl GameList {
    pub(super) fn new(library: Library, query: Query) -> Self {
        Self {
            library,
            revision: Stamp::fresh(),
            loaded: 1.0,
            query,
            ticked: BTreeSet::new(),
            title: None,
            listing: Search::default(),
            reaching: Search::default(),
            indexing: None,
        }
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    pub(super) fn library_mut(&mut self) -> &mut Library {
        self.revision = Stamp::fresh();
        &mut self.library
    }

    pub(crate) fn listed(&self) -> &[GameId] {
        &self.listing.found.listed
    }

    /// What the games that are found played `here`, once that is known.
    pub(crate) fn played(&self, here: Sought) -> Option<&PlayedHere> {
        (self.reaching.answered.reaching == Some(here)).then_some(&self.reaching.found.played)
    }

    fn query_for(&self, here: Sought) -> Query {
        Query { reaching: Some(here), sort: Sort::Number, descending: false, ..self.query.clone() }
    }

    #[cfg(test)]
    pub(in crate::app) fn is_settled(&self, here: Sought) -> bool {
        self.is_listed() && self.reaching.answers(self.asking(self.query_for(here)))
    }

    /// All that it shows, or only the ticked games in the order of the list.
    pub(super) fn chosen(&self, only_ticked: bool) -> Vec<GameId> {
        let is_chosen = |id: &GameId| self.library.contains(*id) && (!only_ticked || self.ticked.contains(id));
        let mut chosen: Vec<_> = self.listed().iter().copied().filter(is_chosen).collect();
        let hidden: Vec<_> = self.ticked.iter().copied().filter(|id| is_chosen(id) && !chosen.contains(id)).collect();
        chosen.extend(hidden);
        chosen
    }

    /// How much of it is read, until all of it is.
    pub(crate) fn progress(&self) -> Option<f32> {
        Some(self.library.indexed_share().min(self.loaded)).filter(|&share| share < 1.0)
    }

    /// Whether the list is whole and answers the query.
    pub(crate) fn is_listed(&self) -> bool {
        self.progress().is_none() && self.listing.answers(self.asking(self.query.clone()))
    }

    /// The games before and after `id` in the list, or in the file if the list does not have it.
    pub(super) fn neighbours(&self, id: GameId) -> [Option<GameId>; 2] {
        let is_there = |id: &GameId| self.library.contains(*id);
        match self.listed().iter().position(|&listed| listed == id) {
            Some(place) => [
                self.listed()[..place].iter().copied().rfind(is_there),
                self.listed()[place + 1..].iter().copied().find(is_there),
            ],
            None => [(0..id.index()).map(GameId::from_index).rfind(is_there), self.library.ids().find(|&it| it > id)],
        }
    }

    /// Goes on indexing, and keeps the list up to date with that, with the query, and with the position on view.
    pub(super) fn follow(&mut self, here: Sought, jobs: &Jobs) {
        self.query.reaching = self.query.reaching.and(Some(here));
        if self.indexing.is_none() {
            let library = self.library.clone();
            self.indexing = Some(jobs.spawn(move |worker| _ = library.build_index(&mut |share| worker.watch(share))));
        }
        self.listing.follow(self.asking(self.query.clone()), &self.library, jobs);
        self.reaching.follow(self.asking(self.query_for(here)), &self.library, jobs);
    }

    fn asking(&self, query: Query) -> Asked {
        Asked { query, revision: self.revision, indexed_share: self.library.indexed_share() }
    }
}

/// All that an answer depends on.
#[derive(PartialEq)]
struct Asked {
    query: Query,
    revision: Stamp,
    indexed_share: f32,
}

/// One standing search of a list, done again in the background whenever its answer may have changed.
#[derive(Default)]
struct Search {
    /// What `job` is working on, or else what `found` answers.
    asked: Option<Asked>,
    job: Option<Job<(Found, Query)>>,
    /// The latest answer. It stays until the next has come, so that nothing flickers.
    found: Found,
    answered: Query,
}

impl Search {
    fn answers(&self, wanted: Asked) -> bool {
        self.job.is_none() && self.asked == Some(wanted)
    }

    fn follow(&mut self, wanted: Asked, library: &Library, jobs: &Jobs) {
        if let Some((found, answered)) = Job::finish(&mut self.job) {
            self.found = found;
            self.answered = answered;
        }
        // More of the index is no reason to cut a search short, or none would end while a large file is read.
        let is_under_way =
            |asked: &Asked| self.job.is_some() && asked.query == wanted.query && asked.revision == wanted.revision;
        if self.asked.as_ref().is_some_and(|asked| *asked == wanted || is_under_way(asked)) {
            return;
        }
        let library = library.clone();
        let query = wanted.query.clone();
        self.asked = Some(wanted);
        self.job = Some(jobs.spawn(move |worker| {
            if let Some(found) = library.search(&query, &mut |share| worker.watch(share)) {
                worker.send((found, query));
            }
        }));
    }
}
