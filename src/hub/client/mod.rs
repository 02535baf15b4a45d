//! Using another program as the engine.
//!
//! [`OutsideEngine::start`] and [`Introduction::of`] start the program at a path. Give them only a path that the user
//! chose for that, never one from a game file. Every call blocks until the engine answers, fails or is stopped.

mod conversation;
mod engine;
mod error;
mod introduction;
mod position;
mod process;

#[cfg(test)]
#[cfg(unix)]
pub(crate) mod tests;

pub(crate) use engine::OutsideEngine;
pub(crate) use error::EngineError;
pub(crate) use introduction::Introduction;
pub(crate) use position::HubPosition;
pub(crate) use process::end_all_engines;
