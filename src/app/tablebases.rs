//! The solved endings of the rules in play, worked out in the background while something has a use for them.

use super::document::Stamp;
use super::job::{Job, Jobs};
use crate::computer::{TableStore, Tables};
use crate::rules::{Position, Rules};
use crate::storage::TableCache;

pub(crate) struct Tablebases {
    tables: Option<Tables>,
    store: Option<TableCache>,
    /// The position that the job was started for.
    wanted: Option<Position>,
    job: Option<Job<()>>,
    /// It changes whenever a job has brought more tables.
    revision: Stamp,
}

impl Tablebases {
    pub(super) fn new(store: Option<TableCache>) -> Self {
        Self { tables: None, store, wanted: None, job: None, revision: Stamp::fresh() }
    }

    /// The tables of `rules`, as far as they are there or will be.
    pub(super) fn tables(&mut self, rules: &Rules) -> Tables {
        if self.tables.take_if(|tables| !tables.suit(rules)).is_some() {
            self.stop();
        }
        self.tables.get_or_insert_with(|| Tables::new(rules)).clone()
    }

    pub(super) fn revision(&self) -> Stamp {
        self.revision
    }

    pub(super) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress)
    }

    pub(super) fn stop(&mut self) {
        self.job = None;
        self.wanted = None;
    }

    /// Sees to it that the tables which `position` needs are on their way.
    pub(super) fn work_for(&mut self, rules: &Rules, position: Position, jobs: &Jobs) {
        let tables = self.tables(rules);
        if Job::finish(&mut self.job).is_some() {
            self.revision = Stamp::fresh();
        }
        if self.wanted.is_some_and(|wanted| Tables::need_the_same(&wanted, &position)) {
            return;
        }
        self.wanted = Some(position);
        let store = self.store.clone();
        self.job = tables.are_wanted_for(&position).then(|| {
            jobs.spawn(move |worker| {
                let store = store.as_ref().map(|cache| cache as &dyn TableStore);
                if tables.prepare(&position, store, &|| worker.is_cancelled(), &mut |share| worker.set_progress(share))
                {
                    worker.send(());
                }
            })
        });
    }
}
