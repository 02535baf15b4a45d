//! Solving endings on another thread while a session plays.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use crate::computer::{TableStore, Tables};
use crate::rules::{Position, Rules};

/// The tables of a session's rules, and the thread that fills them. Dropping it stops that thread.
pub(super) struct BackgroundTables {
    pub(super) tables: Tables,
    store: Option<Arc<dyn TableStore>>,
    work: Option<Work>,
}

struct Work {
    /// The position that it was started for.
    position: Position,
    is_stopped: Arc<AtomicBool>,
    thread: JoinHandle<()>,
}

impl BackgroundTables {
    pub(super) fn new(rules: &Rules, store: Option<Arc<dyn TableStore>>) -> Self {
        Self { tables: Tables::new(rules), store, work: None }
    }

    /// Sees to it that the tables that `position` needs are on their way.
    pub(super) fn follow(&mut self, position: &Position) {
        let is_at_work = |work: &Work| !work.thread.is_finished() && Tables::need_the_same(&work.position, position);
        if self.work.as_ref().is_some_and(is_at_work) || !self.tables.are_wanted_for(position) {
            return;
        }
        let earlier = self.stop();
        let is_stopped = Arc::new(AtomicBool::new(false));
        let signal = is_stopped.clone();
        let tables = self.tables.clone();
        let store = self.store.clone();
        let position = *position;
        let prepare = move || {
            // The earlier thread may be writing a file, which the session must not wait for.
            earlier.map(JoinHandle::join);
            tables.prepare(&position, store.as_deref(), &|| signal.load(Ordering::Relaxed), &mut |_| {});
        };
        self.work = thread::Builder::new().spawn(prepare).ok().map(|thread| Work { position, is_stopped, thread });
    }

    fn stop(&mut self) -> Option<JoinHandle<()>> {
        let work = self.work.take()?;
        work.is_stopped.store(true, Ordering::Relaxed);
        Some(work.thread)
    }
}

impl Drop for BackgroundTables {
    /// It waits, so that no file is left half written.
    fn drop(&mut self) {
        self.stop().map(JoinHandle::join);
    }
}
