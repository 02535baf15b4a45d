//! Portable Draughts Notation: read as real files have it, written as version 3.0 asks.
//!
//! `lexer` cuts bytes into tokens, `split` finds where each game lies, `dialect` says which rules and square names
//! a game uses, and `replay` turns its tokens into a tree. `collection` does all that for a file.

mod collection;
mod dialect;
mod header;
mod lexer;
mod record;
mod replay;
mod split;
mod write;
mod written;

#[cfg(test)]
mod tests;

pub use write::{PdnLines, to_pdn};

pub(super) use collection::Collection;

/// The longest game that is read, in bytes.
pub(super) const LONGEST_GAME: usize = 16 << 20;
/// The deepest nesting of variations that is read.
const DEEPEST_VARIATION: usize = 1000;

/// The tags that carry what PDN has no standard tag for.
mod our_tag {
    pub(super) const VARIANT: &str = "DraughtsVariant";
    pub(super) const HOUSE_RULES: &str = "DraughtsHouseRules";
    pub(super) const RULES_NAME: &str = "DraughtsRulesName";
    pub(super) const ENDING: &str = "DraughtsEnding";
}
