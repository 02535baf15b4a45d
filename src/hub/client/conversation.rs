//! Messages to and from an engine, and the watch on one that is silent, ends or floods.

use std::path::Path;
use std::time::{Duration, Instant};

use super::EngineError;
use super::process::{Output, Process};
use crate::computer::Stop;
use crate::hub::message::Message;
use crate::rules::excerpt;

/// How often a wait looks whether it is stopped.
const POLL: Duration = Duration::from_millis(20);
/// For a program to quit by itself, and for the last of its output to arrive.
const PARTING: Duration = Duration::from_millis(100);
/// The bytes that an engine may write in answer to one request, and how many more for each second that it takes.
const FREE_BYTES: u64 = 1 << 20;
const BYTES_A_SECOND: u64 = 100_000;
/// A short line counts for this many bytes.
const SHORTEST_LINE: u64 = 100;

/// How long an engine may keep silent.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub(super) introduction: Duration,
    /// For loading its weights and endgame databases.
    pub(super) loading: Duration,
    /// For what it should answer at once.
    pub(super) answer: Duration,
}

impl Patience {
    pub(super) const USUAL: Self = Self {
        introduction: Duration::from_secs(10),
        loading: Duration::from_secs(120),
        answer: Duration::from_secs(3),
    };
}

/// Dropping it asks the engine to quit, and ends it a moment later at most.
pub(super) struct Conversation {
    process: Process,
    pub(super) patience: Patience,
    last_complaint: Option<String>,
    asked_at: Instant,
    bytes_since_asked: u64,
}

impl Conversation {
    pub(super) fn start(program: &Path, patience: Patience) -> Result<Self, EngineError> {
        let process = Process::start(program).map_err(EngineError::CannotStart)?;
        Ok(Self { process, patience, last_complaint: None, asked_at: Instant::now(), bytes_since_asked: 0 })
    }

    pub(super) fn send(&self, message: &Message) {
        self.process.send(&message.to_string());
    }

    /// Begins a request. What the engine has written unasked is dropped, so that it cannot pass for the answer.
    pub(super) fn clear(&mut self) -> Result<(), EngineError> {
        self.asked_at = Instant::now();
        self.bytes_since_asked = 0;
        while let Some(output) = self.process.receive(Duration::ZERO) {
            self.take_in(output)?;
        }
        Ok(())
    }

    /// The next message, if one comes within a moment.
    pub(super) fn poll(&mut self) -> Result<Option<Message>, EngineError> {
        let Some(output) = self.process.receive(POLL) else { return Ok(None) };
        match self.take_in(output)? {
            Some(message) if message.command() == "error" => {
                Err(EngineError::Refuses(excerpt(message.get("message").unwrap_or_default())))
            }
            message => Ok(message),
        }
    }

    /// Waits for `command`, and gives `hear` the messages before it.
    pub(super) fn wait_for(
        &mut self,
        command: &str,
        patience: Duration,
        stop: Stop,
        hear: &mut dyn FnMut(&Message),
    ) -> Result<Message, EngineError> {
        let began = Instant::now();
        while !stop() {
            match self.poll()? {
                Some(message) if message.command() == command => return Ok(message),
                Some(message) => hear(&message),
                None => {}
            }
            if began.elapsed() > patience {
                return Err(EngineError::Hangs);
            }
        }
        Err(EngineError::Stopped)
    }

    fn take_in(&mut self, output: Output) -> Result<Option<Message>, EngineError> {
        match output {
            Output::Line(line) => {
                self.count(&line)?;
                Ok(Some(Message::parse(&line)))
            }
            Output::Complaint(line) => {
                self.count(&line)?;
                self.last_complaint = Some(line).filter(|line| !line.is_empty()).or(self.last_complaint.take());
                Ok(None)
            }
            Output::OverlongLine => Err(EngineError::Floods),
            Output::End => {
                let unread = self.process.end_and_read_last_complaint(PARTING).filter(|line| !line.is_empty());
                Err(EngineError::Died(unread.or(self.last_complaint.take()).as_deref().map(excerpt)))
            }
        }
    }

    fn count(&mut self, line: &str) -> Result<(), EngineError> {
        self.bytes_since_asked += SHORTEST_LINE.max(line.len() as u64);
        let allowed = FREE_BYTES + BYTES_A_SECOND * self.asked_at.elapsed().as_secs();
        if self.bytes_since_asked > allowed { Err(EngineError::Floods) } else { Ok(()) }
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.send(&Message::new("quit"));
        let began = Instant::now();
        while let Some(left) = PARTING.checked_sub(began.elapsed()) {
            if matches!(self.process.receive(left), None | Some(Output::End)) {
                break;
            }
        }
    }
}
