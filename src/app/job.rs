//! Work on another thread, which reports its progress and stops when it is dropped.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

/// Makes the window draw a frame soon, from any thread.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Default)]
struct Shared {
    cancelled: AtomicBool,
    /// The bits of an `f32` from 0 to 1.
    progress: AtomicU32,
}

/// The work's end of a [`Job`].
pub(super) struct Worker<T> {
    shared: Arc<Shared>,
    results: Sender<T>,
    waker: Waker,
}

impl<T> Worker<T> {
    pub(super) fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Ordering::Relaxed)
    }

    pub(super) fn set_progress(&self, share: f32) {
        self.shared.progress.store(share.to_bits(), Ordering::Relaxed);
    }

    /// Notes the progress, and says whether to go on.
    pub(super) fn watch(&self, share: f32) -> ControlFlow<()> {
        self.set_progress(share);
        if self.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(super) fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            (self.waker)();
        }
    }
}

/// Dropping a job cancels it, and nothing that it sends afterwards can arrive.
pub(super) struct Job<T> {
    shared: Arc<Shared>,
    results: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn spawn(waker: &Waker, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let ((sender, results), shared) = (mpsc::channel(), Arc::<Shared>::default());
        let worker = Worker { shared: shared.clone(), results: sender, waker: waker.clone() };
        std::thread::spawn(move || work(&worker));
        Self { shared, results }
    }

    /// The latest result since the last call.
    pub(super) fn result(&self) -> Option<T> {
        self.results.try_iter().last()
    }

    pub(super) fn progress(&self) -> f32 {
        f32::from_bits(self.shared.progress.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }
}
