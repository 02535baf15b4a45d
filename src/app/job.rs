//! Work on another thread, which reports its progress and stops when it is dropped.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use crate::computer::Stop;
use crate::words::Wording;

/// Makes the window draw a frame soon, from any thread.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// How often a progress bar is drawn again.
pub(super) const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// Starts jobs, and knows whether one has panicked.
#[derive(Clone)]
pub(crate) struct Jobs {
    waker: Waker,
    has_panicked: Arc<AtomicBool>,
}

impl Jobs {
    pub(super) fn new(waker: Waker) -> Self {
        Self { waker, has_panicked: Arc::default() }
    }

    pub(super) fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Job<T> {
        let (sender, results) = mpsc::channel();
        let state = Arc::<State>::default();
        let worker = Worker { state: state.clone(), results: sender, waker: self.waker.clone() };
        let jobs = self.clone();
        let wording = Wording::current();
        std::thread::spawn(move || {
            wording.select();
            jobs.report_panic(|| work(&worker));
            worker.state.has_ended.store(true, Ordering::Release);
            if !worker.is_cancelled() {
                jobs.wake();
            }
        });
        Job { state, results }
    }

    /// For work that has one answer at most, and no progress to show.
    pub(super) fn work_out<T: Send + 'static>(&self, work: impl FnOnce(Stop) -> Option<T> + Send + 'static) -> Job<T> {
        self.spawn(move |worker| {
            if let Some(answer) = work(&|| worker.is_cancelled()) {
                worker.send(answer);
            }
        })
    }

    /// Does `work`; `None` if it panicked, which the user will then be told.
    pub(super) fn report_panic<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        if outcome.is_err() {
            self.has_panicked.store(true, Ordering::Release);
            self.wake();
        }
        outcome.ok()
    }

    /// Whether any work has panicked since the last call.
    pub(super) fn take_panic(&self) -> bool {
        self.has_panicked.swap(false, Ordering::Acquire)
    }

    pub(super) fn wake(&self) {
        (self.waker)();
    }
}

#[derive(Default)]
struct State {
    is_cancelled: AtomicBool,
    has_ended: AtomicBool,
    /// The bits of an `f32` from 0 to 1.
    progress: AtomicU32,
}

/// The work's end of a [`Job`].
pub(super) struct Worker<T> {
    state: Arc<State>,
    results: Sender<T>,
    waker: Waker,
}

impl<T> Worker<T> {
    pub(super) fn is_cancelled(&self) -> bool {
        self.state.is_cancelled.load(Ordering::Relaxed)
    }

    pub(super) fn set_progress(&self, share: f32) {
        self.state.progress.store(share.to_bits(), Ordering::Relaxed);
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
    state: Arc<State>,
    results: Receiver<T>,
}

impl<T> Job<T> {
    /// The result of the job in `slot`, once there is one. The slot is emptied then, and also if the job has ended
    /// without a result, so that nothing waits for it for ever.
    pub(super) fn finish(slot: &mut Option<Self>) -> Option<T> {
        Self::finish_within(slot, Duration::ZERO)
    }

    pub(super) fn finish_within(slot: &mut Option<Self>, timeout: Duration) -> Option<T> {
        let job = slot.as_ref()?;
        let has_ended = job.state.has_ended.load(Ordering::Acquire);
        let result = job.results.recv_timeout(timeout).ok();
        if has_ended || result.is_some() {
            *slot = None;
        }
        result
    }

    /// For a job that sends many results: the latest since the last call. The slot is emptied when the job ends.
    pub(super) fn latest(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.as_ref()?;
        let has_ended = job.state.has_ended.load(Ordering::Acquire);
        let result = job.results.try_iter().last();
        if has_ended {
            *slot = None;
        }
        result
    }

    pub(super) fn progress(&self) -> f32 {
        f32::from_bits(self.state.progress.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.state.is_cancelled.store(true, Ordering::Relaxed);
    }
}
