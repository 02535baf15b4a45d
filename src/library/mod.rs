//! A file of many games: its index, search, move statistics and edits. No disk, and no threads.

mod digest;
mod edits;
mod games;
mod index;
mod main_line;
mod read_back;
mod rewrite;
mod row;
mod search;
mod write;

#[cfg(test)]
pub(crate) mod tests;

pub(crate) use edits::Edits;
pub(crate) use games::{GameId, Library};
pub(crate) use row::{Row, result_text};
pub(crate) use search::{Found, PlayedMove, Query, Sort, Sought, first_node_at};
pub(crate) use write::{Encoding, WriteError};
