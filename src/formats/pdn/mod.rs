//! Portable Draughts Notation: read as programs write it and as people type it, written as version 3.0 asks.
//!
//! Every piece of a text is accounted for, as a move, a tag, a result, or words that are kept. Reading has four
//! stages, and each imports only from those before it:
//!
//! 1. `scan` turns bytes into tokens.
//! 2. `record` sorts one game's tokens, without the rules.
//! 3. `play` lets the rules and the move numbers decide which moves were played, and keeps the rest as comments.
//! 4. `split` finds the games of a file, and `file` reads any of them on demand. `source` has the text
//!    of each, for writing the file back.

mod dialect;
mod file;
mod game_type;
mod limits;
mod our_tag;
mod play;
mod record;
mod scan;
mod source;
mod split;
mod write;

#[cfg(test)]
mod tests;

pub use write::{PdnLines, to_pdn};

pub(crate) use file::PdnFile;
pub(crate) use write::passed_limit;

pub(super) use limits::LONGEST_GAME;
