//! Several threads on one search.
//!
//! All run the same search on one transposition table. Each puts off a move that another is searching, and finds it in
//! the table later. That is Jean-Christophe Weill's ABDADA, as Tom Kerrigan simplified it.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::transposition::Key;

const SLOTS: usize = 1 << 12;

/// What the threads of one search tell each other.
pub(super) struct Team {
    /// The moves that are being searched. One that is overwritten is only searched twice.
    taken: Box<[AtomicU64]>,
    is_done: AtomicBool,
}

/// Every core but the one that the window needs, or both of two.
pub(crate) fn usual_threads() -> usize {
    match most_threads() {
        cores @ ..=2 => cores,
        cores => cores - 1,
    }
}

pub(crate) fn most_threads() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// One thread's hold on a move, until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64, u64);

impl Team {
    /// A shallower search is over before another thread could gain by knowing of it.
    pub(super) const LEAST_DEPTH: i32 = 5;

    pub(super) fn new() -> Self {
        Self { taken: (0..SLOTS).map(|_| AtomicU64::new(0)).collect(), is_done: AtomicBool::new(false) }
    }

    /// `None` if another thread is searching the position of `key` to this depth.
    pub(super) fn claim(&self, key: Key, depth: i32) -> Option<Claim<'_>> {
        let name = key.0.wrapping_add(depth as u64);
        let slot = &self.taken[name as usize % SLOTS];
        (slot.swap(name, Relaxed) != name).then(|| Claim(slot, name))
    }

    pub(super) fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }

    /// Does the leading thread's `work`, and ends the others' however that ends.
    pub(super) fn lead<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Dismissal<'a>(&'a AtomicBool);
        impl Drop for Dismissal<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        let _dismissal = Dismissal(&self.is_done);
        work()
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.compare_exchange(self.1, 0, Relaxed, Relaxed).ok();
    }
}
