//! What can go wrong with an outside engine.

use std::io;

/// Why an outside engine gave no answer. After any but [`Stopped`](Self::Stopped), its program has been ended.
///
/// Text that comes from the engine is short, and on one line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineError {
    /// The caller asked for that, and need not tell the user.
    #[error("the engine was stopped")]
    Stopped,
    #[error("the program cannot be started: {0}")]
    CannotStart(#[source] io::Error),
    /// It runs, but does not introduce itself.
    #[error("the program does not speak the Hub protocol")]
    NotAnEngine,
    #[error("the engine does not play these rules")]
    UnsupportedRules,
    #[error("the engine does not answer")]
    Hangs,
    /// With the last line of its standard error, if it wrote any.
    #[error("the engine has ended")]
    Died(Option<String>),
    #[error("the engine writes too much")]
    Floods,
    #[error("the engine reports an error: {0}")]
    Refuses(String),
    #[error("the engine played an illegal move: {0}")]
    IllegalMove(String),
    /// The whole answer.
    #[error("the engine's move cannot be read: {0}")]
    UnreadableMove(String),
}
