//! Version 2 of the Hub protocol, by which draughts engines and the programs that run them talk.
//!
//! `message` and `notation` read and write the text for either end. `client` uses another program as the engine.
//! The other files make the computer player an engine for other programs.

mod client;
mod connection;
mod level;
mod message;
mod notation;
mod server;
mod session;

#[cfg(test)]
mod tests;

#[cfg(test)]
#[cfg(unix)]
pub(crate) use client::tests::Mock;
pub(crate) use client::{EngineError, HubPosition, Introduction, OutsideEngine, end_all_engines};
#[cfg(any(test, feature = "maintenance"))]
pub(crate) use server::answer_script;
pub(crate) use server::serve;
