//! One standing search of the open file, done again in the background whenever its answer may have changed.

use super::collection::Collection;
use crate::app::document::Stamp;
use crate::app::job::{Job, Jobs};
use crate::library::{Found, Query};

/// All that an answer depends on.
#[derive(Clone, PartialEq)]
struct Asked {
    query: Query,
    revision: Stamp,
    indexed_share: f32,
}

impl Asked {
    fn new(collection: &Collection, query: &Query) -> Self {
        let indexed_share = collection.library().indexed_share();
        Self { query: query.clone(), revision: collection.revision(), indexed_share }
    }
}

#[derive(Default)]
pub(crate) struct Search {
    /// What `job` is working on, or else what `found` answers.
    asked: Option<Asked>,
    job: Option<Job<(Found, Query)>>,
    found: Found,
    answered: Query,
}

impl Search {
    /// The latest answer. It stays until the next has come, so that nothing flickers.
    pub(crate) fn found(&self) -> &Found {
        &self.found
    }

    /// The query that [`found`](Self::found) answers.
    pub(crate) fn answered(&self) -> &Query {
        &self.answered
    }

    /// Whether the answer is to `query`, for all the games as they now are.
    pub(in crate::app) fn answers(&self, collection: &Collection, query: &Query) -> bool {
        self.job.is_none() && collection.progress().is_none() && self.asked == Some(Asked::new(collection, query))
    }

    pub(in crate::app) fn follow(&mut self, collection: &Collection, query: &Query, jobs: &Jobs) {
        if let Some((found, answered)) = Job::finish(&mut self.job) {
            self.found = found;
            self.answered = answered;
        }
        let wanted = Asked::new(collection, query);
        // More of the index is no reason to cut a search short, or none would end while a large file is read.
        let is_under_way =
            |asked: &Asked| self.job.is_some() && asked.query == wanted.query && asked.revision == wanted.revision;
        if self.asked.as_ref().is_some_and(|asked| *asked == wanted || is_under_way(asked)) {
            return;
        }
        self.asked = Some(wanted);
        let library = collection.library().clone();
        let query = query.clone();
        self.job = Some(jobs.spawn(move |worker| {
            if let Some(found) = library.search(&query, &mut |share| worker.watch(share)) {
                worker.send((found, query));
            }
        }));
    }
}
