//! A file of many games: its index, search, move statistics and edits. No disk, and no threads.

mod digest;
mod edits;
mod error;
mod games;
mod index;
mod main_line;
mod names;
mod query;
mod read_back;
mod rewrite;
mod row;
mod search;
mod write;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use edits::{CarriedOver, Edits};
pub(crate) use error::WriteError;
pub(crate) use games::{GameId, GameText, Library};
pub(crate) use names::Names;
pub(crate) use query::{Fortune, Query, Sort, Sought};
pub(crate) use row::{Row, result_text};
pub(crate) use search::{Found, PlayedHere, Tally, first_node_at};
pub(crate) use write::Encoding;
