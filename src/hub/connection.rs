//! What the thread that reads commands shares with the thread that searches.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::message::Message;

/// The way to the client, and the signals that reach a search while it runs.
///
/// A signal can arrive before its search has begun, so each names a search by number, counting `go` commands from 1.
pub(super) struct Connection<W> {
    output: Mutex<W>,
    pub(super) stopped: Signal,
    pub(super) ponder_hit: Signal,
    pub(super) finished: Signal,
}

/// Something that holds for all searches up to a number.
#[derive(Default)]
pub(super) struct Signal(AtomicU64);

impl Signal {
    pub(super) fn raise_up_to(&self, search: u64) {
        self.0.store(search, Ordering::SeqCst);
    }

    pub(super) fn is_raised_for(&self, search: u64) -> bool {
        self.0.load(Ordering::SeqCst) >= search
    }
}

impl<W: Write> Connection<W> {
    pub(super) fn new(output: W) -> Self {
        Self {
            output: Mutex::new(output),
            stopped: Signal::default(),
            ponder_hit: Signal::default(),
            finished: Signal::default(),
        }
    }

    pub(super) fn send(&self, message: &Message) -> io::Result<()> {
        let mut output = self.output.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{message}")?;
        output.flush()
    }
}
