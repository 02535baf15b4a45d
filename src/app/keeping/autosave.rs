//! Writes the program's own files on a thread of its own, and tries again until each is written.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use crate::app::job::Jobs;
use crate::storage::SaveError;
use crate::words;

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// A disk that hangs must not hang the window.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

type Write = Box<dyn FnMut() -> Result<(), SaveError> + Send>;

enum Task {
    /// It takes the place of any earlier one for the same path.
    Write(PathBuf, Write),
    /// Answered once all before it has been tried.
    Confirm(Sender<()>),
}

pub(in crate::app) struct Autosave {
    tasks: Option<Sender<Task>>,
    failures: Arc<Mutex<Vec<(PathBuf, SaveError)>>>,
    thread: Option<JoinHandle<()>>,
}

impl Autosave {
    pub(in crate::app) fn new(jobs: &Jobs) -> Self {
        let (tasks, queue) = mpsc::channel();
        let failures = Arc::default();
        let shared = Arc::clone(&failures);
        let jobs = jobs.clone();
        Self { tasks: Some(tasks), failures, thread: Some(std::thread::spawn(move || serve(&queue, &shared, &jobs))) }
    }

    fn send(&self, task: Task) {
        self.tasks.as_ref().map(|tasks| tasks.send(task));
    }

    pub(in crate::app) fn write(&self, path: &Path, write: impl FnMut() -> Result<(), SaveError> + Send + 'static) {
        self.send(Task::Write(path.to_owned(), Box::new(write)));
    }

    /// Stops trying to write `path`.
    pub(super) fn give_up(&self, path: &Path) {
        self.write(path, || Ok(()));
    }

    /// Waits until all that was asked for has been tried; `false` if the disk does not answer.
    pub(in crate::app) fn flush(&self) -> bool {
        let (sender, confirmation) = mpsc::channel();
        self.send(Task::Confirm(sender));
        confirmation.recv_timeout(LONGEST_WAIT).is_ok()
    }

    pub(in crate::app) fn has_written(&self, path: &Path) -> bool {
        self.flush() && lock(&self.failures).iter().all(|(failed, _)| failed != path)
    }

    /// Why something is still not written.
    pub(in crate::app) fn failure(&self) -> Option<String> {
        lock(&self.failures).first().map(|(path, error)| words::save_error(path, error).detail)
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.tasks = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn serve(queue: &Receiver<Task>, failures: &Mutex<Vec<(PathBuf, SaveError)>>, jobs: &Jobs) {
    let mut writes: Vec<(PathBuf, Write)> = Vec::new();
    loop {
        let was_failing = !writes.is_empty();
        let first = queue.recv_timeout(if was_failing { RETRY_AFTER } else { Duration::MAX });
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut waiting = Vec::new();
        for task in first.into_iter().chain(queue.try_iter()) {
            match task {
                Task::Write(path, write) => {
                    writes.retain(|(earlier, _)| *earlier != path);
                    writes.push((path, write));
                }
                Task::Confirm(sender) => waiting.push(sender),
            }
        }
        let mut failed = Vec::new();
        writes.retain_mut(|(path, write)| {
            let error = jobs.report_panic(write).and_then(Result::err);
            error.map(|error| failed.push((path.clone(), error))).is_some()
        });
        *lock(failures) = failed;
        waiting.into_iter().for_each(|sender| _ = sender.send(()));
        // A window that sleeps is not woken to hear that nothing has changed.
        if was_failing == writes.is_empty() {
            jobs.wake();
        }
        if is_last {
            return;
        }
    }
}
