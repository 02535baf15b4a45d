//! Version 2 of the Hub protocol, by which draughts engines and the programs that run them talk.
//!
//! `message` and `notation` read and write the text for either end. The other files make the computer player an
//! engine for other programs.

mod background_tables;
mod connection;
mod level;
mod message;
mod notation;
mod server;
mod session;

#[cfg(test)]
mod tests;

#[cfg(any(test, feature = "maintenance"))]
pub(crate) use server::answer_script;
pub(crate) use server::serve;
