//! Working tables out on another thread, for as long as something has a use for them.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::thread::{self, JoinHandle};

use super::{TableStore, Tables};
use crate::game::Level;
use crate::rules::{Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TableSize {
    /// One piece less than the board allows. They take about a second, and are not kept.
    Small,
    Large,
}

impl TableSize {
    /// What `level` has a use for.
    pub(crate) fn for_level(level: Level) -> Option<Self> {
        match level.number() {
            0 => None,
            1..=6 => Some(Self::Small),
            _ => Some(Self::Large),
        }
    }
}

/// The tables of the rules in play, and the thread that fills them. Dropping it stops that thread.
pub(crate) struct TableMaker {
    tables: Option<Tables>,
    store: Option<Arc<dyn TableStore>>,
    /// Called on that thread when it has finished.
    on_done: Arc<dyn Fn() + Send + Sync>,
    /// What the latest work was begun for, unless it has been stopped.
    wanted: Option<(Position, TableSize)>,
    work: Option<(JoinHandle<()>, Arc<State>)>,
    finished: Arc<AtomicU64>,
}

#[derive(Default)]
struct State {
    is_over: AtomicBool,
    percent: AtomicU32,
}

impl TableMaker {
    pub(crate) fn new(store: Option<Arc<dyn TableStore>>, on_done: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { tables: None, store, on_done, wanted: None, work: None, finished: Arc::default() }
    }

    /// The tables of `rules`, as far as they are there or will be.
    pub(crate) fn tables(&mut self, rules: &Rules) -> Tables {
        if self.tables.take_if(|tables| !tables.suit(rules)).is_some() {
            self.stop();
        }
        self.tables.get_or_insert_with(|| Tables::new(rules)).clone()
    }

    /// It changes whenever work has brought more tables.
    pub(crate) fn revision(&self) -> u64 {
        self.finished.load(Relaxed)
    }

    /// How far the work on large tables is, while it goes on.
    pub(crate) fn percent_done(&self) -> Option<u32> {
        let (_, state) = self.work.as_ref().filter(|_| matches!(self.wanted, Some((_, TableSize::Large))))?;
        (!state.is_over.load(Relaxed)).then(|| state.percent.load(Relaxed))
    }

    pub(crate) fn stop(&mut self) {
        self.wanted = None;
        self.work.iter().for_each(|(_, state)| state.is_over.store(true, Relaxed));
    }

    /// Sees to it that the tables which `position` needs are on their way.
    pub(crate) fn work_for(&mut self, rules: &Rules, position: Position, size: TableSize) {
        let tables = self.tables(rules);
        if self.wanted.is_some_and(|(wanted, begun)| begun == size && Tables::need_the_same(&wanted, &position)) {
            return;
        }
        self.stop();
        self.wanted = Some((position, size));
        if !tables.are_wanted_for(&position, size) {
            return;
        }
        let earlier = self.work.take();
        let state = Arc::<State>::default();
        let shared = state.clone();
        let store = self.store.clone().filter(|_| size == TableSize::Large);
        let finished = self.finished.clone();
        let on_done = self.on_done.clone();
        let work = move || {
            // The earlier thread may be writing a file, which nobody else must wait for.
            earlier.map(|(thread, _)| thread.join());
            let stop = || shared.is_over.load(Relaxed);
            let mut progress = |share: f32| shared.percent.store((100.0 * share) as u32, Relaxed);
            if tables.prepare_size(&position, size, store.as_deref(), &stop, &mut progress) {
                finished.fetch_add(1, Relaxed);
                shared.is_over.store(true, Relaxed);
                on_done();
            }
        };
        self.work = thread::Builder::new().spawn(work).ok().map(|thread| (thread, state));
    }
}

impl Drop for TableMaker {
    /// It waits, so that no file is left half written.
    fn drop(&mut self) {
        self.stop();
        self.work.take().map(|(thread, _)| thread.join());
    }
}
